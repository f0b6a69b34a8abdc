/* The frame round a plugin's own page. */
#ifndef PARLOR_SCREENS_GAME_PAGES_H
#define PARLOR_SCREENS_GAME_PAGES_H

#include "screens/display.h"

/* Its icon is among the game's assets. */
ParlorButton parlor_page_button(const ParlorGame *game, const ParlorPage *page);

/* False when the player goes back. */
bool parlor_draw_page(ParlorDisplay *display, ParlorOpenPage *open);

#endif
