/* Bumpers. Knock the other pucks into the ring, which closes in. Each one that you burst is a
   point, and to burst with nobody's help costs one. Lengths are metres, and times ticks. */
#ifndef GAME_H
#define GAME_H

#include <parlor/plugin.h>
#include <parlor/scene.h>

enum {
    MOST_SEATS = 6,
    TICK_RATE = 60,
    LONGEST_MATCH = 600, /* seconds */
    AWAY_TICKS = 90,
    DASH_TICKS = 80, /* until the next one */
    CREDIT_TICKS = 120,
    FIRST_RING = 7,
    LAST_RING = 4,
    TOP_SPEED = 16
};

#define PUCK_RADIUS 0.6f

enum {
    OPTION_SECONDS
};

typedef struct Input {
    float x, y;
    bool dash;
} Input;

typedef struct Puck {
    ParlorVec3 position, velocity;
    int16_t points;
    uint8_t away, dash_wait;
    uint8_t pusher, credit; /* who touched it last, and how long that still counts */
} Puck;

/* The whole game: flat, with no pointers. */
typedef struct Game {
    uint8_t seats;
    uint16_t time_left;
    float ring; /* its radius */
    Puck pucks[MOST_SEATS];
} Game;

enum {
    EVENT_BUMP,
    EVENT_BURST
};

/* The data of both events. */
typedef struct Crash {
    ParlorVec3 position, velocity;
    uint8_t seat, by; /* the same seat, if it burst by itself */
} Crash;

extern const ParlorField game_fields[];
extern const ParlorEventType game_events[];
extern const ParlorControl game_controls[];
extern const ParlorRealtimeRules game_rules;
extern const ParlorBinding game_bindings[];
extern const ParlorScene game_scene;

void bot_drive(void *bot, const ParlorTick *tick, void *input);

#endif
