/* Puts a tournament's games on the work queue, and takes each one's first result. It keeps nothing
   in NATS that it needs: the tournament is stored, and resumed, as on one machine. */
#ifndef PARLOR_QUEUE_DISPATCHER_H
#define PARLOR_QUEUE_DISPATCHER_H

#include "cluster/bus.h"
#include "tournament/runner.h"

typedef struct ParlorDispatcher ParlorDispatcher;

typedef struct ParlorDispatchCounts {
    int games, workers;
    double seconds;         /* from the start of the first game to the last result */
    double playing_seconds; /* that workers spent in those games */
} ParlorDispatchCounts;

/* Fails if NATS cannot be used now. Later it waits for it. */
ParlorDispatcher *parlor_dispatcher_open(const ParlorBusDesc *desc, const ParlorGame *game,
                                         const ParlorTournament *tournament, ParlorError *error);

/* Takes what is left off the queue, and tells the workers. */
void parlor_dispatcher_close(ParlorDispatcher *dispatcher);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorDispatcher, parlor_dispatcher_close)

/* For a runner. */
ParlorVenue parlor_dispatcher_venue(ParlorDispatcher *dispatcher);

/* After the run. */
ParlorDispatchCounts parlor_dispatcher_counts(const ParlorDispatcher *dispatcher);

#endif
