/* A round robin for remote bots. It is a room, its hall, in which entrants wait between games. */
#ifndef PARLOR_SERVER_CUP_H
#define PARLOR_SERVER_CUP_H

#include "protocol/protocol.h"
#include "server/server.h"

typedef struct ParlorCup ParlorCup;

typedef struct ParlorCupPlan {
    const ParlorGame *game;
    json_t *options;
    int entrants, games_a_pair;
    int turn_seconds;             /* 0 for the game's own */
    int move_ms;                  /* 0 for no limit on one action */
    char name[PARLOR_NAME_BYTES]; /* tells apart two that are otherwise alike; may be empty */
} ParlorCupPlan;

/* Called on the loop's thread. Each may be NULL. */
typedef struct ParlorCupWatcher {
    void (*played)(void *context, int number, const ParlorRecord *record);
    void (*finished)(void *context);
    void (*deserted)(void *context); /* after that: the entrants have heard, or had their time */
    void *context;
} ParlorCupWatcher;

bool parlor_cup_check_plan(const ParlorCupPlan *plan, const ParlorRoomLimits *limits,
                           ParlorError *error);

/* Goes on with an unfinished one of that plan from the database, or else opens a new one. It lasts
   as long as the server. */
ParlorCup *parlor_cup_hold(ParlorServer *server, const ParlorCupPlan *plan,
                           ParlorCupWatcher watcher);

const char *parlor_cup_code(const ParlorCup *cup);

/* As docs/protocol.md describes them: the standings, and the list of every game's result. */
json_t *parlor_cup_json(const ParlorCup *cup);
const json_t *parlor_cup_games(const ParlorCup *cup);

#endif
