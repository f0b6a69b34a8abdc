/* Bots for a turn-based game. One instance plays one seat of one game, on a thread of the host's.
   It gets its seat's view and nothing more. */
#ifndef PARLOR_BOT_H
#define PARLOR_BOT_H

#include <parlor/rules.h>

typedef struct ParlorBotSetup {
    uint32_t size;
    int32_t seat;
    const ParlorTurnRules *rules;
    const ParlorSetup *game;
    const char *assets; /* the plugin's folder */
} ParlorBotSetup;

/* Valid during one call of `think`. */
typedef struct ParlorTurn ParlorTurn;
struct ParlorTurn {
    uint32_t size;
    int32_t seat;
    const void *view;
    const ParlorAction *legal;
    int32_t legal_count;
    int32_t history_count;
    const ParlorEvent *history; /* all events so far, as this seat saw them */
    ParlorChance *chance;       /* the bot's own: it says nothing about the game's */
    int32_t effort;             /* if not 0, search this many iterations, however long it takes */
    int32_t threads;            /* how many it may use */

    /* If not NULL, a bot that mixes its play writes the probability of each legal action here. */
    double *policy;

    /* True when time is nearly up or the answer is no longer wanted. Any thread. */
    bool (*must_stop)(const ParlorTurn *turn);
};

/* A table of these ends with {0}, and runs from weak to strong. */
typedef struct ParlorBotType {
    const char *name;         /* "easy", "medium" and "hard" are the levels that players pick */
    const char *label, *help; /* message ids */
    ParlorAction (*think)(void *bot, const ParlorTurn *turn);

    /* NULL for a bot that keeps nothing between turns. */
    void *(*create)(const ParlorBotSetup *setup);
    void (*destroy)(void *bot);
} ParlorBotType;

#endif
