/* A game's options. The launcher's set-up screen and `--set` are built from this description. */
#ifndef PARLOR_OPTIONS_H
#define PARLOR_OPTIONS_H

#include <parlor/base.h>

enum {
    PARLOR_MAX_OPTIONS = 32
};

typedef enum ParlorOptionType {
    PARLOR_OPTION_INT,
    PARLOR_OPTION_BOOL,
    PARLOR_OPTION_CHOICE,
} ParlorOptionType;

/* A table of these ends with {0}. */
typedef struct ParlorOption {
    const char *name;         /* in scripts and files */
    const char *label, *help; /* message ids */
    ParlorOptionType type;
    int32_t initial;            /* for a choice, its index */
    int32_t min, max, step;     /* INT; `step` is for the set-up screen, and 0 means 1 */
    const char *const *choices; /* CHOICE; ends with NULL */
    const char *const *labels;  /* message ids for the choices; NULL if they are their own */
    bool prominent;             /* on the set-up screen, not behind More */
} ParlorOption;

/* What a game is started with. The host has checked all of it against the description. */
typedef struct ParlorSetup {
    uint32_t size;
    int32_t seats;
    int32_t rules_version;               /* older than the plugin's when an old match replays */
    int32_t options[PARLOR_MAX_OPTIONS]; /* in the order of the table */
} ParlorSetup;

#endif
