/* What every command is given: its command line, the games, and the means to draw. */
#ifndef PARLOR_CONTEXT_CONTEXT_H
#define PARLOR_CONTEXT_CONTEXT_H

#include "context/arguments.h"
#include "plugin/rebuilds.h"
#include "table/table.h"

typedef struct ParlorContext ParlorContext;

/* A match that is about to be played, or a room. */
typedef struct ParlorOpening {
    ParlorMatch *match;
    ParlorSaveMark mark;
    bool again;                  /* a rematch, which needs no introduction */
    bool replay;                 /* it is finished, and to be watched */
    bool in_room;                /* and the room must not be left for a match from there */
    struct ParlorErrand *errand; /* in place of a match: a room to go to */
    char *refusal;               /* or why the last one was not reached */
    bool stored;                 /* it is finished, and must not be saved again */
    ParlorRemains *remains;      /* for its table */
} ParlorOpening;

/* All that needs a window. `parlor-server` has none of it. */
typedef struct ParlorGraphics {
    bool (*has_display)(void);

    /* The launcher or, if `opening` is not NULL, that match, which it takes unless it fails. */
    bool (*run)(const ParlorContext *context, ParlorOpening *opening, ParlorError *error);

    bool (*screenshot)(const ParlorContext *context, ParlorError *error);

    /* Adds the figures of `bench --frames` for a game. */
    bool (*measure_frames)(const ParlorContext *context, const ParlorGame *game, json_t *figures,
                           ParlorError *error);

    /* And those of `bench launcher`, `bench replay FILE` and `bench history`. */
    bool (*measure_launcher)(const ParlorContext *context, json_t *figures, ParlorError *error);
    bool (*measure_replay)(const ParlorContext *context, json_t *figures, ParlorError *error);
    bool (*measure_history)(const ParlorContext *context, json_t *figures, ParlorError *error);
} ParlorGraphics;

struct ParlorContext {
    ParlorArguments arguments;
    ParlorCatalog *catalog;
    const ParlorGraphics *graphics; /* may be NULL */
    ParlorRebuilds *rebuilds;       /* with --dev */
};

/* The words after the command's name. */
int parlor_word_count(const ParlorContext *context);
const char *parlor_word(const ParlorContext *context, int index);

/* The game that the first word names, set up with every --set. */
const ParlorGame *parlor_chosen_game(const ParlorContext *context, ParlorSetup *setup,
                                     ParlorError *error);

/* The same for a game that was named in another way. */
bool parlor_chosen_setup(const ParlorContext *context, const ParlorGame *game, ParlorSetup *setup,
                         ParlorError *error);

/* Opens the window if it can and may. False if the terminal is to take its place, as the person
   has then been told; otherwise `done` says how it went. */
bool parlor_try_window(const ParlorContext *context, ParlorOpening *opening, bool *done,
                       ParlorError *error);

/* From --seed, or else unpredictable. */
ParlorSeed parlor_chosen_seed(const ParlorContext *context);

ParlorBotLimits parlor_chosen_limits(const ParlorContext *context, int usual_threads);

/* Prints one line, and takes the JSON. */
void parlor_print_json(json_t *json);

#endif
