/* Bots. One instance plays one seat of one game, on a thread of the host's. It gets its seat's view
   and nothing more. */
#ifndef PARLOR_BOT_H
#define PARLOR_BOT_H

#include <parlor/realtime.h>

typedef struct ParlorBotSetup {
    uint32_t size;
    int32_t seat;
    const ParlorTurnRules *rules; /* NULL in a real-time game */
    const ParlorSetup *game;
    const char *assets;                  /* the plugin's folder */
    const ParlorRealtimeRules *realtime; /* NULL in a turn-based game */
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

/* Valid during one call of `drive`. */
typedef struct ParlorTick {
    uint32_t size;
    int32_t seat;
    const void *state;
    ParlorChance *chance; /* the bot's own */
} ParlorTick;

/* A table of these ends with {0}, and runs from weak to strong. */
typedef struct ParlorBotType {
    const char *name;         /* "easy", "medium" and "hard" are the levels that players pick */
    const char *label, *help; /* message ids */

    /* In a turn-based game: returns one of `turn->legal`. `bot` is from `create`, or NULL. */
    ParlorAction (*think)(void *bot, const ParlorTurn *turn);

    /* NULL for a bot that keeps nothing between turns. Read any assets here: where a Lua bot asks
       for its advice, no file can be opened later. */
    void *(*create)(const ParlorBotSetup *setup);
    void (*destroy)(void *bot);

    /* In a real-time game: fills in a zeroed input for the next tick. It is not asked in an
       interlude, and in live play a bot that is late misses ticks and keeps its last input. */
    void (*drive)(void *bot, const ParlorTick *tick, void *input);
    uint32_t spare[8];
} ParlorBotType;

#endif
