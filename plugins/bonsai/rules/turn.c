/* Plays the steps of a turn. */
#include <string.h>

#include "rules/rules.h"

enum {
    CARD_MS = 400,
    DROP_MS = 300,
    GAIN_MS = 300,
    ALLOW_MS = 200,
    PLACE_MS = 350,
    PRUNE_MS = 500,
    CLAIM_MS = 600,
    RENOUNCE_MS = 400,
    DISCARD_MS = 200,
    PASS_MS = 400,
    OVER_MS = 600,
};

static BnPlayer *player_in_turn(BnState *state)
{
    return &state->players[state->turn];
}

static ParlorStep go_on(BnState *state, BnPhase phase)
{
    state->phase = (uint8_t)phase;
    return PARLOR_STEP_CONTINUES;
}

static void end_game(BnState *state, ParlorEvents *events)
{
    state->phase = BN_PHASE_OVER;
    int leader = bn_leader(state);
    BnOverEvent over = {(uint8_t)bn_outcome(state), (uint8_t)leader,
                        bn_is_solo(state) ? state->target : 0, state->players[leader].score.total};
    parlor_emit(events, BN_EVENT_OVER, &over, OVER_MS);
}

/* Or first asks for a discard. */
static ParlorStep end_turn(BnState *state, ParlorEvents *events)
{
    const BnPlayer *player = player_in_turn(state);
    if (bn_supply_size(player) > player->limit)
        return go_on(state, BN_PHASE_DISCARD);
    if (!state->progress.has_acted && !bn_is_solo(state) && state->passes < BN_MAX_PASSES)
        state->passes++;
    state->progress = (BnProgress){0};
    if (bn_is_last_round(state) ? --state->turns_left == 0 : bn_is_stalled(state)) {
        end_game(state, events);
    } else {
        state->turn = state->turn + 1 < state->seats ? state->turn + 1 : 0;
        state->phase = BN_PHASE_START;
        parlor_emit(events, BN_EVENT_TURN, &(BnSeatEvent){state->turn}, 0);
    }
    return 0;
}

static void note_activity(BnState *state)
{
    state->progress.has_acted = true;
    state->passes = 0;
}

static void gain(BnState *state, BnGainEvent gained, ParlorEvents *events)
{
    static const uint8_t nothing[BN_KINDS];
    if (memcmp(gained.tiles, nothing, sizeof nothing) == 0)
        return;
    bn_add_to_supply(player_in_turn(state), gained.tiles);
    parlor_emit(events, BN_EVENT_GAIN, &gained, GAIN_MS);
}

static ParlorStep start_placing(BnState *state, ParlorEvents *events)
{
    BnAllowEvent allow = {state->turn, state->progress.activity == BN_MEDITATING};
    memcpy(allow.allowance, state->progress.allowance, sizeof allow.allowance);
    parlor_emit(events, BN_EVENT_ALLOW, &allow, ALLOW_MS);
    return go_on(state, BN_PHASE_PLACE);
}

/* After a card or a choice: the next choice, a Helper's placements, or the end of the turn. */
static ParlorStep go_on_meditating(BnState *state, ParlorEvents *events)
{
    static const uint8_t nothing[BN_KINDS + 1];
    const BnProgress *progress = &state->progress;
    if (progress->wood_or_leaf || progress->free_choices)
        return go_on(state, BN_PHASE_TAKE);
    if (memcmp(progress->allowance, nothing, sizeof nothing) != 0)
        return start_placing(state, events);
    return end_turn(state, events);
}

/* The solo game discards a card of the board, or BN_FROM_DECK, if there is one. */
static void drop_card(BnState *state, int position, ParlorEvents *events)
{
    BnCardId id = BN_NO_CARD;
    if (position != BN_FROM_DECK) {
        id = state->board[position];
        state->board[position] = BN_NO_CARD;
    } else if (state->deck_count) {
        id = bn_draw_card(state);
    }
    if (id == BN_NO_CARD)
        return;
    state->discards[state->discard_count++] = id;
    parlor_emit(events, BN_EVENT_DROP,
                &(BnCardEvent){state->turn, (uint8_t)position, *bn_card(state, id)}, DROP_MS);
}

static void apply_card(BnState *state, const BnCard *card, int position, ParlorEvents *events)
{
    if (card->type == BN_HELPER) {
        for (int i = 0; i < card->tile_count; i++)
            state->progress.allowance[card->tiles[i]]++;
    } else if (card->type == BN_MASTER) {
        BnGainEvent gained = {state->turn, BN_SOURCE_MASTER, (uint8_t)position};
        for (int i = 0; i < card->tile_count; i++)
            if (card->tiles[i] == BN_ANY)
                state->progress.free_choices++;
            else
                gained.tiles[card->tiles[i]]++;
        gain(state, gained, events);
    }
}

static ParlorStep meditate(BnState *state, int position, ParlorEvents *events)
{
    BnPlayer *player = player_in_turn(state);
    const BnCard *card = bn_card(state, state->board[position]);
    note_activity(state);
    state->progress.activity = BN_MEDITATING;
    state->board[position] = BN_NO_CARD;
    bn_take_card(player, card);
    parlor_emit(events, BN_EVENT_CARD, &(BnCardEvent){state->turn, (uint8_t)position, *card},
                CARD_MS);
    if (bn_is_solo(state))
        drop_card(state, position ? position - 1 : BN_FROM_DECK, events);
    bn_refill(state, events);

    BnGainEvent gained = {state->turn, BN_SOURCE_POSITION, (uint8_t)position};
    memcpy(gained.tiles, bn_position_tiles[position], sizeof gained.tiles);
    gain(state, gained, events);
    state->progress.wood_or_leaf = position == BN_CHOICE_POSITION;
    apply_card(state, card, position, events);
    return go_on_meditating(state, events);
}

static ParlorStep take(BnState *state, BnKind kind, ParlorEvents *events)
{
    if (state->progress.wood_or_leaf)
        state->progress.wood_or_leaf = false;
    else
        state->progress.free_choices--;
    BnGainEvent gained = {state->turn, BN_SOURCE_CHOICE, PARLOR_NULL};
    gained.tiles[kind] = 1;
    gain(state, gained, events);
    return go_on_meditating(state, events);
}

static ParlorStep cultivate(BnState *state, ParlorEvents *events)
{
    state->progress.activity = BN_CULTIVATING;
    bn_cultivate_allowance(player_in_turn(state), state->progress.allowance);
    return start_placing(state, events);
}

static ParlorStep offer_goal_or_place(BnState *state)
{
    return go_on(state, bn_goals_offered(state) ? BN_PHASE_GOAL : BN_PHASE_PLACE);
}

static int tree_points(const BnScore *score)
{
    return score->leaves + score->flowers + score->fruit;
}

static ParlorStep place(BnState *state, BnTile tile, ParlorEvents *events)
{
    BnPlayer *player = player_in_turn(state);
    int before = tree_points(&player->score);
    note_activity(state);
    bn_use_allowance(&state->progress, tile.kind);
    player->supply[tile.kind]--;
    bn_tree_add(&player->tree, tile);
    bn_derive_from_tree(player);
    parlor_emit(events, BN_EVENT_PLACE,
                &(BnPlaceEvent){state->turn, tile, tree_points(&player->score) - before}, PLACE_MS);
    return offer_goal_or_place(state);
}

static ParlorStep stop_placing(BnState *state, ParlorEvents *events)
{
    memset(state->progress.allowance, 0, sizeof state->progress.allowance);
    if (!state->progress.has_acted)
        parlor_emit(events, BN_EVENT_PASS, &(BnSeatEvent){state->turn}, PASS_MS);
    if (bn_is_solo(state) && state->progress.activity == BN_CULTIVATING) {
        drop_card(state, BN_POSITIONS - 1, events);
        bn_refill(state, events);
    }
    return end_turn(state, events);
}

static ParlorStep decide_goal(BnState *state, BnGoal goal, bool claims, ParlorEvents *events)
{
    BnPlayer *player = player_in_turn(state);
    BnGoalList *list = claims ? &player->claimed : &player->renounced;
    list->goals[list->count++] = goal;
    bn_derive_score(player);
    parlor_emit(events, claims ? BN_EVENT_CLAIM : BN_EVENT_RENOUNCE,
                &(BnGoalEvent){state->turn, goal}, claims ? CLAIM_MS : RENOUNCE_MS);
    return offer_goal_or_place(state);
}

static ParlorStep prune(BnState *state, BnCell cell, ParlorEvents *events)
{
    BnPlayer *player = player_in_turn(state);
    BnPruning prunings[BN_MAX_TILES];
    int chosen = bn_tree_prunings(&player->tree, prunings) - 1;
    while (chosen > 0 && !bn_same_cell(bn_pruning_cell(&prunings[chosen]), cell))
        chosen--;
    note_activity(state);
    for (int i = 0; i < prunings[chosen].count; i++)
        bn_tree_remove(&player->tree, prunings[chosen].tiles[i].cell);
    bn_derive_from_tree(player);
    parlor_emit(events, BN_EVENT_PRUNE, &(BnPruneEvent){state->turn, prunings[chosen]}, PRUNE_MS);
    return PARLOR_STEP_CONTINUES;
}

static ParlorStep discard(BnState *state, BnKind kind, ParlorEvents *events)
{
    player_in_turn(state)->supply[kind]--;
    parlor_emit(events, BN_EVENT_DISCARD, &(BnDiscardEvent){state->turn, (uint8_t)kind},
                DISCARD_MS);
    return end_turn(state, events);
}

static ParlorStep play(BnState *state, ParlorAction action, ParlorEvents *events)
{
    switch (bn_action_verb(action)) {
    case BN_PRUNE:
        return prune(state, bn_action_cell(action), events);
    case BN_MEDITATE:
        return meditate(state, bn_action_position(action), events);
    case BN_CULTIVATE:
        return cultivate(state, events);
    case BN_TAKE:
        return take(state, bn_action_kind(action), events);
    case BN_PLACE:
        return place(state, bn_action_tile(action), events);
    case BN_DONE:
        return stop_placing(state, events);
    case BN_CLAIM:
    case BN_RENOUNCE:
        return decide_goal(state, bn_action_goal(action), bn_action_verb(action) == BN_CLAIM,
                           events);
    default:
        return discard(state, bn_action_kind(action), events);
    }
}

ParlorStep bn_apply(void *whole, int seat, ParlorAction action, ParlorChance *chance,
                    ParlorEvents *events)
{
    (void)seat, (void)chance;
    BnState *state = whole;
    int face_down = state->deck_count;
    ParlorStep step = play(state, action, events);
    return state->deck_count < face_down ? step | PARLOR_STEP_REVEALED : step;
}
