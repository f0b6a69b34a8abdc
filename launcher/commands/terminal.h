/* Any turn-based game, played in a terminal. */
#ifndef PARLOR_COMMANDS_TERMINAL_H
#define PARLOR_COMMANDS_TERMINAL_H

#include "commands/commands.h"
#include "commands/lines.h"
#include "commands/prompt.h"

enum {
    PARLOR_MOST_TYPED_BYTES = 1024
};

/* Takes the match, and plays until it ends or the person leaves. */
bool parlor_terminal_play(const ParlorContext *context, ParlorOpening *opening,
                          ParlorLineReader *input, ParlorError *error);

/* The launcher where there is no display. */
bool parlor_terminal_menu(const ParlorContext *context, ParlorError *error);

#endif
