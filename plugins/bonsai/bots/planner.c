#include "bots/planner.h"

#include <math.h>

#include "rules/rules.h"

/* A turn as far as some steps have taken it. */
typedef struct Line {
    BnPlan plan;
    int seat;
    bool has_ended;
    BnState state;
} Line;

/* The best lines with the same number of tiles placed. */
typedef struct Beam {
    int count;
    Line lines[BN_MAX_BREADTH];
} Beam;

static void rate(const BnPlanner *planner, Line *line)
{
    float turns = bn_turns_to_come(&line->state, line->seat, line->has_ended);
    /* Within the last turn, room and goals still guide the tiles that follow. */
    if (!line->has_ended && turns < 1)
        turns = 1;
    line->plan.value = bn_outlook(&line->state, line->seat, turns, planner->weights);
}

static void step(const BnPlanner *planner, Line *line, ParlorAction action)
{
    line->has_ended =
        !(bn_apply(&line->state, line->seat, action, NULL, NULL) & PARLOR_STEP_CONTINUES);
    line->plan.steps[line->plan.count++] = action;
    rate(planner, line);
}

static bool goes_on(const Line *line)
{
    return !line->has_ended && line->plan.count < BN_MAX_PLAN;
}

/* Plays the one of some actions that looks best at once. */
static void step_greedily(const BnPlanner *planner, Line *line, const ParlorAction *actions,
                          int count)
{
    Line start = *line;
    step(planner, line, actions[0]);
    for (int i = 1; i < count; i++) {
        Line other = start;
        step(planner, &other, actions[i]);
        if (other.plan.value > line->plan.value)
            *line = other;
    }
}

/* For goals and discards, which have no more actions than there are kinds. */
static void settle(const BnPlanner *planner, Line *line, BnPhase phase)
{
    ParlorAction legal[BN_KINDS];
    while (goes_on(line) && line->state.phase == phase)
        step_greedily(planner, line, legal, bn_legal(&line->state, line->seat, legal));
}

/* Lines of the same value are nearly always the same tiles in another order. */
static void offer(Beam *beam, int breadth, const Line *line)
{
    int worst = 0;
    for (int i = 0; i < beam->count; i++) {
        if (fabsf(beam->lines[i].plan.value - line->plan.value) < 1e-4f)
            return;
        if (beam->lines[i].plan.value < beam->lines[worst].plan.value)
            worst = i;
    }
    if (beam->count < breadth)
        beam->lines[beam->count++] = *line;
    else if (beam->count && line->plan.value > beam->lines[worst].plan.value)
        beam->lines[worst] = *line;
}

static void offer_each_placement(const BnPlanner *planner, const Line *line, Beam *beam)
{
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int count = bn_legal(&line->state, line->seat, legal);
    for (int i = 0; i < count && legal[i] != bn_done_action(); i++) {
        Line grown = *line;
        step(planner, &grown, legal[i]);
        settle(planner, &grown, BN_PHASE_GOAL);
        offer(beam, planner->breadth, &grown);
    }
}

static void keep_better(BnPlan *best, BnPlan plan)
{
    if (plan.value > best->value)
        *best = plan;
}

static BnPlan plan_placements(const BnPlanner *planner, const Line *start)
{
    BnPlan best = {-INFINITY};
    Beam beams[2], *beam = &beams[0], *next = &beams[1];
    beam->count = 1;
    beam->lines[0] = *start;
    while (beam->count) {
        next->count = 0;
        for (Line *line = beam->lines; line < beam->lines + beam->count; line++) {
            if (goes_on(line)) {
                offer_each_placement(planner, line, next);
                step(planner, line, bn_done_action());
                settle(planner, line, BN_PHASE_DISCARD);
            }
            keep_better(&best, line->plan);
        }
        Beam *spent = beam;
        beam = next;
        next = spent;
    }
    return best;
}

/* A pass that changes nothing would be chosen again and again, up to a draw. */
static bool is_idle(const BnState *state, const BnPlan *plan)
{
    return !bn_is_solo(state) && !bn_is_last_round(state) && !state->progress.has_acted &&
           plan->steps[0] == bn_cultivate_action() && plan->steps[1] == bn_done_action();
}

static BnPlan plan_rest(const BnPlanner *planner, Line *line)
{
    settle(planner, line, BN_PHASE_DISCARD);
    if (!goes_on(line))
        return line->plan;
    if (line->state.phase == BN_PHASE_PLACE)
        return plan_placements(planner, line);

    ParlorAction legal[BN_MAX_TILES + BN_POSITIONS + 1];
    int count = bn_legal(&line->state, line->seat, legal), prunings = 0;
    while (bn_action_verb(legal[prunings]) == BN_PRUNE)
        prunings++;
    BnPlan best = {-INFINITY};
    for (int i = prunings; i < count; i++) {
        Line next = *line;
        step(planner, &next, legal[i]);
        BnPlan plan = plan_rest(planner, &next);
        if (!best.count || !is_idle(&line->state, &plan))
            keep_better(&best, plan);
    }
    if (prunings) {
        step_greedily(planner, line, legal, prunings);
        keep_better(&best, plan_rest(planner, line));
    }
    return best;
}

BnPlan bn_plan_turn(const BnPlanner *planner, const BnState *state)
{
    Line line = {.seat = state->turn, .state = *state};
    return plan_rest(planner, &line);
}
