/* The plot over a replay's timeline: each seat's chance of winning, and the moves that lost most.
 */
#ifndef PARLOR_SCREENS_REPLAY_CHANCES_H
#define PARLOR_SCREENS_REPLAY_CHANCES_H

#include "screens/replay/reel.h"

enum {
    PARLOR_CHANCES_HEIGHT = 124
};

typedef struct ParlorChances ParlorChances;

/* Starts to work them out, on a thread of its own. The match must outlive it. */
ParlorChances *parlor_chances_create(const ParlorMatch *match);
void parlor_chances_destroy(ParlorChances *chances);

/* `plot` spans the timeline's track, and the legend goes beside it. */
void parlor_chances_draw(ParlorChances *chances, ParlorReel *reel, ParlorRect plot,
                         ParlorRect legend);

#endif
