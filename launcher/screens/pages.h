/* The frame round a plugin's own page. Both kinds return false when the player goes back. */
#ifndef PARLOR_SCREENS_PAGES_H
#define PARLOR_SCREENS_PAGES_H

#include "screens/display.h"

/* Its icon is among the game's assets. */
ParlorButton parlor_page_button(const ParlorGame *game, const ParlorPage *page);

bool parlor_page_screen(ParlorDisplay *display, ParlorOpenPage *open);
bool parlor_page_dialog(ParlorDisplay *display, ParlorOpenPage *open);

#endif
