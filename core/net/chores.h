/* What the transport itself asks of a loop. All on the loop's thread. */
#ifndef PARLOR_NET_CHORES_H
#define PARLOR_NET_CHORES_H

#include "net/loop.h"

/* Starts with `run` and `context` set and the rest zero. It is in one queue at a time. */
typedef struct ParlorChore {
    void (*run)(void *context);
    void *context;
    GQueue *queue;
    GList link;
} ParlorChore;

/* Runs it at the end of this turn, or of the next if none is running: once, however often asked. */
void parlor_loop_defer(ParlorLoop *loop, ParlorChore *chore);

/* parlor_loop_destroy waits until the chore is cancelled. When its patience ends it calls `run`,
   if there is one, which must bring that about. */
void parlor_loop_hold(ParlorLoop *loop, ParlorChore *chore);

void parlor_chore_cancel(ParlorChore *chore);

#endif
