/* A room of `bench --server` whose players make random moves in a turn-based game, when told. */
#ifndef PARLOR_BENCH_LOAD_MOVER_H
#define PARLOR_BENCH_LOAD_MOVER_H

#include "bench/load_room.h"

/* What some rooms have done, and have left to do. */
typedef struct ParlorMoveTally {
    int owed, unfinished; /* moves, and matches that are to be played to their end */
    int moves;
    double shortest_clock; /* seconds for a turn; starts as INFINITY */
    GArray *waits;         /* double: from when a move was due to its update; NULL to keep none */
} ParlorMoveTally;

typedef struct ParlorMover {
    ParlorLoadRoom room;
    ParlorMoveTally *tally;
    struct {
        int move;
        char action[PARLOR_ACTION_TEXT]; /* its next; empty if it need not act */
    } turns[PARLOR_MAX_SEATS];
    const ParlorLoadPlayer *acting; /* whose update is awaited */
    int owed, moves_in_match, told_of_end;
    bool over, stops_at_end;
    double due_at, period;
    ParlorTimer timer;
} ParlorMover;

/* `bot` is NULL for a room of people. */
void parlor_mover_open(ParlorMover *mover, ParlorLoad *load, ParlorMoveTally *tally,
                       const char *bot);
void parlor_mover_close(ParlorMover *mover);

/* As fast as the server answers: so many moves, or all that are left of the match. */
void parlor_mover_rush(ParlorMover *mover, int moves);
void parlor_mover_finish(ParlorMover *mover);

/* One move in each period, with rematches. A `first_at` of INFINITY ends it. */
void parlor_mover_repeat(ParlorMover *mover, double first_at, double period);

void parlor_mover_concede(ParlorMover *mover);

#endif
