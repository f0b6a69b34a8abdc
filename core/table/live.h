/* A real-time match that is played on this machine. It ticks on a thread of its own, so the pace of
   the owner's frames does not change it. Bots think, and the log is saved, on other threads. */
#ifndef PARLOR_TABLE_LIVE_H
#define PARLOR_TABLE_LIVE_H

#include "table/table.h"

typedef struct ParlorLive ParlorLive;

/* It starts paused. The viewer and the hold are not used. Until its last batch is taken, only what
   never changes in the match may be read. */
ParlorLive *parlor_live_create(const ParlorTableDesc *desc);

/* Waits until the match is saved. */
void parlor_live_destroy(ParlorLive *live);

void parlor_live_run(ParlorLive *live, bool running);

/* A person's input from now on. A button that is let go before the next tick still counts in it. */
void parlor_live_drive(ParlorLive *live, int seat, const void *input);

/* Runs the rest of an interlude at once. */
void parlor_live_skip(ParlorLive *live);

/* For all the people. */
void parlor_live_concede(ParlorLive *live);

/* The start, and then each tick. The match waits while half a second of them is not taken. */
ParlorBatch *parlor_live_take_batch(ParlorLive *live);

/* How far the time is from the last batch that was taken to the next, from 0 to 1. */
float parlor_live_between(ParlorLive *live);

/* As for a table, but free both with g_free. */
char *parlor_live_save_problem(ParlorLive *live);
char *parlor_live_take_notice(ParlorLive *live);

#endif
