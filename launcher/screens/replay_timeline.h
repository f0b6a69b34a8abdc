/* The line along which a replay is scrubbed, with its marks. */
#ifndef PARLOR_SCREENS_REPLAY_TIMELINE_H
#define PARLOR_SCREENS_REPLAY_TIMELINE_H

#include "screens/replay_reel.h"

#define PARLOR_TIMELINE_ID "time"

typedef struct ParlorTimeline {
    bool dragged;
    float dragged_x;
} ParlorTimeline;

/* The track lies along the bottom of the rectangle. More height than it needs stays free above it,
   for whatever is plotted over the same ticks. In focus it takes Left, Right and Enter. */
void parlor_timeline_draw(ParlorTimeline *timeline, ParlorReel *reel, ParlorRect rect);

/* Such as "1:05" or "12". It lasts until the end of the frame. */
const char *parlor_tell_position(const ParlorReel *reel, int tick);

#endif
