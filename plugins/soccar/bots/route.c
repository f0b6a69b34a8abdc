/* The way to a shot: straight if the car is behind the ball, or else a straight, an arc round to
   the right side of it, and a short run-up. */
#include "bots/bot.h"

static const float CONTACT_DISTANCE = 155; /* between the centres of car and ball */
static const float SHARPEST_CUT = 0.73f;   /* between the car's heading and the push */
static const float PLANNED_CUT = 0.21f;    /* at the end of an arc */
static const float WIDE_RADIUS = 650;
static const float TIGHT_RADIUS = 170;
static const float RUN_UP = 290;
static const float LOOK_AHEAD = 340;
static const float BRAKING = 1700;
static const float WALL_SHYNESS = 0.88f;
static const float WALL_MARGIN = 135;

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

/* Shrinks a bend for which a wall leaves no room. */
static float bend_that_fits(ParlorVec3 contact, ParlorVec3 direct, float bend)
{
    for (int quarters = 4; quarters > 0; quarters--) {
        float part = bend * (float)quarters / 4;
        ParlorVec3 start = parlor_vec3_along(contact, sc_flat_turned(direct, part), -RUN_UP);
        if (sc_flat_distance(start, clear_of_walls(start)) < 1)
            return part;
    }
    return 0;
}

/* The widest arc whose last quarter stays off the walls. */
static float radius_that_fits(ParlorVec3 end, ParlorVec3 heading, ParlorVec3 inwards)
{
    ParlorVec3 bulge = parlor_vec3_along(parlor_vec3_scale(inwards, 0.6f), heading, -0.9f);
    ParlorVec3 furthest = parlor_vec3_along(end, bulge, WIDE_RADIUS);
    return parlor_max(WIDE_RADIUS -
                          WALL_SHYNESS * sc_flat_distance(furthest, clear_of_walls(furthest)),
                      TIGHT_RADIUS);
}

/* `side` is 1 for an arc to the right. */
static void swing_round(ScRoute *route, ParlorVec3 pos, ParlorVec3 heading, float side)
{
    ParlorVec3 end = sc_flat(parlor_vec3_along(route->contact, heading, -RUN_UP));
    ParlorVec3 inwards = {-side * heading.y, side * heading.x, 0};
    ParlorVec3 offset = sc_flat(parlor_vec3_sub(pos, end));
    float through_car =
        parlor_vec3_dot(offset, offset) / parlor_max(2 * parlor_vec3_dot(offset, inwards), 1);
    float radius = parlor_min(through_car, radius_that_fits(end, heading, inwards));
    if (radius < TIGHT_RADIUS) {
        /* Too near to turn in: it backs off first. */
        route->via = clear_of_walls(parlor_vec3_along(pos, heading, -WIDE_RADIUS));
        route->length = 2 * PARLOR_PI * TIGHT_RADIUS + RUN_UP;
        route->top_speed = sc_cornering_speed(2 * TIGHT_RADIUS);
        return;
    }
    ParlorVec3 centre = parlor_vec3_along(end, inwards, radius);
    float apart = sc_flat_distance(pos, centre);
    float straight = sqrtf(parlor_max(apart * apart - radius * radius, 0));
    ParlorVec3 tangent =
        sc_flat_turned(sc_flat_direction(pos, centre), -side * parlor_atan2(radius, straight));
    float arc = side * sc_flat_angle(tangent, heading);
    arc = arc < -PARLOR_PI / 4 ? arc + 2 * PARLOR_PI : parlor_max(arc, 0);

    float left = arc - parlor_max(LOOK_AHEAD - straight, 0) / radius;
    route->via = left > 0
                     ? parlor_vec3_along(centre, sc_flat_turned(inwards, -side * left), -radius)
                     : parlor_vec3_along(end, heading, -left * radius);
    route->via = clear_of_walls(route->via);
    route->length = straight + arc * radius + RUN_UP;
    float cornering = sc_cornering_speed(radius / parlor_clamp(arc, 0.1f, 1));
    route->top_speed = sqrtf(cornering * cornering + 2 * BRAKING * straight);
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
    float bend = bend_that_fits(contact, direct, cut - copysignf(PLANNED_CUT, cut));
    route.bend = fabsf(bend);
    if (route.bend > SHARPEST_CUT - PLANNED_CUT)
        swing_round(&route, pos, sc_flat_turned(direct, bend), copysignf(1, bend));
    return route;
}
