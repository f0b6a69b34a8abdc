/* Inside a server of a cluster. Its rooms are stored in their journals, and not in its database. */
#ifndef PARLOR_SERVER_CLUSTER_STATE_H
#define PARLOR_SERVER_CLUSTER_STATE_H

#include "cluster/journal.h"
#include "cluster/lease.h"
#include "server/state.h"

#define PARLOR_SERVER_SUBJECT "parlor.server."
#define PARLOR_NATS_IS_DOWN "this server cannot reach NATS, where its cluster keeps the rooms"

struct ParlorCluster {
    ParlorServer *server;
    ParlorBus *bus;
    ParlorLease *lease;
    char *address;
    GThreadPool *writers, *seekers; /* apart, so that look-ups never hold up play */
    GThreadPool *archivist;
    ParlorStore *store; /* the archivist's, for finished matches */
    atomic_bool stopping;

    GHashTable *tenures; /* by code */
    GHashTable *damaged; /* why a room does not replay, by its code */
    int claims;          /* of new codes, that are under way */
    int failing;         /* tenures */
    int64_t entries, taken, lost;

    ParlorTimer patrol;
    bool patrolling;
    json_t *servers; /* addresses by id */
    int lapses;
    int64_t patrolled; /* up to this revision of the directory */
    double listing_at, walking_at, doubting_at, warning_at;
};

/* All that this server has to do with a code: from claiming or seeking it, while the room is here,
   and until the code is free again. It has one trip at a time. */
struct ParlorTenure {
    ParlorCluster *cluster;
    ParlorRoomJournal journal; /* belongs to the trip, if there is one */
    ParlorRoom *room;          /* or NULL */
    int64_t epoch;
    bool busy, doubted, is_sought;
    GQueue callers; /* who wait for the outcome of a claim or a search */
    ParlorCommits commits;
    int64_t started;
    json_t *pending, *writing;     /* entries, or NULL */
    GSList *finished, *archivable; /* the ParlorRecord of matches that end with each */
    ParlorTimer timer;
};

/* Work that waits for NATS, on a thread of a pool. `back`, if any, then runs on the loop, unless
   the server is stopping. */
typedef struct ParlorTrip ParlorTrip;
struct ParlorTrip {
    ParlorCluster *cluster;
    void (*work)(ParlorTrip *trip), (*back)(ParlorTrip *trip);
    ParlorTenure *tenure;
    json_t *json; /* is freed with it */
    ParlorListing listing;
    int status; /* for HTTP */
    ParlorBusVerdict verdict;
    ParlorError error;
};

/* cluster.c. Stopping hands the rooms over. Freeing comes after the loop has run once more. */
bool parlor_cluster_open(ParlorServer *server, ParlorError *error);
void parlor_cluster_hand_over(ParlorCluster *cluster);
void parlor_cluster_stop(ParlorCluster *cluster);
void parlor_cluster_free(ParlorCluster *cluster);
void parlor_cluster_send(GThreadPool *pool, ParlorTrip trip);
bool parlor_cluster_is_well(ParlorCluster *cluster);
bool parlor_cluster_check_options(const ParlorServer *server, const json_t *options,
                                  ParlorError *error);

/* tenure.c. Each note comes before all that is sent to the room's guests afterwards. */
ParlorTenure *parlor_tenure_create(ParlorCluster *cluster, const char *code);
void parlor_tenure_end(ParlorTenure *tenure);
void parlor_tenure_free(gpointer data);
void parlor_tenure_attach(ParlorRoom *room);
void parlor_tenure_note_room(ParlorRoom *room, const json_t *stored, bool forgets_match);
void parlor_tenure_note_match(ParlorRoom *room, const ParlorRecord *record, int saved);
void parlor_tenure_note_ticking(ParlorRoom *room);
void parlor_tenure_note_closing(ParlorTenure *tenure);
void parlor_tenure_doubt(ParlorTenure *tenure);
ParlorRecord *parlor_journal_record(json_t *whole, ParlorError *error);

/* seeking.c. They answer the request later. A search may have no peer. */
void parlor_claim_room(ParlorCluster *cluster, ParlorPeer *peer, const ParlorRequest *request,
                       ParlorRoomOrder order);
void parlor_seek_room(ParlorCluster *cluster, const char *code, ParlorPeer *peer,
                      const ParlorRequest *request);
void parlor_caller_free(gpointer data);

/* patrol.c */
void parlor_patrol(void *context); /* the cluster */

#endif
