/* The commands of `parlor` and `parlor-server`, and what they share. */
#ifndef PARLOR_COMMANDS_COMMANDS_H
#define PARLOR_COMMANDS_COMMANDS_H

#include "commands/arguments.h"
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

    /* And those of `bench launcher`, and of `bench replay FILE`. */
    bool (*measure_launcher)(const ParlorContext *context, json_t *figures, ParlorError *error);
    bool (*measure_replay)(const ParlorContext *context, json_t *figures, ParlorError *error);
} ParlorGraphics;

struct ParlorContext {
    ParlorArguments arguments;
    ParlorCatalog *catalog;
    const ParlorGraphics *graphics; /* may be NULL */
    ParlorRebuilds *rebuilds;       /* with --dev */
};

/* Runs the command line, and returns the exit status. */
int parlor_main(int argc, char **argv, const ParlorGraphics *graphics);

/* The words after the command's name. */
int parlor_word_count(const ParlorContext *context);
const char *parlor_word(const ParlorContext *context, int index);

/* The game that the first word names, set up with every --set. */
const ParlorGame *parlor_chosen_game(const ParlorContext *context, ParlorSetup *setup,
                                     ParlorError *error);

/* Is the word a path, and not a game's id? */
bool parlor_names_plugin_file(const char *word);

/* From --seed, or else unpredictable. */
ParlorSeed parlor_chosen_seed(const ParlorContext *context);

ParlorBotLimits parlor_chosen_limits(const ParlorContext *context, int usual_threads);

/* Prints one line, and takes the JSON. */
void parlor_print_json(json_t *json);

/* At one screen. */
int parlor_most_people(const ParlorGame *game);

/* A match of those players, seated anew by the seed unless their order is fixed. */
ParlorMatch *parlor_seated_match(const ParlorGame *game, const ParlorSetup *setup,
                                 const ParlorSeed *seed, const ParlorSeatInfo *players, bool fixed);

/* A match of people in those seats and bots of one kind in the others, seated anew by the seed. */
ParlorMatch *parlor_local_match(const ParlorGame *game, const ParlorSetup *setup,
                                const ParlorSeed *seed, ParlorSeats people,
                                const ParlorBotType *bots);

/* The same players and options, with a new seed. */
ParlorMatch *parlor_rematch(const ParlorContext *context, const ParlorMatch *match);

/* The usual bots, and one person in seat 0. */
ParlorMatch *parlor_unshuffled_match(const ParlorGame *game, const ParlorSetup *setup,
                                     const ParlorSeed *seed);

bool parlor_command_launcher(const ParlorContext *context, ParlorError *error);
bool parlor_command_play(const ParlorContext *context, ParlorError *error);
bool parlor_command_games(const ParlorContext *context, ParlorError *error);
bool parlor_command_match(const ParlorContext *context, ParlorError *error);
bool parlor_command_tournament(const ParlorContext *context, ParlorError *error);
bool parlor_command_replay(const ParlorContext *context, ParlorError *error);
bool parlor_command_check(const ParlorContext *context, ParlorError *error);
bool parlor_command_new(const ParlorContext *context, ParlorError *error);
bool parlor_command_decide(const ParlorContext *context, ParlorError *error);
bool parlor_command_history(const ParlorContext *context, ParlorError *error);
bool parlor_command_engine(const ParlorContext *context, ParlorError *error);
bool parlor_command_serve(const ParlorContext *context, ParlorError *error);
bool parlor_command_worker(const ParlorContext *context, ParlorError *error);
bool parlor_command_host(const ParlorContext *context, ParlorError *error);
bool parlor_command_join(const ParlorContext *context, ParlorError *error);
bool parlor_command_bench(const ParlorContext *context, ParlorError *error);

#endif
