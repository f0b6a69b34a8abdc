#include "scene/camera.h"

#include "sim/arena.h"

enum {
    PROJECTIONS = 3
};
static const float CLEARANCE = 35, NEAREST = 190, TILT = 0.07f;
static const float CAR_IN_SIGHT = 0.7f; /* how far down the picture's lower half it may sink */
static const float DRONE_SPEED = 2600, DRONE_CLEARANCE = 60, STEEPEST = 1.45f;

/* A wall that pushes the eye towards its subject makes it slide aside. */
static ParlorVec3 kept_inside(ParlorVec3 eye, ParlorVec3 subject)
{
    for (int step = 0; step < PROJECTIONS; step++) {
        ParlorVec3 away = parlor_vec3_sub(eye, subject);
        eye = parlor_vec3_along(eye, parlor_vec3_unit(away),
                                fmaxf(0, NEAREST - parlor_vec3_length(away)));
        ParlorClearance field = sc_arena(eye);
        eye = parlor_vec3_along(eye, field.normal, fmaxf(0, CLEARANCE - field.distance));
    }
    return eye;
}

static float elevation(ParlorVec3 v)
{
    return atan2f(v.z, hypotf(v.x, v.y));
}

static ParlorVec3 heading(float yaw, float pitch)
{
    return parlor_vec3_polar(yaw, cosf(pitch), sinf(pitch));
}

/* The share of the way that something with this rate covers in the time. */
static float caught_up(float rate, float seconds)
{
    return isinf(seconds) ? 1 : 1 - expf(-rate * seconds);
}

void sc_swing_rig(ScRig *rig, const ScPicture *picture, float seconds)
{
    rig->focus = parlor_vec3_lerp(rig->focus, picture->ball.position, caught_up(3, seconds));
    if (rig->seat == PARLOR_SPECTATOR)
        return;
    const ScCarPicture *car = &picture->cars[rig->seat];
    ParlorPose pose = car->shape.pose;
    /* In the air the car may tumble, so the camera follows its flight. */
    bool steady = car->on_ground || isinf(seconds);
    ParlorVec3 way = steady ? parlor_quat_rotate(pose.rotation, PARLOR_X_AXIS)
                            : parlor_vec3_scale(car->vel, 1.0f / 1200);
    float rate = steady ? 9 : 2.5f,
          pitch = steady ? 0.7f * elevation(way)
                         : 0.25f * fminf(1, parlor_vec3_length(way)) * elevation(way);
    if (!steady && parlor_vec3_dot(way, heading(rig->yaw, 0)) < 0)
        rate = 0.5f;
    if (rig->on_ball) {
        way = parlor_vec3_scale(parlor_vec3_sub(picture->ball.position, pose.position), 1.0f / 350);
        pitch =
            parlor_clamp(0.8f * atan2f(way.z - 0.25f, hypotf(way.x, way.y) + 0.7f), -0.7f, 0.9f);
        rate = 11;
    }
    /* What is nearly overhead, or nearly at rest, has no direction worth following. */
    float sureness = fminf(1, hypotf(way.x, way.y));
    rig->yaw += remainderf(atan2f(way.y, way.x) - rig->yaw, 2 * PARLOR_PI) *
                caught_up(rate * sureness * sureness, seconds);
    rig->pitch = parlor_lerp(rig->pitch, pitch, caught_up(6, seconds));
    ParlorVec3 up = car->on_ground
                        ? parlor_vec3_lerp(PARLOR_Z_AXIS,
                                           parlor_quat_rotate(pose.rotation, PARLOR_Z_AXIS), 0.7f)
                        : PARLOR_Z_AXIS;
    rig->lift = parlor_vec3_lerp(rig->lift, up, caught_up(5, seconds));
    rig->rush =
        parlor_lerp(rig->rush, (float)(car->boosting + car->supersonic) / 2, caught_up(3, seconds));
}

/* The same field of view takes in as much of the arena whatever the picture's shape. */
static ParlorCamera looking(ParlorVec3 eye, ParlorVec3 target, float degrees, ParlorRect area)
{
    float as_if_wide = sqrtf(area.width * area.height * 16 / 9);
    return (ParlorCamera){
        eye, target, parlor_rect_centre(area), as_if_wide / 2 / tanf(degrees * PARLOR_PI / 360),
        15,  40000};
}

ParlorCamera sc_rig_camera(const ScRig *rig, const ScPicture *picture, ScLens lens, ParlorRect area)
{
    if (rig->seat == PARLOR_SPECTATOR) {
        ParlorVec3 eye = {rig->focus.x * 0.6f - 2100, rig->focus.y * 0.75f,
                          750 + 0.3f * rig->focus.z};
        ParlorVec3 target = parlor_vec3_lerp(rig->focus, picture->ball.position, 0.5f);
        return looking(kept_inside(eye, target), (ParlorVec3){target.x, target.y, 0.8f * target.z},
                       80, area);
    }
    ParlorVec3 car = picture->cars[rig->seat].shape.pose.position;
    float yaw = rig->yaw + (rig->backwards ? PARLOR_PI : 0),
          pitch = rig->backwards ? 0 : rig->pitch;
    ParlorVec3 pivot = parlor_vec3_along(car, rig->lift, (float)lens.of[SC_HEIGHT]);
    ParlorVec3 eye = kept_inside(
        parlor_vec3_along(pivot, heading(yaw, pitch), -(float)lens.of[SC_DISTANCE]), car);
    ParlorCamera camera = looking(eye, pivot, (float)lens.of[SC_FIELD_OF_VIEW], area);
    /* Where a wall has pushed the camera aside or onto the car, it turns to keep the car in sight.
     */
    ParlorVec3 to_car = parlor_vec3_sub(car, eye);
    float spare = atanf(CAR_IN_SIGHT * area.height / 2 / camera.focal_length);
    float off = remainderf(atan2f(to_car.y, to_car.x) - yaw, 2 * PARLOR_PI);
    yaw += (off - parlor_clamp(off, -spare, spare)) *
           parlor_progress(hypotf(to_car.x, to_car.y), 60, 100);
    pitch = parlor_clamp(pitch - TILT, elevation(to_car) - spare,
                         fmaxf(-0.5f, elevation(to_car) + spare));
    camera.target = parlor_vec3_along(eye, heading(yaw, parlor_clamp(pitch, -1.3f, 1.3f)), 1000);
    return camera;
}

/* In layout units, some ticks after a blast. */
static ParlorVec2 tremor(int ticks, float force)
{
    float left = ticks > 0 ? 1 - parlor_progress((float)ticks, 0, 70) : 0,
          reach = force * left * left;
    return (ParlorVec2){reach * sinf(0.83f * (float)ticks), reach * cosf(0.61f * (float)ticks)};
}

void sc_jolt_camera(ParlorCamera *camera, const ScRig *rig, const ScPicture *picture)
{
    if (rig->seat == PARLOR_SPECTATOR)
        return;
    float far = parlor_progress(parlor_vec3_length(parlor_vec3_sub(picture->burst_at, camera->eye)),
                                0, 8000);
    ParlorVec2 goal = tremor(picture->burst_ticks, parlor_lerp(14, 3, far)),
               wreck = tremor(picture->cars[rig->seat].wrecked_ticks, 12);
    camera->centre.x += goal.x + wreck.x;
    camera->centre.y += goal.y + wreck.y;
    camera->focal_length *= 1 - 0.1f * rig->rush;
}

ScDrone sc_drone_facing(ParlorVec3 target)
{
    ParlorVec3 eye = {-3200, 0.5f * target.y, 1300}, way = parlor_vec3_sub(target, eye);
    return (ScDrone){eye, atan2f(way.y, way.x), parlor_clamp(elevation(way), -STEEPEST, STEEPEST)};
}

void sc_steer_drone(ScDrone *drone, const ParlorSteering *steering)
{
    drone->yaw = remainderf(drone->yaw - steering->turn.x, 2 * PARLOR_PI);
    drone->pitch = parlor_clamp(drone->pitch + steering->turn.y, -STEEPEST, STEEPEST);
    ParlorVec3 way = parlor_vec3_scale(heading(drone->yaw - PARLOR_PI / 2, 0), steering->move.x);
    way = parlor_vec3_along(way, heading(drone->yaw, drone->pitch), steering->move.y);
    way.z += steering->move.z;
    drone->eye = parlor_vec3_along(drone->eye, way, DRONE_SPEED);
    for (int step = 0; step < PROJECTIONS; step++) {
        ParlorClearance field = sc_arena(drone->eye);
        drone->eye =
            parlor_vec3_along(drone->eye, field.normal, fmaxf(0, DRONE_CLEARANCE - field.distance));
    }
}

ParlorCamera sc_drone_camera(const ScDrone *drone, ParlorRect area)
{
    return looking(drone->eye,
                   parlor_vec3_along(drone->eye, heading(drone->yaw, drone->pitch), 1000), 85,
                   area);
}

ParlorCamera sc_orbit_camera(ParlorVec3 target, float angle, float distance, ParlorRect area)
{
    /* From the pitch, so that it is never shut in a goal. */
    ParlorVec3 eye = parlor_vec3_add(target, parlor_vec3_polar(angle, distance, 0));
    eye.y = parlor_clamp(eye.y, 150 - SC_BACK_WALL, SC_BACK_WALL - 150);
    eye.z = 0.8f * target.z + 0.28f * distance;
    return looking(kept_inside(eye, target), target, 80, area);
}
