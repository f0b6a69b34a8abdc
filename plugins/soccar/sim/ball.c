/* The ball: its flight, and its contacts with cars and the arena. */
#include "sim/tick.h"

static const float CONTACT_GAP = 1.905f, DRAG = 0.99974621f, TOP_SPEED = 6000, TOP_SPIN = 6;
static const float EDGE_ROUNDING = 1.933f; /* of a car's box, against the ball */

/* From the core of a car's box to a point in the box's own axes. */
static ParlorClearance from_box_core(ParlorVec3 point)
{
    ParlorVec3 core =
        parlor_vec3_sub(SC_BOX_HALF, (ParlorVec3){EDGE_ROUNDING, EDGE_ROUNDING, EDGE_ROUNDING});
    ParlorVec3 nearest = {parlor_clamp(point.x, -core.x, core.x),
                          parlor_clamp(point.y, -core.y, core.y),
                          parlor_clamp(point.z, -core.z, core.z)};
    ParlorVec3 out = parlor_vec3_sub(point, nearest);
    float distance = parlor_vec3_length(out);
    if (distance > 0)
        return (ParlorClearance){distance, parlor_vec3_scale(out, 1 / distance)};
    ParlorClearance face =
        parlor_nearer((ParlorClearance){core.x - fabsf(point.x), {sc_sign(point.x), 0, 0}},
                      (ParlorClearance){core.y - fabsf(point.y), {0, sc_sign(point.y), 0}});
    face =
        parlor_nearer(face, (ParlorClearance){core.z - fabsf(point.z), {0, 0, sc_sign(point.z)}});
    return (ParlorClearance){-face.distance, face.normal};
}

/* What makes a hit lively. It has no reaction on the car. */
static ParlorVec3 extra_kick(const ScCar *car, const ScBody *ball)
{
    static const ParlorKnot share[] = {{500, 0.65f}, {2300, 0.55f}, {4600, 0.3f}};
    float speed = parlor_min(parlor_vec3_length(parlor_vec3_sub(ball->vel, car->body.vel)), 4600);
    ParlorVec3 away = parlor_vec3_unit(
        sc_times(parlor_vec3_sub(ball->pos, car->body.pos), (ParlorVec3){1, 1, 0.35f}));
    away = parlor_vec3_unit(parlor_vec3_along(away, car->axes.forward,
                                              -0.35f * parlor_vec3_dot(away, car->axes.forward)));
    return parlor_vec3_scale(away, speed * PARLOR_CURVE(speed, share));
}

static bool find_touch(ScTick *tick, int index)
{
    const ScCar *car = &tick->world->cars[index];
    ParlorVec3 offset = parlor_vec3_sub(tick->world->ball.pos, car->body.pos);
    ParlorClearance core =
        from_box_core(parlor_vec3_sub(sc_to_local(&car->axes, offset), SC_BOX_CENTRE));
    float gap = core.distance - EDGE_ROUNDING - SC_BALL_RADIUS;
    if (gap >= CONTACT_GAP)
        return false;
    ParlorVec3 normal = sc_to_world(&car->axes, core.normal);
    sc_add_contact(tick, (ScContact){{SC_BALL, index},
                                     normal,
                                     {parlor_vec3_scale(normal, -SC_BALL_RADIUS),
                                      parlor_vec3_along(offset, normal, -SC_BALL_RADIUS - gap)},
                                     gap,
                                     0,
                                     2});
    return true;
}

void sc_find_ball_contacts(ScTick *tick)
{
    ScBody *ball = &tick->world->ball;
    ball->vel = parlor_vec3_scale(ball->vel, DRAG);
    for (ParlorSeats cars = tick->driving; cars; cars &= cars - 1) {
        int index = parlor_seats_first(cars);
        ScCar *car = &tick->world->cars[index];
        bool touches =
            parlor_seats_have(tick->cars[index].nearby, SC_BALL) && find_touch(tick, index);
        car->kicked_ball = touches && !car->kicked_ball;
        if (touches)
            tick->report.touched_ball |= parlor_seat_bit(index);
        if (car->kicked_ball)
            tick->ball_kick = parlor_vec3_add(tick->ball_kick, extra_kick(car, ball));
    }
    if (tick->ball_asleep)
        return;
    /* One contact is enough, as no ramp is tighter than the ball. It is solved last. */
    ParlorClearance field = sc_only_floor_is_near(ball->pos)
                                ? (ParlorClearance){ball->pos.z, {0, 0, 1}}
                                : sc_arena(ball->pos);
    if (field.distance - SC_BALL_RADIUS < CONTACT_GAP)
        sc_add_contact(tick, (ScContact){{SC_BALL, SC_ARENA},
                                         field.normal,
                                         {parlor_vec3_scale(field.normal, -SC_BALL_RADIUS)},
                                         field.distance - SC_BALL_RADIUS,
                                         0.6f,
                                         0.35f});
}

void sc_move_ball(ScTick *tick)
{
    ScBody *ball = &tick->world->ball;
    ball->pos = parlor_vec3_along(ball->pos, ball->vel, SC_DT);
    ball->vel = parlor_vec3_capped(parlor_vec3_add(ball->vel, tick->ball_kick), TOP_SPEED);
    ball->spin = parlor_vec3_capped(ball->spin, TOP_SPIN);
}
