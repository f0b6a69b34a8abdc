/* Cars and ball at 120 Hz. The world is one flat struct, and a step depends on nothing else.
   Lengths are centimetres, z is up, and blue defends negative y. docs/soccar-physics.md has more.
 */
#ifndef SC_WORLD_H
#define SC_WORLD_H

#include <parlor/math.h>

enum {
    SC_TICK_RATE = 120,
    SC_MAX_CARS = 8,
    SC_WHEELS = 4,
    SC_PADS = 34,
    SC_RESPAWN_TICKS = 3 * SC_TICK_RATE
};

#define SC_DT (1.0f / SC_TICK_RATE)
#define SC_GRAVITY 650.0f
#define SC_BALL_RADIUS 91.25f
#define SC_BALL_REST_Z 93.15f
#define SC_STARTING_FUEL (100.0f / 3)

/* What the bots must know to plan. Thrusts are accelerations. */
#define SC_TOP_SPEED 2300.0f
#define SC_FUEL_PER_SECOND (100.0f / 3)
#define SC_GROUND_THRUST (2975.0f / 3)
#define SC_AIR_THRUST (3175.0f / 3)
#define SC_JUMP_SPEED (875.0f / 3)
#define SC_JUMP_THRUST (4375.0f / 3)
#define SC_BALL_DRAG 0.99974621f /* the share of its speed that it keeps in a tick */
#define SC_BALL_TOP_SPIN 6.0f
#define SC_BALL_RESTITUTION 0.6f /* against the arena, like the friction */
#define SC_BALL_FRICTION 0.35f
#define SC_BALL_CONTACT_GAP 1.905f
#define SC_SLOWEST_BOUNCE 10.0f /* slower impacts do not rebound */
#define SC_PUSH_OUT 0.8f        /* the share of an overlap that a tick undoes */

/* Axes are from -1 to 1. Positive steers and yaws right, lifts the nose, and rolls right. */
typedef struct ScControls {
    float throttle, steer, pitch, yaw, roll;
    bool jump, boost, handbrake;
    bool reset_ball; /* for the rules of free play */
} ScControls;

typedef struct ScBody {
    ParlorVec3 pos, vel, spin;
} ScBody;

typedef struct ScAxes {
    ParlorVec3 forward, right, up; /* right is up x forward */
} ScAxes;

/* Set in one tick for the next, which is why throttle and steering act a tick late. */
typedef struct ScTyres {
    float side_grip[SC_WHEELS], rolling_grip[SC_WHEELS];
    float steer_angle, drive, brake_limit;
    float handbrake; /* 0 to 1 */
} ScTyres;

typedef struct ScJump {
    bool held, jumping, jumped, doubled, dodged, dodging;
    uint8_t jump_ticks, air_ticks, dodge_ticks; /* they stop at 255 */
    bool flipping;                              /* from the roof back onto the wheels */
    float flip_seconds, flip_direction;
    float dodge_forward, dodge_right;
} ScJump;

/* The simulation counts jumps, dodges and demolitions, and the rules the rest. */
typedef struct ScStats {
    uint32_t goals, assists, shots, saves, demolitions, touches, aerial_touches, jumps, dodges;
} ScStats;

typedef struct ScCar {
    ScBody body;
    ScAxes axes;
    ScTyres tyres;
    ScJump jump;
    float fuel;                /* 0 to 100 */
    ParlorVec3 touched_normal; /* of the arena, if `touched_arena` */
    bool touched_arena;        /* with its body, in the last tick */
    bool on_ground, kicked_ball, supersonic;
    uint8_t supersonic_ticks;
    uint8_t boost_ticks; /* of this burst; 0 when not boosting */
    uint8_t bumped_car, bump_cooldown;
    uint8_t pad; /* the one it was on, from 1; or 0 */
    bool demolished;
    uint16_t respawn_ticks;
    uint8_t team; /* 0 is blue: the even seats */
    ScStats stats;
} ScCar;

typedef struct ScWorld {
    uint32_t tick, seed;
    int32_t car_count;
    ScBody ball;    /* it sleeps, even in the air, while it has no velocity and no spin */
    bool ball_gone; /* it has burst, and nothing touches it */
    uint16_t pad_ticks[SC_PADS]; /* until each is back */
    ScCar cars[SC_MAX_CARS];
} ScWorld;

typedef struct ScPad {
    int16_t x, y;
    bool big;
} ScPad;

extern const ScPad sc_pads[SC_PADS];

/* The cars that something happened to in a tick, a bit each. */
typedef struct ScReport {
    ParlorSeats touched_ball, bumped, demolished;
} ScReport;

/* Takes controls for each car. Axes out of range are clamped, and NaN is 0. */
ScReport sc_step(ScWorld *world, const ScControls *controls);

/* Starts a car afresh but for its fuel, team and stats. `forward` and `up` need only not be
 * parallel. */
void sc_place_car(ScCar *car, ScBody body, ParlorVec3 forward, ParlorVec3 up);

/* How far each wheel's hub is above the car's centre of mass; the front pair first, right before
   left. For drawing. */
void sc_wheel_heights(const ScCar *car, float heights[SC_WHEELS]);

/* Puts the ball and the cars on their spots, which follow from the seed and the tick. */
void sc_kick_off(ScWorld *world);

/* The team that has scored, 0 or 1, or -1. */
int sc_scoring_team(const ScWorld *world);

#endif
