/* The keys of a game that has none to rebind: its own shortcuts, and those of every table. */
#ifndef PARLOR_SCREENS_SETTINGS_KEYS_H
#define PARLOR_SCREENS_SETTINGS_KEYS_H

#include "plugin/game.h"
#include "screens/display.h"

/* False when it is closed. */
bool parlor_keys_dialog(ParlorDisplay *display, const ParlorGame *game);

#endif
