/* Inside a tournament. */
#ifndef PARLOR_SERVER_CUP_STATE_H
#define PARLOR_SERVER_CUP_STATE_H

#include "rating/results.h"
#include "server/cup.h"
#include "server/state.h"

enum {
    PARLOR_BOARD_SEATS = 2
};

typedef struct ParlorPairing {
    int players[PARLOR_BOARD_SEATS]; /* entrants, by their seats in the pair's first game */
    int settled;                     /* games */
    int replays;                     /* of the next */
} ParlorPairing;

/* One game, in a room that has no code of its own. Its members stay the hall's. */
struct ParlorCupBoard {
    ParlorRoom room;
    ParlorPairing *pairing;
    double started_at;
    ParlorSeats awaited; /* those that the game has been waiting for since it was last timed */
    double waited[PARLOR_BOARD_SEATS];     /* seconds of that, in all */
    double step_began[PARLOR_BOARD_SEATS]; /* on the turn's clock */
    char *faults[PARLOR_BOARD_SEATS];
};

struct ParlorCup {
    ParlorRoom *hall;
    ParlorCupPlan plan; /* its options are the hall's */
    ParlorTournamentRules rules;
    ParlorCupWatcher watcher;
    bool held; /* this run of the server was asked for it */
    ParlorTimer timer;

    /* From its start on. */
    ParlorMember *entrants[PARLOR_MOST_CUP_ENTRANTS];
    char *causes[PARLOR_MOST_CUP_ENTRANTS]; /* of each one's latest fault */
    ParlorResults *results;
    ParlorPairing *pairings;
    int pairing_count, settled;
    int64_t moves;
    json_t *games;
    GPtrArray *boards;
    double attended_since; /* INFINITY while no entrant is connected */

    /* The message "tournament". */
    char *bulletin;
    int edition;
    bool has_news;
    double published_at, finished_at;
};

static inline int parlor_cup_total(const ParlorCupPlan *plan)
{
    return plan->entrants * (plan->entrants - 1) / 2 * plan->games_a_pair;
}

static inline bool parlor_cup_is_finished(const ParlorCup *cup)
{
    return cup->settled == parlor_cup_total(&cup->plan);
}

/* Seats change from game to game. */
static inline int parlor_pairing_player(const ParlorPairing *pairing, int seat)
{
    return pairing->players[(seat + pairing->settled) % PARLOR_BOARD_SEATS];
}

/* cup.c */
const char *parlor_cup_status(const ParlorCup *cup);
json_t *parlor_cup_plan_json(const ParlorCup *cup);
json_t *parlor_cup_stored_json(const ParlorCup *cup);
bool parlor_cup_restore(ParlorRoom *hall, json_t *stored, ParlorError *error);
void parlor_cup_begin(ParlorCup *cup); /* once its entrants are set */
void parlor_cup_free(ParlorCup *cup);

/* cup_results.c. `match` is NULL for a game that is not played, and then `absent` lose it.
   `faults` has a cause or NULL for each seat. Settling returns the result, which the cup keeps. */
json_t *parlor_cup_settle(ParlorCup *cup, ParlorPairing *pairing, const ParlorMatch *match,
                          ParlorSeats absent, const char *const *faults);
bool parlor_cup_count(ParlorCup *cup, json_t *result);

/* cup_pairings.c */
void parlor_cup_changed(ParlorRoom *room); /* the hall or a board */
void parlor_cup_review(void *context);
void parlor_cup_take_ready(ParlorMember *member);

/* cup_board.c */
ParlorCupBoard *parlor_board_open(ParlorCup *cup, ParlorPairing *pairing);
void parlor_board_free(gpointer data);
void parlor_board_set_clocks(ParlorCupBoard *board, ParlorSeats moved);
void parlor_board_pass_time(ParlorCupBoard *board);
void parlor_board_review(ParlorCupBoard *board);

/* The seat loses. By turns, review the board next. */
void parlor_board_fault(ParlorCupBoard *board, int seat, const char *cause);
void parlor_board_punish(ParlorCupBoard *board, int seat, const char *action,
                         const ParlorError *why);

/* Returns the message "result". */
json_t *parlor_board_settle(ParlorCupBoard *board);

#endif
