/* A wheel is a ray down from its mount. It finds the arena, the ball and other cars. */
#include "sim/tick.h"

#define RAY_LENGTHS (SC_SPRING_LENGTHS + SC_WHEEL_RADII + 9.5f)
enum {
    NEWTON_STEPS = 2
};
static const float LEAST_SLOPE = 0.1f;

static void cast_at_floor(const ScCar *car, ScRays *rays)
{
    ParlorVec3 normal = {car->axes.forward.z, car->axes.right.z, car->axes.up.z};
    rays->normal = sc_all3(normal);
    ScLanes height = car->body.pos.z + sc_dot(SC_WHEEL_MOUNTS, rays->normal),
            distance = RAY_LENGTHS;
    rays->hit = height - distance * normal.z <= 0;
    for (int step = 0; step < NEWTON_STEPS; step++)
        distance =
            sc_clamp(distance + (height - distance * normal.z) / parlor_max(normal.z, LEAST_SLOPE),
                     sc_all(0), RAY_LENGTHS);
    rays->distance = sc_select(rays->hit, distance, RAY_LENGTHS);
}

static ParlorVec3 mount_arm(const ScCar *car, int wheel)
{
    const ScLanes3 mounts = SC_WHEEL_MOUNTS;
    return sc_to_world(&car->axes, sc_lane(&mounts, wheel));
}

static void cast_at_arena(const ScCar *car, int wheel, ScRays *rays)
{
    ParlorVec3 mount = parlor_vec3_add(car->body.pos, mount_arm(car, wheel)), up = car->axes.up;
    float length = rays->distance[wheel], distance = length;
    ParlorClearance field = {0};
    for (int step = 0; step < NEWTON_STEPS; step++) {
        field = sc_arena(parlor_vec3_along(mount, up, -distance));
        if (step == 0 && field.distance > 0)
            return;
        distance = parlor_clamp(
            distance + field.distance / parlor_max(parlor_vec3_dot(field.normal, up), LEAST_SLOPE),
            0, length);
    }
    rays->hit[wheel] = -1;
    rays->distance[wheel] = distance;
    sc_set_lane(&rays->normal, wheel, sc_to_local(&car->axes, field.normal));
}

void sc_wheel_heights(const ScCar *car, float heights[SC_WHEELS])
{
    ScRays rays = {.distance = RAY_LENGTHS};
    for (int wheel = 0; wheel < SC_WHEELS; wheel++)
        cast_at_arena(car, wheel, &rays);
    sc_store(heights,
             SC_WHEEL_MOUNTS.z - sc_min(rays.distance - SC_WHEEL_RADII, SC_SPRING_LENGTHS + 3));
}

/* Both return INFINITY for a miss, and for a ray that starts inside. */
static ParlorClearance cast_at_ball(const ScBody *ball, ParlorVec3 from, ParlorVec3 direction)
{
    ParlorVec3 offset = parlor_vec3_sub(from, ball->pos);
    float towards = -parlor_vec3_dot(offset, direction),
          outside = parlor_vec3_dot(offset, offset) - SC_BALL_RADIUS * SC_BALL_RADIUS;
    if (towards < 0 || outside < 0 || towards * towards < outside)
        return (ParlorClearance){INFINITY};
    float distance = towards - sqrtf(towards * towards - outside);
    return (ParlorClearance){distance,
                             parlor_vec3_unit(parlor_vec3_along(offset, direction, distance))};
}

static ParlorClearance cast_at_car(const ScCar *car, ParlorVec3 from, ParlorVec3 direction)
{
    ScBox box = sc_box_of(car);
    ParlorClearance entry = {-INFINITY};
    float leaving = INFINITY;
    for (int i = 0; i < 3; i++) {
        float start = parlor_vec3_dot(parlor_vec3_sub(from, box.centre), box.axes[i]),
              rate = parlor_vec3_dot(direction, box.axes[i]);
        float side = sc_sign(rate), speed = parlor_max(fabsf(rate), 1e-9f);
        float entering = (-box.half[i] - side * start) / speed;
        if (entering > entry.distance)
            entry = (ParlorClearance){entering, parlor_vec3_scale(box.axes[i], -side)};
        leaving = parlor_min(leaving, (box.half[i] - side * start) / speed);
    }
    return entry.distance >= 0 && entry.distance <= leaving ? entry : (ParlorClearance){INFINITY};
}

static void cast_at_body(const ScWorld *world, const ScCar *car, int other, ScRays *rays)
{
    const ScBody *body = other == SC_BALL ? &world->ball : &world->cars[other].body;
    ParlorVec3 down = parlor_vec3_scale(car->axes.up, -1);
    for (int wheel = 0; wheel < SC_WHEELS; wheel++) {
        ParlorVec3 mount = parlor_vec3_add(car->body.pos, mount_arm(car, wheel));
        ParlorClearance hit = other == SC_BALL ? cast_at_ball(body, mount, down)
                                               : cast_at_car(&world->cars[other], mount, down);
        if (hit.distance >= rays->distance[wheel])
            continue;
        ParlorVec3 arm = parlor_vec3_sub(parlor_vec3_along(mount, down, hit.distance), body->pos);
        rays->hit[wheel] = -1;
        rays->hit_arena[wheel] = 0;
        rays->distance[wheel] = hit.distance;
        sc_set_lane(&rays->normal, wheel, sc_to_local(&car->axes, hit.normal));
        sc_set_lane(&rays->surface_velocity, wheel,
                    sc_to_local(&car->axes, sc_point_velocity(body, arm)));
    }
}

bool sc_cast_rays(const ScTick *tick, int index, ScRays *rays)
{
    const ScCar *car = &tick->world->cars[index];
    const ScCarTick *around = &tick->cars[index];
    if (around->surroundings == SC_NOTHING_NEAR && !around->nearby)
        return false;
    rays->hit = (ScMask){0};
    rays->distance = RAY_LENGTHS;
    rays->normal = sc_all3((ParlorVec3){0, 0, 1});
    rays->surface_velocity = sc_all3((ParlorVec3){0});
    if (around->surroundings == SC_FLOOR_NEAR)
        cast_at_floor(car, rays);
    for (int wheel = 0; around->surroundings == SC_WALL_NEAR && wheel < SC_WHEELS; wheel++)
        cast_at_arena(car, wheel, rays);
    rays->hit_arena = rays->hit;
    for (ParlorSeats others = around->nearby; others; others &= others - 1)
        cast_at_body(tick->world, car, parlor_seats_first(others), rays);
    return sc_bits(rays->hit) != 0;
}
