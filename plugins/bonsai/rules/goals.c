#include "rules/goals.h"

enum {
    MIDDLE_TIER = 1 /* is left out with fewer than three seats */
};

static const uint8_t points[BN_COLORS][BN_TIERS] = {
    [BN_BROWN] = {5, 10, 15}, [BN_GREEN] = {6, 9, 12}, [BN_ORANGE] = {9, 11, 13},
    [BN_PINK] = {8, 12, 16},  [BN_BLUE] = {7, 10, 14},
};

static const uint8_t needs[BN_COLORS][BN_TIERS] = {
    [BN_BROWN] = {8, 10, 12}, [BN_GREEN] = {5, 7, 9}, [BN_ORANGE] = {3, 4, 5},
    [BN_PINK] = {3, 4, 5},    [BN_BLUE] = {1, 2, 2},
};

int bn_goal_points(BnGoal goal)
{
    return points[goal.color][goal.tier];
}

int bn_goal_need(BnGoal goal)
{
    return needs[goal.color][goal.tier];
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline int places_reached(const BnTally *tally, int tier)
{
    int left = tally->protruding[BN_LEFT] > 0, right = tally->protruding[BN_RIGHT] > 0;
    if (tier == 0)
        return right;
    if (tier == 1)
        return left + right;
    return larger(left + (tally->below[BN_RIGHT] > 0), right + (tally->below[BN_LEFT] > 0));
}

static inline int count_for(const BnTally *tally, int color, int tier)
{
    switch (color) {
    case BN_BROWN:
        return tally->tiles[BN_WOOD];
    case BN_GREEN:
        return tally->leaf_group;
    case BN_ORANGE:
        return tally->tiles[BN_FRUIT];
    case BN_PINK:
        return larger(tally->flowers[BN_LEFT], tally->flowers[BN_RIGHT]);
    default:
        return places_reached(tally, tier);
    }
}

BnGoalProgress bn_goal_progress(const BnTally *tally, BnGoal goal)
{
    return (BnGoalProgress){count_for(tally, goal.color, goal.tier), bn_goal_need(goal)};
}

BnGoalSet bn_goals_met(const BnTally *tally)
{
    BnGoalSet met = 0;
    /* Whoever meets a tier meets those below it. */
    for (int color = 0; color < BN_COLORS; color++)
        for (int tier = 0; tier < BN_TIERS && count_for(tally, color, tier) >= needs[color][tier];
             tier++)
            met |= bn_goal_bit(bn_goal(color, tier));
    return met;
}

BnGoalSet bn_goals_in_play(const BnState *state)
{
    BnGoalSet goals = 0;
    for (int i = 0; i < state->color_count; i++) {
        goals |= bn_goals_of_color(state->colors[i]);
        if (state->seats < 3)
            goals &= ~bn_goal_bit(bn_goal(state->colors[i], MIDDLE_TIER));
    }
    return goals;
}

BnGoalSet bn_goals_open(const BnState *state, int seat)
{
    const BnPlayer *player = &state->players[seat];
    BnGoalSet open = bn_goals_in_play(state) & ~bn_goal_set(&player->renounced);
    for (int other = 0; other < state->seats; other++)
        open &= ~bn_goal_set(&state->players[other].claimed);
    for (int i = 0; i < player->claimed.count; i++)
        open &= ~bn_goals_of_color(player->claimed.goals[i].color);
    return open;
}

int bn_goal_holder(const BnState *state, BnGoal goal)
{
    for (int seat = 0; seat < state->seats; seat++)
        if (bn_goal_set(&state->players[seat].claimed) & bn_goal_bit(goal))
            return seat;
    return -1;
}

BnGoalStatus bn_goal_status(const BnState *state, int seat, BnGoal goal)
{
    BnGoalSet bit = bn_goal_bit(goal);
    int holder = bn_goal_holder(state, goal);
    if (!(bn_goals_in_play(state) & bit))
        return BN_GOAL_NOT_IN_PLAY;
    if (holder >= 0)
        return holder == seat ? BN_GOAL_HELD : BN_GOAL_TAKEN;
    if (bn_goal_set(&state->players[seat].renounced) & bit)
        return BN_GOAL_RENOUNCED;
    return bn_goals_open(state, seat) & bit ? BN_GOAL_OPEN : BN_GOAL_CLOSED;
}

BnGoalSet bn_goals_offered(const BnState *state)
{
    BnGoalSet met = bn_goal_set(&state->players[state->turn].met);
    return met ? met & bn_goals_open(state, state->turn) : 0;
}
