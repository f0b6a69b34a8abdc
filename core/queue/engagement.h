/* A worker's part in one run: the plan, its bots' files in a temporary folder, and its arena. */
#ifndef PARLOR_QUEUE_ENGAGEMENT_H
#define PARLOR_QUEUE_ENGAGEMENT_H

#include "cluster/bus.h"
#include "tournament/arena.h"

typedef struct ParlorEngagement {
    char *run, *name;
    char *folder;
    ParlorPlan *plan;
    ParlorArena *arena; /* NULL if the work was refused */
    bool tries_again;   /* as the cause may pass, like a full disk */
    atomic_bool ended;
    atomic_int games;
    double heard_at;
} ParlorEngagement;

/* Is it a run's call for workers? */
bool parlor_is_call(json_t *call);

/* NULL if the run does not answer. A refusal is logged, and told to the run. */
ParlorEngagement *parlor_engagement_enter(ParlorBus *bus, const ParlorCatalog *catalog,
                                          json_t *call, int jobs);

/* It is counted with g_atomic_rc_box_acquire. */
void parlor_engagement_release(gpointer engagement);

/* The type is "refusal" or "failure". */
bool parlor_engagement_complain(const ParlorEngagement *engagement, ParlorBus *bus,
                                const char *type, const ParlorError *cause);

#endif
