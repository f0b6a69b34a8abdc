/* A car's tick, before and after the contacts. */
#include "sim/tick.h"

enum {
    SHORTEST_BOOST = 12,
    SUPERSONIC_GRACE = 120
};
static const float TOP_SPEED = 2300, TOP_SPIN = 5.5f, SUPERSONIC = 2200, STILL_SUPERSONIC = 2100;

static ScAxes square_up(ParlorVec3 forward, ParlorVec3 up)
{
    forward = parlor_vec3_unit(forward);
    ParlorVec3 right = parlor_vec3_unit(parlor_vec3_cross(up, forward));
    return (ScAxes){forward, right, parlor_vec3_cross(forward, right)};
}

void sc_place_car(ScCar *car, ScBody body, ParlorVec3 forward, ParlorVec3 up)
{
    const ScCar before = *car;
    memset(car, 0, sizeof *car);
    car->body = body;
    car->axes = square_up(forward, up);
    car->fuel = before.fuel;
    car->team = before.team;
    car->stats = before.stats;
}

static ScControls in_range(ScControls controls)
{
    ScLanes axes = {controls.throttle, controls.steer, controls.pitch, controls.yaw};
    if (!sc_bits(~(sc_abs(axes) <= 1)) && fabsf(controls.roll) <= 1)
        return controls;
    float *each[] = {&controls.throttle, &controls.steer, &controls.pitch, &controls.yaw,
                     &controls.roll};
    for (int i = 0; i < PARLOR_COUNT(each); i++)
        *each[i] = isnan(*each[i]) ? 0 : parlor_clamp(*each[i], -1, 1);
    return controls;
}

static void boost(ScCar *car, ScCarTick *forces, bool held)
{
    bool bound_to = car->boost_ticks > 0 && car->boost_ticks < SHORTEST_BOOST;
    if (car->fuel <= 0 || !(held || bound_to)) {
        car->boost_ticks = 0;
        return;
    }
    car->boost_ticks = (uint8_t)(car->boost_ticks + (car->boost_ticks < SHORTEST_BOOST));
    car->fuel = parlor_max(0, car->fuel - 100.0f / 3 * SC_DT);
    forces->acceleration = parlor_vec3_along(forces->acceleration, car->axes.forward,
                                             car->on_ground ? 2975.0f / 3 : 3175.0f / 3);
}

void sc_drive_car(ScTick *tick, int index, ScControls controls)
{
    ScCar *car = &tick->world->cars[index];
    controls = in_range(controls);
    ScFooting footing = sc_roll_wheels(tick, index, &controls);
    car->on_ground = footing.wheels >= 3;
    sc_fly(car, &tick->cars[index], &controls, &footing);
    car->touched_arena = false;
    car->body.vel = parlor_vec3_add(car->body.vel, footing.velocity_change);
    car->body.spin = parlor_vec3_add(car->body.spin, footing.spin_change);
    boost(car, &tick->cars[index], controls.boost);
}

/* By the vector's length, about it. The series are exact in floats for what a tick can turn. */
void sc_turn_axes(ScAxes *axes, ParlorVec3 rotation)
{
    rotation = parlor_vec3_capped(rotation, PARLOR_PI / 4);
    float squared = parlor_vec3_dot(rotation, rotation);
    float sine = 1 - squared * (1.0f / 6 - squared * (1.0f / 120)),
          versine = 0.5f - squared * (1.0f / 24 - squared * (1.0f / 720));
    const ParlorVec3 forward = axes->forward, up = axes->up;
    ScLanes3 both = {{forward.x, up.x}, {forward.y, up.y}, {forward.z, up.z}},
             about = sc_all3(rotation), swing = sc_cross(about, both);
    both = sc_add(both, sc_add(sc_scale(swing, sc_all(sine)),
                               sc_scale(sc_cross(about, swing), sc_all(versine))));
    *axes = square_up(sc_lane(&both, 0), sc_lane(&both, 1));
}

void sc_move_car(ScTick *tick, int index)
{
    ScCar *car = &tick->world->cars[index];
    ScBody *body = &car->body;
    body->pos = parlor_vec3_along(body->pos, body->vel, SC_DT);
    sc_turn_axes(&car->axes, parlor_vec3_scale(body->spin, SC_DT));

    float needed =
        car->supersonic && car->supersonic_ticks < SUPERSONIC_GRACE ? STILL_SUPERSONIC : SUPERSONIC;
    car->supersonic = parlor_vec3_dot(body->vel, body->vel) >= needed * needed;
    car->supersonic_ticks =
        car->supersonic
            ? (uint8_t)(car->supersonic_ticks + (car->supersonic_ticks < SUPERSONIC_GRACE))
            : 0;
    car->bump_cooldown = (uint8_t)(car->bump_cooldown - (car->bump_cooldown > 0));
    /* The caps come after the move, so a dodge really turns faster than the spin that is kept. */
    body->vel = parlor_vec3_capped(parlor_vec3_add(body->vel, tick->cars[index].bump), TOP_SPEED);
    body->spin = parlor_vec3_capped(body->spin, TOP_SPIN);
}
