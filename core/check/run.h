/* A run: a deal and the moves after it, which show a mistake. Its text is what --repeat takes. */
#ifndef PARLOR_CHECK_RUN_H
#define PARLOR_CHECK_RUN_H

#include "match/record.h"
#include "plugin/controls.h"

enum {
    PARLOR_PLACE_TEXT = 256,
    PARLOR_EVERY_SEAT = PARLOR_MAX_SEATS /* as an audience */
};

/* One action, or inputs that are held for some ticks. */
typedef struct ParlorStride {
    int32_t seat, ticks;
    union {
        char text[PARLOR_ACTION_TEXT];
        int8_t controls[PARLOR_MAX_SEATS][PARLOR_MAX_CONTROLS];
    };
} ParlorStride;

/* A secret that no game was seen to hide from an audience. To show it to them is the mistake. */
typedef struct ParlorWatch {
    char name[PARLOR_PLACE_TEXT]; /* empty for none */
    int audience;                 /* a seat, PARLOR_SPECTATOR or PARLOR_EVERY_SEAT */
} ParlorWatch;

typedef struct ParlorDeal {
    ParlorSetup setup; /* its files are borrowed */
    uint64_t seed;
    const ParlorBotType *bot; /* if set, it is asked before each move */
    ParlorWatch watch;
    bool must_end; /* after the moves, random play must end the game */
} ParlorDeal;

typedef struct ParlorTrialRun {
    ParlorDeal deal;
    int count;
    ParlorStride strides[PARLOR_MAX_MOVES];
} ParlorTrialRun;

/* It is shared with child processes, and only what is used of it takes memory. */
ParlorTrialRun *parlor_run_create(void);
void parlor_run_destroy(ParlorTrialRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorTrialRun, parlor_run_destroy)
void parlor_run_copy(ParlorTrialRun *to, const ParlorTrialRun *from);

/* Actions, or ticks. */
int64_t parlor_run_length(const ParlorTrialRun *run);

/* "1 bid 2 3", or "40 0:steer=-0.5,jump 1:boost". Free these texts with g_free. */
char *parlor_stride_text(const ParlorGame *game, const ParlorStride *stride);

/* "deal; 0 take; 1 done": all but the setup, the seed and the bot. Reading keeps those. */
char *parlor_run_text(const ParlorGame *game, const ParlorTrialRun *run);
bool parlor_run_read(const ParlorGame *game, const char *text, ParlorTrialRun *run,
                     ParlorError *error);

#endif
