/* What to do next: kick off, shoot, fall back, fetch boost or wait. */
#include "bots/bot.h"

static const float SWITCH_SECONDS = 0.27f; /* how much sooner a shot must be to replace a jump */
static const float NEGLECT_SECONDS = 6;    /* then it stops waiting for a team-mate to go */
static const float KICKOFF_OFFSET = 25;
static const float KICKOFF_LINE_UP = 0.15f; /* the share of the distance that it aims short by */

/* Boost. A detour is a multiple of the usual one. */
static const float LOW_FUEL = 59;
static const float FETCH_DETOUR = 0.45f;  /* on the way to a shot */
static const float FETCH_SECONDS = 1.3f;  /* it fetches none on the way to a nearer shot */
static const float FETCH_CLEARANCE = 920; /* it needs this much road after the pad */
static const float SAFE_DETOUR = 2.4f;    /* when nothing presses */

/* Defence. */
static const float BEATEN_SECONDS = 0.54f; /* an opponent so far ahead has the ball */
static const float GOAL_SIDE = 0.51f; /* the cosine, at the ball, between the car and its goal */
static const float CHALLENGE_DISTANCE = 880;
static const float LAST_STAND = 2300; /* from its goal, where it always challenges */
static const float SHADOW_GAP = 1600;
static const float RETREAT_BEND = 1.2f; /* it goes home rather than this far round the ball */
static const float PASSING_ROOM = 350;
static const float WALL_MARGIN = 150;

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
        round_the_ball(bot, sc_by_way_of_boost(bot, place, urgent ? 1 / SAFE_DETOUR : SAFE_DETOUR));
    bot->plan =
        (ScPlan){sc_flat_distance(via, place) < 1 ? SC_PLAN_WAIT : SC_PLAN_MOVE, via, urgent};
}

/* Between the ball and its goal. */
static void fall_back(ScBot *bot, ParlorVec3 ball)
{
    ParlorVec3 goal = sc_own_goal(bot);
    float gap = parlor_min(SHADOW_GAP, sc_flat_distance(ball, goal));
    ParlorVec3 place =
        sc_on_pitch(parlor_vec3_along(ball, sc_flat_direction(ball, goal), gap), WALL_MARGIN);
    go_to(bot, place, sc_is_upfield_of(bot, place));
}

static bool is_kickoff(const ScWorld *world)
{
    return world->car_count > 1 && world->ball.pos.x == 0 && world->ball.pos.y == 0 &&
           parlor_vec3_length(world->ball.vel) == 0 && world->ball.pos.z < SC_ROLLING_REACH;
}

/* The team-mate whose turn it is may be a human who is not playing. */
static bool ball_is_neglected(const ScBot *bot)
{
    return sc_seconds_since(bot, bot->ball_played_at) > NEGLECT_SECONDS;
}

static void plan_kickoff(ScBot *bot)
{
    ScRace race = {.rank = sc_kickoff_rank(bot), .ball = bot->world->ball.pos};
    if (race.rank > 0 && !ball_is_neglected(bot)) {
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
    float gain = found ? sc_seconds_until(bot, old->tick) - sc_seconds_until(bot, shot->tick) : 0;
    if (gain > (old->ball.z > SC_ROLLING_REACH ? SWITCH_SECONDS : 0) || !sc_shot_is_on(bot, old))
        return found;
    *shot = *old;
    return true;
}

/* From the wrong side of the ball, or from a race that is lost. The last defender stays between the
 * ball and the goal until one or the other is near. */
static bool should_fall_back(const ScBot *bot, const ScShot *shot, const ScRace *race)
{
    if (!bot->skills->defends || sc_is_threatened(bot) || race->rival_seconds == SC_NEVER)
        return false;
    float seconds = sc_seconds_until(bot, shot->tick);
    if (!bot->skills->reads_opponents)
        return sc_route_to(bot, shot).bend > RETREAT_BEND && sc_is_upfield_of(bot, shot->ball);
    if (seconds < race->rival_seconds + BEATEN_SECONDS)
        return false;
    ParlorVec3 pos = bot->car->body.pos, goal = sc_own_goal(bot);
    bool goal_side = parlor_vec3_dot(sc_flat_direction(race->ball, pos),
                                     sc_flat_direction(race->ball, goal)) > GOAL_SIDE;
    return !goal_side || (sc_flat_distance(pos, race->ball) > CHALLENGE_DISTANCE &&
                          sc_flat_distance(race->ball, goal) > LAST_STAND && race->team_size == 1);
}

/* With a low tank, a pad that is nearly on the way to the ball comes first. */
static bool fetch_boost(ScBot *bot, const ScShot *shot)
{
    if (bot->car->fuel > LOW_FUEL || sc_is_threatened(bot) ||
        sc_seconds_until(bot, shot->tick) < FETCH_SECONDS)
        return false;
    ParlorVec3 place = sc_route_to(bot, shot).via;
    ParlorVec3 via = sc_by_way_of_boost(bot, place, FETCH_DETOUR);
    if (sc_flat_distance(via, place) < FETCH_CLEARANCE)
        return false;
    bot->plan = (ScPlan){SC_PLAN_MOVE, via, true};
    return true;
}

/* It cannot meet the ball within the forecast. */
static void plan_without_a_shot(ScBot *bot)
{
    int last = bot->forecast.count - 1;
    ParlorVec3 ball = bot->forecast.slices[last].pos;
    if (sc_is_threatened(bot)) {
        bot->plan = (ScPlan){SC_PLAN_MOVE, sc_on_pitch(ball, WALL_MARGIN), true};
    } else if (bot->forecast.goal_side != 0) {
        fall_back(bot, ball);
    } else {
        ScShot shot = sc_aim_shot(bot, last);
        if (!fetch_boost(bot, &shot))
            bot->plan = (ScPlan){SC_PLAN_MOVE, sc_route_to(bot, &shot).via, true};
    }
}

void sc_make_plan(ScBot *bot, bool ball_deviated)
{
    if (is_kickoff(bot->world) && !sc_is_upfield_of(bot, bot->world->ball.pos)) {
        plan_kickoff(bot);
        return;
    }
    ScRace race = sc_judge_race(bot);
    int going = sc_is_threatened(bot) ? 2 : 1;
    if (bot->skills->rotates && race.rank >= going && !ball_is_neglected(bot)) {
        go_to(bot, sc_support_place(bot, &race),
              sc_is_upfield_of(bot, race.ball) || sc_is_threatened(bot));
        return;
    }
    ScShot shot;
    bool found = choose_shot(bot, ball_deviated, &shot);
    if (sc_find_aerial(bot, found ? shot.tick : sc_slice_tick(&bot->forecast, SC_SLICES), &shot)) {
        bot->plan = (ScPlan){SC_PLAN_SHOOT, .shot = shot};
        sc_begin_manoeuvre(bot, SC_AERIAL);
    } else if (!found) {
        plan_without_a_shot(bot);
    } else if (should_fall_back(bot, &shot, &race)) {
        fall_back(bot, race.ball);
    } else if (!fetch_boost(bot, &shot)) {
        bot->plan = (ScPlan){SC_PLAN_SHOOT, .shot = shot};
    }
}
