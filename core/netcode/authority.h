/* A real-time match on a server. It ticks, and its bots drive, on a thread of its own. It knows no
   socket: its owner carries the binary messages of each link. */
#ifndef PARLOR_NETCODE_AUTHORITY_H
#define PARLOR_NETCODE_AUTHORITY_H

#include "base/worker.h"
#include "match/match.h"

typedef struct ParlorAuthority ParlorAuthority;
typedef struct ParlorLink ParlorLink;

typedef struct ParlorTickCounts {
    int64_t ticks, late; /* late: it ended after the next one was due */
} ParlorTickCounts;

/* The match is the thread's until the authority has finished or is destroyed; meanwhile only what
   never changes in it may be read. The waker is called when snapshots wait, and at the end. Nothing
   ticks while no link is attached. */
ParlorAuthority *parlor_authority_create(ParlorMatch *match, ParlorWaker waker);

/* Frees its links too. */
void parlor_authority_destroy(ParlorAuthority *authority);

/* A seat has one link at most, and a bot drives a person's seat while it has none. */
ParlorLink *parlor_authority_attach(ParlorAuthority *authority, int seat);
void parlor_authority_detach(ParlorAuthority *authority, ParlorLink *link);

/* False, changing nothing, if the message is malformed. */
bool parlor_authority_receive(ParlorAuthority *authority, ParlorLink *link, const void *bytes,
                              size_t length);

/* The next message for a link, or NULL. */
GBytes *parlor_authority_take_message(ParlorAuthority *authority, ParlorLink *link);

void parlor_authority_concede(ParlorAuthority *authority, ParlorSeats seats);

/* The last snapshots are then waiting, and the match is the owner's again. */
bool parlor_authority_has_finished(ParlorAuthority *authority);

ParlorTickCounts parlor_authority_counts(ParlorAuthority *authority);

/* From now on the match stands still, and no bot drives, while a seat's inputs do not come. */
void parlor_authority_forbid_stand_ins(ParlorAuthority *authority);

/* The people whose inputs are coming. */
ParlorSeats parlor_authority_driving(ParlorAuthority *authority);

#endif
