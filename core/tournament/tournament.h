/* A plan, and what its games have come to so far. */
#ifndef PARLOR_TOURNAMENT_TOURNAMENT_H
#define PARLOR_TOURNAMENT_TOURNAMENT_H

#include "rating/sprt.h"
#include "tournament/arena.h"

enum {
    PARLOR_MOST_TITLE_LETTERS = 64
};

typedef struct ParlorFault {
    int number;  /* of the game */
    char *cause; /* NULL if there has been none */
} ParlorFault;

typedef struct ParlorTournament {
    int64_t id; /* in the store */
    char *name;
    ParlorPlan *plan;
    ParlorResults *results;
    int64_t moves;
    ParlorSprt verdict; /* stays open unless the plan has `sprt` */
    ParlorFault first_faults[PARLOR_MOST_ENTRANTS];
    GByteArray *outcomes; /* by game: 0 if it is still to play, or else 1 more than its outcome */
    int64_t last_row;     /* that has been read from the store */
} ParlorTournament;

bool parlor_tournament_check_name(const char *name, ParlorError *error);

/* Takes the plan. */
ParlorTournament *parlor_tournament_create(int64_t id, const char *name, ParlorPlan *plan);
ParlorTournament *parlor_tournament_copy(const ParlorTournament *tournament);
void parlor_tournament_destroy(ParlorTournament *tournament);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorTournament, parlor_tournament_destroy)

bool parlor_tournament_has(const ParlorTournament *tournament, int number);

/* A game that it has already is ignored. Under `sprt`, games must come in their order. */
void parlor_tournament_count(ParlorTournament *tournament, const ParlorPlayed *played);

bool parlor_tournament_finished(const ParlorTournament *tournament);

/* The name of the bot on that side of a game. */
const char *parlor_tournament_player(const ParlorTournament *tournament, int number, int side);

#endif
