/* Bots play each other at full speed, with no window and no clocks but their own limits. */
#ifndef PARLOR_TABLE_SERIES_H
#define PARLOR_TABLE_SERIES_H

#include <stdatomic.h>

#include "bots/driver.h"

/* The bots of one match, by seat, as its record names them. */
typedef struct ParlorLineup {
    ParlorMatch *match;
    ParlorBot *bots[PARLOR_MAX_SEATS];
    ParlorDriver *drivers[PARLOR_MAX_SEATS]; /* in their place, in real time */
    double slowest_seconds[PARLOR_MAX_SEATS];
    ParlorBotLimits limits;
    const char
        *fault; /* or NULL; it may have several lines, and lasts until the lineup is cleared */
    int faulty_seat;
} ParlorLineup;

/* The usual bot plays for a person. */
ParlorLineup parlor_lineup_create(ParlorMatch *match, ParlorBotLimits limits);
void parlor_lineup_clear(ParlorLineup *lineup);

/* One tick, or one move of the lowest seat that must act. A bot's fault concedes the match. */
bool parlor_lineup_move(ParlorLineup *lineup, ParlorError *error);

/* After a fault: see parlor_incident_report. */
char *parlor_lineup_report(const ParlorLineup *lineup);

typedef struct ParlorStanding {
    int wins, draws, losses, faults;
    double share, points; /* sums over the games */
    double slowest_seconds;
    char *first_fault; /* its report */
} ParlorStanding;

typedef struct ParlorTally {
    int games;
    int64_t moves;
    ParlorStanding of[PARLOR_MAX_SEATS]; /* in the order of the series' bots */
} ParlorTally;

void parlor_tally_clear(ParlorTally *tally);

typedef struct ParlorSeries {
    const ParlorGame *game;
    ParlorSetup setup;
    ParlorSeed seed;
    const ParlorBotType *bots[PARLOR_MAX_SEATS];
    ParlorBotLimits limits;
    int games, jobs;
    const atomic_bool *stop; /* drops the games that are not finished; may be NULL */

    /* Called for each finished game, one call at a time. False ends the series. May be NULL. */
    bool (*finished)(void *context, int number, const ParlorRecord *record,
                     const ParlorTally *tally, ParlorError *error);
    void *context;
} ParlorSeries;

/* Seats rotate from game to game. The tally has the finished games even after a failure. */
bool parlor_series_play(const ParlorSeries *series, ParlorTally *tally, ParlorError *error);

/* Wilson's 95 % interval for a share of games won. */
void parlor_share_interval(double share, int games, double *low, double *high);

#endif
