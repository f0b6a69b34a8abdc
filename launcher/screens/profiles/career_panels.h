/* What the Profiles tab shows of one person in one game. */
#ifndef PARLOR_SCREENS_PROFILES_CAREER_PANELS_H
#define PARLOR_SCREENS_PROFILES_CAREER_PANELS_H

#include "profile/careers.h"
#include "screens/display.h"

enum {
    PARLOR_CAREER_CARD_HEIGHT = 84
};

/* `career` may be NULL. True when it is used. */
bool parlor_draw_career_card(ParlorDisplay *display, const ParlorGame *game,
                             const ParlorCareer *career, ParlorRect rect, bool selected);

void parlor_draw_career_figures(ParlorDisplay *display, const ParlorGame *game,
                                const ParlorCareer *career, ParlorRect rect);

/* For a game that was never finished, or with a `problem` that the matches cannot be read. */
void parlor_draw_no_career(ParlorDisplay *display, const ParlorGame *game, const char *problem,
                           ParlorRect rect);

#endif
