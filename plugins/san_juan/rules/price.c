#include <parlor/message.h>

#include "rules/actions.h"
#include "rules/allowance.h"
#include "rules/piles.h"
#include "rules/price.h"

/* What a seat has going for it on one site: a new one, or over a building. */
typedef struct Site {
    SjKinds helpers; /* a covered building is gone before it could help */
    int privilege, covered_worth;
    int off_production, off_violet;
    int goods; /* that can be spent */
} Site;

SJ_FOLDED int help(const SjState *view, int seat, SjKinds helpers, SjPower power)
{
    return sj_sum_amounts(view, seat, helpers & sj_kinds_with(power));
}

static inline int covered_worth(const SjState *view, int card)
{
    return sj_kind_bit(card) & sj_kinds_with(SJ_WORTH_WHEN_COVERED) ? sj_cards[card].amount
                                                                    : sj_cost(card, view->edition);
}

SJ_FOLDED Site survey(const SjState *view, int seat, int over, bool waived)
{
    const SjPlayer *player = &view->players[seat];
    Site site = {player->working};
    if (over) {
        site.helpers &= ~sj_kind_bit(player->buildings[over - 1].card);
        site.covered_worth = covered_worth(view, player->buildings[over - 1].card);
    }
    if (view->phase == SJ_PHASE_BUILDER && !waived && !view->waived)
        site.privilege = sj_role_amount(view, SJ_BUILDER, seat, site.helpers);
    site.off_production = help(view, seat, site.helpers, SJ_CHEAPENS_PRODUCTION);
    site.off_violet = help(view, seat, site.helpers, SJ_CHEAPENS_VIOLET);
    site.goods = help(view, seat, site.helpers, SJ_PAYS_WITH_GOODS);
    if (site.goods) {
        int held = sj_goods_held(player) - (over && player->buildings[over - 1].has_good);
        site.goods = held < site.goods ? held : site.goods;
    }
    return site;
}

int sj_price_to_pay(const SjState *view, int seat, int card, int over, bool waived)
{
    Site site = survey(view, seat, over, waived);
    int price = sj_cost(card, view->edition) - site.privilege - site.covered_worth -
                (sj_is_production(card) ? site.off_production : site.off_violet);
    return price > 0 ? price : 0;
}

static void add_discount(SjPrice *price, int source, int amount)
{
    const char *name = source == PARLOR_NULL ? N_("Privilege") : sj_cards[source].name;
    price->discounts[price->discount_count++] = (SjDiscount){name, source, amount};
}

SjPrice sj_price(const SjState *view, int seat, int card, int over, bool waived)
{
    const SjPlayer *player = &view->players[seat];
    Site site = survey(view, seat, over, waived);
    SjPrice price = {.cost = sj_cost(card, view->edition),
                     .price = sj_price_to_pay(view, seat, card, over, waived),
                     .cards = player->hand.count - (card != SJ_CATHEDRAL && player->hand.count),
                     .goods = site.goods};
    SjKinds kinds = sj_is_production(card) ? sj_kinds_with(SJ_CHEAPENS_PRODUCTION)
                                           : sj_kinds_with(SJ_CHEAPENS_VIOLET);
    if (site.privilege)
        add_discount(&price, PARLOR_NULL, sj_roles[SJ_BUILDER].bonus);
    if (site.privilege && view->doubled)
        kinds |= sj_kinds_with(SJ_DOUBLES_PRIVILEGE);
    for (kinds &= site.helpers; kinds; kinds &= kinds - 1)
        add_discount(&price, sj_first_kind(kinds),
                     sj_card_amount(view, seat, sj_first_kind(kinds)));
    SjKinds crane = sj_working_with(player, SJ_BUILDS_OVER);
    if (over && crane)
        add_discount(&price, sj_first_kind(crane), site.covered_worth);
    return price;
}

/* A list of builds in the making. */
typedef struct Builds {
    ParlorAction *end;
    bool may_waive; /* one of them could do without the privilege */
} Builds;

SJ_FOLDED void list_affordable(Builds *builds, const SjState *view, SjKinds kinds, int over,
                               int means, int privilege)
{
    for (int edition = view->edition; kinds; kinds &= kinds - 1) {
        int card = sj_first_kind(kinds), cost = sj_cost(card, edition);
        if (cost <= means + privilege) {
            *builds->end++ = sj_build_action(card, over);
            builds->may_waive |= cost <= means;
        }
    }
}

SJ_FOLDED void list_site(Builds *builds, const SjState *view, int seat, SjKinds kinds, int over,
                         bool waived)
{
    Site site = survey(view, seat, over, waived);
    int means = view->players[seat].hand.count - 1 + site.goods + site.covered_worth;
    list_affordable(builds, view, kinds & SJ_PRODUCTION_KINDS, over, means + site.off_production,
                    site.privilege);
    list_affordable(builds, view, kinds & ~SJ_PRODUCTION_KINDS, over, means + site.off_violet,
                    site.privilege);
    /* The cathedral is not in the hand, so one more card can pay for it. */
    if (view->cathedral)
        list_affordable(builds, view, sj_kind_bit(SJ_CATHEDRAL), over, means + 1 + site.off_violet,
                        site.privilege);
}

SJ_FOLDED Builds list_sites(const SjState *view, int seat, bool waived, ParlorAction *actions)
{
    const SjPlayer *player = &view->players[seat];
    SjKinds kinds = sj_kinds_in(&player->hand) & ~player->working;
    Builds builds = {actions};
    if (player->building_count < SJ_FULL_TOWN)
        list_site(&builds, view, seat, kinds, 0, waived);
    SjKinds crane = sj_working_with(player, SJ_BUILDS_OVER);
    for (int over = 1; crane && over <= player->building_count; over++) {
        SjKinds covered = sj_kind_bit(player->buildings[over - 1].card);
        if (covered != crane)
            list_site(&builds, view, seat, kinds & ~covered, over, waived);
    }
    return builds;
}

int sj_list_builds(const SjState *view, int seat, bool waived, ParlorAction *actions)
{
    return (int)(list_sites(view, seat, waived, actions).end - actions);
}

int sj_list_builder_actions(const SjState *view, ParlorAction *actions)
{
    Builds builds = list_sites(view, view->turn, false, actions);
    if (!view->waived) {
        if (builds.may_waive && view->turn == view->chooser)
            *builds.end++ = SJ_WAIVE;
        *builds.end++ = SJ_PASS;
    }
    return (int)(builds.end - actions);
}

int sj_goods_left_to_spend(const SjState *view, int seat)
{
    return sj_power(view, seat, SJ_PAYS_WITH_GOODS) - view->used;
}
