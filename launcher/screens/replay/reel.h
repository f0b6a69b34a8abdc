/* A finished match running on a stage: from whose view, where in it, and how fast. */
#ifndef PARLOR_SCREENS_REPLAY_REEL_H
#define PARLOR_SCREENS_REPLAY_REEL_H

#include "match/marks.h"
#include "screens/game/stages.h"

typedef struct ParlorViewpoint {
    int seat; /* or PARLOR_SPECTATOR, as it is with either of the others */
    bool secrets_open, free_camera;
} ParlorViewpoint;

/* Goes through the whole match once, on a thread of its own, for its marks. */
typedef struct ParlorScout {
    ParlorWorker *worker; /* NULL once its findings are taken */
    ParlorJob job;
    atomic_bool cancelled;
    const ParlorMatch *match;
    GArray *marks;
} ParlorScout;

typedef struct ParlorReel {
    ParlorDisplay *display;
    ParlorMatch *match;
    ParlorPlayback *playback;
    ParlorScout scout;
    GArray *marks; /* ParlorMilestone; none until the scout is back */
    int tick_rate; /* 0 in a turn-based game */

    ParlorViewpoint viewpoint;
    ParlorStage *stage;
    GArray *seen_counts; /* int: how many the viewer sees of the match's first so many events */

    double speed;
    bool playing;
    bool stepping;  /* it shows one action, and then rests */
    double surplus; /* since the last step: in real time ticks, otherwise seconds */
} ParlorReel;

/* Takes the match, and starts to play it from the view of its person, or with secrets open. */
ParlorReel *parlor_reel_create(ParlorDisplay *display, ParlorMatch *match);
void parlor_reel_destroy(ParlorReel *reel);

void parlor_reel_pass_time(ParlorReel *reel, double seconds);
double parlor_reel_sleep_seconds(const ParlorReel *reel);

void parlor_reel_view(ParlorReel *reel, ParlorViewpoint viewpoint);

/* The tick is clamped to the match. */
void parlor_reel_seek(ParlorReel *reel, int tick);

/* From the end it plays again from the start. */
void parlor_reel_toggle(ParlorReel *reel);

/* One action or tick, back for -1 and on for 1. It pauses. */
void parlor_reel_step(ParlorReel *reel, int direction);

/* To the next mark that way, or to that end. */
void parlor_reel_leap(ParlorReel *reel, int direction);

#endif
