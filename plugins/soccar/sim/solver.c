/* Sequential impulses. Contacts are found afresh in each tick, and nothing is warm-started. */
#include "sim/tick.h"

enum {
    PASSES = 10
};
static const float PUSH_TURN = 0.1f;
static const float NEGLIGIBLE = 0.002f; /* a pass that corrects no speed by more ends the solve */
static const float BALL_INVERSE_INERTIA =
    1 / (0.4f * SC_BALL_MASS * SC_BALL_RADIUS * SC_BALL_RADIUS);

/* A velocity and a spin, or their like. The fourth lanes are zero. */
typedef struct Motion {
    ScLanes linear, angular;
} Motion;

/* One direction of one contact. */
typedef struct Row {
    Motion *motions[2]; /* the second is NULL for the arena */
    Motion measure[2];  /* the relative speed is the sum of these times the motions */
    Motion response[2]; /* to an impulse of 1 */
    float mass, target, impulse;
} Row;

static ScBody *body_of(const ScTick *tick, int body)
{
    return body == SC_BALL ? &tick->world->ball : &tick->world->cars[body].body;
}

static inline ScLanes products(Motion a, Motion b)
{
    return a.linear * b.linear + a.angular * b.angular;
}

static inline float speed_of(const Row *row)
{
    ScLanes terms = products(row->measure[0], *row->motions[0]);
    if (row->motions[1])
        terms += products(row->measure[1], *row->motions[1]);
    return terms[0] + terms[1] + terms[2];
}

static inline void build_row(Row *row, const ScTick *tick, const ScContact *contact,
                             ParlorVec3 direction, Motion *motions)
{
    ScLanes yielding = sc_all(0);
    int moving = contact->bodies[1] == SC_ARENA ? 1 : 2;
    row->motions[0] = &motions[contact->bodies[0]];
    row->motions[1] = moving == 2 ? &motions[contact->bodies[1]] : NULL;
    for (int i = 0; i < moving; i++) {
        int body = contact->bodies[i];
        ParlorVec3 lever = parlor_vec3_cross(contact->arms[i], direction);
        row->measure[i] = (Motion){sc_pack(direction), sc_pack(lever)};
        if (body == SC_BALL) {
            row->response[i] = (Motion){row->measure[i].linear * (1 / SC_BALL_MASS),
                                        row->measure[i].angular * BALL_INVERSE_INERTIA};
        } else {
            const ScAxes *axes = &tick->world->cars[body].axes;
            row->response[i] =
                (Motion){row->measure[i].linear * (1 / SC_CAR_MASS),
                         sc_pack(sc_to_world(
                             axes, sc_times(sc_to_local(axes, lever), SC_CAR_INVERSE_INERTIA)))};
        }
        yielding += products(row->measure[i], row->response[i]);
        direction = parlor_vec3_scale(direction, -1);
    }
    row->mass = 1 / (yielding[0] + yielding[1] + yielding[2]);
    row->target = row->impulse = 0;
}

/* Returns whether it made a difference. */
static inline bool relax(Row *row, float least, float most)
{
    float impulse =
        parlor_clamp(row->impulse + (row->target - speed_of(row)) * row->mass, least, most);
    float change = impulse - row->impulse;
    row->impulse = impulse;
    for (int i = 0; i < 2 && row->motions[i]; i++) {
        row->motions[i]->linear += row->response[i].linear * change;
        row->motions[i]->angular += row->response[i].angular * change;
    }
    return fabsf(change) > NEGLIGIBLE * row->mass;
}

/* Friction has one direction for the whole tick: the one in which the surfaces slide. */
static ParlorVec3 sliding_direction(const ScTick *tick, const ScContact *contact)
{
    ParlorVec3 normal = contact->normal,
               velocity = sc_point_velocity(body_of(tick, contact->bodies[0]), contact->arms[0]);
    if (contact->bodies[1] != SC_ARENA)
        velocity = parlor_vec3_sub(
            velocity, sc_point_velocity(body_of(tick, contact->bodies[1]), contact->arms[1]));
    ParlorVec3 sliding = parlor_vec3_along(velocity, normal, -parlor_vec3_dot(velocity, normal));
    if (parlor_vec3_dot(sliding, sliding) < 0.02f * 0.02f)
        sliding = parlor_vec3_cross(normal, fabsf(normal.z) > 0.7071f ? (ParlorVec3){1, 0, 0}
                                                                      : (ParlorVec3){0, 0, 1});
    return parlor_vec3_unit(sliding);
}

static void accelerate(ScTick *tick)
{
    for (ParlorSeats cars = tick->driving; cars; cars &= cars - 1) {
        int index = parlor_seats_first(cars);
        ScBody *body = &tick->world->cars[index].body;
        body->vel = sc_unpack(sc_pack(body->vel) + tick->cars[index].acceleration * SC_DT);
        body->spin =
            sc_unpack(sc_pack(body->spin) + tick->cars[index].angular_acceleration * SC_DT);
    }
    if (!tick->ball_asleep)
        tick->world->ball.vel.z -= SC_GRAVITY * SC_DT;
}

typedef struct Solver {
    ScTick *tick;
    int contact_count;
    ParlorSeats bodies; /* those in contact, by number */
    Motion motions[SC_ARENA];
    Row normals[SC_MOST_CONTACTS], frictions[SC_MOST_CONTACTS];
} Solver;

static void load_motions(Solver *solver)
{
    for (ParlorSeats bodies = solver->bodies; bodies; bodies &= bodies - 1) {
        const ScBody *body = body_of(solver->tick, parlor_seats_first(bodies));
        solver->motions[parlor_seats_first(bodies)] =
            (Motion){sc_pack(body->vel), sc_pack(body->spin)};
    }
}

static void solve_velocities(Solver *solver)
{
    const ScTick *tick = solver->tick;
    load_motions(solver);
    for (int i = 0; i < solver->contact_count; i++)
        build_row(&solver->frictions[i], tick, &tick->contacts[i],
                  sliding_direction(tick, &tick->contacts[i]), solver->motions);
    bool changing = true;
    for (int pass = 0; pass < PASSES && changing; pass++) {
        changing = false;
        for (int i = 0; i < solver->contact_count; i++)
            changing |= relax(&solver->normals[i], 0, INFINITY);
        for (int i = 0; i < solver->contact_count; i++) {
            float limit = tick->contacts[i].friction * solver->normals[i].impulse;
            if (limit > 0)
                changing |= relax(&solver->frictions[i], -limit, limit);
        }
    }
    for (ParlorSeats bodies = solver->bodies; bodies; bodies &= bodies - 1) {
        Motion *motion = &solver->motions[parlor_seats_first(bodies)];
        ScBody *body = body_of(tick, parlor_seats_first(bodies));
        body->vel = sc_unpack(motion->linear);
        body->spin = sc_unpack(motion->angular);
        *motion = (Motion){sc_all(0), sc_all(0)};
    }
}

/* With motions of its own, which are thrown away, so that overlap never adds speed. */
static void push_apart(Solver *solver)
{
    const ScTick *tick = solver->tick;
    Row *rows[SC_MOST_CONTACTS];
    int count = 0;
    ParlorSeats pushed = 0;
    for (int i = 0; i < solver->contact_count; i++) {
        const ScContact *contact = &tick->contacts[i];
        if (contact->gap >= 0)
            continue;
        rows[count++] = &solver->normals[i];
        solver->normals[i].target = -SC_PUSH_OUT / SC_DT * contact->gap;
        solver->normals[i].impulse = 0;
        pushed |= parlor_seat_bit(contact->bodies[0]) | parlor_seat_bit(contact->bodies[1]);
    }
    bool changing = count > 0;
    for (int pass = 0; pass < PASSES && changing; pass++) {
        changing = false;
        for (int i = 0; i < count; i++)
            changing |= relax(rows[i], 0, INFINITY);
    }
    for (pushed &= solver->bodies; pushed; pushed &= pushed - 1) {
        int index = parlor_seats_first(pushed);
        ScBody *body = body_of(tick, index);
        body->pos = parlor_vec3_along(body->pos, sc_unpack(solver->motions[index].linear), SC_DT);
        if (index != SC_BALL)
            sc_turn_axes(&tick->world->cars[index].axes,
                         solver->motions[index].angular * (PUSH_TURN * SC_DT));
    }
}

void sc_solve(ScTick *tick)
{
    Solver solver;
    solver.tick = tick;
    solver.contact_count = tick->contact_count;
    solver.bodies = 0;
    for (int i = 0; i < solver.contact_count; i++)
        solver.bodies |= parlor_seat_bit(tick->contacts[i].bodies[0]) |
                         parlor_seat_bit(tick->contacts[i].bodies[1]);
    solver.bodies &= ~parlor_seat_bit(SC_ARENA);

    /* A bounce answers the speed from before this tick's forces. */
    load_motions(&solver);
    for (int i = 0; i < solver.contact_count; i++) {
        Row *row = &solver.normals[i];
        build_row(row, tick, &tick->contacts[i], tick->contacts[i].normal, solver.motions);
        float speed = speed_of(row);
        row->target = speed <= -SC_SLOWEST_BOUNCE ? -tick->contacts[i].restitution * speed : 0;
    }
    accelerate(tick);
    if (solver.contact_count <= 0)
        return;
    solve_velocities(&solver);
    push_apart(&solver);
}
