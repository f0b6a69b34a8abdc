/* The Bots tab's list of tournaments, and the head of the chosen one. */
#ifndef PARLOR_SCREENS_BOTS_CARDS_H
#define PARLOR_SCREENS_BOTS_CARDS_H

#include "screens/bots/desk.h"

enum {
    PARLOR_TOURNAMENT_HEAD_HEIGHT = 104
};

float parlor_tournament_list_height(const ParlorBoard *board, float width);

/* Returns the id of one that was picked, or 0. */
int64_t parlor_draw_tournament_list(ParlorDisplay *display, const ParlorCatalog *catalog,
                                    const ParlorBoard *board, ParlorRect room);

/* What it is, how far it has come, and the button that stops it or plays on. */
void parlor_draw_tournament_head(ParlorDisplay *display, const ParlorCatalog *catalog,
                                 ParlorDesk *desk, const ParlorBoard *board, ParlorRect rect);

const ParlorTournamentEntry *parlor_board_entry(const ParlorBoard *board);

#endif
