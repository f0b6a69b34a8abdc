/* What the seat to act may do. */
#include "rules/actions.h"
#include "rules/allowance.h"
#include "rules/piles.h"
#include "rules/price.h"
#include "rules/rules.h"

/* Each of these adds to a list, and returns its new end. */

static inline ParlorAction *list_cards(ParlorAction *list, SjVerb verb, SjKinds kinds)
{
    for (; kinds; kinds &= kinds - 1)
        *list++ = sj_card_action(verb, sj_first_kind(kinds));
    return list;
}

static inline ParlorAction *list_goods(ParlorAction *list, SjVerb verb, const SjPlayer *player)
{
    for (int i = 0, count = player->building_count; i < count; i++)
        if (player->buildings[i].has_good)
            *list++ = sj_building_action(verb, i + 1);
    return list;
}

static inline ParlorAction *list_pass(ParlorAction *list)
{
    *list = SJ_PASS;
    return list + 1;
}

static ParlorAction *list_roles(const SjState *view, const SjPlayer *player, ParlorAction *list)
{
    (void)player;
    SjKinds open = sj_kind_bit(SJ_ROLES) - 1;
    for (int pick = 0; pick < view->pick_count; pick++)
        open &= ~sj_kind_bit(view->picks[pick]);
    list = list_cards(list, SJ_ROLE, open);
    return sj_may_save_library(view) ? list_cards(list, SJ_ROLE_NO_LIBRARY, open) : list;
}

static ParlorAction *list_builds(const SjState *view, const SjPlayer *player, ParlorAction *list)
{
    (void)player;
    int count = sj_list_builds(view, view->turn, false, list);
    if (sj_may_waive(view, list, count))
        list[count++] = SJ_WAIVE;
    return view->waived ? list + count : list_pass(list + count);
}

static ParlorAction *list_payments(const SjState *view, const SjPlayer *player, ParlorAction *list)
{
    list = list_cards(list, SJ_PAY, sj_kinds_in(&player->hand));
    if (sj_has_power(player, SJ_PAYS_WITH_GOODS) && sj_goods_left_to_spend(view, view->turn) > 0)
        list = list_goods(list, SJ_SPEND, player);
    return list;
}

static ParlorAction *list_production(const SjState *view, const SjPlayer *player,
                                     ParlorAction *list)
{
    for (int i = 0, count = sj_can_draw(view) ? player->building_count : 0; i < count; i++)
        if (sj_has_room(&player->buildings[i]))
            *list++ = sj_building_action(SJ_PRODUCE, i + 1);
    return list_pass(list);
}

static ParlorAction *list_sales(const SjState *view, const SjPlayer *player, ParlorAction *list)
{
    (void)view;
    return list_pass(list_goods(list, SJ_SELL, player));
}

static ParlorAction *list_keeps(const SjState *view, const SjPlayer *player, ParlorAction *list)
{
    (void)player;
    return list_cards(list, SJ_KEEP, sj_kinds_in(&view->drawn));
}

static ParlorAction *list_finds(const SjState *view, const SjPlayer *player, ParlorAction *list)
{
    (void)player;
    SjKinds won = sj_finds(view);
    return won ? list_cards(list, SJ_TAKE, won) : list_pass(list);
}

static ParlorAction *list_idle(const SjState *view, const SjPlayer *player, ParlorAction *list)
{
    (void)view, (void)player;
    return list_pass(list);
}

static ParlorAction *list_offers(const SjState *view, const SjPlayer *player, ParlorAction *list)
{
    SjVerb verb = view->step == SJ_STEP_SWAP     ? SJ_SWAP
                  : view->step == SJ_STEP_CHAPEL ? SJ_TUCK_CHAPEL
                                                 : SJ_TUCK_BANK;
    return list_pass(list_cards(list, verb, sj_kinds_in(&player->hand)));
}

static ParlorAction *list_discards(const SjState *view, const SjPlayer *player, ParlorAction *list)
{
    (void)view;
    return list_cards(list, SJ_DISCARD, sj_kinds_in(&player->hand));
}

int sj_legal(const void *view, int seat, ParlorAction *actions)
{
    static ParlorAction *(*const listers[])(const SjState *, const SjPlayer *, ParlorAction *) = {
        [SJ_STEP_ROLE] = list_roles,       [SJ_STEP_BUILD] = list_builds,
        [SJ_STEP_PAY] = list_payments,     [SJ_STEP_PRODUCE] = list_production,
        [SJ_STEP_SELL] = list_sales,       [SJ_STEP_KEEP] = list_keeps,
        [SJ_STEP_GOLDSMITH] = list_finds,  [SJ_STEP_GOLD_MINE] = list_finds,
        [SJ_STEP_IDLE] = list_idle,        [SJ_STEP_SWAP] = list_offers,
        [SJ_STEP_CHAPEL] = list_offers,    [SJ_STEP_BANK] = list_offers,
        [SJ_STEP_DISCARD] = list_discards,
    };
    const SjState *state = view;
    if (state->step == SJ_STEP_NONE)
        return 0;
    return (int)(listers[state->step](state, &state->players[seat], actions) - actions);
}
