/* Suspension and tyres, for all four wheels at once and in the car's own axes. */
#include "sim/tick.h"

static const float CREEP_SPEED = 25;

/* How easily the car gives way to a push along a direction at an arm. */
static inline ScLanes inverse_mass(ScLanes3 arm, ScLanes3 direction)
{
    ScLanes3 lever = sc_cross(arm, direction);
    return 1 / SC_CAR_MASS +
           sc_dot((ScLanes3){lever.x * lever.x, lever.y * lever.y, lever.z * lever.z},
                  sc_all3(SC_CAR_INVERSE_INERTIA));
}

/* Along each wheel's normal. */
static inline ScLanes suspension_impulses(const ScRays *rays, ScLanes3 arm, ScLanes3 velocity)
{
    const ScLanes stiffness = {35.75f, 35.75f, 54.265f, 54.265f}, travel = sc_all(12),
                  none = sc_all(0);
    ScLanes compression =
        sc_clamp(SC_SPRING_LENGTHS + SC_WHEEL_RADII - rays->distance, -travel, travel);
    ScLanes leverage = 1 / sc_max(rays->normal.z, sc_all(0.1f)),
            rising = sc_dot(rays->normal, velocity);
    ScLanes rate = sc_where(rays->normal.z > 0.1f, leverage * rising);
    ScLanes force = stiffness * (500 * leverage * compression -
                                 sc_select(rate < 0, sc_all(25), sc_all(40)) * rate);
    ScLanes impulse = force * SC_DT;

    ScLanes past_stop = SC_SPRING_LENGTHS + SC_WHEEL_RADII - 2.5f - rays->distance;
    ScMask stopped = rays->hit_arena & (past_stop > 0);
    if (sc_bits(stopped))
        impulse += sc_where(stopped, sc_max(none, 0.2f / SC_DT * past_stop - rising) /
                                         (4 * inverse_mass(arm, rays->normal)));
    return sc_where(rays->hit & (force > 0), impulse);
}

/* Grip does not depend on load, and there is no friction circle. */
static inline ScLanes3 tyre_impulses(const ScTyres *tyres, const ScRays *rays, ScLanes3 axle,
                                     ScLanes3 arm, ScLanes3 velocity)
{
    ScLanes3 side = sc_sub(axle, sc_scale(rays->normal, sc_dot(axle, rays->normal)));
    side = sc_scale(side, 1 / sc_sqrt(sc_max(sc_dot(side, side), sc_all(1e-12f))));
    ScLanes3 rolling = sc_cross(side, rays->normal),
             sliding = sc_sub(velocity, rays->surface_velocity);
    ScLanes side_force = -12 * sc_dot(side, sliding) / inverse_mass(arm, side),
            rolling_force = sc_all(tyres->drive);
    if (tyres->drive == 0)
        rolling_force = sc_clamp(-6824.378f * sc_dot(rolling, sliding), sc_all(-tyres->brake_limit),
                                 sc_all(tyres->brake_limit));
    return sc_add(
        sc_scale(side, sc_where(rays->hit, side_force * sc_load(tyres->side_grip) * SC_DT)),
        sc_scale(rolling,
                 sc_where(rays->hit, rolling_force * sc_load(tyres->rolling_grip) * SC_DT)));
}

static inline void set_grips(ScCar *car, const ScRays *rays, ScLanes3 axle, ScLanes3 mount_velocity,
                             float throttle)
{
    ScTyres *tyres = &car->tyres;
    ScLanes3 sliding = sc_sub(mount_velocity, rays->surface_velocity);
    ScLanes sideways = sc_abs(sc_dot(sliding, axle)),
            onwards = sc_abs(sc_dot(sliding, sc_cross(axle, rays->normal)));
    ScLanes slip = sc_where(sideways > 5, sideways / sc_max(sideways + onwards, sc_all(1))),
            hold = sc_all(1);
    /* An idle car slides down a wall. */
    static const ParlorKnot idle_hold[] = {{0, 0.1f}, {0.7075f, 0.5f}, {1, 1}};
    for (int wheel = 0; throttle == 0 && wheel < SC_WHEELS; wheel++)
        hold[wheel] =
            PARLOR_CURVE(sc_to_world(&car->axes, sc_lane(&rays->normal, wheel)).z, idle_hold);
    sc_store(tyres->side_grip,
             sc_select(rays->hit, hold * (1 - 0.8f * slip) * (1 - 0.9f * tyres->handbrake),
                       sc_load(tyres->side_grip)));
    sc_store(tyres->rolling_grip,
             sc_select(rays->hit, hold * (1 - tyres->handbrake * (0.5f - 0.4f * slip)),
                       sc_load(tyres->rolling_grip)));
}

static void set_pedals_and_steering(ScTyres *tyres, const ScControls *controls, float throttle,
                                    const ScFooting *footing)
{
    static const ParlorKnot torque[] = {{0, 1}, {1400, 0.1f}, {1410, 0}};
    static const ParlorKnot lock[] = {{0, 0.53356f},   {500, 0.3193f},   {1000, 0.18203f},
                                      {1500, 0.1057f}, {1750, 0.08507f}, {3000, 0.03454f}};
    static const ParlorKnot sliding_lock[] = {{0, 0.39235f}, {2500, 0.1261f}};
    float speed = fabsf(footing->speed), brake = 0;
    if (!controls->handbrake && fabsf(throttle) < 0.001f)
        brake = speed < CREEP_SPEED ? 1 : 0.15f;
    else if (!controls->handbrake && speed > CREEP_SPEED && throttle * footing->speed < 0)
        brake = 1;
    tyres->drive = brake > 0 ? 0
                             : (footing->wheels < 3 ? 18000.0f : 72000.0f) * throttle *
                                   PARLOR_CURVE(speed, torque);
    tyres->brake_limit = 157500 * brake;
    tyres->steer_angle =
        controls->steer *
        parlor_lerp(PARLOR_CURVE(speed, lock), PARLOR_CURVE(speed, sliding_lock), tyres->handbrake);
}

static void press_on_surface(ScCar *car, const ScRays *rays, float throttle, ScFooting *footing)
{
    float sine = parlor_sin(car->tyres.steer_angle), cosine = sqrtf(1 - sine * sine);
    const ScLanes3 axle = {{-sine, -sine, 0, 0}, {cosine, cosine, 1, 1}, sc_all(0)},
                   mounts = SC_WHEEL_MOUNTS;
    ScLanes3 linear = sc_all3(sc_to_local(&car->axes, car->body.vel)),
             spin = sc_all3(sc_to_local(&car->axes, car->body.spin));
    ScLanes3 arm = {mounts.x, mounts.y, mounts.z - rays->distance},
             velocity = sc_add(linear, sc_cross(spin, arm));

    ScLanes3 spring = sc_scale(rays->normal, suspension_impulses(rays, arm, velocity));
    ScLanes3 tyre = tyre_impulses(&car->tyres, rays, axle, arm, velocity);
    /* Tyres push at the height of the centre of mass, so cornering does not tip the car. */
    ScLanes3 torque =
        sc_add(sc_cross(arm, spring), sc_cross((ScLanes3){arm.x, arm.y, sc_all(0)}, tyre));
    footing->velocity_change =
        sc_packed_to_world(&car->axes, sc_sum3(sc_add(spring, tyre)) * (1 / SC_CAR_MASS));
    footing->spin_change =
        sc_packed_to_world(&car->axes, sc_sum3(torque) * sc_pack(SC_CAR_INVERSE_INERTIA));

    ScLanes touching = sc_where(rays->hit, sc_all(1));
    footing->wheels = (int)sc_sum(touching);
    footing->normal =
        sc_packed_to_world(&car->axes, sc_packed_unit(sc_sum3(sc_scale(rays->normal, touching))));
    set_grips(car, rays, axle, sc_add(linear, sc_cross(spin, mounts)), throttle);
}

ScFooting sc_roll_wheels(ScTick *tick, int index, const ScControls *controls)
{
    ScCar *car = &tick->world->cars[index];
    ScFooting footing = {.speed = parlor_vec3_dot(car->body.vel, car->axes.forward)};
    float throttle = controls->boost && car->fuel > 0 ? 1 : controls->throttle;
    car->tyres.handbrake =
        parlor_clamp(car->tyres.handbrake + (controls->handbrake ? 5 : -2.0f) * SC_DT, 0, 1);
    ScRays rays;
    if (sc_cast_rays(tick, index, &rays)) {
        press_on_surface(car, &rays, throttle, &footing);
        /* The pull that lets a car drive on walls. */
        bool moving = throttle != 0 || fabsf(footing.speed) > CREEP_SPEED;
        float pull = sc_bits(rays.hit_arena)
                         ? SC_GRAVITY * (0.5f + (moving ? 1 - fabsf(footing.normal[2]) : 0))
                         : 0;
        tick->cars[index].acceleration -= footing.normal * pull;
    }
    set_pedals_and_steering(&car->tyres, controls, throttle, &footing);
    return footing;
}
