/* Random play at full speed, for search and for benchmarks. */
#ifndef PARLOR_BOTS_PLAYOUT_H
#define PARLOR_BOTS_PLAYOUT_H

#include <parlor/rules.h>

typedef struct ParlorPlayout {
    int moves;
    bool at_horizon;
} ParlorPlayout;

/* Plays until the game is over, `most_moves` are made, or a step has one of the `stop_at` flags. */
ParlorPlayout parlor_playout(const ParlorTurnRules *rules, void *state, ParlorChance *chance,
                             ParlorStep stop_at, int most_moves);

#endif
