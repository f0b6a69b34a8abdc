/* Hides the table while the screen passes from one person to the next. */
#ifndef PARLOR_SCREENS_GAME_COVER_H
#define PARLOR_SCREENS_GAME_COVER_H

#include "match/match.h"
#include "screens/display.h"

typedef enum ParlorCoverChoice {
    PARLOR_COVER_STAYS,
    PARLOR_COVER_LIFT,
    PARLOR_COVER_MENU
} ParlorCoverChoice;

/* It tells only what a spectator has seen. It cannot be lifted for so many seconds yet. */
ParlorCoverChoice parlor_cover_draw(ParlorDisplay *display, const ParlorMatch *match, int seat,
                                    double locked_seconds);

#endif
