#include "bots/hard/turns.h"

#include <math.h>

#include "rules/rules.h"

enum {
    /* A pass that changes nothing would be chosen again and again, up to a draw. */
    IDLE_PENALTY = 100,
    MOST_WAITING = 8,
};

typedef struct Line {
    BnSketch sketch;
    BnPlan plan;
} Line;

/* The best lines with the same number of tiles placed. */
typedef struct Beam {
    int count, worst;
    Line lines[BN_WIDEST_SWEEP];
} Beam;

typedef struct Finder {
    BnForecaster *forecaster;
    BnSweep sweep;
    BnChoices *choices;
    bool shuns_passing;
    /* Lines that go on to place tiles. They cost most, so they wait until the others set a mark. */
    int waiting_count;
    Line waiting[MOST_WAITING];
} Finder;

static void rate(const Finder *finder, Line *line)
{
    BnInputs inputs;
    bn_describe(&line->sketch, &inputs);
    line->plan.value = bn_sketch_merit(&line->sketch) - line->sketch.untold_rival_gain;
    if (!inputs.setting.is_final || inputs.placeable_in_all)
        line->plan.value += bn_forecast(finder->forecaster, &inputs);
    if (line->sketch.has_untold_rates)
        line->plan.value += bn_untold_gain(&line->sketch, &inputs);
}

/* Steps beyond the length of a plan still count for its value. */
static void note(Line *line, ParlorAction action)
{
    if (line->plan.count < BN_MAX_PLAN)
        line->plan.steps[line->plan.count++] = action;
}

static void step(Line *line, ParlorAction action)
{
    bn_sketch_apply(&line->sketch, action);
    note(line, action);
}

/* ---- Goals and discards ---- */

static int list_answers(const BnSketch *sketch, ParlorAction actions[BN_KINDS])
{
    int count = 0;
    if (sketch->offered) {
        BnGoal goal = bn_first_goal(sketch->offered);
        if (!(sketch->offered & bn_goals_of_color(goal.color) & ~bn_goal_bit(goal)))
            actions[count++] = bn_claim_action(goal);
        actions[count++] = bn_renounce_action(goal);
        return count;
    }
    for (int kind = 0; kind < BN_KINDS; kind++)
        if (sketch->supply[kind])
            actions[count++] = bn_discard_action(kind);
    return count;
}

/* Gives the answers that look best at once, as long as the phase lasts, and rates the line. */
static void settle(const Finder *finder, Line *line, BnPhase phase)
{
    if (bn_sketch_phase(&line->sketch) != phase)
        rate(finder, line);
    while (bn_sketch_phase(&line->sketch) == phase && line->plan.count < BN_MAX_PLAN) {
        ParlorAction actions[BN_KINDS];
        int count = list_answers(&line->sketch, actions);
        Line start = *line;
        for (int i = 0; i < count; i++) {
            Line other = start;
            step(&other, actions[i]);
            rate(finder, &other);
            if (i == 0 || other.plan.value > line->plan.value)
                *line = other;
        }
    }
}

/* ---- Whole turns ---- */

/* Plans of the same value are nearly always the same tiles in another order. */
static void add_choice(BnChoices *choices, const BnPlan *plan)
{
    BnPlan *plans = choices->plans;
    int at = 0;
    while (at < choices->count && plans[at].steps[0] != plan->steps[0] &&
           plans[at].value != plan->value)
        at++;
    if (at == BN_MAX_CHOICES)
        at--;
    if (at == choices->count)
        choices->count++;
    else if (plans[at].value >= plan->value)
        return;
    for (; at > 0 && plans[at - 1].value < plan->value; at--)
        plans[at] = plans[at - 1];
    plans[at] = *plan;
}

static void finish(const Finder *finder, Line *line)
{
    if (line->sketch.is_placing && !line->sketch.offered)
        step(line, bn_done_action());
    settle(finder, line, BN_PHASE_DISCARD);
    if (finder->shuns_passing && !line->sketch.progress.has_acted)
        line->plan.value -= IDLE_PENALTY;
    add_choice(finder->choices, &line->plan);
}

static bool is_hopeless(const Finder *finder, const Line *line)
{
    return finder->choices->count &&
           line->plan.value + finder->sweep.slack < finder->choices->plans[0].value;
}

static bool is_late(const Finder *finder)
{
    const ParlorTurn *clock = finder->sweep.clock;
    return clock && clock->must_stop(clock);
}

/* ---- Placing ---- */

static void offer(Beam *beam, int breadth, const Line *line)
{
    if (beam->count == breadth && line->plan.value <= beam->lines[beam->worst].plan.value)
        return;
    for (int i = 0; i < beam->count; i++)
        if (beam->lines[i].plan.value == line->plan.value)
            return;
    beam->lines[beam->count < breadth ? beam->count++ : beam->worst] = *line;
    for (int i = 0; i < beam->count; i++)
        if (beam->lines[i].plan.value < beam->lines[beam->worst].plan.value)
            beam->worst = i;
}

static void offer_each_placement(const Finder *finder, const Line *line, Beam *beam)
{
    for (int kind = 0; kind < BN_KINDS; kind++) {
        if (!line->sketch.supply[kind] || !bn_is_allowed(&line->sketch.progress, kind))
            continue;
        BnCell cells[BN_SHAPE_CELLS];
        for (int i = bn_shape_cells(&line->sketch.shape, (BnKind)kind, cells) - 1; i >= 0; i--) {
            Line grown = *line;
            step(&grown, bn_place_action(kind, cells[i]));
            settle(finder, &grown, BN_PHASE_GOAL);
            offer(beam, finder->sweep.breadth, &grown);
        }
    }
}

static void place_tiles(const Finder *finder, const Line *start)
{
    Beam beams[2], *beam = &beams[0], *next = &beams[1];
    beam->count = 1;
    beam->lines[0] = *start;
    while (beam->count) {
        next->count = next->worst = 0;
        for (Line *line = beam->lines; line < beam->lines + beam->count; line++) {
            if (is_hopeless(finder, line) || (next->count && is_late(finder)))
                continue;
            if (line->plan.count < BN_MAX_PLAN - 1)
                offer_each_placement(finder, line, next);
            finish(finder, line);
        }
        Beam *spent = beam;
        beam = next;
        next = spent;
    }
}

/* ---- Openings ---- */

/* Free choices come in the order of their kinds, from `first_kind` on: no other gives more. */
static void go_on(Finder *finder, Line *line, int first_kind)
{
    BnPhase phase = bn_sketch_phase(&line->sketch);
    if (phase == BN_PHASE_TAKE) {
        bool is_free = !line->sketch.progress.wood_or_leaf;
        for (int kind = first_kind; kind < (is_free ? BN_KINDS : 2); kind++) {
            Line next = *line;
            step(&next, bn_take_action(kind));
            go_on(finder, &next, is_free ? kind : 0);
        }
    } else if (line->sketch.is_placing) {
        settle(finder, line, BN_PHASE_GOAL);
        if (finder->waiting_count < MOST_WAITING)
            finder->waiting[finder->waiting_count++] = *line;
        else
            place_tiles(finder, line);
    } else {
        finish(finder, line);
    }
}

static Line open_line(const Line *start, const BnState *state, ParlorAction action)
{
    Line line = *start;
    bn_sketch_open(&line.sketch, state, action);
    note(&line, action);
    return line;
}

static void try_openings(Finder *finder, const Line *start, const BnState *state)
{
    Line line = open_line(start, state, bn_cultivate_action());
    go_on(finder, &line, 0);
    for (int position = BN_POSITIONS - 1; position >= 0; position--)
        if (state->board[position] != BN_NO_CARD) {
            line = open_line(start, state, bn_meditate_action(position));
            go_on(finder, &line, 0);
        }
}

/* Only the one that leaves the best tree to cultivate. */
static void try_pruning(Finder *finder, const BnState *state)
{
    ParlorAction legal[BN_MAX_TILES + BN_POSITIONS + 1];
    bn_legal(state, state->turn, legal);
    BnState best_state;
    Line best = {.plan.value = -INFINITY};
    for (int i = 0; bn_action_verb(legal[i]) == BN_PRUNE; i++) {
        BnState pruned = *state;
        bn_apply(&pruned, state->turn, legal[i], NULL, NULL);
        Line line = {.plan = {0, 1, {legal[i]}}};
        bn_sketch(&line.sketch, &pruned);
        Line opened = open_line(&line, &pruned, bn_cultivate_action());
        rate(finder, &opened);
        line.plan.value = opened.plan.value;
        if (line.plan.value > best.plan.value) {
            best = line;
            best_state = pruned;
        }
    }
    if (best.plan.count)
        try_openings(finder, &best, &best_state);
}

void bn_find_turns(BnForecaster *forecaster, const BnState *state, BnSweep sweep,
                   BnChoices *choices)
{
    Finder finder = {forecaster, sweep, choices, !bn_is_solo(state) && !bn_is_last_round(state)};
    choices->count = 0;
    Line start = {0};
    bn_sketch(&start.sketch, state);
    if (state->phase == BN_PHASE_START) {
        try_openings(&finder, &start, state);
        if (!start.sketch.shape.survey.spaces[BN_SPACE_BY_WOOD])
            try_pruning(&finder, state);
    } else if (state->phase == BN_PHASE_GOAL || state->phase == BN_PHASE_DISCARD) {
        ParlorAction actions[BN_KINDS];
        for (int i = list_answers(&start.sketch, actions) - 1; i >= 0; i--) {
            Line line = start;
            step(&line, actions[i]);
            go_on(&finder, &line, 0);
        }
    } else {
        go_on(&finder, &start, 0);
    }
    for (int i = 0; i < finder.waiting_count; i++)
        place_tiles(&finder, &finder.waiting[i]);
}

static bool answers_goal(const BnState *state, ParlorAction action)
{
    BnGoal goal = bn_offered_goal(state);
    return action == bn_claim_action(goal) || action == bn_renounce_action(goal);
}

bool bn_follow_plan(BnState *state, const BnPlan *plan)
{
    for (int i = 0; i < plan->count; i++) {
        BnVerb verb = bn_action_verb(plan->steps[i]);
        if (state->phase == BN_PHASE_GOAL ? !answers_goal(state, plan->steps[i])
                                          : verb == BN_CLAIM || verb == BN_RENOUNCE)
            return false;
        if (!(bn_apply(state, state->turn, plan->steps[i], NULL, NULL) & PARLOR_STEP_CONTINUES))
            return true;
    }
    return false;
}
