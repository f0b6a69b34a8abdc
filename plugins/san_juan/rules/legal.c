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
    ParlorAction action = sj_building_action(verb, 0);
    for (const SjBuilding *at = player->buildings, *end = at + player->building_count; at < end;
         at++) {
        action += sj_building_action(0, 1);
        if (at->has_good)
            *list++ = action;
    }
    return list;
}

static inline ParlorAction *list_pass(ParlorAction *list)
{
    *list = SJ_PASS;
    return list + 1;
}

/* Each kind once. */
static inline ParlorAction *list_pile(ParlorAction *list, SjVerb verb, const SjPile *pile)
{
    SjKinds listed = 0;
    for (const uint8_t *card = pile->cards, *end = card + pile->count; card < end; card++) {
        SjKinds before = listed;
        listed |= sj_kind_bit(*card);
        if (listed != before)
            *list++ = sj_card_action(verb, *card);
    }
    return list;
}

static inline ParlorAction *list_open_roles(ParlorAction *list, SjVerb verb, unsigned taken)
{
    for (int role = 0; role < SJ_ROLES; role++)
        if (!(taken >> role & 1))
            *list++ = sj_action(verb, role, 0);
    return list;
}

static inline ParlorAction *list_roles(ParlorAction *list, const SjState *view)
{
    unsigned taken = 0;
    for (int pick = 0; pick < view->pick_count; pick++)
        taken |= 1u << view->picks[pick];
    list = list_open_roles(list, SJ_ROLE, taken);
    return sj_may_save_library(view) ? list_open_roles(list, SJ_ROLE_NO_LIBRARY, taken) : list;
}

static inline ParlorAction *list_rooms(ParlorAction *list, const SjPlayer *player)
{
    for (int i = 0, count = player->building_count; i < count; i++)
        if (sj_has_room(&player->buildings[i]))
            *list++ = sj_building_action(SJ_PRODUCE, i + 1);
    return list;
}

/* The steps that ask the cards' rules are kept apart, so that the others need no stack frame. */
__attribute__((noinline)) static int list_finds(const SjState *view, ParlorAction *actions)
{
    SjKinds won = sj_finds(view);
    return (int)((won ? list_cards(actions, SJ_TAKE, won) : list_pass(actions)) - actions);
}

__attribute__((noinline)) static int list_black_market(const SjState *view, ParlorAction *actions)
{
    const SjPlayer *player = &view->players[view->turn];
    ParlorAction *list = list_pile(actions, SJ_PAY, &player->hand);
    if (sj_goods_left_to_spend(view, view->turn) > 0)
        list = list_goods(list, SJ_SPEND, player);
    return (int)(list - actions);
}

int sj_legal(const void *view, int seat, ParlorAction *actions)
{
    const SjState *state = view;
    const SjPlayer *player = &state->players[seat];
    ParlorAction *list = actions;
    switch ((SjStep)state->step) {
    case SJ_STEP_ROLE:
        list = list_roles(list, state);
        break;
    case SJ_STEP_BUILD:
        return sj_list_builder_actions(state, actions);
    case SJ_STEP_PAY:
        if (sj_has_power(player, SJ_PAYS_WITH_GOODS))
            return list_black_market(state, actions);
        list = list_pile(list, SJ_PAY, &player->hand);
        break;
    case SJ_STEP_PRODUCE:
        list = list_pass(sj_can_draw(state) ? list_rooms(list, player) : list);
        break;
    case SJ_STEP_SELL:
        list = list_pass(list_goods(list, SJ_SELL, player));
        break;
    case SJ_STEP_KEEP:
        list = list_pile(list, SJ_KEEP, &state->drawn);
        break;
    case SJ_STEP_GOLDSMITH:
    case SJ_STEP_GOLD_MINE:
        return list_finds(state, actions);
    case SJ_STEP_IDLE:
        list = list_pass(list);
        break;
    case SJ_STEP_SWAP:
        list = list_pass(list_pile(list, SJ_SWAP, &player->hand));
        break;
    case SJ_STEP_CHAPEL:
        list = list_pass(list_pile(list, SJ_TUCK_CHAPEL, &player->hand));
        break;
    case SJ_STEP_BANK:
        list = list_pass(list_pile(list, SJ_TUCK_BANK, &player->hand));
        break;
    case SJ_STEP_DISCARD:
        list = list_pile(list, SJ_DISCARD, &player->hand);
        break;
    case SJ_STEP_NONE:
        break;
    }
    return (int)(list - actions);
}
