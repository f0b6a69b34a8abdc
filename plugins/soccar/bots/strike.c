/* The last moments before a hit from the ground: steer, jump, and dodge into the ball. A strike
   reads only the world, so it can be rehearsed on a copy. */
#include <string.h>

#include "bots/bot.h"

enum {
    STEERING_TRIES = 6,
    REHEARSAL_TICKS = 5 * SC_TICK_RATE / 4, /* at most */
    FOLLOW_THROUGH_TICKS = 6,
};
static const float TOUCH_DISTANCE = 125;
static const float HIT_BELOW = 26; /* the car's centre under the ball's, to lift it */
static const float DODGE_SECONDS = 0.08f;
static const float DODGE_REACH = 170;     /* in height */
static const float GRACE_SECONDS = 0.25f; /* after the planned touch */
static const float SLOWEST_CLOSING = 100;

/* What a hit is worth, in units of its speed towards the goal. */
static const float ON_TARGET_WORTH = 2100;
static const float OVER_THE_BAR = 0.3f; /* the share of that for a ball that is too high */
static const float OWN_GOAL_COST = 3800;
static const float DODGE_COST = 105; /* for the time that it takes to land */
static const float DELAY_COST = 560; /* a second */
static const float LEAST_WORTH = -500;

typedef struct Style {
    float jump; /* times the usual lead; 0 stays on the ground */
    float dodge_lead;
} Style;

static const Style styles[] = {{1, 0.17f}, {0, 0}, {0.7f, 0.13f}, {1.7f, 0.55f}};

ScStrike sc_plain_strike(const ScBot *bot, const ScShot *shot)
{
    return (ScStrike){.jump_lead = SC_NEVER,
                      .dodge_lead = DODGE_SECONDS,
                      .height = shot->ball.z - HIT_BELOW,

                      .give_up_at =
                          parlor_max(sc_seconds_until(bot, shot->tick), 0) + GRACE_SECONDS};
}

static float seconds_to_touch(const ScBody *car, const ScBody *ball)
{
    float closing = parlor_vec3_dot(parlor_vec3_sub(car->vel, ball->vel),
                                    sc_flat_direction(car->pos, ball->pos));
    return parlor_max(sc_flat_distance(car->pos, ball->pos) - TOUCH_DISTANCE, 0) /
           parlor_max(closing, SLOWEST_CLOSING);
}

ScControls sc_strike_controls(const ScStrike *strike, const ScCar *car, const ScBody *ball)
{
    ScControls controls = {.throttle = 1};
    float seconds = seconds_to_touch(&car->body, ball);
    if (car->jump.dodged)
        return controls;
    controls.boost = strike->boost;
    if (!car->jump.jumped) {
        controls.steer = strike->steer;
        controls.jump = seconds < strike->jump_lead && !car->jump.held;
    } else if (seconds > strike->dodge_lead || car->on_ground ||
               ball->pos.z > car->body.pos.z + DODGE_REACH) {
        float rising = parlor_max(seconds, strike->dodge_lead);
        float coasting = car->body.pos.z + (car->body.vel.z - SC_GRAVITY / 2 * rising) * rising;
        controls.jump = car->jump.jumping && coasting < strike->height;
    } else {
        ParlorVec3 offset = parlor_vec3_along(parlor_vec3_sub(ball->pos, car->body.pos),
                                              parlor_vec3_sub(ball->vel, car->body.vel), seconds);
        sc_dodge(car, sc_flat_angle(car->axes.forward, offset), &controls);
    }
    return controls;
}

/* 1 for a ball that heads into the middle of a goal, falling to 0 outside the posts. */
static float accuracy(const ScBody *ball, float side)
{
    float speed = side * ball->vel.y;
    if (speed < SLOWEST_CLOSING)
        return 0;
    float seconds = parlor_max(SC_BACK_WALL - side * ball->pos.y, 0) / speed;
    ParlorVec3 crossing = parlor_vec3_along(ball->pos, ball->vel, seconds);
    float height = crossing.z - SC_GRAVITY / 2 * seconds * seconds;
    static const ParlorKnot width[] = {{0, 1}, {600, 0.9f}, {800, 0.3f}, {2000, 0}};
    return PARLOR_CURVE(fabsf(crossing.x), width) *
           (height < SC_GOAL_HEIGHT - SC_BALL_REST_Z ? 1 : OVER_THE_BAR);
}

typedef struct Outcome {
    float worth;
    bool steer_right; /* to do better */
} Outcome;

static Outcome judge_hit(const ScBot *bot, const ScBody *ball, const ScStrike *strike, int ticks)
{
    ParlorVec3 goalwards = sc_flat_direction(
        ball->pos, (ParlorVec3){0, bot->attack * (SC_BACK_WALL + SC_BALL_RADIUS), 0});
    float worth = parlor_vec3_dot(ball->vel, goalwards) +
                  ON_TARGET_WORTH * accuracy(ball, bot->attack) -
                  OWN_GOAL_COST * accuracy(ball, -bot->attack) - DELAY_COST * (float)ticks * SC_DT;
    return (Outcome){worth - (strike->jump_lead > 0 ? DODGE_COST : 0),
                     sc_flat_cross(goalwards, ball->vel) > 0};
}

/* Plays a strike with nobody else on the pitch. */
static Outcome rehearse(const ScBot *bot, const ScStrike *strike, ScWorld *world)
{
    ScCar *car = &world->cars[0];
    *car = *bot->car;
    world->ball = bot->world->ball;
    memcpy(world->pad_ticks, bot->world->pad_ticks, sizeof world->pad_ticks);
    int end = (int)parlor_min(strike->give_up_at * SC_TICK_RATE, REHEARSAL_TICKS);
    bool touched = false;
    ParlorVec3 offset = car->axes.forward;
    for (int tick = 0; tick < end; tick++) {
        ScControls controls = sc_strike_controls(strike, car, &world->ball);
        if (sc_step(world, &controls).touched_ball && !touched) {
            touched = true;
            end = tick + FOLLOW_THROUGH_TICKS;
        }
        offset = parlor_vec3_sub(world->ball.pos, car->body.pos);
        if (!touched && parlor_vec3_dot(sc_flat(offset), car->body.vel) < 0)
            break;
    }
    if (touched)
        return judge_hit(bot, &world->ball, strike, end);
    return (Outcome){-INFINITY, sc_flat_cross(car->body.vel, offset) > 0};
}

bool sc_rehearse_strikes(const ScBot *bot, const ScShot *shot, ScStrike *best)
{
    ScWorld world = {.car_count = 1};
    bool is_low = shot->ball.z <= SC_ROLLING_REACH;
    float best_worth = sc_is_threatened(bot) ? -OWN_GOAL_COST : LEAST_WORTH;
    bool found = false;

    for (int i = 0; i < PARLOR_COUNT(styles); i++) {
        if (styles[i].jump == 0 && !is_low)
            continue;
        ScStrike strike = sc_plain_strike(bot, shot);
        strike.jump_lead = styles[i].jump * sc_lead_seconds(bot, shot);
        strike.dodge_lead = styles[i].dodge_lead;
        strike.boost = is_low;

        /* Steering right sends the ball left, so halving the range finds the goal. */
        float step = 0.5f;
        for (int attempt = 0; attempt < STEERING_TRIES; attempt++) {
            Outcome outcome = rehearse(bot, &strike, &world);
            if (outcome.worth > best_worth) {
                best_worth = outcome.worth;
                *best = strike;
                found = true;
            }
            strike.steer += outcome.steer_right ? step : -step;
            step /= 2;
        }
    }
    return found;
}
