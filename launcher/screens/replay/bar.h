/* The controls of a replay, in a strip of their own below the scene. */
#ifndef PARLOR_SCREENS_REPLAY_BAR_H
#define PARLOR_SCREENS_REPLAY_BAR_H

#include "screens/replay/chances.h"
#include "screens/replay/timeline.h"

/* With it a window of the usual size leaves just the least height that a scene is promised. */
enum {
    PARLOR_REPLAY_BAR_HEIGHT = 80
};

typedef struct ParlorReplayBar {
    ParlorReplayTimeline timeline;
    bool in_room;
    bool plots;
    ParlorChances *chances; /* NULL until they are first asked for */
} ParlorReplayBar;

float parlor_replay_bar_height(const ParlorReplayBar *bar);

typedef enum ParlorReplayChoice {
    PARLOR_REPLAY_NOTHING,
    PARLOR_REPLAY_LEAVE,
    PARLOR_REPLAY_VIEW,
    PARLOR_REPLAY_PLAY_ON,
} ParlorReplayChoice;

/* The keys and buttons that work wherever the focus is. They come before the scene's own. */
void parlor_replay_shortcuts(ParlorReel *reel);

ParlorReplayChoice parlor_replay_bar_draw(ParlorReplayBar *bar, ParlorReel *reel, ParlorRect rect);

#endif
