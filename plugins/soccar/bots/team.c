/* Who goes for the ball, and where the others wait. Each bot works this out from the state alone,
   so a human team-mate counts like any other. */
#include "bots/bot.h"

enum {
    RACE_STRIDE = 4 /* slices */
};
static const float RACE_REACH = 400;   /* the highest ball that any car is expected to play */
static const float LEAST_SPEED = 1000; /* assumed for the last stretch */
static const float ABOUT_TURN_SECONDS = 1.0f;
static const float WRONG_SIDE_SECONDS = 1.5f; /* for a car that would hit towards its own goal */
static const float COMMITMENT_SECONDS = 0.15f;
static const float SECOND_GAP = 2200; /* behind the ball */
static const float THIRD_GAP = 4500;
static const float SECOND_WIDTH = 0.4f; /* the share of the ball's x that it follows */
static const float GOAL_MOUTH_DEPTH = 150, FAR_POST = 450, KEEPER_GAP = 900;

typedef struct Arrival {
    float seconds;
    ParlorVec3 ball;
} Arrival;

/* Rougher than a shot of its own, as it is done for every car. */
static Arrival estimate_arrival(const ScBot *bot, const ScCar *car)
{
    const ScForecast *forecast = &bot->forecast;
    const float stride = RACE_STRIDE * SC_SLICE_SECONDS;
    ScSprint sprint = {0, sc_forward_speed(car), car->fuel};
    Arrival arrival = {0, bot->world->ball.pos};
    int first = sc_slice_after(forecast, bot->world->tick);
    for (int slice = first; slice < forecast->count; slice += RACE_STRIDE) {
        arrival.ball = forecast->slices[slice].pos;
        ParlorVec3 offset = sc_flat(parlor_vec3_sub(arrival.ball, car->body.pos));
        float distance = parlor_max(parlor_vec3_length(offset), 1);
        float away = (1 - parlor_vec3_dot(offset, car->axes.forward) / distance) / 2;
        float speed = parlor_max(sprint.speed, LEAST_SPEED);
        float late =
            (distance - SC_TOUCH_DISTANCE - sprint.distance) / speed + ABOUT_TURN_SECONDS * away;
        if (late < stride && arrival.ball.z < parlor_max(RACE_REACH, car->body.pos.z * 2)) {
            arrival.seconds += parlor_max(late, 0);
            return arrival;
        }
        sc_sprint_on(&sprint, stride, SC_TOP_SPEED);
        arrival.seconds += stride;
    }
    arrival.seconds += sc_flat_distance(arrival.ball, car->body.pos) / SC_TOP_SPEED;
    return arrival;
}

/* Lower is better. A car that has passed the ball gives way to one behind it, which is all that
   rotation takes. */
static float claim_on_ball(const ScBot *bot, const ScCar *car, Arrival arrival)
{
    ParlorVec3 upfield = sc_flat_direction(parlor_vec3_scale(sc_own_goal(bot), 1.5f), arrival.ball);
    float behind = parlor_vec3_dot(sc_flat_direction(car->body.pos, arrival.ball), upfield);
    return arrival.seconds + WRONG_SIDE_SECONDS * (1 - behind) / 2;
}

ScRace sc_judge_race(const ScBot *bot)
{
    Arrival own = estimate_arrival(bot, bot->car), first = own;
    ScRace race = {.team_size = 1, .rival_seconds = SC_NEVER};
    float own_claim = claim_on_ball(bot, bot->car, own);
    if (bot->plan.kind == SC_PLAN_SHOOT)
        own_claim -= COMMITMENT_SECONDS;
    for (int seat = 0; seat < bot->world->car_count; seat++) {
        const ScCar *car = &bot->world->cars[seat];
        if (seat == bot->seat || car->demolished)
            continue;
        Arrival arrival = estimate_arrival(bot, car);
        if (arrival.seconds < first.seconds)
            first = arrival;
        if (car->team == bot->car->team) {
            race.team_size++;
            race.rank += claim_on_ball(bot, car, arrival) < own_claim;
        } else {
            race.rival_seconds = parlor_min(race.rival_seconds, arrival.seconds);
        }
    }
    race.ball = first.ball;
    return race;
}

/* The nearest goes, and of two as near the one on the left, as players agree. */
static float claim_on_kickoff(const ScBot *bot, const ScCar *car)
{
    const float left_bias = 0.05f;
    return parlor_vec3_length(car->body.pos) - left_bias * bot->attack * car->body.pos.x -
           parlor_vec3_length(car->body.vel) / 4;
}

int sc_kickoff_rank(const ScBot *bot)
{
    int rank = 0;
    for (int seat = bot->seat % SC_TEAMS; seat < bot->world->car_count; seat += SC_TEAMS)
        rank += !bot->world->cars[seat].demolished &&
                claim_on_kickoff(bot, &bot->world->cars[seat]) < claim_on_kickoff(bot, bot->car);
    return rank;
}

ParlorVec3 sc_support_place(const ScBot *bot, const ScRace *race)
{
    const float goal_mouth = GOAL_MOUTH_DEPTH - SC_BACK_WALL;
    bool is_second = race->rank <= 1;
    float gap = is_second ? SECOND_GAP : THIRD_GAP + KEEPER_GAP * (float)(race->rank - 2);
    float depth = bot->attack * race->ball.y - gap;
    float deepest = goal_mouth + (is_second && race->team_size > 2 ? KEEPER_GAP : 0);
    if (depth > deepest)
        return (ParlorVec3){race->ball.x * (is_second ? SECOND_WIDTH : 0), bot->attack * depth, 0};
    /* From the far post, the whole goal is in front of it. */
    float post = parlor_clamp(-race->ball.x / 2, -FAR_POST, FAR_POST);
    return (ParlorVec3){race->rank > 2 ? -post : post, bot->attack * deepest, 0};
}
