/* Turning the car in the air, and landing on its wheels. */
#include "bots/bot.h"

static const float TURN_RATE = 7.5f; /* the spin that it wants, for each radian of error */
static const float SPIN_GAIN = 1;    /* the control, for each radian a second that it lacks */
static const float ROLL_GAIN = 0.38f;
static const float TOUCHDOWN_GAP = 60, FALL_STEP = 0.15f, RESTING_SPEED = 150;
enum {
    FALL_STEPS = 12
};

void sc_turn_towards(const ScCar *car, ParlorVec3 forward, ParlorVec3 up, ScControls *controls)
{
    const ScAxes *axes = &car->axes;
    float lift = parlor_vec3_dot(forward, axes->up), swing = parlor_vec3_dot(forward, axes->right);
    float sine = parlor_max(sqrtf(lift * lift + swing * swing), 1e-4f);
    float rate = TURN_RATE * parlor_atan2(sine, parlor_vec3_dot(forward, axes->forward)) / sine;
    float roll = parlor_atan2(parlor_vec3_dot(up, axes->right), parlor_vec3_dot(up, axes->up));
    ParlorVec3 spin = car->body.spin;
    controls->pitch =
        parlor_clamp(SPIN_GAIN * (rate * lift + parlor_vec3_dot(spin, axes->right)), -1, 1);
    controls->yaw =
        parlor_clamp(SPIN_GAIN * (rate * swing - parlor_vec3_dot(spin, axes->up)), -1, 1);
    controls->roll =
        parlor_clamp(ROLL_GAIN * (TURN_RATE * roll + parlor_vec3_dot(spin, axes->forward)), -1, 1);
}

/* The normal of the surface that it is falling towards, the ceiling apart. */
static ParlorVec3 landing_normal(ScBody body)
{
    for (int step = 0; step < FALL_STEPS; step++) {
        body.vel.z -= SC_GRAVITY * FALL_STEP;
        body.pos = parlor_vec3_along(body.pos, body.vel, FALL_STEP);
        if (sc_only_floor_is_near(body.pos)) {
            if (body.pos.z < 0)
                break;
            continue;
        }
        ParlorClearance surface = sc_arena(body.pos);
        if (surface.distance < TOUCHDOWN_GAP && surface.normal.z > -0.3f &&
            parlor_vec3_dot(surface.normal, body.vel) < 0)
            return surface.normal;
    }
    return (ParlorVec3){0, 0, 1};
}

void sc_land(const ScBot *bot, ScControls *controls)
{
    const ScCar *car = bot->car;
    ParlorVec3 up = landing_normal(car->body);
    /* Along its motion, so that it keeps its speed; when slow, the way it faces. */
    ParlorVec3 forward = parlor_vec3_along(car->body.vel, car->axes.forward, 2 * RESTING_SPEED);
    forward = parlor_vec3_unit(parlor_vec3_along(forward, up, -parlor_vec3_dot(forward, up)));
    sc_turn_towards(car, forward, up, controls);
    /* Throttle also rolls a car off its side or roof, and a jump does it sooner. */
    controls->throttle = 1;
    controls->jump =
        bot->skills->jumps && car->touched_arena && car->axes.up.z < -0.9f && !car->jump.held;
}
