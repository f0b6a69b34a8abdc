/* What one `hard` carries from move to move. It starts with the round in which it is first asked,
   so the answer of a fresh bot depends on the view alone. */
#ifndef LD_MEMORY_H
#define LD_MEMORY_H

#include <parlor/bot.h>

#include "bots/temper.h"

typedef struct LdMemory {
    LdTempers tempers[LD_MAX_SEATS];
    int heard;     /* events of the history; -1 before the first turn */
    LdState round; /* the one that they tell of */
    int roll_round;
    LdHand roll; /* its dice when it picked a booster */
} LdMemory;

void ld_memory_clear(LdMemory *memory);

/* Learns from the rounds that have ended since the last turn. */
void ld_memory_update(LdMemory *memory, const ParlorTurn *turn);

/* Fills in those of the seat's fogged dice that it can work out. */
void ld_see_through_fog(const LdMemory *memory, LdState *view, int seat);

#endif
