/* Finds the way through the rest of a turn that ends with the best outlook. */
#ifndef BN_PLANNER_H
#define BN_PLANNER_H

#include "bots/outlook.h"

enum {
    BN_MAX_BREADTH = 8,
    BN_MAX_PLAN = 24, /* steps; a longer turn is planned as far as this */
};

typedef struct BnPlanner {
    const BnWeights *weights;
    int breadth; /* the trees kept after each tile, up to BN_MAX_BREADTH */
} BnPlanner;

typedef struct BnPlan {
    float value;
    int count;
    ParlorAction steps[BN_MAX_PLAN];
} BnPlan;

/* For the seat in turn, in a game that is not over. The state is a whole one, such as a sample,
   but the order of its deck does not matter. */
BnPlan bn_plan_turn(const BnPlanner *planner, const BnState *state);

#endif
