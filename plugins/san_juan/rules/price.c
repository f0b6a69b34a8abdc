#include <parlor/message.h>

#include "rules/actions.h"
#include "rules/allowance.h"
#include "rules/piles.h"
#include "rules/price.h"

static inline int privilege(const SjState *view, int seat, int over, bool waived)
{
    if (view->phase != SJ_PHASE_BUILDER || waived || view->waived)
        return 0;
    return sj_role_amount(view, seat, over);
}

static inline int covered_worth(const SjState *view, int seat, int over)
{
    if (!over)
        return 0;
    int card = view->players[seat].buildings[over - 1].card;
    return sj_cards[card].power == SJ_WORTH_WHEN_COVERED ? sj_cards[card].amount
                                                         : sj_cost(card, view->edition);
}

static inline SjPower cheapening(int card)
{
    return sj_is_production(card) ? SJ_CHEAPENS_PRODUCTION : SJ_CHEAPENS_VIOLET;
}

static inline int spendable_goods(const SjState *view, int seat, int over)
{
    int most = sj_power_without(view, seat, SJ_PAYS_WITH_GOODS, over);
    if (!most)
        return 0;
    const SjPlayer *player = &view->players[seat];
    int held = sj_goods_held(player) - (over && player->buildings[over - 1].has_good);
    return held < most ? held : most;
}

int sj_price_to_pay(const SjState *view, int seat, int card, int over, bool waived)
{
    int price = sj_cost(card, view->edition) - privilege(view, seat, over, waived) -
                sj_power_without(view, seat, cheapening(card), over) -
                covered_worth(view, seat, over);
    return price > 0 ? price : 0;
}

static void add_discount(SjPrice *price, int source, int amount)
{
    const char *name = source == PARLOR_NULL ? N_("Privilege") : sj_cards[source].name;
    if (amount > 0)
        price->discounts[price->discount_count++] = (SjDiscount){name, source, amount};
}

static void add_discounts(SjPrice *price, const SjState *view, int seat, SjPower power, int over)
{
    const SjPlayer *player = &view->players[seat];
    for (int number = 0; (number = sj_next_with_power(player, power, number));) {
        int card = player->buildings[number - 1].card;
        if (number != over)
            add_discount(price, card, sj_card_amount(view, seat, card));
    }
}

SjPrice sj_price(const SjState *view, int seat, int card, int over, bool waived)
{
    const SjPlayer *player = &view->players[seat];
    SjPrice price = {.cost = sj_cost(card, view->edition),
                     .price = sj_price_to_pay(view, seat, card, over, waived),
                     .cards = player->hand.count - (card != SJ_CATHEDRAL && player->hand.count),
                     .goods = spendable_goods(view, seat, over)};
    if (privilege(view, seat, over, waived)) {
        add_discount(&price, PARLOR_NULL, sj_roles[SJ_BUILDER].bonus);
        if (view->doubled)
            add_discounts(&price, view, seat, SJ_DOUBLES_PRIVILEGE, over);
    }
    add_discounts(&price, view, seat, cheapening(card), over);
    int crane = sj_next_with_power(player, SJ_BUILDS_OVER, 0);
    if (crane)
        add_discount(&price, player->buildings[crane - 1].card, covered_worth(view, seat, over));
    return price;
}

/* What the seat could build if money were no object. */
static inline SjKinds candidates(const SjState *view, const SjPlayer *player)
{
    SjKinds kinds = sj_kinds_in(&player->hand) | (view->cathedral ? sj_kind_bit(SJ_CATHEDRAL) : 0);
    return kinds & (SJ_PRODUCTION_KINDS | ~sj_kinds_built(player));
}

static SjKinds buildable_among(SjKinds kinds, const SjState *view, int seat, int over, bool waived)
{
    const SjPlayer *player = &view->players[seat];
    if (over) {
        int covered = player->buildings[over - 1].card;
        if (!sj_has_power(player, SJ_BUILDS_OVER) || sj_cards[covered].power == SJ_BUILDS_OVER)
            return 0;
        kinds &= ~sj_kind_bit(covered);
    } else if (player->building_count == SJ_FULL_TOWN) {
        return 0;
    }
    int means = player->hand.count - 1 + spendable_goods(view, seat, over) +
                privilege(view, seat, over, waived) + covered_worth(view, seat, over);
    int for_production = means + sj_power_without(view, seat, SJ_CHEAPENS_PRODUCTION, over);
    int for_violet = means + sj_power_without(view, seat, SJ_CHEAPENS_VIOLET, over);
    for (SjKinds rest = kinds; rest; rest &= rest - 1) {
        int card = sj_first_kind(rest);
        /* The cathedral is not in the hand, so one more card can pay for it. */
        int most = sj_is_production(card) ? for_production : for_violet + (card == SJ_CATHEDRAL);
        if (sj_cost(card, view->edition) > most)
            kinds &= ~sj_kind_bit(card);
    }
    return kinds;
}

SjKinds sj_buildable(const SjState *view, int seat, int over, bool waived)
{
    return buildable_among(candidates(view, &view->players[seat]), view, seat, over, waived);
}

int sj_list_builds(const SjState *view, int seat, bool waived, ParlorAction *actions)
{
    const SjPlayer *player = &view->players[seat];
    SjKinds wanted = candidates(view, player);
    int count = 0, sites = sj_has_power(player, SJ_BUILDS_OVER) ? player->building_count : 0;
    for (int over = 0; over <= sites; over++)
        for (SjKinds kinds = buildable_among(wanted, view, seat, over, waived); kinds;
             kinds &= kinds - 1)
            actions[count++] = sj_build_action(sj_first_kind(kinds), over);
    return count;
}

bool sj_may_waive(const SjState *view, const ParlorAction *builds, int count)
{
    int seat = view->turn;
    if (view->waived || seat != sj_chooser(view))
        return false;
    for (int i = 0; i < count; i++)
        if (buildable_among(sj_kind_bit(sj_action_card(builds[i])), view, seat,
                            sj_action_number(builds[i]), true))
            return true;
    return false;
}

int sj_goods_left_to_spend(const SjState *view, int seat)
{
    return sj_power(view, seat, SJ_PAYS_WITH_GOODS) - view->used;
}
