/* The field is worked out for positive x and y, and mirrored. */
#include "sim/arena.h"

static const float ROOT_HALF = 0.70710678f;

static const ParlorKnot floor_ramp[] = {{896, 96}, {1280, 160}, {2560, 160}, {3072, 256}};
static const ParlorVec3 UP = {0, 0, 1}, DOWN = {0, 0, -1};

float sc_floor_ramp(float x)
{
    return PARLOR_CURVE(fabsf(x), floor_ramp);
}

/* The plan is a smaller octagon, grown by the rounding. */
static ParlorClearance walls(float x, float y)
{
    const float side = SC_SIDE_WALL - SC_CORNER_ROUNDING, back = SC_BACK_WALL - SC_CORNER_ROUNDING;
    const float corner = SC_CORNER_WALL - SC_CORNER_ROUNDING / ROOT_HALF;
    ParlorClearance nearest = parlor_nearer((ParlorClearance){SC_SIDE_WALL - x, {-1, 0, 0}},
                                            (ParlorClearance){SC_BACK_WALL - y, {0, -1, 0}});
    nearest = parlor_nearer(nearest, (ParlorClearance){(SC_CORNER_WALL - x - y) * ROOT_HALF,
                                                       {-ROOT_HALF, -ROOT_HALF, 0}});

    ParlorVec3 to_side_vertex = {side - x, corner - side - y, 0},
               to_back_vertex = {corner - back - x, back - y, 0};
    bool rounds_side = to_side_vertex.y < 0 && to_side_vertex.x < to_side_vertex.y;
    bool rounds_back = to_back_vertex.x < 0 && to_back_vertex.y < to_back_vertex.x;
    if (!rounds_side && !rounds_back)
        return nearest;
    ParlorVec3 inwards = rounds_side ? to_side_vertex : to_back_vertex;
    return (ParlorClearance){SC_CORNER_ROUNDING - parlor_vec3_length(inwards),
                             parlor_vec3_unit(inwards)};
}

static ParlorClearance goal_side(float x)
{
    return (ParlorClearance){SC_GOAL_HALF_WIDTH - x, {-1, 0, 0}};
}

static ParlorClearance pitch(float x, float y, float z)
{
    ParlorClearance wall = walls(x, y);
    if (x < SC_GOAL_HALF_WIDTH && z < SC_GOAL_HEIGHT && y <= SC_BACK_WALL) {
        ParlorClearance mouth =
            parlor_fillet(goal_side(x), (ParlorClearance){SC_GOAL_HEIGHT - z, DOWN}, SC_GOAL_RAMP);
        if (mouth.distance > 0)
            wall = parlor_around_edge(wall, mouth);
    }
    if (z < SC_CEILING / 2)
        return parlor_fillet(wall, (ParlorClearance){z, UP}, sc_floor_ramp(x));
    return parlor_fillet(wall, (ParlorClearance){SC_CEILING - z, DOWN}, SC_CEILING_RAMP);
}

/* The inside is to the left of a line, seen with y to the right and z up. */
static ParlorClearance left_of(ParlorVec3 point, ParlorVec3 from, ParlorVec3 to)
{
    ParlorVec3 normal = parlor_vec3_unit((ParlorVec3){0, from.z - to.z, to.y - from.y});
    return (ParlorClearance){parlor_vec3_dot(parlor_vec3_sub(point, from), normal), normal};
}

static ParlorClearance goal_profile(float y, float z)
{
    const ParlorVec3 point = {0, y, z}, floor_bend = SC_GOAL_FLOOR_BEND,
                     roof_bend = SC_GOAL_ROOF_BEND;
    const ParlorVec3 arc_centre = SC_GOAL_ARC_CENTRE, arc_start = SC_GOAL_ARC_START,
                     arc_end = SC_GOAL_ARC_END;
    ParlorClearance floor =
        parlor_nearer((ParlorClearance){z, UP}, left_of(point, floor_bend, arc_start));
    ParlorClearance roof = parlor_nearer((ParlorClearance){SC_GOAL_HEIGHT - z, DOWN},
                                         left_of(point, arc_end, roof_bend));
    ParlorClearance nearest = parlor_nearer(floor, roof);
    if (y <= arc_centre.y || left_of(point, arc_centre, arc_end).distance >= 0)
        return nearest;
    ParlorVec3 inwards = parlor_vec3_sub(arc_centre, point);
    return parlor_nearer(nearest,
                         (ParlorClearance){arc_centre.z - arc_start.z - parlor_vec3_length(inwards),
                                           parlor_vec3_unit(inwards)});
}

ParlorClearance sc_arena(ParlorVec3 point)
{
    float x = fabsf(point.x), y = fabsf(point.y);
    ParlorClearance field = pitch(x, y, point.z);
    if (y > SC_BACK_WALL) {
        ParlorClearance goal = parlor_fillet(goal_side(x), goal_profile(y, point.z), SC_GOAL_RAMP);
        field = goal.distance > field.distance ? goal : field;
    }
    field.normal.x *= point.x < 0 ? -1.0f : 1.0f;
    field.normal.y *= point.y < 0 ? -1.0f : 1.0f;
    return field;
}
