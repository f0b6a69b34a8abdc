#include "http/candidates.h"

#include "http/order.h"
#include "rules/actions.h"
#include "rules/allowance.h"
#include "rules/piles.h"
#include "rules/price.h"
#include "rules/rules.h"

/* Moves cards from the end of one pile until the other has so many, or none are left. */
static void top_up(SjPile *to, SjPile *from, int count)
{
    while (to->count < count && from->count)
        sj_push(to, sj_pop(from));
}

static SjPile without(SjPile pile, int card)
{
    sj_remove(&pile, card);
    return pile;
}

/* It pays with cards as far as they go. */
static void order_build(const SjState *state, int card, int over, SjPile *lists)
{
    const SjPlayer *player = &state->players[state->turn];
    int price = sj_price_to_pay(state, state->turn, card, over, false);
    SjPile hand = card == SJ_CATHEDRAL ? player->hand : without(player->hand, card), goods = {0};
    for (int i = 0; i < player->building_count; i++)
        if (player->buildings[i].has_good && i + 1 != over)
            sj_push(&goods, i);
    sj_push(&lists[SJ_ORDER_BUILD], card);
    if (over)
        sj_push(&lists[SJ_ORDER_SPECIAL_TARGET], over - 1);
    top_up(&lists[SJ_ORDER_PAY], &hand, price);
    top_up(&lists[SJ_ORDER_SELLS], &goods, price - lists[SJ_ORDER_PAY].count);
}

/* The building of the first step, and as many of the others as the turn allows. */
static void order_goods(const SjState *state, int number, SjPile *list)
{
    const SjPlayer *player = &state->players[state->turn];
    int most = sj_goods_left(state), cards = state->supply_pile.count + state->discard_pile.count;
    bool producing = state->phase == SJ_PHASE_PRODUCER;
    SjPile others = {0};
    for (int i = 0; i < player->building_count; i++)
        if (i + 1 != number &&
            (producing ? sj_has_room(&player->buildings[i]) : player->buildings[i].has_good))
            sj_push(&others, i);
    sj_push(list, number - 1);
    top_up(list, &others, producing && cards < most ? cards : most);
}

/* `first` is the list that the first step's card goes on, or NULL for a pass. */
static void order_round_start(const SjState *state, SjPile *first, int card, SjPile *lists)
{
    SjPile hand = state->players[state->turn].hand, *discards = &lists[SJ_ORDER_DISCARDS];
    if (first) {
        sj_remove(&hand, card);
        sj_push(first, card);
    }
    int limit = state->round == 1 ? SJ_OPENING_HAND : sj_hand_limit(state, state->turn);
    top_up(discards, &hand, discards->count + hand.count - limit);
}

static void order_counsel(const SjState *state, SjVerb verb, int card, SjPile *keeps)
{
    bool keeping = verb == SJ_KEEP;
    const SjPile *from = keeping ? &state->drawn : &state->players[state->turn].hand;
    SjPile others = without(*from, card);
    if (keeping)
        sj_push(keeps, card);
    top_up(keeps, &others, keeping ? state->owed : from->count - state->owed);
}

static SjOrder order_from(const SjState *state, ParlorAction first)
{
    SjOrder order = {state->phase};
    SjPile *lists = order.lists;
    SjVerb verb = sj_action_verb(first);
    int card = sj_action_card(first), number = sj_action_number(first);
    if (state->phase == SJ_PHASE_CHOOSE_ROLE) {
        order.role = sj_action_role(first);
        order.saves_library = verb == SJ_ROLE_NO_LIBRARY;
    } else if (verb == SJ_SWAP || verb == SJ_TAKE) {
        sj_push(&lists[verb == SJ_SWAP ? SJ_ORDER_SWAPS : SJ_ORDER_KEEPS], card);
    } else if (state->phase == SJ_PHASE_ROUND_START) {
        SjOrderList list = verb == SJ_TUCK_CHAPEL ? SJ_ORDER_FILLS
                           : verb == SJ_TUCK_BANK ? SJ_ORDER_BANK
                                                  : SJ_ORDER_DISCARDS;
        order_round_start(state, verb == SJ_PASS ? NULL : &lists[list], card, lists);
    } else if (verb == SJ_BUILD) {
        order_build(state, card, number, lists);
    } else if (verb == SJ_PRODUCE || verb == SJ_SELL) {
        order_goods(state, number, &lists[verb == SJ_SELL ? SJ_ORDER_SELLS : SJ_ORDER_PRODUCES]);
    } else if (verb != SJ_PASS) {
        order_counsel(state, verb, card, &lists[SJ_ORDER_KEEPS]);
    }
    return order;
}

json_t *sj_candidates_json(const SjState *state)
{
    ParlorAction legal[SJ_MAX_LEGAL];
    json_t *candidates = json_array();
    for (int i = 0, count = sj_legal(state, state->turn, legal); i < count; i++) {
        /* Whatever can be built without the privilege is listed with it. */
        if (legal[i] == SJ_WAIVE)
            continue;
        SjOrder order = order_from(state, legal[i]);
        json_array_append_new(candidates, sj_order_json(&order));
    }
    return candidates;
}
