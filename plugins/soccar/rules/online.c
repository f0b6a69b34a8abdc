/* What a client online may predict, and how it draws a prediction that was corrected. */
#include "rules/rules.h"
#include "sim/rounded_box.h"

/* In the tick of a hit the simulation has the ball inside the car, by as far as they closed in. */
static const float DEEPEST_IN_A_CAR = 0.5f;

/* Play goes on until the server calls a goal, or the end of the time. */
void sc_predict(void *data, const void *inputs, ParlorEvents *events)
{
    ScState *state = data;
    if (state->phase != SC_PLAY) {
        sc_rules.step(state, inputs, events);
        return;
    }
    state->phase_ticks++;
    sc_play_on(state, inputs, events);
}

/* Its axes were smoothed one by one. */
static void square_up(ScAxes *axes, const ScAxes *predicted)
{
    ParlorVec3 right = parlor_vec3_cross(axes->up, axes->forward);
    if (parlor_vec3_length(right) < 0.01f) {
        *axes = *predicted;
        return;
    }
    axes->forward = parlor_vec3_unit(axes->forward);
    axes->right = parlor_vec3_unit(right);
    axes->up = parlor_vec3_cross(axes->forward, axes->right);
}

static void present_car(ScCar *car, const ScCar *before, const ScCar *predicted,
                        const ScCar *confirmed)
{
    if (before->demolished && !predicted->demolished)
        *car = *predicted;
    square_up(&car->axes, &predicted->axes);
    car->demolished &= confirmed->demolished || before->demolished;
    car->stats.demolitions = confirmed->stats.demolitions;
}

/* Moves the drawn ball out of something, until it is no deeper than `allowed` is below zero. */
static void keep_out(ScBody *ball, ParlorClearance shown, float allowed)
{
    float depth = parlor_min(allowed, 0) - shown.distance;
    if (depth > 0)
        ball->pos = parlor_vec3_along(ball->pos, shown.normal, depth);
}

/* The ball and the cars have offsets of their own, which could draw one inside another. The
   viewer's car comes last, and so wins when the ball is pinched. */
static void keep_ball_clear(ScWorld *shown, const ScWorld *predicted, int viewer)
{
    ParlorClearance arena = sc_arena(shown->ball.pos);
    arena.distance -= SC_BALL_RADIUS;
    keep_out(&shown->ball, arena, sc_arena(predicted->ball.pos).distance - SC_BALL_RADIUS);
    for (int i = 1; i <= shown->car_count; i++) {
        int seat = (viewer + i) % shown->car_count;
        float simulated = sc_ball_clearance(&predicted->cars[seat], predicted->ball.pos).distance;
        if (!predicted->cars[seat].demolished)
            keep_out(&shown->ball, sc_ball_clearance(&shown->cars[seat], shown->ball.pos),
                     parlor_max(simulated, -DEEPEST_IN_A_CAR));
    }
}

void sc_present(void *data, const ParlorOutlook *outlook)
{
    ScState *shown = data;
    const ScState *before = outlook->before, *predicted = outlook->predicted,
                  *confirmed = outlook->confirmed;
    if (predicted->phase == SC_COUNTDOWN) {
        *shown = *predicted;
        return;
    }
    for (int seat = 0; seat < shown->world.car_count; seat++)
        present_car(&shown->world.cars[seat], &before->world.cars[seat],
                    &predicted->world.cars[seat], &confirmed->world.cars[seat]);
    bool was_centred = predicted->mode == SC_FREE_PLAY && predicted->last_touch == PARLOR_NULL;
    if (was_centred)
        shown->world.ball = predicted->world.ball;
    if (!shown->world.ball_gone)
        keep_ball_clear(&shown->world, &predicted->world, outlook->seat);
}
