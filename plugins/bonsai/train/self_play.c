#include "train/self_play.h"

#include <stdio.h>
#include <stdlib.h>

#include "bots/hard/turns.h"
#include "rules/rules.h"
#include "train/learner.h"

enum {
    REPORTS = 20,
    MOST_TURNS = 400, /* of all seats; a game that lasts longer teaches nothing */
    TOP_RANK = 140,
};

static const float LAMBDA = 0.7f; /* how far a turn is judged by those after the next */

/* A lead is noisier than a score: 50,000 games at a table near the solo rate ruin the network. */
static const float FIRST_SOLO_RATE = 1.5e-3f, FIRST_TABLE_RATE = 8e-4f, LAST_RATE = 2e-5f;

/* Where a turn ended. */
typedef struct Turn {
    BnInputs inputs;
    int seat;
    float merit, value;
} Turn;

typedef struct School {
    BnLearner *learner;
    ParlorChance chance;
    double seats, points, top_ranks; /* of the games without a head start, since the last report */
    Turn turns[MOST_TURNS];
} School;

static bool one_in(School *school, int count)
{
    return parlor_chance_below(&school->chance, count) == 0;
}

/* ---- Deals ---- */

/* Grows wood towards one of the places that goals ask for. */
static void grow_branch(School *school, BnPlayer *player)
{
    static const BnCell ways[][7] = {
        {{0, -1}, {-1, -1}, {-2, -1}, {-3, 0}, {-3, 1}, {-3, 2}, {-4, 3}},
        {{1, -1}, {2, -1}, {3, -1}, {4, -1}, {4, 0}, {3, 1}, {2, 2}},
        {{0, -1}, {0, -2}, {-1, -2}, {-1, -3}, {-2, -3}, {-2, -4}, {-2, -5}},
        {{1, -1}, {2, -2}, {3, -2}, {4, -2}, {5, -3}, {6, -3}, {7, -4}},
    };
    const BnCell *way = ways[parlor_chance_below(&school->chance, 4)];
    for (int i = 0, length = parlor_chance_below(&school->chance, 7); i < length; i++)
        if (bn_tree_kind_at(&player->tree, way[i]) < 0)
            bn_tree_add(&player->tree, (BnTile){way[i], BN_WOOD});
}

/* The network always plays what it thinks best. Odd starts show it what it would never try. */
static void give_head_start(School *school, BnState *state, BnPlayer *player)
{
    for (int branch = 0; branch < 2; branch++)
        if (one_in(school, 2))
            grow_branch(school, player);
    for (int card = 0; card < 2; card++)
        if (one_in(school, 2))
            bn_take_card(player, bn_card(state, bn_draw_card(state)));
    for (int i = 0; i < state->color_count; i++)
        if (one_in(school, 3))
            player->renounced.goals[player->renounced.count++] = bn_goal(state->colors[i], 0);
    bn_derive_all(state, player);
}

static void deal(School *school, BnState *state, bool is_solo)
{
    static const int tables[] = {2, 2, 2, 2, 3, 4};
    ParlorSetup setup = {.seats = is_solo ? 1 : tables[parlor_chance_below(&school->chance, 6)]};
    setup.options[BN_OPTION_TARGET] = TOP_RANK;
    setup.options[BN_OPTION_TOKONOMA] = one_in(school, 16);
    /* All colours, or all but one. */
    if (one_in(school, 16))
        setup.options[BN_OPTION_GOALS] =
            ((1 << BN_COLORS) - 1) & ~(1 << parlor_chance_below(&school->chance, BN_COLORS + 2));
    *state = (BnState){0};
    bn_setup(state, &setup, &school->chance, NULL);
}

/* ---- Lessons ---- */

/* Positions within a turn learn from where it ends, so that they can guide the next tile. */
static Turn note_turn(School *school, BnState state, const BnPlan *plan)
{
    Turn turn = {.seat = state.turn, .value = plan->value};
    const ParlorAction *action = plan->steps, *end = action + plan->count;
    if (bn_action_verb(*action) == BN_PRUNE)
        bn_apply(&state, state.turn, *action++, NULL, NULL);
    BnSketch sketch;
    bn_sketch(&sketch, &state);
    if (state.phase == BN_PHASE_START)
        bn_sketch_open(&sketch, &state, *action++);
    for (;; bn_sketch_apply(&sketch, *action++)) {
        bn_describe(&sketch, &turn.inputs);
        turn.merit = bn_sketch_merit(&sketch);
        if (action == end)
            return turn;
        bool is_open = turn.inputs.placeable_in_all || turn.inputs.excess;
        if (is_open && bn_sketch_phase(&sketch) != BN_PHASE_TAKE && one_in(school, 2))
            bn_learner_note(school->learner, &turn.inputs, turn.value - turn.merit);
    }
}

static void note_outcome(School *school, const BnState *state, int turn_count)
{
    float targets[BN_MAX_SEATS] = {0};
    for (int seat = 0; seat < state->seats; seat++)
        targets[seat] = bn_seat_merit(state, seat);
    for (int i = turn_count - 1; i >= 0; i--) {
        const Turn *turn = &school->turns[i];
        float *target = &targets[turn->seat];
        /* The value of a last turn leaves out what the rivals still gain. */
        if (turn->inputs.setting.is_final)
            continue;
        bn_learner_note(school->learner, &turn->inputs, *target - turn->merit);
        *target = turn->value + LAMBDA * (*target - turn->value);
    }
}

static void play(School *school, BnState *state, BnSweep sweep)
{
    BnForecaster forecaster;
    bn_forecaster_start(&forecaster, bn_learner_network(school->learner));
    int count = 0;
    while (state->phase != BN_PHASE_OVER && count < MOST_TURNS) {
        BnChoices choices;
        bn_find_turns(&forecaster, state, sweep, &choices);
        school->turns[count++] = note_turn(school, *state, &choices.plans[0]);
        bn_follow_plan(state, &choices.plans[0]);
    }
    if (state->phase == BN_PHASE_OVER)
        note_outcome(school, state, count);
}

static void count_result(School *school, const BnState *state)
{
    for (const BnPlayer *player = state->players; player < state->players + state->seats;
         player++) {
        school->seats++;
        school->points += player->score.total;
        school->top_ranks +=
            player->score.total >= TOP_RANK && player->claimed.count >= BN_SOLO_GOALS;
    }
}

static void report(School *school, BnCourse course, long games)
{
    if (school->seats > 0)
        fprintf(stderr, "%s, %ld games: %.1f points, %.0f %% with %d and three goals\n",
                course.is_solo ? "alone" : "at a table", games, school->points / school->seats,
                100 * school->top_ranks / school->seats, TOP_RANK);
    school->seats = school->points = school->top_ranks = 0;
}

bool bn_train(BnNetwork *network, BnCourse course)
{
    School school = {.chance.fast = 2 * course.seed + course.is_solo};
    school.learner = bn_learner_create(&school.chance);
    if (!school.learner)
        return false;
    float first_rate = course.is_solo ? FIRST_SOLO_RATE : FIRST_TABLE_RATE;
    for (long game = 1; game <= course.games; game++) {
        float left = 1 - (float)game / (float)course.games;
        BnState state;
        deal(&school, &state, course.is_solo);
        bool is_odd = one_in(&school, left > 0.6f ? 2 : 6);
        for (int seat = 0; seat < state.seats && is_odd; seat++)
            give_head_start(&school, &state, &state.players[seat]);
        play(&school, &state, (BnSweep){1, one_in(&school, 8) ? 20 : 2});
        bn_learner_study(school.learner, LAST_RATE + (first_rate - LAST_RATE) * left * left,
                         &school.chance);
        if (!is_odd)
            count_result(&school, &state);
        if (game * REPORTS % course.games < REPORTS)
            report(&school, course, game);
    }
    *network = *bn_learner_network(school.learner);
    free(school.learner);
    return true;
}
