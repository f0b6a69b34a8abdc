/* What the parts of a bot share. A bot makes a plan 15 times a second, and steers by it in every
   tick. A manoeuvre takes the controls from the plan until it is over. */
#ifndef SC_BOT_H
#define SC_BOT_H

#include <parlor/chance.h>

#include "bots/forecast.h"
#include "bots/plan_view.h"
#include "rules/state.h"

#define SC_ENGINE_SPEED 1410.0f  /* the most without boost */
#define SC_ROLLING_REACH 135.0f  /* the highest ball that a car hits well from its wheels */
#define SC_JUMPING_REACH 290.0f  /* and with one jump */
#define SC_TOUCH_DISTANCE 150.0f /* between the centres of car and ball, roughly */
#define SC_NEVER 99.0f           /* seconds */

/* What sets the levels apart. */
typedef struct ScSkills {
    float top_speed;
    float reach; /* the highest ball that it goes for */
    bool boosts, jumps, defends;
    bool flips_for_speed;
    bool reads_opponents; /* and leaves a ball that they will win */
    bool rotates;
    bool rehearses; /* its strikes */
} ScSkills;

/* A meeting with the ball. */
typedef struct ScShot {
    uint32_t tick;
    ParlorVec3 ball;
    ParlorVec3 push; /* the direction to hit it in, seen from above */
    float slack;     /* how far off that may be, as an angle */
    bool rolling;    /* so that the car need not time its arrival */
} ScShot;

/* How to hit the ball. Leads are in seconds before the touch. */
typedef struct ScStrike {
    float steer; /* until it jumps */
    bool boost;
    float jump_lead, dodge_lead;

    float height;     /* to jump to */
    float give_up_at; /* seconds after it began */
} ScStrike;

/* The way to a shot. */
typedef struct ScRoute {
    ParlorVec3 contact; /* where the car's centre is when it hits */
    ParlorVec3 via;     /* what to steer for now */
    float length;
    float bend;      /* the angle that it must still come round the ball by */
    float top_speed; /* for that bend */
} ScRoute;

typedef struct ScPlan {
    enum {
        SC_PLAN_MOVE,    /* through `place` */
        SC_PLAN_WAIT,    /* at `place`, facing the ball */
        SC_PLAN_SHOOT,   /* `shot` */
        SC_PLAN_KICK_OFF /* through `place`, into the ball */
    } kind;
    ParlorVec3 place;
    bool urgent; /* worth spending boost on */
    ScShot shot;
} ScPlan;

typedef enum ScManoeuvre {
    SC_NO_MANOEUVRE,
    SC_BACK_OUT,
    SC_FLIP,
    SC_STRIKE,
    SC_AERIAL
} ScManoeuvre;

typedef struct ScBot {
    const ScSkills *skills;
    ScForecast forecast;
    ScPlan plan;
    ScManoeuvre manoeuvre;
    ScStrike strike; /* during SC_STRIKE */

    uint32_t planned_at, manoeuvre_began, moved_at, rehearsed_at; /* the world's ticks */
    uint32_t ball_played_at; /* when it last left the forecast */
    bool has_plan;
    float whim; /* -1 to 1, drawn at each kickoff so that they differ */

    /* Valid during one call. */
    const ScWorld *world;
    const ScCar *car;
    int seat;
    float attack; /* the sign of y at the goal that it attacks */
} ScBot;

static inline float sc_seconds_until(const ScBot *bot, uint32_t tick)
{
    return (float)(int32_t)(tick - bot->world->tick) * SC_DT;
}

static inline float sc_seconds_since(const ScBot *bot, uint32_t tick)
{
    return -sc_seconds_until(bot, tick);
}

static inline float sc_forward_speed(const ScCar *car)
{
    return parlor_vec3_dot(car->body.vel, car->axes.forward);
}

static inline bool sc_is_on_floor(const ScCar *car)
{
    return car->on_ground && car->axes.up.z > 0.9f;
}

static inline ParlorVec3 sc_own_goal(const ScBot *bot)
{
    return (ParlorVec3){0, -bot->attack * SC_BACK_WALL, 0};
}

static inline bool sc_is_upfield_of(const ScBot *bot, ParlorVec3 place)
{
    return bot->attack * (bot->car->body.pos.y - place.y) > 0;
}

/* Does the forecast end in its own goal? */
static inline bool sc_is_threatened(const ScBot *bot)
{
    return bot->forecast.goal_side == -bot->attack;
}

/* driving.c */

/* A car going flat out in a straight line. */
typedef struct ScSprint {
    float distance, speed, fuel;
} ScSprint;

void sc_sprint_on(ScSprint *sprint, float seconds, float top_speed);
float sc_turning_radius(float speed);
float sc_cornering_speed(float radius);
float sc_bearing(const ScCar *car, ParlorVec3 place);
void sc_drive_to(const ScBot *bot, ParlorVec3 place, float speed, ScControls *controls);
void sc_wait_at(const ScBot *bot, ParlorVec3 place, float speed, ScControls *controls);

/* shots.c */

/* The first that it can get to in time. */
bool sc_find_shot(const ScBot *bot, ScShot *shot);
bool sc_shot_is_on(const ScBot *bot, const ScShot *shot);
ScShot sc_aim_shot(const ScBot *bot, int slice);

/* How long before the hit it must leave the ground; 0 if it need not. */
float sc_lead_seconds(const ScBot *bot, const ScShot *shot);

/* route.c */

/* Of the directions that a shot allows, the nearest to a straight hit from a place. */
ParlorVec3 sc_easiest_push(const ScShot *shot, ParlorVec3 from);
ScRoute sc_route_to(const ScBot *bot, const ScShot *shot);

/* strike.c */

/* Jumps at once, and dodges into the ball. */
ScStrike sc_plain_strike(const ScBot *bot, const ScShot *shot);

/* Tries a few in the simulation, and takes the best. False if none is worth playing. */
bool sc_rehearse_strikes(const ScBot *bot, const ScShot *shot, ScStrike *best);
ScControls sc_strike_controls(const ScStrike *strike, const ScCar *car, const ScBody *ball);

/* team.c */

/* Who gets to the ball when. */
typedef struct ScRace {
    int rank; /* how many team-mates are better placed to go for it */
    int team_size;
    float rival_seconds;
    ParlorVec3 ball; /* where the first car meets it */
} ScRace;

ScRace sc_judge_race(const ScBot *bot);
int sc_kickoff_rank(const ScBot *bot);
ParlorVec3 sc_support_place(const ScBot *bot, const ScRace *race);

/* fuel.c */

/* A pad that costs little on the way to a place, or else the place. `leeway` scales the detour. */
ParlorVec3 sc_by_way_of_boost(const ScBot *bot, ParlorVec3 place, float leeway);

/* tactics.c */
void sc_make_plan(ScBot *bot, bool ball_deviated);

/* approach.c */
void sc_follow_plan(ScBot *bot, ScControls *controls);

/* manoeuvres.c */
void sc_begin_manoeuvre(ScBot *bot, ScManoeuvre manoeuvre);
void sc_dodge(const ScCar *car, float bearing, ScControls *controls);
void sc_watch_for_being_stuck(ScBot *bot, const ScControls *controls);

/* False, with the controls untouched, if there is none or it has ended. */
bool sc_continue_manoeuvre(ScBot *bot, ScControls *controls);

/* attitude.c */

/* Pitches, yaws and rolls in the air. `forward` is a unit vector, and wins over `up`. */
void sc_turn_towards(const ScCar *car, ParlorVec3 forward, ParlorVec3 up, ScControls *controls);
void sc_land(const ScBot *bot, ScControls *controls);

/* aerial.c */

/* The take-off gate. */
bool sc_can_take_off(const ScBot *bot, const ScShot *shot);

/* The first shot before a tick that passes the gate now. */
bool sc_find_aerial(const ScBot *bot, uint32_t before, ScShot *shot);

/* In the air, moves the shot to where the ball now goes. False if that is out of reach. */
bool sc_retarget_aerial(ScBot *bot);
bool sc_fly_aerial(const ScBot *bot, ScControls *controls);

#endif
