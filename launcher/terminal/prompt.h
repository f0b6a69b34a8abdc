/* A turn-based match in words, and the moves that are typed for it. */
#ifndef PARLOR_TERMINAL_PROMPT_H
#define PARLOR_TERMINAL_PROMPT_H

#include "match/match.h"

typedef struct ParlorPrompt {
    const ParlorMatch *match;
    const void *view;
    int seat;
} ParlorPrompt;

void parlor_print_events(const ParlorMatch *match, const ParlorEvent *events, int count);
void parlor_print_result(const ParlorRecord *record);
void parlor_print_rules(const ParlorGame *game);

/* The view and the legal moves, and then the prompt. */
void parlor_ask_for_move(ParlorPrompt prompt);
void parlor_print_prompt(ParlorPrompt prompt);
void parlor_print_moves(ParlorPrompt prompt);

/* A move's text, or its number in the list. */
bool parlor_read_move(ParlorPrompt prompt, const char *words, ParlorAction *action,
                      ParlorError *why);

#endif
