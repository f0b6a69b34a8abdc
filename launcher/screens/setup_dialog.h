/* Play solo: how many bots and how good, with the game's own options behind More. */
#ifndef PARLOR_SCREENS_SETUP_DIALOG_H
#define PARLOR_SCREENS_SETUP_DIALOG_H

#include "plugin/game.h"
#include "screens/display.h"

typedef struct ParlorSetupDialog {
    const ParlorGame *game;
    ParlorSetup setup;
    ParlorSeats people;
    int company; /* in real time: alone, or with a second person as a rival or a team-mate */
    int bots, team_size;
    int level; /* among parlor_bot_levels */
    bool shows_more;
} ParlorSetupDialog;

typedef enum ParlorSetupChoice {
    PARLOR_SETUP_UNDECIDED,
    PARLOR_SETUP_CANCEL,
    PARLOR_SETUP_START
} ParlorSetupChoice;

/* Keeps the last choices if the game is the same. */
void parlor_setup_dialog_open(ParlorSetupDialog *dialog, const ParlorGame *game);

ParlorSetupChoice parlor_setup_dialog_draw(ParlorSetupDialog *dialog, ParlorDisplay *display);

#endif
