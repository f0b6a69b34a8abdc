/* Sets up a new tournament. */
#ifndef PARLOR_SCREENS_BOTS_DIALOG_H
#define PARLOR_SCREENS_BOTS_DIALOG_H

#include "screens/bots/desk.h"

typedef struct ParlorEntryForm ParlorEntryForm;

/* The catalogue must have a game by the time that it is opened. */
ParlorEntryForm *parlor_entry_form_create(ParlorDisplay *display, const ParlorContext *context);
void parlor_entry_form_destroy(ParlorEntryForm *form);

/* It keeps what was chosen last, and looks for the user's bots again. */
void parlor_entry_form_open(ParlorEntryForm *form);

/* Draws nothing while it is closed. True when it has started a tournament at the desk. */
bool parlor_entry_form_draw(ParlorEntryForm *form, ParlorDesk *desk);

#endif
