/* The arena as one distance field, positive inside. */
#ifndef SC_ARENA_H
#define SC_ARENA_H

#include <parlor/math.h>

#define SC_SIDE_WALL 4096.0f
#define SC_BACK_WALL 5120.0f
#define SC_CORNER_WALL 8064.0f /* |x| + |y| */
#define SC_CEILING 2048.0f
#define SC_GOAL_HALF_WIDTH 896.0f
#define SC_GOAL_HEIGHT 640.0f

#define SC_CORNER_ROUNDING 870.0f /* seen from above */
#define SC_CEILING_RAMP 512.0f
#define SC_GOAL_RAMP 96.0f

/* A goal from the side: its floor rises from a bend to an arc, whose end meets the sloping roof. */
#define SC_GOAL_FLOOR_BEND ((ParlorVec3){0, 5355, 0})
#define SC_GOAL_ARC_CENTRE ((ParlorVec3){0, 5760, 256})
#define SC_GOAL_ARC_START ((ParlorVec3){0, 5760, 16})
#define SC_GOAL_ARC_END ((ParlorVec3){0, 5853, 477})
#define SC_GOAL_ROOF_BEND ((ParlorVec3){0, 5344, SC_GOAL_HEIGHT})

/* The radius of the ramp between floor and wall. */
float sc_floor_ramp(float x);

ParlorClearance sc_arena(ParlorVec3 point);

/* True where the flat floor is the only surface within 150 of the point. */
static inline bool sc_only_floor_is_near(ParlorVec3 point)
{
    float x = fabsf(point.x), y = fabsf(point.y);
    return x < 3650 && y < 4675 && x + y < 7435 && point.z < 1380;
}

#endif
