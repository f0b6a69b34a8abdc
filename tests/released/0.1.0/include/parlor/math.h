/* Arithmetic that gives the same bits in every build, for rules. It uses only operations that IEEE
   754 rounds exactly. Compile with -ffp-contract=off, and never with -ffast-math. */
#ifndef PARLOR_MATH_H
#define PARLOR_MATH_H

#include <math.h>
#include <parlor/base.h>

#define PARLOR_PI 3.14159265f

/* Right-handed, with z up. */
typedef struct ParlorVec3 {
    float x, y, z;
} ParlorVec3;

static inline float parlor_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float parlor_max(float a, float b)
{
    return a > b ? a : b;
}

/* NaN gives `low`. */
static inline float parlor_clamp(float value, float low, float high)
{
    return parlor_max(parlor_min(high, value), low);
}

static inline float parlor_lerp(float from, float to, float amount)
{
    return from + (to - from) * amount;
}

/* A corner of a piecewise linear function. */
typedef struct ParlorKnot {
    float x, y;
} ParlorKnot;

/* Flat beyond the first and the last knot. */
static inline float parlor_curve(float x, const ParlorKnot *knots, int count)
{
    if (x <= knots[0].x)
        return knots[0].y;
    for (int i = 1; i < count; i++)
        if (x < knots[i].x)
            return knots[i - 1].y + (x - knots[i - 1].x) * ((knots[i].y - knots[i - 1].y) /
                                                            (knots[i].x - knots[i - 1].x));
    return knots[count - 1].y;
}

#define PARLOR_CURVE(x, knots) parlor_curve(x, knots, PARLOR_COUNT(knots))

/* Within 2e-6 for angles of up to a few turns. */
static inline float parlor_sin(float angle)
{
    if (fabsf(angle) > PARLOR_PI / 2) {
        int half_turns = (int)(angle / PARLOR_PI + (angle < 0 ? -0.5f : 0.5f));
        angle = (angle - (float)half_turns * PARLOR_PI) * (half_turns % 2 ? -1.0f : 1.0f);
    }
    float s = angle * angle;
    return angle * (1 - s * (1.0f / 6 -
                             s * (1.0f / 120 - s * (1.0f / 5040 -
                                                    s * (1.0f / 362880 - s * (1.0f / 39916800))))));
}

static inline float parlor_cos(float angle)
{
    return parlor_sin(PARLOR_PI / 2 - fabsf(angle));
}

/* Within 2e-6. The origin gives 0. */
static inline float parlor_atan2(float y, float x)
{
    float across = fabsf(x), up = fabsf(y);
    if (across == 0 && up == 0)
        return 0;
    /* Halving the angle twice brings its tangent to where the series is short. */
    float tangent = up / (across + sqrtf(x * x + y * y));
    tangent /= 1 + sqrtf(1 + tangent * tangent);
    float s = tangent * tangent;
    float angle =
        4 * tangent *
        (1 - s * (1.0f / 3 -
                  s * (1.0f / 5 -
                       s * (1.0f / 7 - s * (1.0f / 9 - s * (1.0f / 11 - s * (1.0f / 13)))))));
    return copysignf(x < 0 ? PARLOR_PI - angle : angle, y);
}

static inline ParlorVec3 parlor_vec3_add(ParlorVec3 a, ParlorVec3 b)
{
    return (ParlorVec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline ParlorVec3 parlor_vec3_sub(ParlorVec3 a, ParlorVec3 b)
{
    return (ParlorVec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline ParlorVec3 parlor_vec3_scale(ParlorVec3 v, float factor)
{
    return (ParlorVec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline float parlor_vec3_dot(ParlorVec3 a, ParlorVec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline ParlorVec3 parlor_vec3_cross(ParlorVec3 a, ParlorVec3 b)
{
    return (ParlorVec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float parlor_vec3_length(ParlorVec3 v)
{
    return sqrtf(parlor_vec3_dot(v, v));
}

static inline ParlorVec3 parlor_vec3_unit(ParlorVec3 v)
{
    float length = parlor_vec3_length(v);
    return length > 0 ? parlor_vec3_scale(v, 1 / length) : v;
}

static inline ParlorVec3 parlor_vec3_lerp(ParlorVec3 from, ParlorVec3 to, float amount)
{
    return parlor_vec3_add(from, parlor_vec3_scale(parlor_vec3_sub(to, from), amount));
}

/* v + direction * amount */
static inline ParlorVec3 parlor_vec3_along(ParlorVec3 v, ParlorVec3 direction, float amount)
{
    return parlor_vec3_add(v, parlor_vec3_scale(direction, amount));
}

/* Shortens it to `most` if it is longer. */
static inline ParlorVec3 parlor_vec3_capped(ParlorVec3 v, float most)
{
    float squared = parlor_vec3_dot(v, v);
    return squared > most * most ? parlor_vec3_scale(v, most / sqrtf(squared)) : v;
}

/* A distance field at one point: how far the nearest surface is, and which way leads from it. */
typedef struct ParlorClearance {
    float distance; /* negative beyond the surface */
    ParlorVec3 normal;
} ParlorClearance;

static inline ParlorClearance parlor_nearer(ParlorClearance a, ParlorClearance b)
{
    return a.distance < b.distance ? a : b;
}

/* The clearance to an edge, from those to its two faces. */
static inline ParlorClearance parlor_around_edge(ParlorClearance a, ParlorClearance b)
{
    ParlorVec3 mixed =
        parlor_vec3_along(parlor_vec3_scale(a.normal, a.distance), b.normal, b.distance);
    return (ParlorClearance){sqrtf(a.distance * a.distance + b.distance * b.distance),
                             parlor_vec3_unit(mixed)};
}

/* Joins two surfaces that meet at a right angle by a ramp of that radius. */
static inline ParlorClearance parlor_fillet(ParlorClearance a, ParlorClearance b, float radius)
{
    if (a.distance >= radius || b.distance >= radius)
        return parlor_nearer(a, b);
    ParlorClearance from_axis =
        parlor_around_edge((ParlorClearance){radius - a.distance, a.normal},
                           (ParlorClearance){radius - b.distance, b.normal});
    return (ParlorClearance){radius - from_axis.distance, from_axis.normal};
}

#endif
