/* The scoreboard's bookkeeping. None of it changes the play. */
#include <string.h>

#include "rules/rules.h"
#include "sim/arena.h"

enum {
    SAME_TOUCH_TICKS = SC_TICK_RATE / 4, /* pushing the ball along is one touch */
    ASSIST_TICKS = 5 * SC_TICK_RATE,
};
static const float SHOT_SECONDS = 3, SAVE_SECONDS = 1.5f;
static const float AERIAL_HEIGHT = 400, WHEELS_REACH = 50;

void sc_forget_touches(ScState *state)
{
    state->last_touch = state->touch_before = PARLOR_NULL;
    memset(state->team_touch, PARLOR_NULL, sizeof state->team_touch);
    memset(state->touched_at, 0, sizeof state->touched_at);
}

/* Will the ball score for a team in that time? A ball that bounces first is taken to stay low. */
static bool is_on_target(const ScBody *ball, int team, float within_seconds)
{
    float sign = sc_attack_sign(team), speed = ball->vel.y * sign;
    float distance = parlor_max(0, SC_BACK_WALL - ball->pos.y * sign);
    if (speed <= 0 || distance > speed * within_seconds)
        return false;
    float seconds = distance / speed;
    ParlorVec3 crossing = parlor_vec3_along(ball->pos, ball->vel, seconds);
    return fabsf(crossing.x) < SC_GOAL_HALF_WIDTH - SC_BALL_RADIUS / 2 &&
           crossing.z - SC_GRAVITY / 2 * seconds * seconds < SC_GOAL_HEIGHT - SC_BALL_RADIUS / 2;
}

static void credit_touch(ScState *state, int seat, const ScBody *before, ParlorEvents *events)
{
    ScWorld *world = &state->world;
    ScCar *car = &world->cars[seat];
    const ScTouch touch = {(uint8_t)seat};
    bool fresh =
        !state->touched_at[seat] || world->tick - state->touched_at[seat] > SAME_TOUCH_TICKS;
    state->touched_at[seat] = world->tick;
    if (state->last_touch != seat)
        state->touch_before = state->last_touch;
    state->last_touch = state->team_touch[car->team] = touch.seat;
    if (!fresh)
        return;
    car->stats.touches++;
    car->stats.aerial_touches += before->pos.z > AERIAL_HEIGHT && !car->touched_arena &&
                                 sc_arena(car->body.pos).distance > WHEELS_REACH;
    parlor_emit(events, SC_EVENT_TOUCH, &touch, 0);
    if (is_on_target(before, !car->team, SAVE_SECONDS) &&
        !is_on_target(&world->ball, !car->team, SHOT_SECONDS)) {
        car->stats.saves++;
        parlor_emit(events, SC_EVENT_SAVE, &touch, 0);
    }
    if (is_on_target(&world->ball, car->team, SHOT_SECONDS)) {
        car->stats.shots++;
        parlor_emit(events, SC_EVENT_SHOT, &touch, 0);
    }
}

static int find_attacker(const ScWorld *world, int victim)
{
    int attacker = victim, latest = 0;
    for (int seat = 0; seat < world->car_count; seat++) {
        const ScCar *car = &world->cars[seat];
        if (car->team != world->cars[victim].team && car->bumped_car == victim &&
            car->bump_cooldown > latest) {
            attacker = seat;
            latest = car->bump_cooldown;
        }
    }
    return attacker;
}

void sc_credit_contacts(ScState *state, const ScBody *ball_before, ScReport report,
                        ParlorEvents *events)
{
    for (ParlorSeats seats = report.touched_ball; seats; seats &= seats - 1)
        credit_touch(state, parlor_seats_first(seats), ball_before, events);
    for (ParlorSeats seats = report.demolished; seats; seats &= seats - 1) {
        int victim = parlor_seats_first(seats);
        ScDemolition demolition = {(uint8_t)find_attacker(&state->world, victim), (uint8_t)victim};
        parlor_emit(events, SC_EVENT_DEMOLITION, &demolition, 0);
    }
}

/* The goal is that of the team's last touch, even if a defender then deflected it. */
void sc_credit_goal(ScState *state, int team, ParlorEvents *events)
{
    ScWorld *world = &state->world;
    ScGoal goal = {world->ball.pos,
                   parlor_vec3_length(world->ball.vel),
                   {state->score[0], state->score[1]},
                   (uint8_t)team,
                   state->team_touch[team],
                   PARLOR_NULL};
    if (goal.scorer != PARLOR_NULL) {
        ScStats *stats = &world->cars[goal.scorer].stats;
        stats->goals++;
        /* Some goals did not look like shots: off a wall, or a slow roll. */
        stats->shots += stats->shots < stats->goals;
        int passer = state->touch_before;
        if (state->last_touch == goal.scorer && passer != PARLOR_NULL &&
            world->cars[passer].team == team &&
            world->tick - state->touched_at[passer] < ASSIST_TICKS) {
            goal.assist = (uint8_t)passer;
            world->cars[passer].stats.assists++;
        }
    }
    parlor_emit(events, SC_EVENT_GOAL, &goal, 0);
}

int64_t sc_merit(const ScStats *stats)
{
    return 10 * (int64_t)stats->goals + 5 * ((int64_t)stats->assists + stats->saves) +
           2 * (int64_t)stats->shots + stats->demolitions;
}

int sc_best_player(const ScState *state, ParlorSeats seats)
{
    const ScCar *cars = state->world.cars;
    int best = parlor_seats_first(seats);
    for (; seats; seats &= seats - 1)
        if (sc_merit(&cars[parlor_seats_first(seats)].stats) > sc_merit(&cars[best].stats))
            best = parlor_seats_first(seats);
    return best;
}
