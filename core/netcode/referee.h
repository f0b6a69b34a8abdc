/* All that a server does for a real-time match, with no thread, lock or clock: its owner calls for
   each tick. authority.h says what the calls mean. */
#ifndef PARLOR_NETCODE_REFEREE_H
#define PARLOR_NETCODE_REFEREE_H

#include "match/match.h"
#include "netcode/link.h"

typedef struct ParlorReferee ParlorReferee;

/* Unless its bots have a thread, a tick waits for them. */
ParlorReferee *parlor_referee_create(ParlorMatch *match, bool bots_have_thread);
void parlor_referee_destroy(ParlorReferee *referee);

ParlorLink *parlor_referee_attach(ParlorReferee *referee, int seat);
void parlor_referee_detach(ParlorReferee *referee, ParlorLink *link);
bool parlor_referee_has_links(const ParlorReferee *referee);

bool parlor_referee_receive(ParlorReferee *referee, ParlorLink *link, const void *bytes,
                            size_t length);
GBytes *parlor_referee_take_message(ParlorReferee *referee, ParlorLink *link);

/* Of a match that has not finished. True if there is a new snapshot. */
bool parlor_referee_tick(ParlorReferee *referee);

void parlor_referee_concede(ParlorReferee *referee, ParlorSeats seats);
bool parlor_referee_has_finished(const ParlorReferee *referee);

void parlor_referee_forbid_stand_ins(ParlorReferee *referee);
ParlorSeats parlor_referee_driving(const ParlorReferee *referee);

#endif
