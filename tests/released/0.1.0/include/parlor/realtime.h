/* The rules of a real-time game: one flat struct, stepped at a fixed rate from one input a seat.

   They are as pure as turn-based rules, and have no secrets. After set-up their chance is a
   function of the state. They must give the same bits in every build: keep to <parlor/math.h>. */
#ifndef PARLOR_REALTIME_H
#define PARLOR_REALTIME_H

#include <parlor/rules.h>

enum {
    PARLOR_MAX_CONTROLS = 16,
    PARLOR_MAX_INPUT_BYTES = 128,
    PARLOR_MAX_TICK_RATE = 1000,
};

/* A member of the game's input struct: a float from -1 to 1, or a bool. A table of these ends with
   {0}. Once a game is released, add to it only at the end. */
typedef struct ParlorControl {
    const char *name;
    uint32_t offset;
    bool is_button;
    float odds; /* how often random play holds a button */
    uint32_t spare[8];
} ParlorControl;

/* As in {PARLOR_AXIS(Input, steer)} and {PARLOR_BUTTON(Input, fire, 0.2f)}. */
#define PARLOR_AXIS(Input, member) .name = #member, .offset = offsetof(Input, member)
#define PARLOR_BUTTON(Input, member, how_often) \
    PARLOR_AXIS(Input, member), .is_button = true, .odds = (how_often)

typedef enum ParlorPace {
    PARLOR_PACE_PLAYING,
    PARLOR_PACE_INTERLUDE, /* a show: the host may run its ticks at once, with no input */
    PARLOR_PACE_OVER,
} ParlorPace;

/* What a client online knows when it draws a tick. All three are states. */
typedef struct ParlorOutlook {
    uint32_t size;
    int32_t seat;          /* the viewer's, or PARLOR_SPECTATOR */
    const void *before;    /* as the tick before was drawn */
    const void *predicted; /* this tick, with no smoothing */
    const void *confirmed; /* the server's latest, most often of an earlier tick */
} ParlorOutlook;

typedef struct ParlorRealtimeRules {
    uint32_t size;                 /* sizeof(ParlorRealtimeRules) */
    uint32_t state_bytes;          /* sizeof your state */
    const ParlorField *fields;     /* of the state */
    int32_t tick_rate;             /* a second */
    uint32_t input_bytes;          /* sizeof your input struct, for one seat */
    const ParlorControl *controls; /* of that struct */

    /* Starts a game in a zeroed state. Draw a seed into the state for any later chance. */
    void (*setup)(void *state, const ParlorSetup *setup, ParlorChance *chance,
                  ParlorEvents *events);

    /* One tick of a game that is not over. `inputs` is an array with one input for each seat, all
       in range. */
    void (*step)(void *state, const void *inputs, ParlorEvents *events);

    /* Is the game being played, in a pause of its own, or over? */
    ParlorPace (*pace)(const void *state);

    /* A seat's score, as if the game ended now. */
    int (*score)(const void *state, int seat);

    /* All that follows may be NULL. */

    /* Practice, with no end: it is not saved, and bots cannot play it out. */
    bool (*is_endless)(const ParlorSetup *setup);

    /* As in ParlorTurnRules. An event's `show_ms` is not used. */
    ParlorSeats (*winners)(const void *state);
    const ParlorEventType *events;
    void (*tell_event)(const ParlorEvent *event, ParlorLines *lines);
    ParlorMessage (*tell_progress)(const void *state);
    bool (*complete)(void *state, const void *given, ParlorMessage *why);

    /* Online, a client runs this in place of `step`. It leaves out what only the server may decide,
       such as a goal, and is otherwise the same. */
    void (*predict)(void *state, const void *inputs, ParlorEvents *events);

    /* Online, amends the smoothed copy of a predicted state before it is drawn. Smoothing goes on
       from what this leaves, so a value that is set to the predicted one jumps there. */
    void (*present)(void *shown, const ParlorOutlook *outlook);

    /* Draws the state's seed afresh, for somebody who plays on from a replay. */
    void (*reseed)(void *state, ParlorChance *chance);
} ParlorRealtimeRules;

#endif
