/* A game's options. The launcher's set-up screen and `--set` are built from this description. */
#ifndef PARLOR_OPTIONS_H
#define PARLOR_OPTIONS_H

#include <parlor/base.h>
#include <string.h>

enum {
    PARLOR_MAX_OPTIONS = 32,
    PARLOR_MAX_SET_MEMBERS = 16,
    PARLOR_MAX_FILE_BYTES = 65536, /* of all the files of a setup together, as UTF-8 */
};

typedef enum ParlorOptionType {
    PARLOR_OPTION_INT,
    PARLOR_OPTION_BOOL,
    PARLOR_OPTION_CHOICE,

    /* From `min` to `max` different choices, written "a,b,c", or else none. The first of `choices`
       is the word for none, such as "random". Bit 0 of the value stands for the second. */
    PARLOR_OPTION_SET,

    /* A folder with the text files that `choices` names. The host reads them and keeps their
       contents with the match: see `parlor_setup_file`. The value is 0 if none was given. */
    PARLOR_OPTION_FOLDER,
} ParlorOptionType;

typedef struct ParlorSetup ParlorSetup;

/* A table of these ends with {0}. */
typedef struct ParlorOption {
    const char *name;         /* in scripts and files */
    const char *label, *help; /* message ids */
    ParlorOptionType type;
    int32_t initial;            /* for a choice, its index */
    int32_t min, max, step;     /* INT; `step` is for the set-up screen, and 0 means 1 */
    const char *const *choices; /* CHOICE, SET and FOLDER; ends with NULL */
    const char *const *labels;  /* message ids for the choices; NULL if they are their own */
    bool prominent;             /* on the set-up screen, not behind More */

    /* False hides it on the set-up screen, where it would change nothing. May be NULL. */
    bool (*applies)(const ParlorSetup *setup);
    uint32_t spare[6];
} ParlorOption;

/* What a game is started with. The host has checked all of it against the description. */
struct ParlorSetup {
    uint32_t size; /* sizeof(ParlorSetup) */
    int32_t seats;
    int32_t rules_version;               /* older than the plugin's when an old match replays */
    int32_t options[PARLOR_MAX_OPTIONS]; /* in the order of the table */
    const char *files; /* one text after another, each with its terminator; or NULL */
};

/* A file of a FOLDER option, by its index in `choices`: UTF-8 with no byte order mark. It is NULL
   if no folder was given. */
static inline const char *parlor_setup_file(const ParlorSetup *setup, int option, int index)
{
    if (setup->options[option] == 0)
        return NULL;
    const char *text = setup->files + setup->options[option] - 1;
    while (index-- > 0)
        text += strlen(text) + 1;
    return text;
}

#endif
