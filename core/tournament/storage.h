/* Tournaments in the database. docs/storage.md has the tables. */
#ifndef PARLOR_TOURNAMENT_STORAGE_H
#define PARLOR_TOURNAMENT_STORAGE_H

#include "store/store.h"
#include "tournament/tournament.h"

typedef struct ParlorTournamentEntry {
    int64_t id, started_ms;
    char *name;
    ParlorPlan *plan; /* NULL if it cannot be read */
    int played;
    bool finished;
    bool running; /* in any program */
} ParlorTournamentEntry;

/* ParlorTournamentEntry, the newest first. */
GPtrArray *parlor_tournaments_list(ParlorStore *store, int most, ParlorError *error);

/* Sets `id` to 0 if there is none. */
bool parlor_tournaments_find(ParlorStore *store, const char *name, int64_t *id, ParlorError *error);

/* Returns its id, or 0. With no name it gets one such as "my_game-3". */
int64_t parlor_tournaments_add(ParlorStore *store, const char *name, const ParlorPlan *plan,
                               ParlorError *error);

/* Fails while it is running. */
bool parlor_tournaments_delete(ParlorStore *store, int64_t id, ParlorError *error);

ParlorTournament *parlor_tournament_load(ParlorStore *store, int64_t id, ParlorError *error);

/* Counts the games that have been stored since it was last read. */
bool parlor_tournament_catch_up(ParlorStore *store, ParlorTournament *tournament,
                                ParlorError *error);

/* Stores its plan and these ParlorPlayed, all or nothing, and counts them. Those after a verdict
   are removed from the list. */
bool parlor_tournament_save(ParlorStore *store, ParlorTournament *tournament, GPtrArray *games,
                            ParlorError *error);

typedef struct ParlorGameQuery {
    int first, most; /* a game's number, and how many to visit; 0 for all */
    int skipped;     /* of those that fit, before the first that is visited */
    int bots[2];     /* 1 more than the index of a bot that must have played; or 0 */
    bool faults;     /* only games lost by a fault: of the first of those bots, if there is one */
    bool replays;    /* load them too */
} ParlorGameQuery;

/* May take what the game holds. False ends the visit with that error. */
typedef bool ParlorGameVisitor(void *context, ParlorPlayed *played, ParlorError *error);

/* In the order of their numbers. */
bool parlor_tournament_visit(ParlorStore *store, const ParlorTournament *tournament,
                             ParlorGameQuery query, ParlorGameVisitor *visit, void *context,
                             ParlorError *error);

#endif
