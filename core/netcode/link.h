/* What a server knows of one client: its inputs to come, and what it has been sent. */
#ifndef PARLOR_NETCODE_LINK_H
#define PARLOR_NETCODE_LINK_H

#include "netcode/messages.h"

typedef struct ParlorLink ParlorLink;

/* `present` is the match as it is now. */
ParlorLink *parlor_link_create(const ParlorProtocol *protocol, int seat,
                               const ParlorSnapshot *present);
void parlor_link_destroy(ParlorLink *link);

int parlor_link_seat(const ParlorLink *link);

/* `tick` is the last that has run. False, changing nothing, if the message is malformed. */
bool parlor_link_receive(ParlorLink *link, const void *bytes, size_t length, uint32_t tick);

/* Has the client spoken, and have its inputs not stopped since? */
bool parlor_link_is_driving(const ParlorLink *link, uint32_t tick);

/* The input for the tick that is about to run or, if that has not come, the latest before it. */
ParlorControls parlor_link_take_controls(ParlorLink *link, uint32_t tick);

/* Does it ask to skip, and has it seen a snapshot from that tick on? */
bool parlor_link_asks_to_skip(const ParlorLink *link, uint32_t since);

/* The latest snapshot, or NULL if the link has had it or lags too far to be sent it. */
GBytes *parlor_link_take_message(ParlorLink *link, const ParlorSnapshot *latest);

#endif
