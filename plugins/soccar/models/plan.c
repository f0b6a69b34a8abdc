#include "models/plan.h"

#include "teams.h"

enum {
    CORNER_STEPS = 4,
    ARC_STEPS = 6,
    PROJECTIONS = 4
};

static void add_point(ScOutline *outline, ParlorVec3 at, ParlorVec3 inwards)
{
    outline->points[outline->count].at = at;
    outline->points[outline->count++].inwards = inwards;
}

static void add_corner(ScOutline *outline, ParlorVec3 centre, float from_angle)
{
    for (int step = 0; step <= CORNER_STEPS; step++) {
        ParlorVec3 out =
            parlor_vec3_polar(from_angle + PARLOR_PI / 4 * (float)step / CORNER_STEPS, 1, 0);
        add_point(outline, parlor_vec3_along(centre, out, SC_CORNER_ROUNDING),
                  parlor_vec3_scale(out, -1));
    }
}

ScOutline sc_wall_outline(void)
{
    const float side = SC_SIDE_WALL - SC_CORNER_ROUNDING, back = SC_BACK_WALL - SC_CORNER_ROUNDING;
    const float corner = SC_CORNER_WALL - SC_CORNER_ROUNDING * sqrtf(2);
    ScOutline outline = {.count = 0};
    for (int stripe = 0; (float)stripe * SC_STRIPE_WIDTH < corner - side - 100; stripe++)
        add_point(&outline, (ParlorVec3){SC_SIDE_WALL, (float)stripe * SC_STRIPE_WIDTH, 0},
                  (ParlorVec3){-1, 0, 0});
    add_corner(&outline, (ParlorVec3){side, corner - side, 0}, 0);
    add_corner(&outline, (ParlorVec3){corner - back, back, 0}, PARLOR_PI / 4);
    /* The last two are where the floor's ramp changes its radius. */
    const float along_the_back[] = {2150, 1715, 1280, SC_GOAL_HALF_WIDTH};
    for (int i = 0; i < PARLOR_COUNT(along_the_back); i++)
        add_point(&outline, (ParlorVec3){along_the_back[i], SC_BACK_WALL, 0},
                  (ParlorVec3){0, -1, 0});
    return outline;
}

ScOutline sc_goal_outline(void)
{
    const ParlorVec3 centre = SC_GOAL_ARC_CENTRE, end = parlor_vec3_sub(SC_GOAL_ARC_END, centre);
    ScOutline outline = {.count = 0};
    add_point(&outline, (ParlorVec3){0, SC_BACK_WALL, 0}, (ParlorVec3){0, 0, 1});
    add_point(&outline, SC_GOAL_FLOOR_BEND, (ParlorVec3){0, 0, 1});
    for (int step = 0; step <= ARC_STEPS; step++) {
        float angle = parlor_lerp(-PARLOR_PI / 2, atan2f(end.z, end.y), (float)step / ARC_STEPS);
        ParlorVec3 inwards = {0, -cosf(angle), -sinf(angle)};
        add_point(&outline, parlor_vec3_along(centre, inwards, SC_GOAL_ARC_START.z - centre.z),
                  inwards);
    }
    add_point(&outline, SC_GOAL_ROOF_BEND, parlor_vec3_unit((ParlorVec3){0, -0.15f, -1}));
    add_point(&outline, (ParlorVec3){0, SC_BACK_WALL, SC_GOAL_HEIGHT}, (ParlorVec3){0, 0, -1});
    return outline;
}

ParlorVec3 sc_onto_arena(ParlorVec3 point)
{
    for (int step = 0; step < PROJECTIONS; step++) {
        ParlorClearance field = sc_arena(point);
        point = parlor_vec3_along(point, field.normal, -field.distance);
    }
    return point;
}

ParlorColor sc_half_color(int quarter)
{
    return quarter & 2 ? SC_BLUE : SC_ORANGE;
}
