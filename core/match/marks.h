/* The points of a replay that are worth jumping to, such as rounds and goals. */
#ifndef PARLOR_MATCH_MARKS_H
#define PARLOR_MATCH_MARKS_H

#include <stdatomic.h>

#include "match/playback.h"

typedef struct ParlorMilestone {
    int tick; /* just after it has happened */
    int from; /* where to start watching: in real time, a few seconds before */
    int seat; /* whose doing it is, or PARLOR_SPECTATOR */
    char *label;
} ParlorMilestone;

/* Goes through the match, until its end or until `cancelled` is set, and returns its
   ParlorMilestone in order. They tell only what spectators see. Any thread may do this. */
GArray *parlor_find_marks(const ParlorMatch *match, const atomic_bool *cancelled);

#endif
