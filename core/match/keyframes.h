/* Copies of a game at regular steps, from which any point of it is quickly reached. */
#ifndef PARLOR_MATCH_KEYFRAMES_H
#define PARLOR_MATCH_KEYFRAMES_H

#include "match/play.h"

enum {
    PARLOR_TICKS_A_KEYFRAME = 600,
    PARLOR_ACTIONS_A_KEYFRAME = 50
};

typedef struct ParlorKeyframe {
    int tick;
    GBytes *state;
    ParlorSecureChance chance;
    guint event_count; /* how many of the match's events lead here */
} ParlorKeyframe;

/* An empty list of ParlorKeyframe. */
GArray *parlor_keyframes_create(void);

void parlor_keyframes_add(GArray *keyframes, const ParlorPlay *play, int tick, guint event_count);
void parlor_keyframes_add_all(GArray *keyframes, const GArray *later);

/* Puts the play at the last keyframe up to the tick, or else at the first, and returns that. */
const ParlorKeyframe *parlor_keyframes_recall(const GArray *keyframes, int tick, ParlorPlay *play);

#endif
