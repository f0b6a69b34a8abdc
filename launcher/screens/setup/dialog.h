/* Play solo: how many bots and how good, with the seats and the game's own options behind More. */
#ifndef PARLOR_SCREENS_SETUP_DIALOG_H
#define PARLOR_SCREENS_SETUP_DIALOG_H

#include "screens/setup/folder_rows.h"
#include "screens/setup/seating.h"

typedef struct ParlorSetupDialog {
    const ParlorGame *game;
    ParlorSetup setup;
    ParlorSeating seating;
    bool had_teams;
    int level; /* among parlor_bot_levels */
    bool shows_more;
    ParlorFolderRows folders;
} ParlorSetupDialog;

typedef enum ParlorSetupChoice {
    PARLOR_SETUP_UNDECIDED,
    PARLOR_SETUP_CANCEL,
    PARLOR_SETUP_START
} ParlorSetupChoice;

/* Keeps the last choices if the game is the same. */
void parlor_setup_dialog_open(ParlorSetupDialog *dialog, const ParlorGame *game);
void parlor_setup_dialog_clear(ParlorSetupDialog *dialog);

ParlorSetupChoice parlor_setup_dialog_draw(ParlorSetupDialog *dialog, ParlorDisplay *display);

#endif
