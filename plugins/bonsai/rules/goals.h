/* The 15 goals: what they ask, what they are worth, and who may still have them. */
#ifndef BN_GOALS_H
#define BN_GOALS_H

#include "rules/state.h"

/* A set of goals. From the lowest bit up, they are in the order in which they are offered. */
typedef uint32_t BnGoalSet;

static inline BnGoal bn_goal(int color, int tier)
{
    return (BnGoal){(uint8_t)color, (uint8_t)tier};
}

static inline BnGoalSet bn_goal_bit(BnGoal goal)
{
    return (BnGoalSet)1 << (goal.color * BN_TIERS + goal.tier);
}

static inline BnGoalSet bn_goals_of_color(int color)
{
    return (BnGoalSet)((1 << BN_TIERS) - 1) << (color * BN_TIERS);
}

/* Of a set that is not empty. */
static inline BnGoal bn_first_goal(BnGoalSet goals)
{
    return bn_goal(__builtin_ctz(goals) / BN_TIERS, __builtin_ctz(goals) % BN_TIERS);
}

static inline BnGoalSet bn_goal_set(const BnGoalList *list)
{
    BnGoalSet goals = 0;
    for (int i = 0; i < list->count; i++)
        goals |= bn_goal_bit(list->goals[i]);
    return goals;
}

/* `have` may exceed `need`. A blue goal counts the one or two places that it asks for. */
typedef struct BnGoalProgress {
    int have, need;
} BnGoalProgress;

/* What a goal is to one seat. The first that applies counts. */
typedef enum BnGoalStatus {
    BN_GOAL_NOT_IN_PLAY,
    BN_GOAL_HELD,      /* by this seat */
    BN_GOAL_TAKEN,     /* by another */
    BN_GOAL_RENOUNCED, /* by this seat */
    BN_GOAL_CLOSED,    /* the seat holds another of the colour */
    BN_GOAL_OPEN,
} BnGoalStatus;

int bn_goal_points(BnGoal goal);
int bn_goal_need(BnGoal goal);
BnGoalProgress bn_goal_progress(const BnTally *tally, BnGoal goal);
BnGoalSet bn_goals_met(const BnTally *tally);

BnGoalSet bn_goals_in_play(const BnState *state);

/* Those that the seat may yet claim. */
BnGoalSet bn_goals_open(const BnState *state, int seat);

/* The seat that has claimed it, or -1. */
int bn_goal_holder(const BnState *state, BnGoal goal);
BnGoalStatus bn_goal_status(const BnState *state, int seat, BnGoal goal);

/* Those that the seat in turn meets and may claim. */
BnGoalSet bn_goals_offered(const BnState *state);

/* In BN_PHASE_GOAL: the one to claim or renounce now. */
static inline BnGoal bn_offered_goal(const BnState *state)
{
    return bn_first_goal(bn_goals_offered(state));
}

#endif
