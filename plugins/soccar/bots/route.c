/* The way to a shot: straight if the car is behind the ball, or else a straight, an arc round to
   the proper side of it, and a short run-up. */
#include "bots/bot.h"

enum {
    CUT_STEPS = 6
};
static const float CONTACT_DISTANCE = 155; /* between the centres of car and ball */
static const float RUN_UP = 190;

/* A cut is the angle between the car's heading and the push. */
static const float SHARPEST_CUT = 0.55f;
static const float PLANNED_CUT = 0.45f; /* at the end of an arc */
static const float CUT_STEP = 0.21f;

/* The arc. The car steers for a point well ahead on it, and so cuts the corner. */
static const float WIDE_RADIUS = 930;
static const float CRAMPED_RADIUS = 320; /* the least that a wall forces on it */
static const float TIGHT_RADIUS = 73;    /* the least that it tries at all */
static const float LOOK_AHEAD = 590;
static const float CORNER_CUTTING = 2; /* times the radius, for its speed */
static const float BRAKING = 1800;

static const float WALL_MARGIN = 145;
static const float TURNING_ROOM = 100;   /* behind the run-up */
static const float WALL_SHYNESS = 0.83f; /* radius given up, for each unit that a wall lacks */

/* In units of length: for a radian of cut, a unit of radius lost, and a unit beyond a wall. */
static const float CUT_COST = 1800;
static const float CRAMPED_COST = 5.9f;
static const float WALL_COST = 2.1f;

ParlorVec3 sc_easiest_push(const ScShot *shot, ParlorVec3 from)
{
    float off = sc_flat_angle(shot->push, parlor_vec3_sub(shot->ball, from));
    return sc_flat_turned(shot->push, parlor_clamp(off, -shot->slack, shot->slack));
}

static ParlorVec3 clear_of_walls(ParlorVec3 point)
{
    bool in_mouth = fabsf(point.x) < SC_GOAL_HALF_WIDTH - WALL_MARGIN;
    return in_mouth ? sc_flat(point) : sc_on_pitch(point, WALL_MARGIN);
}

static float beyond_walls(ParlorVec3 point)
{
    return sc_flat_distance(point, clear_of_walls(point));
}

/* The end of an arc, and the room that the walls leave for it. */
typedef struct Arc {
    ParlorVec3 end, heading, inwards;
    float side; /* 1 turns right */
    float radius;
    float cut;
} Arc;

/* Near a wall it cuts more sharply, and turns more tightly. */
static Arc fit_arc(ParlorVec3 contact, ParlorVec3 push, float side)
{
    Arc arc = {.side = side};
    for (int step = 0; step < CUT_STEPS; step++) {
        arc.cut = PLANNED_CUT + (float)step * CUT_STEP;
        arc.heading = sc_flat_turned(push, -side * arc.cut);
        arc.end = sc_flat(parlor_vec3_along(contact, arc.heading, -RUN_UP));
        if (beyond_walls(parlor_vec3_along(arc.end, arc.heading, -TURNING_ROOM)) < 1)
            break;
    }
    arc.inwards = (ParlorVec3){-side * arc.heading.y, side * arc.heading.x, 0};
    ParlorVec3 centre = parlor_vec3_along(arc.end, arc.inwards, WIDE_RADIUS);
    float cramped = beyond_walls(parlor_vec3_along(centre, arc.heading, -WIDE_RADIUS));
    arc.radius = parlor_max(WIDE_RADIUS - WALL_SHYNESS * cramped, CRAMPED_RADIUS);
    return arc;
}

/* Returns what the route costs: its length, and more if it is slow or ends in a sharp cut. */
static float swing_round(ScRoute *route, ParlorVec3 pos, const Arc *arc)
{
    ParlorVec3 offset = sc_flat(parlor_vec3_sub(pos, arc->end));
    float through_car =
        parlor_vec3_dot(offset, offset) / parlor_max(2 * parlor_vec3_dot(offset, arc->inwards), 1);
    float radius = parlor_min(through_car, arc->radius);
    float handicap = CUT_COST * arc->cut + CRAMPED_COST * (WIDE_RADIUS - radius);
    if (radius < TIGHT_RADIUS) {
        /* Too near to turn in: it backs off first. */
        route->via = clear_of_walls(parlor_vec3_along(pos, arc->heading, -WIDE_RADIUS));
        route->length = 2 * PARLOR_PI * CRAMPED_RADIUS + RUN_UP;
        route->top_speed = sc_cornering_speed(WIDE_RADIUS);
        route->bend = PARLOR_PI;
        return route->length + handicap;
    }
    ParlorVec3 centre = parlor_vec3_along(arc->end, arc->inwards, radius);
    float apart = sc_flat_distance(pos, centre);
    float straight = sqrtf(parlor_max(apart * apart - radius * radius, 0));
    ParlorVec3 tangent =
        sc_flat_turned(sc_flat_direction(pos, centre), -arc->side * parlor_atan2(radius, straight));
    float bend = arc->side * sc_flat_angle(tangent, arc->heading);
    bend = bend < -PARLOR_PI / 4 ? bend + 2 * PARLOR_PI : parlor_max(bend, 0);

    float left = bend - parlor_max(LOOK_AHEAD - straight, 0) / radius;
    ParlorVec3 via =
        left > 0
            ? parlor_vec3_along(centre, sc_flat_turned(arc->inwards, -arc->side * left), -radius)
            : parlor_vec3_along(arc->end, arc->heading, -left * radius);
    route->via = clear_of_walls(via);
    route->bend = bend;
    route->length = straight + bend * radius + RUN_UP;
    float cornering = sc_cornering_speed(CORNER_CUTTING * radius / parlor_clamp(bend, 0.1f, 1));
    route->top_speed = sqrtf(cornering * cornering + 2 * BRAKING * straight);
    return route->length + handicap + WALL_COST * sc_flat_distance(via, route->via);
}

ScRoute sc_route_to(const ScBot *bot, const ScShot *shot)
{
    ParlorVec3 pos = bot->car->body.pos, push = sc_easiest_push(shot, pos);
    ParlorVec3 contact = parlor_vec3_along(shot->ball, push, -CONTACT_DISTANCE);
    ScRoute route = {contact, contact, sc_flat_distance(pos, contact), 0, SC_TOP_SPEED};
    ParlorVec3 direct = sc_flat_direction(pos, contact);
    float cut = sc_flat_angle(direct, push);
    if (fabsf(cut) <= SHARPEST_CUT || sc_flat_distance(pos, shot->ball) < CONTACT_DISTANCE)
        return route;
    Arc near_side = fit_arc(contact, push, copysignf(1, cut));
    if (fabsf(cut) <= near_side.cut + CUT_STEP)
        return route;
    ScRoute other = route;
    float cost = swing_round(&route, pos, &near_side);
    if (fabsf(cut) > PARLOR_PI / 2) {
        /* The long way round may have more room. */
        Arc far_side = fit_arc(contact, push, -near_side.side);
        if (swing_round(&other, pos, &far_side) < cost)
            return other;
    }
    return route;
}
