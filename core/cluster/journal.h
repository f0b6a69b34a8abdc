/* A room's changes, as entries on one subject of a stream. Each is appended after the last one that
   its writer knows, so a server that has lost the room can add nothing.

   An entry is an object whose members replace those of earlier ones, except that "moves" adds to
   them. One with "fresh" starts anew, so a reader can begin there. NATS drops all before it, unless
   it also has "recap", which spares NATS that work. */
#ifndef PARLOR_CLUSTER_JOURNAL_H
#define PARLOR_CLUSTER_JOURNAL_H

#include "cluster/directory.h"

extern const ParlorStreamPlan parlor_journal_stream;

typedef struct ParlorRoomJournal {
    char code[PARLOR_CODE_LENGTH + 1];
    int64_t epoch; /* the revision of the writer's claim, so a later owner has a higher one */
    int64_t last;  /* the sequence number of the last entry, or 0 */
    int64_t base;  /* the one before the latest fresh entry */
    int gaps;      /* tries in a row that have not found that */
} ParlorRoomJournal;

void parlor_journal_merge(json_t *into, json_t *entry);

/* No if the room is another's now. While it is unsure, try the same entry again. */
ParlorBusVerdict parlor_journal_append(ParlorBus *bus, ParlorRoomJournal *journal, json_t *entry,
                                       ParlorError *error);

/* After a claim. Shuts former owners out, and merges all that they wrote into `whole`. No if a
   later owner was quicker. */
ParlorBusVerdict parlor_journal_take(ParlorBus *bus, ParlorRoomJournal *journal, json_t *whole,
                                     ParlorError *error);

/* Is the claim still the last? */
ParlorBusVerdict parlor_journal_is_own(ParlorBus *bus, const ParlorRoomJournal *journal,
                                       ParlorError *error);

/* After a fresh entry. Removes that, and frees the code. */
bool parlor_journal_erase(ParlorBus *bus, const ParlorRoomJournal *journal, ParlorError *error);

#endif
