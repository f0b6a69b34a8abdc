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

ParlorClearance sc_arena(ParlorVec3 point);

/* True where the flat floor is the only surface within 150 of the point. */
static inline bool sc_only_floor_is_near(ParlorVec3 point)
{
    float x = fabsf(point.x), y = fabsf(point.y);
    return x < 3650 && y < 4675 && x + y < 7435 && point.z < 1380;
}

#endif
