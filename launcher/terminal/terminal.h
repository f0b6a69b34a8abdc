/* Any turn-based game, played in a terminal. */
#ifndef PARLOR_TERMINAL_TERMINAL_H
#define PARLOR_TERMINAL_TERMINAL_H

#include "context/visit.h"
#include "terminal/lines.h"
#include "terminal/prompt.h"

enum {
    PARLOR_MOST_TYPED_BYTES = 1024
};

/* Takes the match, and plays until it ends or the person leaves. */
bool parlor_terminal_play(const ParlorContext *context, ParlorOpening *opening,
                          ParlorLineReader *input, ParlorError *error);

/* Starts the visit to a room, and ends it. */
bool parlor_visit_in_terminal(const ParlorContext *context, const ParlorErrand *errand,
                              ParlorSessionDesc desc, ParlorError *error);

/* The launcher where there is no display. */
bool parlor_terminal_menu(const ParlorContext *context, ParlorError *error);

#endif
