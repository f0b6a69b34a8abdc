/* Car against car: the contacts of two boxes, and the bump or demolition that they may mean. */
#include "sim/tick.h"

enum {
    BUMP_COOLDOWN = 30,

    MOST_POINTS = 4,
    MOST_CLIPPED = 8
};
static const float BUMPER = 64.5f;    /* only what is this far ahead of the centre of mass bumps */
static const float EDGE_BIAS = 1.05f; /* faces give steadier contacts, so they are preferred */

/* The axis along which two boxes overlap least. */
typedef struct Overlap {
    float depth;
    ParlorVec3 normal; /* from the second box towards the first */
    int axes[2];       /* of each box; one is -1 if it is a face of the other */
} Overlap;

static bool try_axis(const ScBox boxes[2], Overlap *least, Overlap axis, float bias)
{
    float apart = parlor_vec3_dot(parlor_vec3_sub(boxes[0].centre, boxes[1].centre), axis.normal);
    axis.depth = sc_box_extent(&boxes[0], axis.normal) + sc_box_extent(&boxes[1], axis.normal) -
                 fabsf(apart);
    axis.normal = parlor_vec3_scale(axis.normal, sc_sign(apart));
    if (axis.depth * bias < least->depth)
        *least = axis;
    return axis.depth >= 0;
}

static bool find_overlap(const ScBox boxes[2], Overlap *least)
{
    least->depth = INFINITY;
    for (int i = 0; i < 6; i++) {
        Overlap face = {.normal = boxes[i / 3].axes[i % 3], .axes = {-1, -1}};
        face.axes[i / 3] = i % 3;
        if (!try_axis(boxes, least, face, 1))
            return false;
    }
    for (int i = 0; i < 9; i++) {
        ParlorVec3 across = parlor_vec3_cross(boxes[0].axes[i / 3], boxes[1].axes[i % 3]);
        if (parlor_vec3_dot(across, across) > 1e-8f &&
            !try_axis(boxes, least, (Overlap){0, parlor_vec3_unit(across), {i / 3, i % 3}},
                      EDGE_BIAS))
            return false;
    }
    return true;
}

static void strike(ScTick *tick, int attacker, int victim, ParlorVec3 arm)
{
    static const ParlorKnot on_ground[] = {{0, 5.0f / 6}, {1400, 1100}, {2200, 1530}};
    static const ParlorKnot in_air[] = {{0, 5.0f / 6}, {1400, 1390}, {2200, 1945}};
    static const ParlorKnot upwards[] = {{0, 1.0f / 3}, {1400, 278}, {2200, 417}};
    ScCar *car = &tick->world->cars[attacker], *other = &tick->world->cars[victim];
    if (car->demolished || other->demolished || (car->bump_cooldown && car->bumped_car == victim) ||
        parlor_vec3_dot(arm, car->axes.forward) <= BUMPER)
        return;
    ParlorVec3 heading = parlor_vec3_unit(car->body.vel);
    float closing = parlor_vec3_dot(
        car->body.vel, parlor_vec3_unit(parlor_vec3_sub(other->body.pos, car->body.pos)));
    if (closing <= 0 || closing <= parlor_vec3_dot(other->body.vel, heading))
        return;
    car->bumped_car = (uint8_t)victim;
    car->bump_cooldown = BUMP_COOLDOWN;
    if (car->supersonic && attacker % 2 != victim % 2) {
        other->demolished = true;
        other->respawn_ticks = SC_RESPAWN_TICKS;
        car->stats.demolitions++;
        tick->report.demolished |= parlor_seat_bit(victim);
        return;
    }
    ScLanes *bump = &tick->cars[victim].bump;
    *bump += sc_pack(heading) *
             (other->on_ground ? PARLOR_CURVE(closing, on_ground) : PARLOR_CURVE(closing, in_air));
    *bump += sc_pack(other->on_ground ? other->axes.up : (ParlorVec3){0, 0, 1}) *
             PARLOR_CURVE(closing, upwards);
    tick->report.bumped |= parlor_seat_bit(victim);
}

/* `point` is on the surface of the car `cars[owner]`. */
static void touch(ScTick *tick, const int cars[2], ParlorVec3 normal, int owner, ParlorVec3 point,
                  float depth)
{
    ScContact contact = {
        {cars[0], cars[1]}, normal, .gap = -depth, .restitution = 0.1f, .friction = 0.09f};
    for (int i = 0; i < 2; i++)
        contact.arms[i] =
            parlor_vec3_sub(parlor_vec3_along(point, normal, (float)(i - owner) * depth),
                            tick->world->cars[cars[i]].body.pos);
    sc_add_contact(tick, contact);
    for (int i = 0; i < 2; i++)
        strike(tick, cars[i], cars[1 - i], contact.arms[i]);
}

typedef struct Polygon {
    ParlorVec3 points[MOST_CLIPPED];
    int count;
} Polygon;

static Polygon most_opposed_face(const ScBox *box, ParlorVec3 direction)
{
    int axis = 0;
    for (int i = 1; i < 3; i++)
        if (fabsf(parlor_vec3_dot(box->axes[i], direction)) >
            fabsf(parlor_vec3_dot(box->axes[axis], direction)))
            axis = i;
    int first = (axis + 1) % 3, second = (axis + 2) % 3;
    ParlorVec3 middle =
        parlor_vec3_along(box->centre, box->axes[axis],
                          -box->half[axis] * sc_sign(parlor_vec3_dot(box->axes[axis], direction)));
    static const float round_the_face[4][2] = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}};
    Polygon face = {.count = 4};
    for (int i = 0; i < 4; i++)
        face.points[i] = parlor_vec3_along(
            parlor_vec3_along(middle, box->axes[first], round_the_face[i][0] * box->half[first]),
            box->axes[second], round_the_face[i][1] * box->half[second]);
    return face;
}

/* Keeps what is no further than `limit` from `origin` along `direction`. */
static Polygon clip(const Polygon *polygon, ParlorVec3 origin, ParlorVec3 direction, float limit)
{
    Polygon kept = {.count = 0};
    for (int i = 0; i < polygon->count; i++) {
        ParlorVec3 from = polygon->points[i], to = polygon->points[(i + 1) % polygon->count];
        float from_beyond = parlor_vec3_dot(parlor_vec3_sub(from, origin), direction) - limit,
              to_beyond = parlor_vec3_dot(parlor_vec3_sub(to, origin), direction) - limit;
        if (from_beyond <= 0 && kept.count < MOST_CLIPPED)
            kept.points[kept.count++] = from;
        if ((from_beyond <= 0) != (to_beyond <= 0) && kept.count < MOST_CLIPPED)
            kept.points[kept.count++] =
                parlor_vec3_lerp(from, to, from_beyond / (from_beyond - to_beyond));
    }
    return kept;
}

static void touch_face(ScTick *tick, const int cars[2], const ScBox boxes[2], Overlap overlap)
{
    int flat = overlap.axes[0] >= 0 ? 0 : 1, axis = overlap.axes[flat];
    const ScBox *box = &boxes[flat];
    ParlorVec3 outwards = parlor_vec3_scale(overlap.normal, flat == 0 ? -1.0f : 1.0f);
    Polygon face = most_opposed_face(&boxes[1 - flat], outwards);
    for (int side = 0; side < 4; side++) {
        int across = (axis + 1 + side / 2) % 3;
        face =
            clip(&face, box->centre, parlor_vec3_scale(box->axes[across], side % 2 ? -1.0f : 1.0f),
                 box->half[across]);
    }
    for (int i = 0, kept = 0; i < face.count && kept < MOST_POINTS; i++) {
        float depth = box->half[axis] -
                      parlor_vec3_dot(parlor_vec3_sub(face.points[i], box->centre), outwards);
        if (depth >= 0) {
            touch(tick, cars, overlap.normal, 1 - flat, face.points[i], depth);
            kept++;
        }
    }
}

void sc_find_car_contacts(ScTick *tick, int first, int second)
{
    const int cars[2] = {first, second};
    const ScBox boxes[2] = {sc_box_of(&tick->world->cars[first]),
                            sc_box_of(&tick->world->cars[second])};
    Overlap overlap = {0};
    if (!find_overlap(boxes, &overlap))
        return;
    if (overlap.axes[0] < 0 || overlap.axes[1] < 0) {
        touch_face(tick, cars, boxes, overlap);
        return;
    }
    ParlorVec3 edge =
                   sc_box_edge(&boxes[0], overlap.axes[0], parlor_vec3_scale(overlap.normal, -1)),
               direction = boxes[0].axes[overlap.axes[0]];
    float half = boxes[0].half[overlap.axes[0]];
    float along =
        sc_nearest_along(edge, direction, sc_box_edge(&boxes[1], overlap.axes[1], overlap.normal),
                         boxes[1].axes[overlap.axes[1]]);
    touch(tick, cars, overlap.normal, 0,
          parlor_vec3_along(edge, direction, parlor_clamp(along, -half, half)), overlap.depth);
}
