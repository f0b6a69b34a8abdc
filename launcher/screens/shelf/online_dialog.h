/* Host, and Join by code: a name, a server, and for joining the code. */
#ifndef PARLOR_SCREENS_SHELF_ONLINE_DIALOG_H
#define PARLOR_SCREENS_SHELF_ONLINE_DIALOG_H

#include "context/visit.h"
#include "screens/display.h"

typedef struct ParlorOnlineDialog {
    const ParlorGame *game; /* to host; NULL to join */
    char name[PARLOR_NAME_BYTES], server[PARLOR_ADDRESS_BYTES], code[PARLOR_ADDRESS_BYTES];
    char usual_name[PARLOR_NAME_BYTES];
    ParlorError problem; /* with an empty text for none */
} ParlorOnlineDialog;

/* Keeps the code that was typed before. */
void parlor_online_dialog_open(ParlorOnlineDialog *dialog, ParlorDisplay *display,
                               const ParlorGame *game);

/* False once it closes: with an errand, or cancelled. */
bool parlor_online_dialog_draw(ParlorOnlineDialog *dialog, ParlorDisplay *display,
                               ParlorErrand **errand);

#endif
