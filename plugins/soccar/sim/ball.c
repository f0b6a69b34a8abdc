/* The ball: its flight, and its contacts with cars and the arena. */
#include "sim/rounded_box.h"

static const float TOP_SPEED = 6000;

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
        sc_from_box_core(parlor_vec3_sub(sc_to_local(&car->axes, offset), SC_BOX_CENTRE));
    float gap = core.distance - SC_EDGE_ROUNDING - SC_BALL_RADIUS;
    if (gap >= SC_BALL_CONTACT_GAP)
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
    ball->vel = parlor_vec3_scale(ball->vel, SC_BALL_DRAG);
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
    if (field.distance - SC_BALL_RADIUS < SC_BALL_CONTACT_GAP)
        sc_add_contact(tick, (ScContact){{SC_BALL, SC_ARENA},
                                         field.normal,
                                         {parlor_vec3_scale(field.normal, -SC_BALL_RADIUS)},
                                         field.distance - SC_BALL_RADIUS,
                                         SC_BALL_RESTITUTION,
                                         SC_BALL_FRICTION});
}

void sc_move_ball(ScTick *tick)
{
    ScBody *ball = &tick->world->ball;
    ball->pos = parlor_vec3_along(ball->pos, ball->vel, SC_DT);
    ball->vel = parlor_vec3_capped(parlor_vec3_add(ball->vel, tick->ball_kick), TOP_SPEED);
    ball->spin = parlor_vec3_capped(ball->spin, SC_BALL_TOP_SPIN);
}
