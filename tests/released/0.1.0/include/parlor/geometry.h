/* Rotations, rectangles and easing, for scenes. Rules keep to <parlor/math.h>. */
#ifndef PARLOR_GEOMETRY_H
#define PARLOR_GEOMETRY_H

#include <parlor/chance.h>
#include <parlor/math.h>

#define PARLOR_X_AXIS ((ParlorVec3){1, 0, 0})
#define PARLOR_Y_AXIS ((ParlorVec3){0, 1, 0})
#define PARLOR_Z_AXIS ((ParlorVec3){0, 0, 1})

typedef struct ParlorVec2 {
    float x, y;
} ParlorVec2;

/* All zero is taken as no rotation. */
typedef struct ParlorQuat {
    float x, y, z, w;
} ParlorQuat;

typedef struct ParlorPose {
    ParlorVec3 position;
    ParlorQuat rotation;
} ParlorPose;

/* From the top left, in layout units. */
typedef struct ParlorRect {
    float x, y, width, height;
} ParlorRect;

/* How far `time` is through a span, from 0 to 1. */
static inline float parlor_progress(float time, float start, float length)
{
    return parlor_clamp((time - start) / length, 0, 1);
}

static inline float parlor_ease_out(float progress)
{
    float rest = 1 - progress;
    return 1 - rest * rest * rest;
}

static inline float parlor_ease_in_out(float progress)
{
    return progress * progress * (3 - 2 * progress);
}

static inline ParlorVec2 parlor_vec2_lerp(ParlorVec2 from, ParlorVec2 to, float amount)
{
    return (ParlorVec2){parlor_lerp(from.x, to.x, amount), parlor_lerp(from.y, to.y, amount)};
}

/* The point at an angle from the x axis, towards y. */
static inline ParlorVec3 parlor_vec3_polar(float angle, float radius, float z)
{
    return (ParlorVec3){radius * cosf(angle), radius * sinf(angle), z};
}

/* Of length 1, and as likely one way as any other. */
static inline ParlorVec3 parlor_random_direction(ParlorChance *chance)
{
    float z = parlor_chance_between(chance, -1, 1);
    return parlor_vec3_polar(parlor_chance_between(chance, 0, 2 * PARLOR_PI), sqrtf(1 - z * z), z);
}

/* The axis has length 1. */
static inline ParlorQuat parlor_quat_about(ParlorVec3 axis, float angle)
{
    float sine = sinf(angle / 2);
    return (ParlorQuat){axis.x * sine, axis.y * sine, axis.z * sine, cosf(angle / 2)};
}

/* `first`, then `second`. */
static inline ParlorQuat parlor_quat_then(ParlorQuat first, ParlorQuat second)
{
    ParlorQuat a = second, b = first;
    return (ParlorQuat){a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                        a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
                        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

static inline ParlorVec3 parlor_quat_rotate(ParlorQuat rotation, ParlorVec3 v)
{
    ParlorVec3 axis = {rotation.x, rotation.y, rotation.z};
    ParlorVec3 inner =
        parlor_vec3_add(parlor_vec3_cross(axis, v), parlor_vec3_scale(v, rotation.w));
    return parlor_vec3_add(v, parlor_vec3_scale(parlor_vec3_cross(axis, inner), 2));
}

static inline float parlor_quat_dot(ParlorQuat a, ParlorQuat b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

/* Along the shorter way round. */
static inline ParlorQuat parlor_quat_lerp(ParlorQuat from, ParlorQuat to, float amount)
{
    float keep = 1 - amount, take = copysignf(amount, parlor_quat_dot(from, to));
    ParlorQuat mixed = {from.x * keep + to.x * take, from.y * keep + to.y * take,
                        from.z * keep + to.z * take, from.w * keep + to.w * take};
    float length = sqrtf(parlor_quat_dot(mixed, mixed));
    return (ParlorQuat){mixed.x / length, mixed.y / length, mixed.z / length, mixed.w / length};
}

static inline ParlorPose parlor_pose_lerp(ParlorPose from, ParlorPose to, float amount)
{
    return (ParlorPose){parlor_vec3_lerp(from.position, to.position, amount),
                        parlor_quat_lerp(from.rotation, to.rotation, amount)};
}

static inline ParlorVec2 parlor_rect_centre(ParlorRect rect)
{
    return (ParlorVec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline ParlorRect parlor_rect_around(ParlorVec2 centre, float width, float height)
{
    return (ParlorRect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline ParlorRect parlor_rect_centred(ParlorRect in, float width, float height)
{
    return parlor_rect_around(parlor_rect_centre(in), width, height);
}

/* Negative amounts grow it. */
static inline ParlorRect parlor_rect_inset(ParlorRect rect, float sides, float ends)
{
    return (ParlorRect){rect.x + sides, rect.y + ends, rect.width - 2 * sides,
                        rect.height - 2 * ends};
}

static inline ParlorRect parlor_rect_moved(ParlorRect rect, float right, float down)
{
    return (ParlorRect){rect.x + right, rect.y + down, rect.width, rect.height};
}

static inline bool parlor_rect_has(ParlorRect rect, ParlorVec2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

/* The part that both cover; it has no area if they are apart. */
static inline ParlorRect parlor_rect_common(ParlorRect a, ParlorRect b)
{
    float x = fmaxf(a.x, b.x), y = fmaxf(a.y, b.y);
    return (ParlorRect){x, y, fmaxf(0, fminf(a.x + a.width, b.x + b.width) - x),
                        fmaxf(0, fminf(a.y + a.height, b.y + b.height) - y)};
}

/* The smallest that covers both. */
static inline ParlorRect parlor_rect_joined(ParlorRect a, ParlorRect b)
{
    float x = fminf(a.x, b.x), y = fminf(a.y, b.y);
    return (ParlorRect){x, y, fmaxf(a.x + a.width, b.x + b.width) - x,
                        fmaxf(a.y + a.height, b.y + b.height) - y};
}

static inline bool parlor_rects_overlap(ParlorRect a, ParlorRect b)
{
    ParlorRect common = parlor_rect_common(a, b);
    return common.width > 0 && common.height > 0;
}

/* Layout by cutting: each returns a strip from one side, and removes it and a gap from `rest`. */
static inline ParlorRect parlor_cut_top(ParlorRect *rest, float height, float gap)
{
    ParlorRect strip = {rest->x, rest->y, rest->width, height};
    rest->y += height + gap;
    rest->height -= height + gap;
    return strip;
}

static inline ParlorRect parlor_cut_bottom(ParlorRect *rest, float height, float gap)
{
    rest->height -= height + gap;
    return (ParlorRect){rest->x, rest->y + rest->height + gap, rest->width, height};
}

static inline ParlorRect parlor_cut_left(ParlorRect *rest, float width, float gap)
{
    ParlorRect strip = {rest->x, rest->y, width, rest->height};
    rest->x += width + gap;
    rest->width -= width + gap;
    return strip;
}

static inline ParlorRect parlor_cut_right(ParlorRect *rest, float width, float gap)
{
    rest->width -= width + gap;
    return (ParlorRect){rest->x + rest->width + gap, rest->y, width, rest->height};
}

/* One of `count` equal columns. */
static inline ParlorRect parlor_column(ParlorRect rect, int index, int count, float gap)
{
    float width = (rect.width - gap * (float)(count - 1)) / (float)count;
    return (ParlorRect){rect.x + (width + gap) * (float)index, rect.y, width, rect.height};
}

#endif
