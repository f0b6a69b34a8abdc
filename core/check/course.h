/* Plays one game on trial, with every check at every position, and writes its run on the board. */
#ifndef PARLOR_CHECK_COURSE_H
#define PARLOR_CHECK_COURSE_H

#include "check/trial.h"

/* How random play leans. Uniform play seldom gets to a long list of bids, or a full hand. */
typedef enum ParlorLeaning {
    PARLOR_LEAN_NOWHERE,
    PARLOR_LEAN_LOW,  /* to the first action; in real time, to no input */
    PARLOR_LEAN_HIGH, /* to the last action; in real time, to the ends of each axis */
    PARLOR_LEANINGS,
} ParlorLeaning;

typedef struct ParlorCourse {
    const ParlorDeal *deal;

    /* With a script, a move that is not legal is left out. */
    const ParlorStride *script;
    int script_count;

    /* Without one, so many moves at most are chosen: at random, or by `choose`. */
    int64_t most_moves;
    ParlorChance chance;
    ParlorLeaning leaning;
    int (*choose)(void *context, int options);
    void *context;

    /* A position is then checked for only some of its viewers, and the deal's bot plays. */
    bool is_survey;
} ParlorCourse;

/* How many moves at the start of a game get every check. Later, only some do. */
int64_t parlor_horizon(const ParlorGame *game);

/* Returns how many moves it played. */
int64_t parlor_play_course(ParlorTrial *trial, const ParlorCourse *course);

bool parlor_trial_accepts(ParlorTrial *trial, const ParlorSetup *setup);

/* Plays its moves, if the game accepts its setup. */
void parlor_play_run(ParlorTrial *trial, const ParlorTrialRun *run);

#endif
