/* The ball alone needs no solver: it has one contact at most. */
#include "bots/forecast.h"

#include "sim/arena.h"

enum {
    KEEP_TICKS = 3 * SC_TICK_RATE / 2 /* after this, too little of it lies ahead */
};
static const float POSITION_TOLERANCE = 15, VELOCITY_TOLERANCE = 40;

static void bounce(ScBody *ball, ParlorClearance surface)
{
    ParlorVec3 normal = surface.normal;
    float sinking = -parlor_vec3_dot(ball->vel, normal);
    float impact = sinking - SC_GRAVITY * SC_DT * normal.z;
    float push = sinking + (impact >= SC_SLOWEST_BOUNCE ? SC_BALL_RESTITUTION * impact : 0);
    if (push > 0) {
        ParlorVec3 slip = parlor_vec3_along(parlor_vec3_along(ball->vel, normal, sinking),
                                            parlor_vec3_cross(ball->spin, normal), -SC_BALL_RADIUS);
        ParlorVec3 grip =
            parlor_vec3_capped(parlor_vec3_scale(slip, -2.0f / 7), SC_BALL_FRICTION * push);
        ball->vel = parlor_vec3_add(parlor_vec3_along(ball->vel, normal, push), grip);
        ball->spin = parlor_vec3_capped(
            parlor_vec3_along(ball->spin, parlor_vec3_cross(grip, normal), 2.5f / SC_BALL_RADIUS),
            SC_BALL_TOP_SPIN);
    }
    if (surface.distance < SC_BALL_RADIUS)
        ball->pos =
            parlor_vec3_along(ball->pos, normal, SC_PUSH_OUT * (SC_BALL_RADIUS - surface.distance));
}

static ParlorClearance nearest_surface(ParlorVec3 pos)
{
    return sc_only_floor_is_near(pos) ? (ParlorClearance){pos.z, {0, 0, 1}} : sc_arena(pos);
}

static void advance_a_slice(ScBody *ball)
{
    float room = 0; /* how far it can go before a surface is worth looking for */
    float stride = (parlor_vec3_length(ball->vel) + SC_GRAVITY * SC_SLICE_SECONDS) * SC_DT;
    for (int tick = 0; tick < SC_SLICE_TICKS; tick++) {
        ball->vel = parlor_vec3_scale(ball->vel, SC_BALL_DRAG);
        ball->vel.z -= SC_GRAVITY * SC_DT;
        if (room <= 0) {
            ParlorClearance surface = nearest_surface(ball->pos);
            room = surface.distance - SC_BALL_REST_Z;
            if (room < 0.01f)
                bounce(ball, surface);
        }
        ball->pos = parlor_vec3_along(ball->pos, ball->vel, SC_DT);
        room -= stride;
    }
}

static bool still_holds(const ScForecast *forecast, const ScWorld *world)
{
    uint32_t age = world->tick - forecast->tick;
    if (age / SC_SLICE_TICKS + 1 >= (uint32_t)forecast->count)
        return false;
    const ScSlice *before = &forecast->slices[age / SC_SLICE_TICKS], *after = before + 1;
    float part = (float)(age % SC_SLICE_TICKS) / SC_SLICE_TICKS;
    ParlorVec3 pos = parlor_vec3_lerp(before->pos, after->pos, part);
    ParlorVec3 vel = parlor_vec3_lerp(before->vel, after->vel, part);
    return parlor_vec3_length(parlor_vec3_sub(pos, world->ball.pos)) < POSITION_TOLERANCE &&
           parlor_vec3_length(parlor_vec3_sub(vel, world->ball.vel)) < VELOCITY_TOLERANCE;
}

bool sc_update_forecast(ScForecast *forecast, const ScWorld *world)
{
    bool holds = still_holds(forecast, world);
    if (holds && world->tick - forecast->tick < KEEP_TICKS)
        return false;
    ScBody ball = world->ball;
    bool asleep = parlor_vec3_length(ball.vel) == 0 && parlor_vec3_length(ball.spin) == 0;
    forecast->tick = world->tick;
    forecast->count = 0;
    forecast->goal_side = 0;
    while (forecast->count < SC_SLICES && forecast->goal_side == 0) {
        forecast->slices[forecast->count++] = (ScSlice){ball.pos, ball.vel};
        if (fabsf(ball.pos.y) > SC_BACK_WALL + SC_BALL_RADIUS)
            forecast->goal_side = copysignf(1, ball.pos.y);
        if (!asleep)
            advance_a_slice(&ball);
    }
    return !holds;
}
