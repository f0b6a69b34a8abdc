/* The table of commands, from which the help, the manual page and completion are made. */
#ifndef PARLOR_COMMANDS_FORMS_H
#define PARLOR_COMMANDS_FORMS_H

#include "commands/commands.h"

#define PARLOR_FLAGS_EVERYWHERE (PARLOR_FLAG(HELP) | PARLOR_FLAG(PLUGIN))

/* `words` is also read by completion: a word in capitals stands for a value, a|b is either word,
   " | " parts whole forms, brackets hold what may be left out, and ... repeats a word. */
typedef struct ParlorForm {
    const char *name, *words, *summary, *example;
    int least_words, most_words;
    ParlorFlags flags;
    bool (*run)(const ParlorContext *context, ParlorError *error);
} ParlorForm;

typedef struct ParlorForms {
    const ParlorForm *launcher, *commands;
    int count;
} ParlorForms;

ParlorForms parlor_forms(void);

void parlor_print_help(const ParlorForm *command);

/* In roff, for man. */
void parlor_print_manual(void);

bool parlor_command_complete(const ParlorContext *context, ParlorError *error);

#endif
