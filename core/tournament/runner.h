/* Plays what is left of a tournament. A game counts once it is stored. */
#ifndef PARLOR_TOURNAMENT_RUNNER_H
#define PARLOR_TOURNAMENT_RUNNER_H

#include "tournament/storage.h"

typedef struct ParlorRun ParlorRun;

/* Has the games played elsewhere. It is called once, on a thread of its own. */
typedef struct ParlorVenue {
    bool (*play)(void *context, ParlorRun *run, ParlorError *error);
    void *context;
} ParlorVenue;

/* For a venue: the next game's number, or -1; and a result, which is taken, for each number once.
 */
int parlor_run_take(ParlorRun *run);
void parlor_run_deliver(ParlorRun *run, ParlorPlayed *played);
bool parlor_run_is_ending(const ParlorRun *run);

typedef struct ParlorRunner {
    ParlorStore *store;
    ParlorTournament *tournament; /* up to date, and claimed by the caller */
    ParlorArena *arena;
    int jobs;
    const atomic_bool *stop; /* drops the games that are not finished */

    /* Called several times a second on the caller's thread, with the ParlorPlayed that have been
       stored since, if any. False ends the run. May be NULL. */
    bool (*progress)(void *context, const GPtrArray *games, ParlorError *error);
    void *context;
    ParlorVenue venue; /* zero for this machine's cores */
} ParlorRunner;

bool parlor_tournament_run(const ParlorRunner *runner, ParlorError *error);

#endif
