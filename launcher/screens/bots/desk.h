/* All that the Bots tab asks of the disk and of bots, done on other threads. What it shows is
   always read from the store, so a tournament of the command line is followed like its own. */
#ifndef PARLOR_SCREENS_BOTS_DESK_H
#define PARLOR_SCREENS_BOTS_DESK_H

#include "commands/commands.h"
#include "screens/display.h"
#include "tournament/findings.h"
#include "tournament/storage.h"

/* The store at one moment. */
typedef struct ParlorBoard {
    GPtrArray *entries;           /* ParlorTournamentEntry; NULL if they have not been read */
    int64_t id;                   /* of the tournament that the rest is about; or 0 */
    ParlorTournament *tournament; /* NULL if there is a problem */
    ParlorRatings *ratings;
    GArray *findings;
    GPtrArray *games; /* ParlorPlayed: those of the query */
    char *problem;
} ParlorBoard;

typedef struct ParlorDesk ParlorDesk;

ParlorDesk *parlor_desk_create(ParlorDisplay *display, const ParlorContext *context);

/* Stops its tournament, which can be resumed. */
void parlor_desk_destroy(ParlorDesk *desk);

/* Once a frame. The board lasts until the next call. Fills in `next` when a replay is ready. */
const ParlorBoard *parlor_desk_update(ParlorDesk *desk, ParlorOpening *next);

void parlor_desk_refresh(ParlorDesk *desk);
void parlor_desk_choose(ParlorDesk *desk, int64_t id);
void parlor_desk_ask_for_games(ParlorDesk *desk, ParlorGameQuery query);

/* It plays one tournament at a time. Starting takes the plan, which has no bots yet. */
void parlor_desk_start(ParlorDesk *desk, ParlorPlan *plan, const GPtrArray *bots);
void parlor_desk_resume(ParlorDesk *desk, int64_t id, int games);
void parlor_desk_stop(ParlorDesk *desk);

typedef struct ParlorDeskState {
    bool playing, stopping;
    int64_t id;              /* of the tournament that it plays, once that is known */
    double seconds_per_game; /* 0 until that is known */
} ParlorDeskState;

ParlorDeskState parlor_desk_state(ParlorDesk *desk);

typedef enum ParlorDeskErrand {
    PARLOR_DESK_EXPORT,
    PARLOR_DESK_DELETE,
    PARLOR_DESK_WATCH, /* the game of that number */
} ParlorDeskErrand;

/* For the tournament on the board. Does nothing while another errand is under way. */
void parlor_desk_send(ParlorDesk *desk, ParlorDeskErrand errand, int number);

#endif
