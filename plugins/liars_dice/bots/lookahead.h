/* What each move is worth to `hard`: its chance of not losing this round's die. */
#ifndef LD_LOOKAHEAD_H
#define LD_LOOKAHEAD_H

#include <parlor/bot.h>

#include "bots/belief.h"

enum {
    LD_MOST_CANDIDATES = 4 * LD_FACES + 1
};

typedef struct LdCandidates {
    int count;
    ParlorAction actions[LD_MOST_CANDIDATES];
    float values[LD_MOST_CANDIDATES];
} LdCandidates;

/* Rates the moves that are worth a thought, at least one, over `depth` turns of the seat's own.
   `hurry` is NULL, or a turn that may stop it: then it returns false. */
bool ld_look_ahead(const LdState *view, const LdWorlds *worlds, int depth, const ParlorTurn *hurry,
                   LdCandidates *candidates);

#endif
