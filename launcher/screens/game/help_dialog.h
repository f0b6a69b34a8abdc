/* How to play: a game's pages, one at a time. */
#ifndef PARLOR_SCREENS_GAME_HELP_DIALOG_H
#define PARLOR_SCREENS_GAME_HELP_DIALOG_H

#include "plugin/game.h"
#include "screens/display.h"

/* False once it is closed. */
bool parlor_help_dialog(ParlorDisplay *display, const ParlorGame *game, int *page);

#endif
