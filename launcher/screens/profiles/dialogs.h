/* The dialogs of the Profiles tab. Each returns false when it is closed, and sets `person` to the
   one whom it has saved or brought back. */
#ifndef PARLOR_SCREENS_PROFILES_DIALOGS_H
#define PARLOR_SCREENS_PROFILES_DIALOGS_H

#include "profile/people.h"
#include "screens/display.h"

typedef struct ParlorProfileDialog {
    ParlorPerson stored; /* its id is 0 for a new person */
    ParlorPerson typed;
    ParlorError problem;
} ParlorProfileDialog;

/* `person` is NULL for a new one. */
ParlorProfileDialog parlor_profile_dialog_open(ParlorSettings *settings,
                                               const ParlorPerson *person);
bool parlor_profile_dialog(ParlorDisplay *display, ParlorProfileDialog *dialog, int64_t *person);

bool parlor_removed_dialog(ParlorDisplay *display, int64_t *person);

#endif
