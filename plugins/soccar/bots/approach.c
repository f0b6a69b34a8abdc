/* Following a plan on the ground, up to the moment when a manoeuvre takes over. */
#include "bots/bot.h"

/* Flipping for speed. */
static const float FLIP_SPEED = 690; /* the least */
static const float FLIP_GAIN = 500;
static const float FLIP_TOP_SPEED = 2000;
static const float FLIP_DISTANCE = 1.8f; /* in seconds at the speed after the flip */
static const float FLIP_FUEL = 10;       /* with more, it boosts instead */
static const float FLIP_BEARING = 0.1f;
static const float FLIP_STEER = 0.2f;

/* Pacing the drive to a shot. */
static const float PATIENCE = 0.3f; /* it hangs back from a high ball, to hit it at speed */
static const float PATIENT_SPEED = 550;
static const float RUN_IN_SECONDS = 0.88f;
static const float LINED_UP = 0.36f;    /* a bearing */
static const float TURNING_SPEED = 550; /* the least until then */
static const float WIDE_BEND = 0.44f;
static const float RUN_UP_FUEL = 11;

/* Starting a strike. An error is how far it would pass from the contact. */
static const float AIMING_SECONDS = 0.48f; /* of steering before the jump */
static const float AIMING_ERROR = 230;
static const float REHEARSAL_PAUSE = 0.15f;
static const float TAKE_OFF_ERROR = 55;
static const float KICKOFF_LEAD = 0.22f;

/* A forward dodge gains speed for nothing, but the car cannot steer until it lands. */
static void flip_if_far(ScBot *bot, ParlorVec3 place, const ScControls *controls)
{
    float distance = sc_flat_distance(bot->car->body.pos, place);
    const ScCar *car = bot->car;
    float speed = sc_forward_speed(car);
    if (bot->skills->flips_for_speed && sc_is_on_floor(car) && speed > FLIP_SPEED &&
        speed < FLIP_TOP_SPEED && controls->throttle == 1 &&
        (!controls->boost || car->fuel < FLIP_FUEL) &&
        distance > FLIP_DISTANCE * (speed + FLIP_GAIN) && fabsf(controls->steer) < FLIP_STEER &&
        fabsf(sc_bearing(car, place)) < FLIP_BEARING)
        sc_begin_manoeuvre(bot, SC_FLIP);
}

/* Leaves the ground for the shot, or takes aim for it, when the moment has come. */
static void consider_striking(ScBot *bot, const ScRoute *route, float seconds, float lead)
{
    const ScCar *car = bot->car;
    const ScShot *shot = &bot->plan.shot;
    if (shot->ball.z > SC_JUMPING_REACH) {
        if (seconds < lead && sc_can_take_off(bot, shot))
            sc_begin_manoeuvre(bot, SC_AERIAL);
        return;
    }
    ParlorVec3 arrival = parlor_vec3_along(car->body.pos, car->body.vel, seconds);
    float error = sc_flat_distance(arrival, route->contact);
    if (bot->skills->rehearses && seconds < lead + AIMING_SECONDS && error < AIMING_ERROR &&
        sc_seconds_since(bot, bot->rehearsed_at) > REHEARSAL_PAUSE) {
        bot->rehearsed_at = bot->world->tick;
        if (sc_rehearse_strikes(bot, shot, &bot->strike)) {
            sc_begin_manoeuvre(bot, SC_STRIKE);
            return;
        }
    }
    if (seconds < lead && seconds > lead / 2 && error < TAKE_OFF_ERROR) {
        bot->strike = sc_plain_strike(bot, shot);
        sc_begin_manoeuvre(bot, SC_STRIKE);
    }
}

static void drive_to_shot(ScBot *bot, ScControls *controls)
{
    const ScShot *shot = &bot->plan.shot;
    ScRoute route = sc_route_to(bot, shot);
    float seconds = parlor_max(sc_seconds_until(bot, shot->tick), SC_DT);
    float lead = sc_lead_seconds(bot, shot);
    float speed = shot->rolling ? SC_TOP_SPEED : route.length / seconds;
    if (speed < PATIENT_SPEED && seconds > lead + RUN_IN_SECONDS)
        speed *= 1 - PATIENCE;
    if (fabsf(sc_bearing(bot->car, route.via)) > LINED_UP)
        speed = parlor_max(speed, TURNING_SPEED);
    sc_drive_to(bot, route.via, parlor_min(speed, route.top_speed), controls);
    /* Speed gained before a wide arc is lost in it, so the last fuel is kept for the run-up. */
    if (route.bend > WIDE_BEND && bot->car->fuel < RUN_UP_FUEL && !sc_is_threatened(bot))
        controls->boost = false;
    if (speed > SC_ENGINE_SPEED)
        flip_if_far(bot, route.via, controls);
    if (sc_is_on_floor(bot->car) && !bot->car->jump.jumped)
        consider_striking(bot, &route, seconds, lead);
}

static void kick_off(ScBot *bot, ScControls *controls)
{
    const ScCar *car = bot->car;
    ParlorVec3 ball = bot->world->ball.pos;
    float distance = sc_flat_distance(car->body.pos, ball) - SC_TOUCH_DISTANCE;
    sc_drive_to(bot, bot->plan.place, SC_TOP_SPEED, controls);
    flip_if_far(bot, bot->plan.place, controls);
    if (bot->skills->jumps && sc_is_on_floor(car) &&
        distance < KICKOFF_LEAD * sc_forward_speed(car)) {
        uint32_t tick = bot->world->tick + (uint32_t)(KICKOFF_LEAD * SC_TICK_RATE);
        bot->strike = sc_plain_strike(bot, &(ScShot){tick, ball});
        sc_begin_manoeuvre(bot, SC_STRIKE);
    }
}

void sc_follow_plan(ScBot *bot, ScControls *controls)
{
    const ScPlan *plan = &bot->plan;
    if (plan->kind == SC_PLAN_SHOOT) {
        drive_to_shot(bot, controls);
    } else if (plan->kind == SC_PLAN_KICK_OFF) {
        kick_off(bot, controls);
    } else {
        if (plan->kind == SC_PLAN_WAIT)
            sc_wait_at(bot, plan->place, SC_TOP_SPEED, controls);
        else
            sc_drive_to(bot, plan->place, SC_TOP_SPEED, controls);
        controls->boost &= plan->urgent;
        flip_if_far(bot, plan->place, controls);
    }
}
