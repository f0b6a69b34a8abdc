/* Who sits where in a local match that is being set up, and the rows and picker that change it. */
#ifndef PARLOR_SCREENS_SETUP_SEATING_H
#define PARLOR_SCREENS_SETUP_SEATING_H

#include "match/match.h"
#include "screens/setup/bring_dialog.h"

typedef struct ParlorSeating {
    const ParlorGame *game;
    ParlorSeatInfo seats[PARLOR_MAX_SEATS]; /* a person with no profile is whoever is playing */
    int count;
    bool fixed;
    enum {
        PARLOR_NOT_PICKING,
        PARLOR_PICKING,
        PARLOR_PICKING_LUA,
        PARLOR_PICKED
    } picker;
    int picked_seat;
    ParlorBringDialog lua;
} ParlorSeating;

ParlorSeats parlor_seating_people(const ParlorSeating *seating);

/* Adds such bots at the end, or takes the last bots away. */
void parlor_seating_resize(ParlorSeating *seating, int count, const ParlorBotType *bots);

/* Seats the people there, in their order, and guests if they are too few. Bots fill the gaps. */
void parlor_seating_move_people(ParlorSeating *seating, ParlorSeats places,
                                const ParlorBotType *bots);

/* Returns their height; with no rows it only measures. */
float parlor_seating_draw_rows(ParlorSeating *seating, ParlorDisplay *display, ParlorRect *rows);

/* False if no seat is being picked, so that it drew nothing. */
bool parlor_seating_draw_picker(ParlorSeating *seating, ParlorDisplay *display);

ParlorMatch *parlor_seating_start(const ParlorSeating *seating, ParlorSettings *settings,
                                  const ParlorSetup *setup, const ParlorSeed *seed);

#endif
