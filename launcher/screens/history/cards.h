/* The pieces of the History tab. */
#ifndef PARLOR_SCREENS_HISTORY_CARDS_H
#define PARLOR_SCREENS_HISTORY_CARDS_H

#include "screens/history/pictures.h"
#include "screens/history/tasks.h"

typedef struct ParlorMatchCard {
    ParlorDisplay *display;
    ParlorAlbum *album;
    const ParlorCatalog *catalog;
    const ParlorStoredMatch *stored;
} ParlorMatchCard;

void parlor_draw_match_row(const ParlorMatchCard *card, ParlorRect rect);

/* All about the match, and its buttons. Returns what was asked for. */
ParlorTaskKind parlor_draw_match_panel(const ParlorMatchCard *card, ParlorRect rect);

/* The id of the panel's first button. */
const char *parlor_match_panel_lead(const ParlorStoredMatch *stored);

/* In place of a list with nothing in it. Returns the room for buttons under the words. */
ParlorRect parlor_draw_no_matches(ParlorDisplay *display, const GPtrArray *games, ParlorRect rect,
                                  const char *title, const char *text);

/* A dialog with a line for each file that was refused. False when it is closed. */
bool parlor_draw_refusals(ParlorDisplay *display, const GPtrArray *refusals);

#endif
