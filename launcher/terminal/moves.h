/* The legal moves of a seat, as they are listed and typed. */
#ifndef PARLOR_TERMINAL_MOVES_H
#define PARLOR_TERMINAL_MOVES_H

#include "match/match.h"

typedef struct ParlorTypedChoice {
    const ParlorMatch *match;
    const void *view;
    int seat;
} ParlorTypedChoice;

/* A few moves get numbers. Many are gathered by their words, and then it returns false. */
bool parlor_list_moves_briefly(ParlorTypedChoice choice);

/* Each with its number and, if they are few, with what it means. */
void parlor_list_moves(ParlorTypedChoice choice);

/* A move's text, in which the first word may be left out if only one move fits the rest. */
bool parlor_read_move(ParlorTypedChoice choice, const char *words, ParlorAction *action,
                      ParlorError *why);

/* A move's number in the list. */
bool parlor_read_move_number(ParlorTypedChoice choice, const char *words, ParlorAction *action);

#endif
