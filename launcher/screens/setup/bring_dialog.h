/* Picks one of the player's Lua bots for a seat, or takes a program's command. */
#ifndef PARLOR_SCREENS_SETUP_BRING_DIALOG_H
#define PARLOR_SCREENS_SETUP_BRING_DIALOG_H

#include "screens/display.h"

/* Starts zeroed. */
typedef struct ParlorBringDialog {
    ParlorWorker *worker;
    ParlorJob job;
    const ParlorGame *game;
    GPtrArray *bots; /* the worker's while the job is busy */
    bool local;      /* not for a room */
    char command[512];
} ParlorBringDialog;

/* The program that was last seated in that game, or NULL. */
const ParlorBotType *parlor_last_program(ParlorSettings *settings, const ParlorGame *game);

/* Looks for the bots afresh. */
void parlor_bring_dialog_open(ParlorBringDialog *dialog, const ParlorDisplay *display,
                              const ParlorGame *game);
void parlor_bring_dialog_clear(ParlorBringDialog *dialog);

/* False once it closes, with `picked` set unless it was cancelled. */
bool parlor_bring_dialog(ParlorDisplay *display, ParlorBringDialog *dialog,
                         const ParlorBotType **picked);

#endif
