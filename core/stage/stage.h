/* Runs a game's scene: feeds it batches at the pace of their events, and collects its requests. */
#ifndef PARLOR_STAGE_STAGE_H
#define PARLOR_STAGE_STAGE_H

#include "stage/host.h"
#include "table/table.h"

typedef struct ParlorStageDesc {
    const ParlorMatch *match; /* for its game, names and clocks; the scene never sees its state */
    int seat;
    ParlorSeats people; /* who drive, in real time */
    ParlorServices services;
    bool replay, secrets_open, free_camera; /* as in ParlorHost */
} ParlorStageDesc;

/* Valid until the next call of parlor_stage_draw. */
typedef struct ParlorStageRequests {
    const ParlorAction *actions;
    int action_count;
    double skipped_seconds;
    bool skip_to_end, undo;
    ParlorVec2 picture; /* the size of one to save, or 0 */
} ParlorStageRequests;

typedef struct ParlorStage ParlorStage;

ParlorStage *parlor_stage_create(const ParlorStageDesc *desc);
void parlor_stage_destroy(ParlorStage *stage);

/* Takes the batch. */
void parlor_stage_push(ParlorStage *stage, ParlorBatch *batch);

/* Drops what is waiting to be shown, and jumps to the latest view. */
void parlor_stage_catch_up(ParlorStage *stage);

void parlor_stage_pass_time(ParlorStage *stage, double seconds);

/* In real time nothing waits to be shown. A jump is a state that no tick led to. */
void parlor_stage_jump(ParlorStage *stage, const void *state);
void parlor_stage_tick(ParlorStage *stage, const void *state, const ParlorEvent *events, int count);
void parlor_stage_finish(ParlorStage *stage, ParlorSeats winners);
void parlor_stage_drive(ParlorStage *stage, int seat, ParlorSeatInput *input);

/* True if the scene has asked to skip an interlude. */
bool parlor_stage_advance(ParlorStage *stage, double seconds, float between);

/* Has the game's scene a free camera? And its movement in a frame. */
bool parlor_game_has_free_camera(const ParlorGame *game);
void parlor_stage_steer(ParlorStage *stage, const ParlorSteering *steering);

/* What its scene adds to the scores of a finished match. */
typedef struct ParlorBreakdown {
    int count;
    const char *names[PARLOR_MAX_FIGURES]; /* translated */
    int32_t figures[PARLOR_MAX_SEATS][PARLOR_MAX_FIGURES];
} ParlorBreakdown;

ParlorBreakdown parlor_stage_breakdown(const ParlorStage *stage);

ParlorBindings *parlor_stage_bindings(ParlorStage *stage);
const ParlorMatch *parlor_stage_match(const ParlorStage *stage);

/* While a dialog is over a game that goes on, its scene gets no presses. */
void parlor_stage_deafen(ParlorStage *stage, bool deaf);

/* Its match is a mirror, which has no record of the actions. */
void parlor_stage_mark_online(ParlorStage *stage);

typedef struct ParlorAbsence {
    ParlorSeats seats;
    int seconds[PARLOR_MAX_SEATS]; /* until a bot stands in, or 0 */
} ParlorAbsence;

/* Its scene's names say who is not connected. */
void parlor_stage_mark_away(ParlorStage *stage, const ParlorAbsence *absence);

/* Are events being shown? */
bool parlor_stage_is_busy(const ParlorStage *stage);

/* How many batches wait. */
int parlor_stage_backlog(const ParlorStage *stage);

/* Has the last batch of the match been shown? */
bool parlor_stage_is_finished(const ParlorStage *stage);

/* What the host tells the scene in a frame. */
typedef struct ParlorStageCue {
    ParlorRect area, menu, result;
    bool may_act; /* once nothing is being shown */
    bool may_undo;
    const ParlorHint *hint; /* or NULL */
    const GArray *marks;    /* ParlorMark; or NULL */
} ParlorStageCue;

/* A stray click or Enter skips an event, except in a replay. */
ParlorStageRequests parlor_stage_draw(ParlorStage *stage, ParlorStageCue cue);
void parlor_stage_draw_picture(ParlorStage *stage, ParlorRect area);

/* The last that has been shown in full. */
const void *parlor_stage_view(const ParlorStage *stage);

/* Those of its scene. */
uint32_t parlor_stage_flags(const ParlorStage *stage);

#endif
