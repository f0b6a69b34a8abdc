/* A car's tick, before and after the contacts. */
#include "sim/tick.h"

enum {
    SHORTEST_BOOST = 12,
    SUPERSONIC_GRACE = 120
};
static const float TOP_SPIN = 5.5f, SUPERSONIC = 2200, STILL_SUPERSONIC = 2100;

static inline ScAxes square_up(ScLanes forward, ScLanes up)
{
    forward = sc_packed_unit(forward);
    ScLanes right = sc_packed_unit(sc_packed_cross(up, forward));
    return (ScAxes){sc_unpack(forward), sc_unpack(right),
                    sc_unpack(sc_packed_cross(forward, right))};
}

void sc_place_car(ScCar *car, ScBody body, ParlorVec3 forward, ParlorVec3 up)
{
    const ScCar before = *car;
    memset(car, 0, sizeof *car);
    car->body = body;
    car->axes = square_up(sc_pack(forward), sc_pack(up));
    car->fuel = before.fuel;
    car->team = before.team;
    car->stats = before.stats;
}

static bool is_in_range(const ScControls *controls)
{
    ScLanes axes = {controls->throttle, controls->steer, controls->pitch, controls->yaw};
    return sc_bits(sc_abs(axes) <= 1) == 0xF && fabsf(controls->roll) <= 1;
}

static ScControls clamped(ScControls controls)
{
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
    car->fuel = parlor_max(0, car->fuel - SC_FUEL_PER_SECOND * SC_DT);
    forces->acceleration +=
        sc_pack(car->axes.forward) * (car->on_ground ? SC_GROUND_THRUST : SC_AIR_THRUST);
}

void sc_drive_car(ScTick *tick, int index, const ScControls *controls)
{
    ScCar *car = &tick->world->cars[index];
    ScControls tamed;
    if (!is_in_range(controls)) {
        tamed = clamped(*controls);
        controls = &tamed;
    }
    ScFooting footing = sc_roll_wheels(tick, index, controls);
    car->on_ground = footing.wheels >= 3;
    sc_fly(car, &tick->cars[index], controls, &footing);
    car->touched_arena = false;
    if (footing.wheels > 0) {
        car->body.vel = sc_unpack(sc_pack(car->body.vel) + footing.velocity_change);
        car->body.spin = sc_unpack(sc_pack(car->body.spin) + footing.spin_change);
    }
    boost(car, &tick->cars[index], controls->boost);
}

/* By the vector's length, about it. The series are exact in floats for what a tick can turn. */
static inline ScLanes turned(ScLanes v, ScLanes rotation)
{
    float squared = sc_packed_dot(rotation, rotation);
    float sine = 1 - squared * (1.0f / 6 - squared * (1.0f / 120)),
          versine = 0.5f - squared * (1.0f / 24 - squared * (1.0f / 720));
    ScLanes swing = sc_packed_cross(rotation, v);
    return v + (swing * sine + sc_packed_cross(rotation, swing) * versine);
}

void sc_turn_axes(ScAxes *axes, ScLanes rotation)
{
    rotation = sc_packed_capped(rotation, PARLOR_PI / 4);
    *axes =
        square_up(turned(sc_pack(axes->forward), rotation), turned(sc_pack(axes->up), rotation));
}

void sc_move_car(ScTick *tick, int index)
{
    ScCar *car = &tick->world->cars[index];
    ScBody *body = &car->body;
    ScLanes vel = sc_pack(body->vel), spin = sc_pack(body->spin);
    body->pos = sc_unpack(sc_pack(body->pos) + vel * SC_DT);

    float needed =
        car->supersonic && car->supersonic_ticks < SUPERSONIC_GRACE ? STILL_SUPERSONIC : SUPERSONIC;
    car->supersonic = sc_packed_dot(vel, vel) >= needed * needed;
    car->supersonic_ticks =
        car->supersonic
            ? (uint8_t)(car->supersonic_ticks + (car->supersonic_ticks < SUPERSONIC_GRACE))
            : 0;
    car->bump_cooldown = (uint8_t)(car->bump_cooldown - (car->bump_cooldown > 0));
    /* The caps come after the move, so a dodge really turns faster than the spin that is kept. */
    body->vel = sc_unpack(sc_packed_capped(vel + tick->cars[index].bump, SC_TOP_SPEED));
    body->spin = sc_unpack(sc_packed_capped(spin, TOP_SPIN));
    sc_turn_axes(&car->axes, spin * SC_DT);
}
