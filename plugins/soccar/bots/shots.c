/* Choosing when and where to meet the ball, and which way to hit it. */
#include "bots/bot.h"

static const float POST_MARGIN = 360;
static const float HIT_STRENGTH = 3.1f;   /* against the ball's sideways speed, per closing speed */
static const float CLEARING_DEPTH = 5500; /* this near its end, any hit away from goal will do */
static const float BEHIND_GOAL = 1.2f;    /* it clears away from this multiple of the goal line */
static const float ROLLING_BOUNCE = 150;  /* a vertical speed too small to matter */
static const float CLEARING_SLACK = 1.5f;
static const float AERIAL_SLACK = 0.55f; /* getting to a high ball first counts for more than aim */
static const float SAVING_SLACK = 1.9f;
static const float TURN_SECONDS = 0.61f; /* lost for each radian of a wide turn */
static const float TIGHT_TURN_SECONDS = 0.35f;
static const float LATE_SECONDS = 0.068f; /* it keeps to a shot that it seems this late for */
static const float SPARE_SECONDS = 0.023f;
static const float DODGE_LEAD = 0.13f;
static const float FUEL_TO_CLIMB = 1; /* the share of a flight in which it boosts */

float sc_lead_seconds(const ScBot *bot, const ScShot *shot)
{
    static const ParlorKnot climb[] = {{SC_ROLLING_REACH, 0.22f},
                                       {200, 0.38f},
                                       {250, 0.54f},
                                       {SC_JUMPING_REACH, 0.7f},
                                       {500, 0.9f},
                                       {750, 1.2f},
                                       {1250, 1.75f},
                                       {1750, 2.25f}};
    if (!bot->skills->jumps)
        return 0;
    return shot->ball.z < SC_ROLLING_REACH ? DODGE_LEAD : PARLOR_CURVE(shot->ball.z, climb);
}

/* Between the posts. */
static void aim_at_goal(const ScBot *bot, ScShot *shot)
{
    float line =
        bot->attack * parlor_max(SC_BACK_WALL, bot->attack * shot->ball.y + SC_BALL_RADIUS);
    const float half_width = SC_GOAL_HALF_WIDTH - POST_MARGIN;
    ParlorVec3 one = sc_flat_direction(shot->ball, (ParlorVec3){-half_width, line, 0});
    ParlorVec3 other = sc_flat_direction(shot->ball, (ParlorVec3){half_width, line, 0});
    shot->push = parlor_vec3_unit(parlor_vec3_add(one, other));
    shot->slack = fabsf(sc_flat_angle(one, other)) / 2;
}

ScShot sc_aim_shot(const ScBot *bot, int slice)
{
    const ScSlice *ball = &bot->forecast.slices[slice];
    ScShot shot = {sc_slice_tick(&bot->forecast, slice), ball->pos};
    shot.rolling = ball->pos.z < SC_ROLLING_REACH && fabsf(ball->vel.z) < ROLLING_BOUNCE;
    bool has_opponents = bot->world->car_count > 1;
    if (has_opponents &&
        (sc_is_threatened(bot) || bot->attack * ball->pos.y + SC_BACK_WALL < CLEARING_DEPTH)) {
        ParlorVec3 behind_goal = parlor_vec3_scale(sc_own_goal(bot), BEHIND_GOAL);
        shot.push = sc_flat_direction(behind_goal, ball->pos);
        shot.slack = sc_is_threatened(bot) ? SAVING_SLACK : CLEARING_SLACK;
        return shot;
    }
    aim_at_goal(bot, &shot);
    if (has_opponents && ball->pos.z > SC_JUMPING_REACH)
        shot.slack += AERIAL_SLACK;

    /* A hit adds to the ball's velocity, so it must lean against any that is across the aim. */
    float speed =
        parlor_min(parlor_max(sc_forward_speed(bot->car), SC_ENGINE_SPEED), bot->skills->top_speed);
    ParlorVec3 arrival = parlor_vec3_scale(sc_flat_direction(bot->car->body.pos, ball->pos), speed);
    float closing = parlor_max(sc_flat_distance(arrival, ball->vel), speed / 2);
    float drift = sc_flat_cross(shot.push, ball->vel) / (HIT_STRENGTH * closing);
    shot.push = sc_flat_turned(shot.push, -parlor_clamp(drift, -1, 1));
    return shot;
}

/* How far the car can go in each whole number of slices. */
typedef struct Range {
    float after[SC_SLICES];
    int known;
    ScSprint sprint;
    float top_speed;
} Range;

static void start_range(Range *range, const ScBot *bot)
{
    const ScCar *car = bot->car;
    range->after[0] = 0;
    range->known = 1;
    float speed =
        car->on_ground ? sc_forward_speed(car) : parlor_vec3_length(sc_flat(car->body.vel));
    range->sprint = (ScSprint){0, speed, bot->skills->boosts ? car->fuel : 0};
    range->top_speed = bot->skills->top_speed;
}

static float range_in(Range *range, float seconds)
{
    float slices = parlor_clamp(seconds / SC_SLICE_SECONDS, 0, SC_SLICES - 2);
    int whole = (int)slices;
    while (range->known <= whole + 1) {
        sc_sprint_on(&range->sprint, SC_SLICE_SECONDS, range->top_speed);
        range->after[range->known++] = range->sprint.distance;
    }
    return parlor_lerp(range->after[whole], range->after[whole + 1], slices - (float)whole);
}

static float seconds_lost_turning(const ScCar *car, const ScRoute *route)
{
    ParlorVec3 offset = sc_flat(parlor_vec3_sub(route->via, car->body.pos));
    ParlorVec3 heading = car->on_ground ? car->axes.forward : car->body.vel;
    float turn = fabsf(sc_flat_angle(heading, offset));
    float lost = TURN_SECONDS * turn * turn / (turn + 1);
    if (route->bend > 0)
        return lost;
    /* Above 1, the contact is inside its turning circle. */
    float tightness = 2 * sc_turning_radius(sc_forward_speed(car)) *
                      parlor_sin(parlor_min(turn, PARLOR_PI / 2)) /
                      parlor_max(parlor_vec3_length(offset), SC_TOUCH_DISTANCE);
    return lost + TIGHT_TURN_SECONDS * parlor_clamp(tightness - 1, 0, 2);
}

/* The distance by which the car would miss a shot, were it `seconds` away. */
static float shortfall(const ScBot *bot, const ScShot *shot, float seconds, Range *range)
{
    const ScCar *car = bot->car;
    ScRoute route = sc_route_to(bot, shot);
    float lost = seconds_lost_turning(car, &route);
    if (shot->ball.z <= SC_ROLLING_REACH)
        return route.length - range_in(range, seconds - lost);

    /* It must be lined up before it jumps, and gains no speed after. */
    float lead = sc_lead_seconds(bot, shot), driving = seconds - lead - lost;
    bool lacks_fuel =
        shot->ball.z > SC_JUMPING_REACH && car->fuel < FUEL_TO_CLIMB * SC_FUEL_PER_SECOND * lead;
    if (driving < 0 || lacks_fuel)
        return 1;
    float driven = range_in(range, driving);
    float speed = (range_in(range, driving + SC_SLICE_SECONDS) - driven) / SC_SLICE_SECONDS;
    return route.length - driven - speed * lead;
}

bool sc_shot_is_on(const ScBot *bot, const ScShot *shot)
{
    Range range;
    start_range(&range, bot);
    float seconds = sc_seconds_until(bot, shot->tick);
    return seconds > 0 && shortfall(bot, shot, seconds + LATE_SECONDS, &range) <= 0;
}

bool sc_find_shot(const ScBot *bot, ScShot *shot)
{
    const ScForecast *forecast = &bot->forecast;
    Range range;
    start_range(&range, bot);
    for (int slice = sc_slice_after(forecast, bot->world->tick); slice < forecast->count; slice++) {
        const ScSlice *ball = &forecast->slices[slice];
        if (ball->pos.z > bot->skills->reach)
            continue;
        float seconds = sc_seconds_until(bot, sc_slice_tick(forecast, slice)) - SPARE_SECONDS;
        float missing = sc_flat_distance(bot->car->body.pos, ball->pos) - SC_TOUCH_DISTANCE -
                        range_in(&range, seconds);
        if (missing <= 0) {
            *shot = sc_aim_shot(bot, slice);
            missing = shortfall(bot, shot, seconds, &range);
            if (missing <= 0)
                return true;
        }
        /* Skip the slices in which car and ball could not close that gap. */
        slice +=
            (int)(missing / ((SC_TOP_SPEED + parlor_vec3_length(ball->vel)) * SC_SLICE_SECONDS));
    }
    return false;
}
