/* The outlines that the arena and the stadium are built on, for positive x and y. */
#ifndef SC_PLAN_H
#define SC_PLAN_H

#include <parlor/geometry.h>
#include <parlor/theme.h>

#include "sim/arena.h"

#define SC_BOARDS_HEIGHT 340.0f /* above them the walls are glass */
#define SC_STRIPE_WIDTH 512.0f

enum {
    SC_QUARTERS = 4,
    SC_MOST_OUTLINE_POINTS = 32
};

typedef struct ScOutline {
    struct {
        ParlorVec3 at, inwards;
    } points[SC_MOST_OUTLINE_POINTS];
    int count;
} ScOutline;

/* The foot of the walls, from the halfway line to the post. */
ScOutline sc_wall_outline(void);

/* A goal's middle, from the line along the floor, round the back, to the crossbar. */
ScOutline sc_goal_outline(void);

/* The nearest point of the arena's surface. */
ParlorVec3 sc_onto_arena(ParlorVec3 point);

static inline ParlorVec3 sc_in_quarter(ParlorVec3 v, int quarter)
{
    return (ParlorVec3){quarter & 1 ? -v.x : v.x, quarter & 2 ? -v.y : v.y, v.z};
}

/* The colour of the team that defends that half. */
ParlorColor sc_half_color(int quarter);

#endif
