/* The pieces of the shelf. Those that can be used return whether they were. */
#ifndef PARLOR_SCREENS_SHELF_CARDS_H
#define PARLOR_SCREENS_SHELF_CARDS_H

#include "screens/display.h"
#include "table/archive.h"

enum {
    PARLOR_CARD_LABEL_HEIGHT = 44,
    PARLOR_SAVED_CARD_HEIGHT = 68
};

typedef enum ParlorBannerChoice {
    PARLOR_BANNER_NOTHING,
    PARLOR_BANNER_PLAY,
    PARLOR_BANNER_HELP,
    PARLOR_BANNER_FIRST_PAGE, /* and one more for each of the plugin's pages */
} ParlorBannerChoice;

ParlorBannerChoice parlor_draw_banner(ParlorDisplay *display, const ParlorGame *game,
                                      ParlorRect rect);

/* `points_up` is for a selected card that is right under the banner. */
bool parlor_draw_game_card(ParlorDisplay *display, const ParlorGame *game, ParlorRect rect,
                           bool selected, bool points_up);

void parlor_draw_empty_place(ParlorDisplay *display, ParlorRect rect, const char *title);

bool parlor_draw_saved_card(ParlorDisplay *display, const ParlorSavedGame *saved, int index,
                            ParlorRect rect);

#endif
