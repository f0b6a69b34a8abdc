#include "scene/film.h"

enum {
    RINGING_TICKS = SC_TICK_RATE / 4
};
static const float LONGEST_MOVE = 120; /* in a tick; anything further was put there */
static const float WHEEL_RADIUS = 17, LEAST_IMPACT = 60, LEAST_KNOCK = 110;
/* Faster wheels would seem to stand still or turn backwards. */
static const float FASTEST_ROLL = 32;

static ParlorQuat rotation_of(const ScAxes *axes)
{
    ParlorVec3 x = sc_mirrored(axes->forward), z = sc_mirrored(axes->up),
               y = parlor_vec3_cross(z, x);
    /* Each is the rotation times one of its own components. The largest is the most exact. */
    const ParlorQuat ways[] = {
        {1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y},
        {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
        {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
        {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z},
    };
    ParlorQuat best = ways[0];
    for (int i = 1; i < PARLOR_COUNT(ways); i++)
        best = parlor_quat_dot(ways[i], ways[i]) > parlor_quat_dot(best, best) ? ways[i] : best;
    return parlor_quat_lerp(best, best, 0);
}

/* Online a demolition is heard of late, and its explosion must still start at the beginning. */
static int wrecked_ticks(const ScCar *car, const ScCar *before, const ScCarPicture *last)
{
    if (!car->demolished)
        return 0;
    return last->wrecked_ticks || !before->demolished ? last->wrecked_ticks + 1
                                                      : SC_RESPAWN_TICKS + 1 - car->respawn_ticks;
}

/* The springs spread a landing over several ticks, so it counts by the speed of the fall. */
static float knock_between(const ScCar *before, const ScCar *car)
{
    if (car->demolished || before->demolished)
        return 0;
    float change = parlor_vec3_length(parlor_vec3_sub(car->body.vel, before->body.vel));
    if (car->on_ground && !before->on_ground)
        return fmaxf(change, -parlor_vec3_dot(before->body.vel, car->axes.up));
    /* A dodge brakes the fall by itself. */
    return car->jump.dodging ? 0 : change;
}

static ScCarPicture picture_car(const ScCar *car, const ScCar *before, const ScCarPicture *last,
                                int tick)
{
    float speed = parlor_vec3_dot(car->body.vel, car->axes.forward);
    ScCarPicture picture = {
        .shape = {{sc_mirrored(car->body.pos), rotation_of(&car->axes)}},
        .vel = sc_mirrored(car->body.vel),
        .fuel = car->fuel,
        .wrecked_ticks = wrecked_ticks(car, before, last),
        .boosting = car->boost_ticks > 0 && !car->demolished,
        .supersonic = car->supersonic && !car->demolished,
        .on_ground = car->on_ground,
        .sliding = car->on_ground && !car->demolished &&
                   fabsf(parlor_vec3_dot(car->body.vel, car->axes.right)) > 250,
        .refuelled = car->fuel > before->fuel + 1 && !before->demolished,
        .jumped = car->stats.jumps + car->stats.dodges > before->stats.jumps + before->stats.dodges,
    };
    float knock = knock_between(before, car);
    picture.knock = knock > LEAST_KNOCK && !picture.jumped && !last->ringing_ticks ? knock : 0;
    picture.ringing_ticks =
        picture.knock > 0 ? RINGING_TICKS : last->ringing_ticks - (last->ringing_ticks > 0);
    ScCarPose *shape = &picture.shape;
    /* At speed the real angle is too small to see. */
    shape->steer = parlor_lerp(
        last->shape.steer,
        parlor_clamp(car->tyres.steer_angle * (1 + fabsf(speed) / 900), -0.55f, 0.55f), 0.2f);
    shape->rolled =
        remainderf(last->shape.rolled +
                       parlor_clamp(speed / WHEEL_RADIUS, -FASTEST_ROLL, FASTEST_ROLL) * SC_DT,
                   2 * PARLOR_PI);
    float flicker = 1 + 0.18f * sinf((float)(tick % 1000) * 1.3f);
    shape->flame = picture.boosting ? parlor_lerp(last->shape.flame, flicker, 0.5f)
                                    : fmaxf(0, last->shape.flame - 0.15f);
    shape->sway = parlor_lerp(last->shape.sway, speed / 4500 * flicker, 0.15f);
    sc_wheel_heights(car, shape->wheel_heights);
    return picture;
}

static ParlorQuat spun(ParlorQuat rotation, ParlorVec3 spin)
{
    /* A mirror also reverses the sense of a spin. */
    ParlorVec3 axis = parlor_vec3_unit((ParlorVec3){spin.x, -spin.y, -spin.z});
    rotation =
        parlor_quat_then(rotation, parlor_quat_about(axis, parlor_vec3_length(spin) * SC_DT));
    return parlor_quat_lerp(rotation, rotation, 0);
}

static void add_picture(ScFilm *film, const ScPicture *last, const ScState *before,
                        const ScState *state)
{
    const ScWorld *world = &state->world;
    float impact = parlor_vec3_length(parlor_vec3_sub(world->ball.vel, before->world.ball.vel));
    ScPicture picture = {
        .car_count = world->car_count,
        .ball = {sc_mirrored(world->ball.pos), spun(last->ball.rotation, world->ball.spin)},
        .ball_vel = sc_mirrored(world->ball.vel),
        .ball_gone = world->ball_gone,
        .impact = impact > LEAST_IMPACT && parlor_vec3_length(world->ball.vel) > 0 ? impact : 0,
        .struck = state->last_touch != PARLOR_NULL &&
                  state->touched_at[state->last_touch] > before->touched_at[state->last_touch],
        .burst_ticks = last->burst_ticks + (last->burst_ticks > 0),
        .burst_team = last->burst_team,
        .burst_at = last->burst_at,
    };
    for (int seat = 0; seat < world->car_count; seat++)
        picture.cars[seat] = picture_car(&world->cars[seat], &before->world.cars[seat],
                                         &last->cars[seat], film->count);
    for (int pad = 0; pad < SC_PADS; pad++)
        picture.spent_pads |= (uint64_t)(world->pad_ticks[pad] > 0) << pad;
    film->pictures[film->count++ % SC_FILM_LENGTH] = picture;
}

void sc_film_cut(ScFilm *film, const ScState *state)
{
    film->count = 0;
    add_picture(film, &(ScPicture){.ball.rotation = {0, 0, 0, 1}}, state, state);
}

void sc_film_add(ScFilm *film, const ScState *before, const ScState *state)
{
    add_picture(film, sc_film_tick(film, film->count - 1), before, state);
}

void sc_film_note_goal(ScFilm *film, const ScGoal *goal)
{
    ScPicture *picture = &film->pictures[(film->count - 1) % SC_FILM_LENGTH];
    picture->burst_ticks = 1;
    picture->burst_team = goal->team;
    picture->burst_at = sc_mirrored(goal->pos);
}

const ScPicture *sc_film_tick(const ScFilm *film, int tick)
{
    int oldest = film->count > SC_FILM_LENGTH ? film->count - SC_FILM_LENGTH : 0;
    tick = tick < oldest ? oldest : tick < film->count ? tick : film->count - 1;
    return &film->pictures[tick % SC_FILM_LENGTH];
}

static ParlorPose between(ParlorPose from, ParlorPose to, float part)
{
    bool moved = parlor_vec3_length(parlor_vec3_sub(to.position, from.position)) < LONGEST_MOVE;
    return moved ? parlor_pose_lerp(from, to, part) : from;
}

ScPicture sc_film_at(const ScFilm *film, double tick)
{
    float part = (float)(tick - floor(tick));
    ScPicture picture = *sc_film_tick(film, (int)floor(tick));
    const ScPicture *next = sc_film_tick(film, (int)floor(tick) + 1);
    picture.ball = between(picture.ball, next->ball, part);
    for (int seat = 0; seat < picture.car_count; seat++) {
        ScCarPose *shape = &picture.cars[seat].shape;
        shape->pose = between(shape->pose, next->cars[seat].shape.pose, part);
        shape->rolled +=
            part * remainderf(next->cars[seat].shape.rolled - shape->rolled, 2 * PARLOR_PI);
    }
    return picture;
}
