/* The ticks that a client has predicted past the server's last word, and its inputs for them. */
#ifndef PARLOR_NETCODE_TIMELINE_H
#define PARLOR_NETCODE_TIMELINE_H

#include "netcode/event_ledger.h"

typedef struct ParlorTimeline {
    const ParlorProtocol *protocol;
    ParlorEventLedger *ledger;
    int viewer;
    int64_t reach; /* the most ticks that it goes past its base */
    int64_t base, tick;

    /* From the snapshot at the base. The other seats are taken to hold their inputs. */
    bool waiting;
    ParlorInputs inputs;

    /* Rings, by tick. */
    uint8_t *states;
    ParlorControls *controls;
} ParlorTimeline;

ParlorTimeline *parlor_timeline_create(const ParlorProtocol *protocol, ParlorEventLedger *ledger,
                                       int viewer);
void parlor_timeline_destroy(ParlorTimeline *timeline);

/* Of a tick from the base to the latest. */
void *parlor_timeline_state(const ParlorTimeline *timeline, int64_t tick);
ParlorControls parlor_timeline_controls(const ParlorTimeline *timeline, int64_t tick);

/* Predicts one more tick, within its reach. */
void parlor_timeline_advance(ParlorTimeline *timeline, ParlorControls controls);

/* Returns to the snapshot and predicts up to `tick` again. For ticks that are new to it, the viewer
   is taken to hold the snapshot's input. */
void parlor_timeline_replay(ParlorTimeline *timeline, const ParlorSnapshot *snapshot, int64_t tick);

/* Replays from a snapshot of a tick that it has predicted. True if that tick or the latest was
   further off than the fields tolerate. */
bool parlor_timeline_correct(ParlorTimeline *timeline, const ParlorSnapshot *snapshot);

#endif
