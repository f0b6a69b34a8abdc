/* The top of the launcher: the lamp, the tabs and Quit. */
#ifndef PARLOR_SCREENS_SHELF_HEADER_H
#define PARLOR_SCREENS_SHELF_HEADER_H

#include "screens/display.h"

/* `tab` is an index of parlor_tabs. True to quit. */
bool parlor_draw_header(ParlorDisplay *display, ParlorRect rect, int *tab);

#endif
