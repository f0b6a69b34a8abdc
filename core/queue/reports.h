/* A game's result on its way from a worker, in as many parts as its replay needs. */
#ifndef PARLOR_QUEUE_REPORTS_H
#define PARLOR_QUEUE_REPORTS_H

#include "cluster/bus.h"
#include "tournament/arena.h"

/* True once the run has it all. `seconds` is how long the game took. */
bool parlor_report_send(ParlorBus *bus, const char *run, const ParlorPlayed *played, double seconds,
                        ParlorError *error);

/* GByteArray: the parts of replays that have come so far. */
GHashTable *parlor_reports_create(void);

/* False if it is malformed or out of turn. `played` is set with the last part. */
bool parlor_report_read(GHashTable *reports, json_t *part, ParlorPlayed **played);

#endif
