/* What the desk's threads do. While a job is busy, only its atomic members are shared. */
#ifndef PARLOR_SCREENS_BOTS_JOBS_H
#define PARLOR_SCREENS_BOTS_JOBS_H

#include "screens/bots/desk.h"

/* Each kind of job starts with this. */
typedef struct ParlorDeskJob {
    ParlorJob job;
    ParlorWorker *worker;
    ParlorStore *store;
    const ParlorCatalog *catalog;
    bool awaited; /* the window's own note */
    char *notice; /* for the player, when it is done; or NULL */
} ParlorDeskJob;

typedef struct ParlorBoardJob {
    ParlorDeskJob base;
    int64_t wanted; /* if there is no such tournament, it reads the newest */
    ParlorGameQuery query;
    ParlorTournament *followed; /* kept, so that only new games are read */
    ParlorBoard board;
} ParlorBoardJob;

typedef struct ParlorPlayJob {
    ParlorDeskJob base;
    ParlorPlan *plan; /* with `bots`, of a new tournament; the job frees both */
    GPtrArray *bots;
    int games;
    atomic_llong id, microseconds_per_game;
    atomic_bool stop;
} ParlorPlayJob;

typedef struct ParlorErrandJob {
    ParlorDeskJob base;
    ParlorDeskErrand kind;
    int64_t id;
    int number;
    ParlorMatch *match; /* to watch */
} ParlorErrandJob;

void parlor_board_clear(ParlorBoard *board);

void parlor_read_board(void *board_job);
void parlor_play_tournament(void *play_job);
void parlor_run_desk_errand(void *errand_job);

#endif
