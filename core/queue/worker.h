/* Plays games from the work queue, for every tournament that calls, by turns. */
#ifndef PARLOR_QUEUE_WORKER_H
#define PARLOR_QUEUE_WORKER_H

#include <stdatomic.h>

#include "cluster/bus.h"
#include "plugin/catalog.h"

enum {
    PARLOR_MOST_WORKER_JOBS = 256
};

typedef struct ParlorQueueWorkerDesc {
    const ParlorCatalog *catalog;
    ParlorBusDesc cluster;
    int jobs;
    const atomic_bool *stop; /* gives the games that are not finished back */
} ParlorQueueWorkerDesc;

/* Until it is stopped. It waits for a NATS that is unreachable, but fails if that refuses it at
   the start. */
bool parlor_work_on_queue(const ParlorQueueWorkerDesc *desc, ParlorError *error);

#endif
