/* bonsai_tune SEATS ROUNDS [RATE [BREADTH]]: tunes the weights of `medium` by play, and prints them
   for weights.c.

   Each round nudges all weights at random, plays one deal with the nudge and again with its
   opposite, and moves towards the better of the two. The result is the mean of the last third. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bots/planner.h"
#include "rules/rules.h"

enum {
    REPORTS = 10,
    TARGET = 100,
    GOAL_REWARD = 4, /* in the solo game, on top of the points */
    WIN_REWARD = 12,
};

typedef struct Tuning {
    int seats, breadth;
    BnWeights weights;
    double games, points, wins; /* of the first seat, since the last report */
} Tuning;

/* How far a weight is nudged: by about as much as makes a small difference to play. */
static float nudge_size(int term)
{
    if (term >= BN_TERM_GROWTHS && term <= BN_TERM_MORE_TOOLS)
        return 1.0f;
    if (term == BN_TERM_GOAL_BONUS)
        return 1.5f;
    if (term == BN_TERM_LOAD)
        return 0.04f;
    if (term == BN_TERM_ROOM || term == BN_TERM_FLOWER_CELL || term == BN_TERM_GOAL_STOCK ||
        term == BN_TERM_GOAL_RIVAL || (term >= BN_TERM_GOAL_TRUSTS && term < BN_TERM_GOAL_PACES))
        return 0.1f;
    return term >= BN_TERM_PARCHMENTS && term < BN_TERM_WOOD ? 0.6f : 0.3f;
}

static BnWeights moved(BnWeights weights, const BnWeights *nudge, float amount)
{
    for (int term = 0; term < BN_TERMS; term++) {
        bool is_pace = term >= BN_TERM_GOAL_PACES && term < BN_TERM_GOAL_STOCK;
        float floor = is_pace ? 0.05f : -INFINITY;
        weights.of[term].early =
            fmaxf(floor, weights.of[term].early + amount * nudge->of[term].early);
        weights.of[term].late = fmaxf(floor, weights.of[term].late + amount * nudge->of[term].late);
    }
    return weights;
}

/* Returns how well it went for the seat, which plays by `own`. */
static float play(Tuning *tuning, uint64_t seed, int seat, const BnWeights *own,
                  const BnWeights *others)
{
    static ParlorSetup setup = {.options[BN_OPTION_TARGET] = TARGET};
    setup.seats = tuning->seats;
    BnState state = {0};
    bn_setup(&state, &setup, &(ParlorChance){.fast = seed}, NULL);
    while (state.phase != BN_PHASE_OVER) {
        BnPlan plan =
            bn_plan_turn(&(BnPlanner){state.turn == seat ? own : others, tuning->breadth}, &state);
        for (int i = 0; i < plan.count; i++)
            bn_apply(&state, state.turn, plan.steps[i], NULL, NULL);
    }
    const BnPlayer *player = &state.players[seat];
    bool has_won = bn_outcome(&state) == BN_WON && bn_leader(&state) == seat;
    tuning->games++;
    tuning->points += player->score.total;
    tuning->wins += has_won;
    if (bn_is_solo(&state))
        return (float)(player->score.total + GOAL_REWARD * player->claimed.count +
                       WIN_REWARD * has_won);
    return (float)(player->score.total - state.players[(seat + 1) % state.seats].score.total);
}

static void play_round(Tuning *tuning, ParlorChance *chance, float rate)
{
    BnWeights nudge;
    for (int term = 0; term < BN_TERMS; term++) {
        nudge.of[term].early = nudge_size(term) * (parlor_chance_below(chance, 2) ? 1.0f : -1.0f);
        nudge.of[term].late = nudge_size(term) * (parlor_chance_below(chance, 2) ? 1.0f : -1.0f);
    }
    BnWeights up = moved(tuning->weights, &nudge, 1), down = moved(tuning->weights, &nudge, -1);
    uint64_t seed = parlor_chance_bits(chance);
    int seat = parlor_chance_below(chance, tuning->seats);
    /* At a table the two play each other, so one game tells the difference. */
    float lead = play(tuning, seed, seat, &up, &down);
    if (tuning->seats == 1)
        lead -= play(tuning, seed, seat, &down, &up);
    tuning->weights = moved(tuning->weights, &nudge, rate * lead / 2);
}

int main(int argc, char **argv)
{
    long seats = argc > 2 ? strtol(argv[1], NULL, 10) : 0,
         rounds = argc > 2 ? strtol(argv[2], NULL, 10) : 0,
         breadth = argc > 4 ? strtol(argv[4], NULL, 10) : 1;
    float rate = argc > 3 ? strtof(argv[3], NULL) : 0.003f;
    if (seats < 1 || seats > BN_MAX_SEATS || rounds < REPORTS || breadth < 1 ||
        breadth > BN_MAX_BREADTH || !(rate > 0 && rate <= 1) || argc > 5) {
        fprintf(stderr,
                "usage: bonsai_tune SEATS ROUNDS [RATE [BREADTH]], with 1 to %d SEATS, at least %d "
                "ROUNDS, a RATE above 0 and up to 1, and a BREADTH of 1 to %d\n",
                BN_MAX_SEATS, REPORTS, BN_MAX_BREADTH);
        return 2;
    }
    Tuning tuning = {(int)seats, (int)breadth, seats == 1 ? bn_solo_weights : bn_table_weights};
    ParlorChance chance = {.fast = (uint64_t)rounds};
    BnWeights mean = {0};
    long averaged = rounds / 3;
    for (long round = 1; round <= rounds; round++) {
        play_round(&tuning, &chance, rate * (1 - 0.8f * (float)round / (float)rounds));
        for (int term = 0; term < BN_TERMS && round > rounds - averaged; term++) {
            mean.of[term].early += tuning.weights.of[term].early / (float)averaged;
            mean.of[term].late += tuning.weights.of[term].late / (float)averaged;
        }
        if (round % (rounds / REPORTS) == 0) {
            fprintf(stderr, "round %ld: %.1f points, %.0f %% won\n", round,
                    tuning.points / tuning.games, 100 * tuning.wins / tuning.games);
            tuning.games = tuning.points = tuning.wins = 0;
        }
    }
    for (int term = 0; term < BN_TERMS; term++)
        printf("{%.2ff, %.2ff},\n", mean.of[term].early, mean.of[term].late);
    return 0;
}
