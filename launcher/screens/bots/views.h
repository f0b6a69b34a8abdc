/* The ways to look at the tournament on a board. */
#ifndef PARLOR_SCREENS_BOTS_VIEWS_H
#define PARLOR_SCREENS_BOTS_VIEWS_H

#include "screens/bots/desk.h"

/* These return true, and set `query`, when the player asks for the games behind a figure. */
bool parlor_draw_standings(ParlorDisplay *display, const ParlorBoard *board, ParlorRect room,
                           ParlorGameQuery *query);
bool parlor_draw_cross_table(ParlorDisplay *display, const ParlorBoard *board, ParlorRect room,
                             ParlorGameQuery *query);

/* One page, which it writes into `query`. Returns the number of a game to watch, or -1. */
int parlor_draw_game_list(ParlorDisplay *display, const ParlorBoard *board, ParlorRect room,
                          ParlorGameQuery *query);

/* A row that lights up when it is pointed at. True when it is used. */
bool parlor_touch_row(ParlorDisplay *display, const char *id, ParlorRect rect, const char *tooltip);

/* A bot's shape and colour, cut from the left of the row. */
void parlor_draw_entrant_badge(ParlorDisplay *display, int bot, ParlorRect *row);

#endif
