/* Geometry of the pitch seen from above. Positive angles turn right, as steering does. */
#ifndef SC_PLAN_VIEW_H
#define SC_PLAN_VIEW_H

#include "sim/arena.h"

static inline ParlorVec3 sc_flat(ParlorVec3 v)
{
    return (ParlorVec3){v.x, v.y, 0};
}

static inline float sc_flat_distance(ParlorVec3 a, ParlorVec3 b)
{
    return parlor_vec3_length(sc_flat(parlor_vec3_sub(a, b)));
}

static inline ParlorVec3 sc_flat_direction(ParlorVec3 from, ParlorVec3 to)
{
    return parlor_vec3_unit(sc_flat(parlor_vec3_sub(to, from)));
}

/* How far one direction lies to the right of another, times both their lengths. */
static inline float sc_flat_cross(ParlorVec3 from, ParlorVec3 to)
{
    return from.x * to.y - from.y * to.x;
}

static inline float sc_flat_angle(ParlorVec3 from, ParlorVec3 to)
{
    return parlor_atan2(sc_flat_cross(from, to), from.x * to.x + from.y * to.y);
}

static inline ParlorVec3 sc_flat_turned(ParlorVec3 v, float angle)
{
    float sine = parlor_sin(angle), cosine = parlor_cos(angle);
    return (ParlorVec3){v.x * cosine - v.y * sine, v.x * sine + v.y * cosine, 0};
}

/* A point near this one that is at least `margin` from every wall, and not in a goal. */
static inline ParlorVec3 sc_on_pitch(ParlorVec3 point, float margin)
{
    float x = parlor_min(fabsf(point.x), SC_SIDE_WALL - margin);
    float y = parlor_min(fabsf(point.y), SC_BACK_WALL - margin);
    float beyond_corner = parlor_max(0, x + y - (SC_CORNER_WALL - 1.5f * margin)) / 2;
    return (ParlorVec3){copysignf(x - beyond_corner, point.x),
                        copysignf(y - beyond_corner, point.y), 0};
}

#endif
