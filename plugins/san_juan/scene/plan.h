/* What the player has picked so far in a turn. Nothing is played until they confirm it. */
#ifndef SJ_SCENE_PLAN_H
#define SJ_SCENE_PLAN_H

#include <parlor/scene.h>

#include "rules/actions.h"
#include "rules/events.h"
#include "rules/price.h"

enum {
    SJ_NO_CARD = -1,
    SJ_MOST_STEPS = SJ_MAX_CARDS + 3
};

/* The cathedral comes after the last card of the hand. Buildings count from 0 here. */
typedef struct SjPick {
    SjPlace place; /* HAND, DRAWN or BUILDING */
    int index;
} SjPick;

typedef struct SjPlan {
    const SjState *view;
    const ParlorAction *legal;
    int legal_count; /* 0 when it is not the player's turn */

    int building; /* the index of the card to build, or SJ_NO_CARD */
    int over;     /* the number of the building that it covers, or 0 */
    bool waived, saves_library;
    int pick_count;
    SjPick picks[SJ_MAX_CARDS];
} SjPlan;

/* How the picks of one kind of step are played, and worded. */
typedef struct SjAsking {
    SjPlace place;
    SjVerb verb;
    const char *tag, *confirm, *advice; /* message ids */
} SjAsking;

const SjAsking *sj_asking(const SjPlan *plan);

/* Drops all picks. It suggests the most valuable goods where those are asked for, and all drawn
   cards where all are kept. */
void sj_plan_restart(SjPlan *plan);

/* Picks what these steps would play. */
void sj_plan_follow(SjPlan *plan, const ParlorAction *steps, int count);

bool sj_plan_allows(const SjPlan *plan, ParlorAction action);
int sj_plan_card(const SjPlan *plan, SjPick pick);
bool sj_plan_has(const SjPlan *plan, SjPick pick);

/* The card of the build that is planned, or SJ_NO_CARD; and the price of one that is. */
int sj_plan_building(const SjPlan *plan);
SjPrice sj_plan_price(const SjPlan *plan);

/* How many picks the step takes at most; and is it ready to be played? */
int sj_plan_most(const SjPlan *plan);
bool sj_plan_is_ready(const SjPlan *plan);

/* Would a click on it do something? If not, `why` may get the reason. */
bool sj_plan_may_click(const SjPlan *plan, SjPick pick, ParlorMessage *why);
void sj_plan_click(SjPlan *plan, SjPick pick);
void sj_plan_waive(SjPlan *plan, bool waived);

/* Writes the steps of a plan that is ready, and returns how many. */
int sj_plan_steps(const SjPlan *plan, ParlorAction steps[SJ_MOST_STEPS]);

#endif
