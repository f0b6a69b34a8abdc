/* Plays a record again, step by step, and jumps to any point of it. A step is a tick, or an action
   of a turn-based game. */
#ifndef PARLOR_MATCH_PLAYBACK_H
#define PARLOR_MATCH_PLAYBACK_H

#include "match/match.h"

typedef struct ParlorPlayback {
    const ParlorRecord *record;
    ParlorPlay *play; /* its events are those of the last step */
    int tick, length;
    int first;         /* 0, or where the match was last played on from a replay */
    bool mid_turn;     /* after a step: its seat's turn goes on */
    guint event_count; /* how many of the match's events lead here */
    GArray *keyframes; /* the match's own, and those that it has come to since */
    GArray *actions;   /* ParlorAction, from `first` on, as far as they have been read */
} ParlorPlayback;

/* Starts at `first`. The match must outlive it. */
ParlorPlayback *parlor_playback_create(const ParlorMatch *match);
void parlor_playback_destroy(ParlorPlayback *playback);

/* False at the end. */
bool parlor_playback_step(ParlorPlayback *playback);

/* The tick is clamped to the record. */
void parlor_playback_seek(ParlorPlayback *playback, int tick);

/* Who makes the step from that point on, in a turn-based game; PARLOR_SPECTATOR at the end. */
int parlor_playback_mover(const ParlorPlayback *playback, int tick);

#endif
