/* Plays a real-time record again, tick by tick, and jumps to any of its ticks. */
#ifndef PARLOR_MATCH_PLAYBACK_H
#define PARLOR_MATCH_PLAYBACK_H

#include "match/match.h"

typedef struct ParlorPlayback {
    const ParlorRecord *record;
    ParlorPlay *play; /* its events are those of the last tick */
    int tick, length;
    GPtrArray *keyframes; /* the state at regular ticks, as far as they have been reached */
} ParlorPlayback;

/* Starts at tick 0. The match must outlive it. */
ParlorPlayback *parlor_playback_create(const ParlorMatch *match);
void parlor_playback_destroy(ParlorPlayback *playback);

/* False at the end. */
bool parlor_playback_step(ParlorPlayback *playback);

/* The tick is clamped to the record. */
void parlor_playback_seek(ParlorPlayback *playback, int tick);

#endif
