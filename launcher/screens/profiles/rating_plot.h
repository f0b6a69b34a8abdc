/* A person's rating after each match, against the levels of the game's bots. */
#ifndef PARLOR_SCREENS_PROFILES_RATING_PLOT_H
#define PARLOR_SCREENS_PROFILES_RATING_PLOT_H

#include "profile/careers.h"
#include "screens/display.h"

/* `marked` is the step that is told of, or -1 for the last. The pointer, Left and Right move it. */
void parlor_draw_rating_plot(ParlorDisplay *display, const ParlorGame *game,
                             const ParlorCareer *career, ParlorColor color, int *marked,
                             ParlorRect rect);

#endif
