/* The bots of a match on a server: one for each seat, since any person may drop out. */
#ifndef PARLOR_NETCODE_PILOTS_H
#define PARLOR_NETCODE_PILOTS_H

#include "match/match.h"

typedef struct ParlorPilots ParlorPilots;

/* With `own_thread` they share one, which starts when first needed. Without, `ask` waits for them.
 */
ParlorPilots *parlor_pilots_create(const ParlorMatch *match, bool own_thread);
void parlor_pilots_destroy(ParlorPilots *pilots);

/* Shows the state to each of those seats' bots that is not still thinking. */
void parlor_pilots_ask(ParlorPilots *pilots, ParlorSeats seats, const void *state);

/* The latest answer, so a bot that is late keeps its input. */
const void *parlor_pilots_input(ParlorPilots *pilots, int seat);

#endif
