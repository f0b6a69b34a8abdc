/* A car's body against the arena. */
#include "sim/tick.h"

typedef struct Search {
    ScTick *tick;
    int index;
    ScCar *car;
    float deepest;
} Search;

static void touch(Search *search, ParlorVec3 arm, ParlorClearance field)
{
    if (field.distance >= SC_CAR_CONTACT_GAP)
        return;
    sc_add_contact(
        search->tick,
        (ScContact){{search->index, SC_ARENA}, field.normal, {arm}, field.distance, 0.3f, 0.3f});
    if (field.distance < search->deepest) {
        search->deepest = field.distance;
        search->car->touched_arena = true;
        search->car->touched_normal = field.normal;
    }
}

/* The four corners of the roof (1) or the underside (-1), in the car's axes. */
static ScLanes3 corners_of(float side)
{
    return (ScLanes3){SC_BOX_CENTRE.x + SC_BOX_HALF.x * (ScLanes){1, 1, -1, -1},
                      SC_BOX_HALF.y * (ScLanes){1, -1, 1, -1},
                      sc_all(SC_BOX_CENTRE.z + side * SC_BOX_HALF.z)};
}

static void touch_floor(Search *search)
{
    const ScCar *car = search->car;
    ScLanes3 up = sc_all3((ParlorVec3){car->axes.forward.z, car->axes.right.z, car->axes.up.z});
    for (int side = -1; side <= 1; side += 2) {
        ScLanes3 corners = corners_of((float)side);
        ScLanes height = car->body.pos.z + sc_dot(corners, up);
        for (unsigned low = (unsigned)sc_bits(height < SC_CAR_CONTACT_GAP); low; low &= low - 1) {
            int corner = __builtin_ctz(low);
            touch(search, sc_to_world(&car->axes, sc_lane(&corners, corner)),
                  (ParlorClearance){height[corner], {0, 0, 1}});
        }
    }
}

static void touch_walls(Search *search)
{
    const ScCar *car = search->car;
    for (int side = -1; side <= 1; side += 2) {
        ScLanes3 corners = corners_of((float)side);
        for (int corner = 0; corner < 4; corner++) {
            ParlorVec3 arm = sc_to_world(&car->axes, sc_lane(&corners, corner));
            touch(search, arm, sc_arena(parlor_vec3_add(car->body.pos, arm)));
        }
    }
}

/* A post or the crossbar. */
typedef struct Edge {
    ParlorVec3 middle, direction;
    float half_length;
    ParlorVec3 faces[2]; /* the normals of the two walls that meet in it */
} Edge;

static float separation(const ScBox *box, const Edge *edge, ParlorVec3 axis)
{
    return parlor_vec3_dot(parlor_vec3_sub(box->centre, edge->middle), axis) -
           sc_box_extent(box, axis);
}

/* Corners alone would let a sharp edge sink into the side of the box. */
static void touch_edge(Search *search, const ScBox *box, const Edge *edge)
{
    ParlorClearance best = {
        parlor_max(separation(box, edge, edge->faces[0]), separation(box, edge, edge->faces[1]))};
    int crossing = -1;
    for (int i = 0; i < 3 && best.distance < SC_CAR_CONTACT_GAP; i++) {
        ParlorVec3 axis = parlor_vec3_cross(edge->direction, box->axes[i]);
        float first = parlor_vec3_dot(axis, edge->faces[0]),
              second = parlor_vec3_dot(axis, edge->faces[1]);
        if (first * second <= 0 || parlor_vec3_dot(axis, axis) < 1e-6f)
            continue;
        axis = parlor_vec3_scale(parlor_vec3_unit(axis), sc_sign(first));
        if (separation(box, edge, axis) > best.distance) {
            best = (ParlorClearance){separation(box, edge, axis), axis};
            crossing = i;
        }
    }
    if (crossing < 0)
        return;
    ParlorVec3 point = sc_box_edge(box, crossing, parlor_vec3_scale(best.normal, -1));
    float along = sc_nearest_along(point, box->axes[crossing], edge->middle, edge->direction);
    point = parlor_vec3_along(point, box->axes[crossing],
                              parlor_clamp(along, -box->half[crossing], box->half[crossing]));
    if (fabsf(parlor_vec3_dot(parlor_vec3_sub(point, edge->middle), edge->direction)) <
        edge->half_length)
        touch(search, parlor_vec3_sub(point, search->car->body.pos), best);
}

static void touch_goal_frame(Search *search)
{
    ParlorVec3 pos = search->car->body.pos;
    if (fabsf(fabsf(pos.y) - SC_BACK_WALL) > SC_CAR_REACH + SC_CAR_CONTACT_GAP)
        return;
    ScBox box = sc_box_of(search->car);
    float side = sc_sign(pos.x), end = sc_sign(pos.y);
    touch_edge(search, &box,
               &(Edge){{side * SC_GOAL_HALF_WIDTH, end * SC_BACK_WALL, SC_GOAL_HEIGHT / 2},
                       {0, 0, 1},
                       SC_GOAL_HEIGHT / 2,
                       {{0, -end, 0}, {-side, 0, 0}}});
    touch_edge(search, &box,
               &(Edge){{0, end * SC_BACK_WALL, SC_GOAL_HEIGHT},
                       {1, 0, 0},
                       SC_GOAL_HALF_WIDTH,
                       {{0, -end, 0}, {0, 0, -1}}});
}

void sc_find_wall_contacts(ScTick *tick, int index)
{
    Search search = {tick, index, &tick->world->cars[index], INFINITY};
    if (tick->cars[index].surroundings == SC_FLOOR_NEAR)
        touch_floor(&search);
    if (tick->cars[index].surroundings == SC_WALL_NEAR) {
        touch_walls(&search);
        touch_goal_frame(&search);
    }
}
