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
    PARLOR_BANNER_HOST,
    PARLOR_BANNER_JOIN,
    PARLOR_BANNER_HELP,
    PARLOR_BANNER_FIRST_PAGE, /* and one more for each of the plugin's pages */
} ParlorBannerChoice;

/* `game` is NULL for one that is not installed. */
void parlor_draw_cover(ParlorDisplay *display, const ParlorGame *game, ParlorRect rect,
                       float radius);

/* With a scrim on the left, for text. */
void parlor_draw_banner_art(ParlorDisplay *display, const ParlorGame *game, ParlorRect rect);

ParlorBannerChoice parlor_draw_banner(ParlorDisplay *display, const ParlorGame *game,
                                      ParlorRect rect);

/* `points_up` is for a selected card that is right under the banner. */
bool parlor_draw_game_card(ParlorDisplay *display, const ParlorGame *game, ParlorRect rect,
                           bool selected, bool points_up);

void parlor_draw_empty_place(ParlorDisplay *display, ParlorRect rect, const char *title);

/* A saved game, or a seat in a room. */
typedef struct ParlorResumeCard {
    const char *id, *label; /* of its button */
    const ParlorGame *game; /* NULL if it is not installed */
    const char *game_id, *summary, *detail;
    bool enabled;
} ParlorResumeCard;

bool parlor_draw_resume_card(ParlorDisplay *display, const ParlorResumeCard *card, ParlorRect rect);

#endif
