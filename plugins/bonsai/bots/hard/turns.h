/* Finds the ways through the rest of a turn that the network likes best. */
#ifndef BN_TURNS_H
#define BN_TURNS_H

#include <parlor/bot.h>

#include "bots/hard/network.h"
#include "bots/hard/sketch.h"
#include "bots/planner.h"

enum {
    BN_WIDEST_SWEEP = 16,
    BN_MAX_CHOICES = 6,
};

typedef struct BnSweep {
    int breadth;             /* the trees kept after each tile, up to BN_WIDEST_SWEEP */
    float slack;             /* a line that is rated further below the best plan is given up */
    const ParlorTurn *clock; /* if there is one and its time is up, only one of them is grown */
} BnSweep;

/* The best first, and each with a different first step. A value is the merit at the game's end;
   in a seat's last turn, at the end of that turn. */
typedef struct BnChoices {
    int count;
    BnPlan plans[BN_MAX_CHOICES];
} BnChoices;

/* At least one, for the seat in turn. The state is a whole one, such as a sample, but the order of
   its deck does not matter. */
void bn_find_turns(BnForecaster *forecaster, const BnState *state, BnSweep sweep,
                   BnChoices *choices);

/* Returns whether the turn is over. It is not if the plan was too long, or if tiles outside the
   shape met a goal. */
bool bn_follow_plan(BnState *state, const BnPlan *plan);

#endif
