/* What `hard` believes about the hidden dice and its rivals' tempers: Bayes' rule over every hand
   that a rival can hold, from the boosters and its bids. The result is a set of worlds, which are
   equally likely. */
#ifndef LD_BELIEF_H
#define LD_BELIEF_H

#include <parlor/bot.h>

#include "bots/temper.h"

enum {
    LD_MOST_WORLDS = 4096
};

/* One seat in one world. */
typedef struct LdMind {
    _Alignas(8) LdSight sight;
    LdTemper temper;
} LdMind;

typedef struct LdWorlds {
    int count;
    LdOdds odds[LD_MAX_SEATS];
    LdSight totals[LD_MOST_WORLDS]; /* of all dice on the table */
    LdMind minds[LD_MAX_SEATS][LD_MOST_WORLDS];
} LdWorlds;

/* Room to work in. */
typedef struct LdBelief LdBelief;

LdBelief *ld_belief_create(void); /* NULL without memory */
void ld_belief_destroy(LdBelief *belief);

/* For the seat whose turn it is. `tempers` has an entry for each seat. The worlds last until the
   next call. `hurry` is NULL, or a turn that may stop it: then it returns NULL. */
const LdWorlds *ld_imagine(LdBelief *belief, const LdState *view, const LdTempers *tempers,
                           int count, ParlorChance *chance, const ParlorTurn *hurry);

/* Corrects a rival's tempers by how it played a round whose dice are all known. */
void ld_judge_temper(LdTempers *tempers, const LdState *round, int rival, bool challenged);

#endif
