/* A real-time game's controls: the card before it starts, and the dialog that rebinds them. */
#ifndef PARLOR_SCREENS_SETTINGS_CONTROLS_DIALOG_H
#define PARLOR_SCREENS_SETTINGS_CONTROLS_DIALOG_H

#include "screens/game/dialogs.h"

typedef struct ParlorControlsDialog {
    ParlorBindings *bindings;

    /* While it waits for a key: for which, and since what frame. */
    bool listening;
    int binding;
    ParlorKeySet set;
    uint64_t since_frame;
} ParlorControlsDialog;

/* False when it is closed. */
bool parlor_controls_dialog(ParlorDisplay *display, ParlorControlsDialog *dialog);

/* Returns PARLOR_GAME_RESUME, PARLOR_GAME_CONTROLS or PARLOR_GAME_LEAVE, if that is chosen. */
ParlorGameChoice parlor_controls_card(ParlorDisplay *display, const ParlorBindings *bindings,
                                      const ParlorRecord *record);

#endif
