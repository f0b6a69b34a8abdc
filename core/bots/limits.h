/* What any bot is allowed, and what it answers. */
#ifndef PARLOR_BOTS_LIMITS_H
#define PARLOR_BOTS_LIMITS_H

#include <parlor/base.h>
#include <stdatomic.h>

enum {
    PARLOR_DEFAULT_MOVE_MS = 1000,
    PARLOR_MOST_MOVE_MS = 3600000,
    PARLOR_MOST_EFFORT = 100000000
};

typedef struct ParlorBotLimits {
    int move_ms; /* 0 for the default */
    int effort;  /* if not 0, in place of a time limit */
    int threads; /* 0 for one */

    /* For outside bots. */
    bool echoes_log;               /* to standard error */
    struct ParlorConsole *console; /* NULL unless somebody watches */

    /* A cap on a whole turn, in place of the game's. With no `move_ms`, the default is then only
     * advice. */
    int turn_seconds;

    /* Or NULL. Once it is set the bot answers soon, with a move that is not to be played. */
    const atomic_bool *stop;
} ParlorBotLimits;

static inline bool parlor_is_stopped(ParlorBotLimits limits)
{
    return limits.stop && atomic_load(limits.stop);
}

/* Seconds for one decision. The two differ where a game caps a whole turn. */
typedef struct ParlorTime {
    double limit, advised;
} ParlorTime;

typedef struct ParlorAnswer {
    ParlorAction action;
    double seconds;

    /* NULL, or what the bot did wrong; it lasts as long as the bot. Lines after the first give
       details. All are safe for a terminal. */
    const char *fault;
} ParlorAnswer;

static inline double parlor_move_seconds(ParlorBotLimits limits)
{
    return (limits.move_ms ? limits.move_ms : PARLOR_DEFAULT_MOVE_MS) / 1000.0;
}

static inline ParlorTime parlor_move_time(ParlorBotLimits limits)
{
    return (ParlorTime){parlor_move_seconds(limits), parlor_move_seconds(limits)};
}

/* The part of a time limit that is for thinking; the rest is for winding up. */
static inline double parlor_thinking_seconds(double limit)
{
    return limit < 0.2 ? 0.9 * limit : limit - 0.02;
}

#endif
