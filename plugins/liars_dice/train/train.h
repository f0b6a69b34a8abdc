/* The two halves of the trainer. */
#ifndef LD_TRAIN_H
#define LD_TRAIN_H

#include <stdio.h>
#include <stdlib.h>

#include "bots/equilibrium.h"
#include "bots/picks.h"

/* cfr.c: fills an endgame's table, from a random strategy on. */
void ld_solve_endgame(const LdEndgame *endgame, int iterations, ParlorChance *chance,
                      uint8_t *table);

/* booster_values.c */
void ld_learn_booster_values(int rounds, ParlorChance *chance, int8_t weights[LD_PICK_WEIGHTS]);

static inline void *ld_allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

#endif
