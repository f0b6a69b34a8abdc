/* A turn-based match in words, and asking a person for their moves, alone or in a room. */
#ifndef PARLOR_TERMINAL_PROMPT_H
#define PARLOR_TERMINAL_PROMPT_H

#include "terminal/moves.h"

void parlor_print_events(const ParlorMatch *match, const ParlorEvent *events, int count);
void parlor_print_view(ParlorTypedChoice choice);
void parlor_print_result(const ParlorRecord *record);
void parlor_print_rules(const ParlorGame *game);

typedef struct ParlorPrompter {
    ParlorTypedChoice choice;
    int asked_move;               /* the seat's move that has been asked for, or -1 */
    bool numbered;                /* the numbers of its choices have been shown */
    const ParlorHelpPage *lesson; /* comes with the next move, in a first game */
    int lessons_left;
} ParlorPrompter;

/* Teaches the game if no match of it is stored, so call it before this one is. */
ParlorPrompter parlor_prompter(const ParlorGame *game);

/* For a seat that must act: the view and the moves if they are new, and the prompt unless it is
   still the last thing on the screen. */
void parlor_ask_for_move(ParlorPrompter *prompter);

typedef enum ParlorTyped {
    PARLOR_TYPED_MOVE,
    PARLOR_TYPED_QUESTION, /* such as `list`, and it has been answered */
    PARLOR_TYPED_OTHER,    /* `why` says why it is no move */
} ParlorTyped;

ParlorTyped parlor_read_typed(ParlorPrompter *prompter, const char *words, ParlorAction *action,
                              ParlorError *why);

bool parlor_asks_for_help(const char *words);

#endif
