/* What to do next: kick off, shoot, fall back, fetch boost or wait. */
#include "bots/bot.h"

static const float SWITCH_SECONDS = 0.25f; /* a new shot must be this much sooner than the old */
static const float LOW_FUEL = 52;
static const float FETCH_DETOUR = 0.64f;
static const float FETCH_CLEARANCE = 1000; /* it needs this much road after the pad */
static const float RUN_UP_FUEL = 13;
static const float WIDE_BEND = 0.45f;
static const float FETCH_SECONDS = 1.4f; /* it fetches none on the way to a nearer shot */
static const float ENOUGH_FUEL = 72;
static const float BIG_PAD_DETOUR = 1100;
static const float SMALL_PAD_DETOUR = 310;
static const float SAFE_DETOUR = 2;       /* times those, when nothing presses */
static const float BEATEN_SECONDS = 0.4f; /* an opponent so far ahead has the ball */
static const float CHALLENGE_DISTANCE = 900;
static const float LAST_STAND = 2500; /* from its goal, where it always challenges */
static const float SHADOW_GAP = 1800;
static const float RETREAT_BEND = 1.2f; /* it goes home rather than this far round the ball */
static const float PASSING_ROOM = 400;
static const float TAKE_OFF_ERROR = 60;
static const float FLIP_DISTANCE = 1.7f;   /* in seconds at the speed after the flip */
static const float AIMING_SECONDS = 0.51f; /* of steering before the jump */
static const float AIMING_ERROR = 210;
static const float REHEARSAL_PAUSE = 0.15f;
static const float PATIENT_SPEED = 1000;
static const float RUN_IN_SECONDS = 0.7f;
static const float LINED_UP = 0.36f;
static const float TURNING_SPEED = 600;
static const float PAD_TURN_COST = 1200; /* as a distance, for a right angle */
static const float FLIP_SPEED = 670;
static const float FLIP_FUEL = 17;
static const float KICKOFF_LEAD = 0.22f;
static const float KICKOFF_OFFSET = 25;
static const float KICKOFF_LINE_UP = 0.15f; /* the share of the distance that it aims short by */
static const float PATIENCE = 0.3f;         /* it hangs back from a high ball, to hit it at speed */

/* A pad that costs little on the way to a place, or else the place. */
static ParlorVec3 by_way_of_boost(const ScBot *bot, ParlorVec3 place, float leeway)
{
    const ScCar *car = bot->car;
    if (!bot->skills->boosts || car->fuel > ENOUGH_FUEL)
        return place;
    ParlorVec3 best = place, pos = car->body.pos;
    float direct = sc_flat_distance(pos, place), best_worth = 0;
    for (int i = 0; i < SC_PADS; i++) {
        if (bot->world->pad_ticks[i] > 0)
            continue;
        ParlorVec3 pad = {sc_pads[i].x, sc_pads[i].y, 0};
        float distance = parlor_max(sc_flat_distance(pos, pad), 1);
        float turn = 1 - parlor_vec3_dot(parlor_vec3_sub(pad, pos), car->axes.forward) / distance;
        float detour =
            distance + sc_flat_distance(pad, place) - direct + distance / 20 + PAD_TURN_COST * turn;
        float worth = leeway * (sc_pads[i].big ? BIG_PAD_DETOUR : SMALL_PAD_DETOUR) - detour;
        if (worth > best_worth) {
            best_worth = worth;
            best = pad;
        }
    }
    return best;
}

/* Steers clear of a ball that is in the way home. */
static ParlorVec3 round_the_ball(const ScBot *bot, ParlorVec3 place)
{
    ParlorVec3 pos = bot->car->body.pos, ball = bot->world->ball.pos;
    ParlorVec3 way = sc_flat_direction(pos, place), offset = parlor_vec3_sub(ball, pos);
    float along = parlor_vec3_dot(way, offset), aside = sc_flat_cross(way, offset);
    if (along < 0 || along > sc_flat_distance(pos, place) || fabsf(aside) > PASSING_ROOM ||
        ball.z > SC_JUMPING_REACH || way.y * bot->attack > 0)
        return place;
    return parlor_vec3_along(ball, (ParlorVec3){way.y, -way.x, 0}, copysignf(PASSING_ROOM, aside));
}

static void go_to(ScBot *bot, ParlorVec3 place, bool urgent)
{
    ParlorVec3 via =
        round_the_ball(bot, by_way_of_boost(bot, place, urgent ? 1 / SAFE_DETOUR : SAFE_DETOUR));
    bot->plan =
        (ScPlan){sc_flat_distance(via, place) < 1 ? SC_PLAN_WAIT : SC_PLAN_MOVE, via, urgent};
}

/* Between the ball and its goal. */
static void fall_back(ScBot *bot, ParlorVec3 ball)
{
    ParlorVec3 goal = sc_own_goal(bot);
    float gap = parlor_min(SHADOW_GAP, sc_flat_distance(ball, goal));
    ParlorVec3 place =
        sc_on_pitch(parlor_vec3_along(ball, sc_flat_direction(ball, goal), gap), 150);
    go_to(bot, place, bot->attack * (bot->car->body.pos.y - place.y) > 0);
}

static bool is_kickoff(const ScWorld *world)
{
    return world->car_count > 1 && world->ball.pos.x == 0 && world->ball.pos.y == 0 &&
           parlor_vec3_length(world->ball.vel) == 0 && world->ball.pos.z < SC_ROLLING_REACH;
}

static void plan_kickoff(ScBot *bot)
{
    ScRace race = {.rank = sc_kickoff_rank(bot), .ball = bot->world->ball.pos};
    if (race.rank > 0) {
        go_to(bot, sc_support_place(bot, &race), false);
        return;
    }
    float short_by = KICKOFF_LINE_UP * parlor_vec3_length(bot->car->body.pos);
    bot->plan =
        (ScPlan){SC_PLAN_KICK_OFF, {KICKOFF_OFFSET * bot->whim, -bot->attack * short_by, 0}, true};
}

/* Keeps to the shot in hand unless there is a much better one, or the car would dither. */
static bool choose_shot(const ScBot *bot, bool ball_deviated, ScShot *shot)
{
    bool found = sc_find_shot(bot, shot);
    const ScShot *old = &bot->plan.shot;
    if (bot->plan.kind != SC_PLAN_SHOOT || ball_deviated)
        return found;
    bool sooner = found && sc_seconds_until(bot, shot->tick) +
                                   (old->ball.z > SC_ROLLING_REACH ? SWITCH_SECONDS : 0) <
                               sc_seconds_until(bot, old->tick);
    if (sooner || !sc_shot_is_on(bot, old))
        return found;
    *shot = *old;
    return true;
}

static bool should_fall_back(const ScBot *bot, const ScShot *shot, const ScRace *race)
{
    if (!bot->skills->defends || sc_is_threatened(bot) || race->rival_seconds == SC_NEVER)
        return false;
    float seconds = sc_seconds_until(bot, shot->tick);
    if (!bot->skills->reads_opponents)
        return sc_route_to(bot, shot).bend > RETREAT_BEND &&
               bot->attack * (bot->car->body.pos.y - shot->ball.y) > 0;
    if (seconds < race->rival_seconds + BEATEN_SECONDS)
        return false;
    ParlorVec3 pos = bot->car->body.pos, goal = sc_own_goal(bot);
    bool goal_side = parlor_vec3_dot(sc_flat_direction(race->ball, pos),
                                     sc_flat_direction(race->ball, goal)) > 0.7f;
    return !goal_side || (sc_flat_distance(pos, race->ball) > CHALLENGE_DISTANCE &&
                          sc_flat_distance(race->ball, goal) > LAST_STAND && race->team_size == 1);
}

/* With a low tank, a big pad that is nearly on the way to the ball comes first. */
static bool fetch_boost(ScBot *bot, const ScShot *shot)
{
    if (bot->car->fuel > LOW_FUEL || sc_is_threatened(bot) ||
        sc_seconds_until(bot, shot->tick) < FETCH_SECONDS)
        return false;
    ParlorVec3 place = sc_route_to(bot, shot).via;
    ParlorVec3 via = by_way_of_boost(bot, place, FETCH_DETOUR);
    if (sc_flat_distance(via, place) < FETCH_CLEARANCE)
        return false;
    bot->plan = (ScPlan){SC_PLAN_MOVE, via, true};
    return true;
}

void sc_make_plan(ScBot *bot, bool ball_deviated)
{
    if (is_kickoff(bot->world) && bot->attack * bot->car->body.pos.y < 0) {
        plan_kickoff(bot);
        return;
    }
    ScRace race = sc_judge_race(bot);
    if (bot->skills->rotates && race.rank > (sc_is_threatened(bot) ? 1 : 0)) {
        go_to(bot, sc_support_place(bot, &race),
              bot->attack * (bot->car->body.pos.y - race.ball.y) > 0 || sc_is_threatened(bot));
        return;
    }
    ScShot shot;
    bool found = choose_shot(bot, ball_deviated, &shot);
    if (sc_find_aerial(bot, found ? shot.tick : sc_slice_tick(&bot->forecast, SC_SLICES), &shot)) {
        bot->plan = (ScPlan){SC_PLAN_SHOOT, .shot = shot};
        sc_begin_manoeuvre(bot, SC_AERIAL);
    } else if (!found && sc_is_threatened(bot)) {
        bot->plan =
            (ScPlan){SC_PLAN_MOVE,
                     sc_on_pitch(bot->forecast.slices[bot->forecast.count - 1].pos, 100), true};
    } else if (!found && bot->forecast.goal_side == 0) {
        /* Too far off to meet within the forecast. */
        shot = sc_aim_shot(bot, bot->forecast.count - 1);
        if (!fetch_boost(bot, &shot))
            bot->plan = (ScPlan){SC_PLAN_MOVE, sc_route_to(bot, &shot).via, true};
    } else if (!found) {
        fall_back(bot, bot->forecast.slices[bot->forecast.count - 1].pos);
    } else if (should_fall_back(bot, &shot, &race)) {
        fall_back(bot, race.ball);
    } else if (!fetch_boost(bot, &shot)) {
        bot->plan = (ScPlan){SC_PLAN_SHOOT, .shot = shot};
    }
}

/* A forward dodge gains speed for nothing, but the car cannot steer until it lands. */
static void flip_if_far(ScBot *bot, ParlorVec3 place, const ScControls *controls)
{
    float distance = sc_flat_distance(bot->car->body.pos, place);
    const ScCar *car = bot->car;
    float speed = sc_forward_speed(car);
    if (bot->skills->flips_for_speed && sc_is_on_floor(car) && speed > FLIP_SPEED && speed < 2000 &&
        controls->throttle == 1 && (!controls->boost || car->fuel < FLIP_FUEL) &&
        distance > FLIP_DISTANCE * (speed + 500) && fabsf(controls->steer) < 0.2f &&
        fabsf(sc_bearing(car, place)) < 0.1f)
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
    float distance = sc_flat_distance(car->body.pos, ball) - 150;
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
