/* A legal list as a few buttons at a time. Actions that start with the same words are one button,
   which opens them: "Bid 3 …" leads to "Bid 3 4". */
#ifndef PARLOR_STAGE_PLAIN_CHOICES_H
#define PARLOR_STAGE_PLAIN_CHOICES_H

#include <glib.h>
#include <parlor/rules.h>

enum {
    PARLOR_FEW_CHOICES = 18, /* so many are shown as they are */
    PARLOR_MOST_CHOICES = 36
};

typedef struct ParlorWritten {
    char text[PARLOR_ACTION_TEXT];
    int index; /* in the legal list */
    int verb;  /* the index of the first action with its first word */
} ParlorWritten;

/* A run of the written actions. If it has one, choosing it plays that. */
typedef struct ParlorChoice {
    int first, count;
} ParlorChoice;

typedef struct ParlorChoices {
    ParlorChoice of[PARLOR_MOST_CHOICES];
    int count;
} ParlorChoices;

/* ParlorWritten: the legal actions that start with `typed`, those that are alike together. */
GArray *parlor_write_actions(const ParlorTurnRules *rules, const ParlorAction *legal, int count,
                             const char *typed);

ParlorChoices parlor_open_choice(const GArray *written, ParlorChoice opened);

/* Free with g_free. */
char *parlor_choice_label(const GArray *written, ParlorChoice choice);

#endif
