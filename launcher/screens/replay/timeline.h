/* The line along which a replay is scrubbed, with its marks. */
#ifndef PARLOR_SCREENS_REPLAY_TIMELINE_H
#define PARLOR_SCREENS_REPLAY_TIMELINE_H

#include "screens/replay/reel.h"

#define PARLOR_TIMELINE_ID "time"

enum {
    PARLOR_TIMELINE_KNOB = 16 /* the track is half of it short of each end */
};

typedef struct ParlorReplayTimeline {
    bool dragged;
    float dragged_x;
} ParlorReplayTimeline;

/* In focus it takes Left, Right and Enter. */
void parlor_timeline_draw(ParlorReplayTimeline *timeline, ParlorReel *reel, ParlorRect rect);

/* Such as "1:05" or "12". It lasts until the end of the frame. */
const char *parlor_tell_position(const ParlorReel *reel, int tick);

#endif
