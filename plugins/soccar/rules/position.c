/* Completes a position that a script has set in part. */
#include "rules/rules.h"
#include "sim/arena.h"

static bool names_any(const void *given, size_t bytes)
{
    for (size_t i = 0; i < bytes; i++)
        if (((const uint8_t *)given)[i])
            return true;
    return false;
}

#define NAMES(member) names_any(&(member), sizeof(member))

static bool is_inside(ParlorVec3 pos)
{
    return sc_arena(pos).distance >= 0;
}

static bool complete_car(ScCar *car, const ScCar *given, int seat, ParlorMessage *why)
{
    if (NAMES(given->body.pos) && !is_inside(car->body.pos))
        return parlor_refuse(
            why, PARLOR_MESSAGE("cars[{0}].pos is outside the arena", PARLOR_NUMBER(seat)));
    bool demolished = car->demolished;
    if (NAMES(given->body) || NAMES(given->axes)) {
        ParlorVec3 forward = parlor_vec3_unit(car->axes.forward),
                   up = parlor_vec3_unit(car->axes.up);
        if (!(parlor_vec3_length(parlor_vec3_cross(up, forward)) > 1e-4f))
            return parlor_refuse(
                why, PARLOR_MESSAGE("cars[{0}].forward and up must not be zero or parallel",
                                    PARLOR_NUMBER(seat)));
        sc_place_car(car, car->body, car->axes.forward, car->axes.up);
    }
    if (NAMES(given->demolished))
        car->demolished = demolished;
    if (!car->demolished)
        car->respawn_ticks = 0;
    else if (car->respawn_ticks == 0)
        car->respawn_ticks = SC_RESPAWN_TICKS;
    return true;
}

static bool complete_course(ScState *state, const ScState *given, ParlorMessage *why)
{
    if (state->mode == SC_FREE_PLAY)
        return (state->phase == SC_PLAY && !state->overtime) ||
               parlor_refuse(
                   why, PARLOR_PLAIN("free play is always in the phase play, with no overtime"));
    if (NAMES(given->phase))
        state->phase_ticks = state->replayed_ticks = 0;
    state->world.ball_gone = state->phase == SC_GOAL;
    if (state->overtime && state->clock > 0 && NAMES(given->clock)) {
        if (NAMES(given->overtime))
            return parlor_refuse(why, PARLOR_PLAIN("in overtime the clock is 0"));
        state->overtime = false;
    }
    if (state->overtime)
        state->clock = 0;
    else
        state->overtime_clock = 0;
    return true;
}

bool sc_complete(void *data, const void *marks, ParlorMessage *why)
{
    ScState *state = data;
    const ScState *given = marks;
    if (NAMES(given->world.ball.pos) && !is_inside(state->world.ball.pos))
        return parlor_refuse(why, PARLOR_PLAIN("ball.pos is outside the arena"));
    for (int seat = 0; seat < state->world.car_count; seat++)
        if (!complete_car(&state->world.cars[seat], &given->world.cars[seat], seat, why))
            return false;
    return complete_course(state, given, why);
}
