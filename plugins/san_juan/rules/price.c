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
    site.off_production = sj_power_of(view, seat, site.helpers, SJ_CHEAPENS_PRODUCTION);
    site.off_violet = sj_power_of(view, seat, site.helpers, SJ_CHEAPENS_VIOLET);
    site.goods = sj_power_of(view, seat, site.helpers, SJ_PAYS_WITH_GOODS);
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

enum {
    MOST_COST = 7
};

/* By edition, the kinds that cost that much or less. */
static SjKinds up_to_cost[SJ_EDITIONS][MOST_COST + 1];

__attribute__((constructor)) static void sort_kinds_by_cost(void)
{
    for (int edition = 1; edition <= SJ_EDITIONS; edition++)
        for (int card = 0; card < SJ_KINDS; card++)
            for (int cost = sj_cost(card, edition); cost <= MOST_COST; cost++)
                up_to_cost[edition - 1][cost] |= sj_kind_bit(card);
}

SJ_FOLDED SjKinds within(const SjState *view, int means)
{
    return up_to_cost[view->edition - 1][means < 0 ? 0 : means > MOST_COST ? MOST_COST : means];
}

SJ_FOLDED SjKinds affordable(const SjState *view, const Site *site, SjKinds kinds, int means)
{
    kinds &= (within(view, means + site->off_production) & SJ_PRODUCTION_KINDS) |
             (within(view, means + site->off_violet) & ~SJ_PRODUCTION_KINDS);
    /* The cathedral is not in the hand, so one more card can pay for it. */
    if (view->cathedral)
        kinds |= within(view, means + 1 + site->off_violet) & sj_kind_bit(SJ_CATHEDRAL);
    return kinds;
}

SJ_FOLDED void list_site(Builds *builds, const SjState *view, int seat, SjKinds kinds, int over,
                         Site site)
{
    int means = view->players[seat].hand.count - 1 + site.goods + site.covered_worth;
    kinds = affordable(view, &site, kinds, means + site.privilege);
    if (kinds && site.privilege && !builds->may_waive)
        builds->may_waive = affordable(view, &site, kinds, means) != 0;
    for (; kinds; kinds &= kinds - 1)
        *builds->end++ = sj_build_action(sj_first_kind(kinds), over);
}

/* Most buildings leave the discounts as they are when they are covered. */
__attribute__((noinline)) static Builds list_covers(Builds builds, const SjState *view, int seat,
                                                    SjKinds kinds, bool waived)
{
    const SjKinds lower_prices = sj_kinds_with(SJ_DOUBLES_PRIVILEGE) |
                                 sj_kinds_with(SJ_CHEAPENS_PRODUCTION) |
                                 sj_kinds_with(SJ_CHEAPENS_VIOLET);
    const SjPlayer *player = &view->players[seat];
    Site plain = survey(view, seat, 0, waived);
    SjKinds matter = plain.goods ? ~(SjKinds)0 : lower_prices;
    for (int over = 1, count = player->building_count; over <= count; over++) {
        int card = player->buildings[over - 1].card;
        if (sj_kinds_with(SJ_BUILDS_OVER) >> card & 1)
            continue;
        Site site = matter >> card & 1 ? survey(view, seat, over, waived) : plain;
        site.covered_worth = covered_worth(view, card);
        list_site(&builds, view, seat, kinds & ~sj_kind_bit(card), over, site);
    }
    return builds;
}

SJ_FOLDED Builds list_sites(const SjState *view, int seat, bool waived, ParlorAction *actions)
{
    const SjPlayer *player = &view->players[seat];
    SjKinds kinds = sj_kinds_in(&player->hand) & ~player->working;
    Builds builds = {actions};
    if (player->building_count < SJ_FULL_TOWN)
        list_site(&builds, view, seat, kinds, 0, survey(view, seat, 0, waived));
    return sj_has_power(player, SJ_BUILDS_OVER) ? list_covers(builds, view, seat, kinds, waived)
                                                : builds;
}

int sj_list_builds(const SjState *view, int seat, bool waived, ParlorAction *actions)
{
    return (int)(list_sites(view, seat, waived, actions).end - actions);
}

int sj_list_builder_actions(const SjState *view, ParlorAction *actions)
{
    Builds builds = list_sites(view, view->turn, false, actions);
    if (!view->waived) {
        if (builds.may_waive)
            *builds.end++ = SJ_WAIVE;
        *builds.end++ = SJ_PASS;
    }
    return (int)(builds.end - actions);
}

int sj_goods_left_to_spend(const SjState *view, int seat)
{
    return sj_power(view, seat, SJ_PAYS_WITH_GOODS) - view->used;
}
