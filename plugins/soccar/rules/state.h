/* A match of Soccar: the world, with a clock and a score round it. */
#ifndef SC_STATE_H
#define SC_STATE_H

#include <parlor/fields.h>

#include "sim/world.h"

enum {
    SC_OPTION_MINUTES,
    SC_OPTION_MODE
};

typedef enum ScMode {
    SC_MATCH,
    SC_FREE_PLAY
} ScMode;

typedef enum ScPhase {
    SC_COUNTDOWN,
    SC_PLAY,
    SC_GOAL, /* the explosion, in which cars still drive, and then the replay */
    SC_OVER
} ScPhase;

enum {
    SC_TEAMS = 2,
    SC_MOST_MINUTES = 60,
    SC_COUNTDOWN_TICKS = 3 * SC_TICK_RATE,
    SC_OVERTIME_TICKS = 30 * 60 * SC_TICK_RATE,
    SC_EXPLOSION_TICKS = 3 * SC_TICK_RATE,
    SC_REPLAYED_TICKS = 21 * SC_TICK_RATE / 2,
    SC_SLOWED_TICKS = 6 * SC_TICK_RATE / 5, /* the last of those */
    SC_SLOWNESS = 3,
};

typedef struct ScState {
    ScWorld world;
    uint32_t clock;          /* ticks left */
    uint32_t overtime_clock; /* ticks played in overtime */
    uint32_t phase_ticks;    /* since the phase began */
    uint32_t replayed_ticks; /* how much play the replay of this goal shows */
    uint32_t score[SC_TEAMS];
    uint8_t phase, mode;
    bool overtime;

    /* Since the kickoff: who touched the ball last, and which other car before; or PARLOR_NULL. */
    uint8_t last_touch, touch_before;
    uint8_t team_touch[SC_TEAMS];     /* the last of each team */
    uint32_t touched_at[SC_MAX_CARS]; /* the world's tick, or 0 */
} ScState;

enum {
    SC_EVENT_KICKOFF, /* the countdown has ended */
    SC_EVENT_TOUCH,
    SC_EVENT_SHOT,
    SC_EVENT_SAVE,
    SC_EVENT_DEMOLITION,
    SC_EVENT_GOAL,
    SC_EVENT_OVERTIME,
};

/* A touch, a shot or a save. */
typedef struct ScTouch {
    uint8_t seat;
} ScTouch;

typedef struct ScDemolition {
    uint8_t attacker, victim;
} ScDemolition;

typedef struct ScGoal {
    ParlorVec3 pos;
    float speed;
    uint32_t score[SC_TEAMS];
    uint8_t team, scorer, assist; /* the seats may be PARLOR_NULL */
} ScGoal;

/* How many ticks it takes to show a replay of so many. */
static inline uint32_t sc_replay_length(uint32_t replayed)
{
    return replayed + (SC_SLOWNESS - 1) * (replayed < SC_SLOWED_TICKS ? replayed : SC_SLOWED_TICKS);
}

/* As the clock shows them. */
static inline uint32_t sc_seconds_left(const ScState *state)
{
    return (state->clock + SC_TICK_RATE - 1) / SC_TICK_RATE;
}

/* The sign of y at the goal that a team attacks. */
static inline float sc_attack_sign(int team)
{
    return team == 0 ? 1.0f : -1.0f;
}

#endif
