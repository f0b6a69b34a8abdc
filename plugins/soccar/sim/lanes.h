/* Four floats at once: one for each wheel, corner or car, or the x, y and z of one vector. */
#ifndef SC_LANES_H
#define SC_LANES_H

#include <parlor/math.h>
#include <string.h>

typedef float ScLanes __attribute__((vector_size(16)));
typedef int32_t ScMask __attribute__((vector_size(16))); /* what comparing lanes gives */

typedef struct ScLanes3 {
    ScLanes x, y, z;
} ScLanes3;

static inline ScLanes sc_all(float value)
{
    return (ScLanes){value, value, value, value};
}

static inline ScLanes sc_load(const float values[4])
{
    ScLanes lanes;
    memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

static inline void sc_store(float values[4], ScLanes lanes)
{
    memcpy(values, &lanes, sizeof lanes);
}

/* Zero where the mask is not set. */
static inline ScLanes sc_where(ScMask mask, ScLanes lanes)
{
    return (ScLanes)(mask & (ScMask)lanes);
}

static inline ScLanes sc_select(ScMask mask, ScLanes yes, ScLanes no)
{
    return (ScLanes)((mask & (ScMask)yes) | (~mask & (ScMask)no));
}

static inline ScLanes sc_abs(ScLanes lanes)
{
    return (ScLanes)((ScMask)lanes & INT32_MAX);
}

/* Each pair gives the same bits; SSE merely has them as single instructions. */
#ifdef __SSE__
#include <xmmintrin.h>
#define sc_min _mm_min_ps
#define sc_max _mm_max_ps
#define sc_sqrt _mm_sqrt_ps
#define sc_bits(mask) _mm_movemask_ps((ScLanes)(mask))
#else
static inline ScLanes sc_min(ScLanes a, ScLanes b)
{
    return sc_select(a < b, a, b);
}

static inline ScLanes sc_max(ScLanes a, ScLanes b)
{
    return sc_select(a > b, a, b);
}

static inline ScLanes sc_sqrt(ScLanes a)
{
    return (ScLanes){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

static inline int sc_bits(ScMask mask)
{
    return (mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8);
}
#endif

static inline ScLanes sc_clamp(ScLanes lanes, ScLanes low, ScLanes high)
{
    return sc_max(sc_min(lanes, high), low);
}

static inline float sc_sum(ScLanes lanes)
{
    return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]);
}

static inline ScLanes3 sc_all3(ParlorVec3 v)
{
    return (ScLanes3){sc_all(v.x), sc_all(v.y), sc_all(v.z)};
}

static inline ParlorVec3 sc_lane(const ScLanes3 *lanes, int lane)
{
    return (ParlorVec3){lanes->x[lane], lanes->y[lane], lanes->z[lane]};
}

static inline void sc_set_lane(ScLanes3 *lanes, int lane, ParlorVec3 v)
{
    lanes->x[lane] = v.x;
    lanes->y[lane] = v.y;
    lanes->z[lane] = v.z;
}

static inline ScLanes3 sc_add(ScLanes3 a, ScLanes3 b)
{
    return (ScLanes3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline ScLanes3 sc_sub(ScLanes3 a, ScLanes3 b)
{
    return (ScLanes3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline ScLanes3 sc_scale(ScLanes3 v, ScLanes factor)
{
    return (ScLanes3){v.x * factor, v.y * factor, v.z * factor};
}

static inline ScLanes sc_dot(ScLanes3 a, ScLanes3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline ScLanes3 sc_cross(ScLanes3 a, ScLanes3 b)
{
    return (ScLanes3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* One vector in the first three lanes. These give the same bits as parlor/math.h. */
static inline ScLanes sc_pack(ParlorVec3 v)
{
    /* Taking x and y as one word makes it two loads instead of three. */
    typedef uint64_t Halves __attribute__((vector_size(16)));
    uint64_t xy;
    memcpy(&xy, &v, sizeof xy);
    return (ScLanes)(Halves){xy, ((Halves)(ScLanes){v.z})[0]};
}

static inline ParlorVec3 sc_unpack(ScLanes v)
{
    return (ParlorVec3){v[0], v[1], v[2]};
}

static inline float sc_packed_dot(ScLanes a, ScLanes b)
{
    ScLanes terms = a * b;
    return terms[0] + terms[1] + terms[2];
}

/* As integers, which SSE2 can shuffle without a copy. */
static inline ScLanes sc_yzx(ScLanes v)
{
    ScMask bits = (ScMask)v;
    return (ScLanes)(ScMask){bits[1], bits[2], bits[0], bits[3]};
}

static inline ScLanes sc_packed_cross(ScLanes a, ScLanes b)
{
    return sc_yzx(a * sc_yzx(b) - sc_yzx(a) * b);
}

static inline ScLanes sc_packed_unit(ScLanes v)
{
    float length = sqrtf(sc_packed_dot(v, v));
    return length > 0 ? v * (1 / length) : v;
}

static inline ScLanes sc_packed_capped(ScLanes v, float most)
{
    float squared = sc_packed_dot(v, v);
    return squared > most * most ? v * (most / sqrtf(squared)) : v;
}

/* The sum of four vectors, packed. */
static inline ScLanes sc_sum3(ScLanes3 v)
{
    ScLanes xy = (ScLanes){v.x[0], v.y[0], v.x[1], v.y[1]} +
                 (ScLanes){v.x[2], v.y[2], v.x[3], v.y[3]},
            z = (ScLanes){v.z[0], 0, v.z[1], 0} + (ScLanes){v.z[2], 0, v.z[3], 0};
    return (ScLanes){xy[0], xy[1], z[0], z[1]} + (ScLanes){xy[2], xy[3], z[2], z[3]};
}

#endif
