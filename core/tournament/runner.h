/* Plays what is left of a tournament on this machine's cores. A game counts once it is stored. */
#ifndef PARLOR_TOURNAMENT_RUNNER_H
#define PARLOR_TOURNAMENT_RUNNER_H

#include "tournament/storage.h"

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
} ParlorRunner;

bool parlor_tournament_run(const ParlorRunner *runner, ParlorError *error);

#endif
