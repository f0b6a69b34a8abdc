/* New matches for the people at this machine, in the window or the terminal. */
#ifndef PARLOR_CONTEXT_SEATING_H
#define PARLOR_CONTEXT_SEATING_H

#include "context/context.h"

/* At one screen. */
int parlor_most_people(const ParlorGame *game);

/* A match of those players, seated anew by the seed unless their order is fixed. */
ParlorMatch *parlor_seated_match(const ParlorGame *game, const ParlorSetup *setup,
                                 const ParlorSeed *seed, const ParlorSeatInfo *players, bool fixed);

/* The same players and options, with a new seed. */
ParlorMatch *parlor_rematch(const ParlorContext *context, const ParlorMatch *match);

/* The usual bots, and one person in seat 0. */
ParlorMatch *parlor_unshuffled_match(const ParlorGame *game, const ParlorSetup *setup,
                                     const ParlorSeed *seed);

#endif
