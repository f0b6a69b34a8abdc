/* JetStream's streams of JSON objects, through its API of requests. A bucket is a stream that keeps
   one message for each key, and a key's revision is that message's sequence number.

   It keeps to what is sound in NATS 2.9. Reads go to the leader, where the library's buckets would
   ask any replica. Nothing is purged by subject, since a node that restarts repeats such a purge on
   all subjects. */
#ifndef PARLOR_CLUSTER_JETSTREAM_H
#define PARLOR_CLUSTER_JETSTREAM_H

#include "cluster/bus.h"

enum {
    PARLOR_SUBJECT_BYTES = 128,
    PARLOR_ANY_SEQUENCE = -1
};

typedef struct ParlorStreamPlan {
    const char *name, *subjects;
    bool is_bucket, is_queue;
    int keep_seconds; /* 0 for ever */
} ParlorStreamPlan;

typedef struct ParlorStored {
    int64_t sequence;
    char subject[PARLOR_SUBJECT_BYTES];
    json_t *body; /* NULL if it is not an object */
} ParlorStored;

void parlor_stored_clear(ParlorStored *stored);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ParlorStored, parlor_stored_clear)

typedef struct ParlorAppend {
    const char *subject;
    const json_t *body;
    int64_t after; /* the subject's last sequence number: 0 for none, or PARLOR_ANY_SEQUENCE */
    bool replaces; /* all earlier messages of the subject */
} ParlorAppend;

/* Calls "$JS.API.<verb>.<names>", and takes `request`, which may be NULL, as may `answer`. No if
   what it names is not there. */
ParlorBusVerdict parlor_jetstream_call(ParlorBus *bus, const char *verb, const char *names,
                                       json_t *request, json_t **answer, ParlorError *error);

/* Makes it unless it is there, with three replicas, or one on a single node. */
bool parlor_jetstream_ensure(ParlorBus *bus, const ParlorStreamPlan *plan, ParlorError *error);

/* No if `after` is not the last. Of writers who name the same one, only one gets a yes. */
ParlorBusVerdict parlor_jetstream_append(ParlorBus *bus, ParlorAppend append, int64_t *sequence,
                                         ParlorError *error);

/* No if there is none. They clear `stored` first. The next may be of a subject with wildcards. */
ParlorBusVerdict parlor_jetstream_last(ParlorBus *bus, const char *stream, const char *subject,
                                       ParlorStored *stored, ParlorError *error);
ParlorBusVerdict parlor_jetstream_next(ParlorBus *bus, const char *stream, const char *subject,
                                       int64_t after, ParlorStored *stored, ParlorError *error);

/* Also true if it was gone. */
bool parlor_jetstream_delete(ParlorBus *bus, const char *stream, int64_t sequence,
                             ParlorError *error);

#endif
