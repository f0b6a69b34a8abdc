/* The controls of a game that has no bindings: its shortcuts, to which a player can add letters. */
#ifndef PARLOR_SCREENS_SETTINGS_KEYS_DIALOG_H
#define PARLOR_SCREENS_SETTINGS_KEYS_DIALOG_H

#include "screens/display.h"
#include "stage/shortcuts.h"

typedef struct ParlorKeysDialog {
    ParlorShortcuts shortcuts;
    bool listening;
    int shortcut;        /* that it listens for */
    ParlorError refusal; /* of the last letter */
} ParlorKeysDialog;

/* False when it is closed. */
bool parlor_keys_dialog(ParlorDisplay *display, ParlorKeysDialog *dialog);

#endif
