#include "bots/hard/sketch.h"

#include <string.h>

#include "rules/rules.h"

static float solo_bonus(int claimed)
{
    static const float bonuses[BN_SOLO_GOALS + 1] = {0, 4, 8, 28};
    return bonuses[claimed < BN_SOLO_GOALS ? claimed : BN_SOLO_GOALS];
}

static float rival_points(const BnState *state, int seat)
{
    float mean = 0;
    for (int other = 0; other < state->seats; other++)
        if (other != seat)
            mean += (float)state->players[other].score.total / (float)(state->seats - 1);
    return mean;
}

float bn_sketch_merit(const BnSketch *sketch)
{
    return (float)sketch->points +
           (sketch->setting.rival_count ? -sketch->rival_points : solo_bonus(sketch->claimed));
}

float bn_seat_merit(const BnState *state, int seat)
{
    const BnPlayer *player = &state->players[seat];
    return (float)player->score.total +
           (bn_is_solo(state) ? solo_bonus(player->claimed.count) : -rival_points(state, seat));
}

static void take_over_player(BnSketch *sketch, const BnPlayer *player)
{
    sketch->points = player->score.total;
    sketch->holdings = player->holdings;
    memcpy(sketch->supply, player->supply, sizeof sketch->supply);
    sketch->limit = player->limit;
}

static void take_over(BnSketch *sketch, const BnState *state, const BnState *after)
{
    static const uint8_t nothing[BN_KINDS + 1];
    take_over_player(sketch, &after->players[state->turn]);
    sketch->progress = after->progress;
    sketch->is_placing = after->phase == BN_PHASE_PLACE || after->phase == BN_PHASE_GOAL ||
                         (after->phase == BN_PHASE_TAKE &&
                          memcmp(after->progress.allowance, nothing, sizeof nothing) != 0);
    bn_describe_cards(sketch, state, after);
}

void bn_sketch_waiting(BnSketch *sketch, const BnState *state, int seat)
{
    const BnPlayer *player = &state->players[seat];
    *sketch = (BnSketch){.open = bn_goals_open(state, seat), .claimed = player->claimed.count};
    bn_shape_lay_out(&sketch->shape, player, sketch->open);
    take_over_player(sketch, player);
}

void bn_sketch(BnSketch *sketch, const BnState *state)
{
    bn_sketch_waiting(sketch, state, state->turn);
    sketch->offered = state->phase == BN_PHASE_GOAL ? bn_goals_offered(state) : 0;
    sketch->rival_points = rival_points(state, state->turn);
    bn_describe_table(sketch, state);
    take_over(sketch, state, state);
}

void bn_sketch_open(BnSketch *sketch, const BnState *state, ParlorAction action)
{
    BnState after = *state;
    bn_apply(&after, state->turn, action, NULL, NULL);
    take_over(sketch, state, &after);
    sketch->progress.has_acted |= action != bn_cultivate_action();
}

static void take(BnSketch *sketch, BnKind kind)
{
    if (sketch->progress.wood_or_leaf)
        sketch->progress.wood_or_leaf = false;
    else
        sketch->progress.free_choices--;
    if (sketch->supply[kind] < BN_MAX_SUPPLY)
        sketch->supply[kind]++;
}

static void place(BnSketch *sketch, BnTile tile)
{
    static const int points[BN_KINDS] = {[BN_LEAF] = BN_LEAF_POINTS, [BN_FRUIT] = BN_FRUIT_POINTS};
    const BnTally *tally = &sketch->shape.tally;
    int flower_points = tally->free_flower_sides;
    bn_use_allowance(&sketch->progress, tile.kind);
    sketch->progress.has_acted = true;
    sketch->supply[tile.kind]--;
    bn_shape_add(&sketch->shape, tile, sketch->open);
    sketch->points += points[tile.kind] + sketch->holdings.rates[tile.kind] +
                      tally->free_flower_sides - flower_points;
    sketch->offered = sketch->open ? sketch->open & bn_goals_met(tally) : 0;
}

static void decide_goal(BnSketch *sketch, BnGoal goal, bool claims)
{
    sketch->open &= ~(claims ? bn_goals_of_color(goal.color) : bn_goal_bit(goal));
    sketch->offered &= sketch->open;
    if (claims) {
        sketch->claimed++;
        sketch->points += bn_goal_points(goal);
        sketch->rival_nearness[__builtin_ctz(bn_goal_bit(goal))] = 0;
    }
}

void bn_sketch_apply(BnSketch *sketch, ParlorAction action)
{
    switch (bn_action_verb(action)) {
    case BN_TAKE:
        take(sketch, bn_action_kind(action));
        break;
    case BN_PLACE:
        place(sketch, bn_action_tile(action));
        break;
    case BN_DONE:
        memset(sketch->progress.allowance, 0, sizeof sketch->progress.allowance);
        sketch->is_placing = false;
        break;
    case BN_DISCARD:
        sketch->supply[bn_action_kind(action)]--;
        break;
    default:
        decide_goal(sketch, bn_action_goal(action), bn_action_verb(action) == BN_CLAIM);
    }
}

BnPhase bn_sketch_phase(const BnSketch *sketch)
{
    const uint8_t *supply = sketch->supply;
    if (sketch->offered)
        return BN_PHASE_GOAL;
    if (sketch->progress.wood_or_leaf || sketch->progress.free_choices)
        return BN_PHASE_TAKE;
    if (sketch->is_placing)
        return BN_PHASE_PLACE;
    int size = supply[BN_WOOD] + supply[BN_LEAF] + supply[BN_FLOWER] + supply[BN_FRUIT];
    return size > sketch->limit ? BN_PHASE_DISCARD : BN_PHASE_OVER;
}
