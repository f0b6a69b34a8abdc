#include "models/arena.h"

#include "models/plan.h"

enum {
    RAMP_STEPS = 6,
    POST_STEPS = 3,
    GOAL_RAMP_STEPS = 3,
    PITCH_COLUMNS = 5,
};
static const ParlorColor GRASS = 0x2B7858FF, BOARDS = 0x211C2BFF, GOAL_DEPTHS = 0x17111AFF;
static const float GRASS_TILE = 512;

static void add_vertex(ParlorBuilder *builder, int quarter, ParlorVec3 at, ParlorVec3 normal,
                       ParlorColor color)
{
    at = sc_in_quarter(at, quarter);
    parlor_add_vertex(builder, (ParlorVertex){at,
                                              sc_in_quarter(normal, quarter),
                                              {at.x / GRASS_TILE, at.y / GRASS_TILE},
                                              color});
}

/* Scales a colour's light. */
static ParlorColor lit_by(ParlorColor color, float light)
{
    ParlorColor lit = color & 0xFF;
    for (int shift = 8; shift < 32; shift += 8)
        lit |= (ParlorColor)parlor_clamp((float)(color >> shift & 0xFF) * light, 0, 255) << shift;
    return lit;
}

/* The floodlights meet in the middle, and each goal glows on the grass before it. */
static ParlorColor grass_at(ParlorVec3 at, int quarter, bool light_stripe)
{
    float out = hypotf(at.x / SC_SIDE_WALL, at.y / SC_BACK_WALL);
    float glow = 1 - parlor_progress(hypotf(at.x * 0.7f, SC_BACK_WALL - at.y), 0, 1700);
    ParlorColor grass = lit_by(GRASS, (light_stripe ? 1.11f : 0.94f) * (1.08f - 0.4f * out * out));
    return parlor_blend(grass, sc_half_color(quarter), 0.3f * glow * glow);
}

/* The walls, and then round the post, where the ramp turns into the goal. */
static ScOutline ramp_outline(void)
{
    ScOutline outline = sc_wall_outline();
    for (int step = 1; step <= POST_STEPS; step++, outline.count++) {
        outline.points[outline.count].at = outline.points[outline.count - 1].at;
        outline.points[outline.count].inwards =
            parlor_vec3_polar(-PARLOR_PI / 2 * (1 + (float)step / POST_STEPS), 1, 0);
    }
    return outline;
}

/* `rise` is from 0 at its foot to 1 at the wall. */
static ParlorVec3 on_ramp(ParlorVec3 wall, ParlorVec3 inwards, float rise)
{
    float angle = rise * PARLOR_PI / 2;
    ParlorVec3 at = wall;
    /* The radius depends on where the point itself is. */
    for (int guess = 0; guess < 6; guess++) {
        float radius = sc_floor_ramp(at.x);
        at = parlor_vec3_along(wall, inwards, radius * (1 - sinf(angle)));
        at.z = radius * (1 - cosf(angle));
    }
    return at;
}

static void add_pitch_row(ParlorBuilder *builder, int quarter, ParlorVec3 from, ParlorVec3 to)
{
    bool light_stripe = ((int)((from.y + to.y) / 2 / SC_STRIPE_WIDTH) + quarter / 2) % 2;
    for (int i = 0; i < 2 * PITCH_COLUMNS; i++) {
        ParlorVec3 at = i < PITCH_COLUMNS ? from : to;
        at.x *= (float)(i % PITCH_COLUMNS) / (PITCH_COLUMNS - 1);
        add_vertex(builder, quarter, at, PARLOR_Z_AXIS, grass_at(at, quarter, light_stripe));
    }
    parlor_join_grid(builder, 2, PITCH_COLUMNS);
}

void sc_build_pitch(ParlorBuilder *builder)
{
    ScOutline outline = ramp_outline();
    for (int quarter = 0; quarter < SC_QUARTERS; quarter++) {
        ParlorVec3 from = on_ramp(outline.points[0].at, outline.points[0].inwards, 0);
        for (int i = 1; i < outline.count; i++) {
            ParlorVec3 to = on_ramp(outline.points[i].at, outline.points[i].inwards, 0);
            float edge = (floorf(from.y / SC_STRIPE_WIDTH + 0.01f) + 1) * SC_STRIPE_WIDTH;
            if (edge < to.y - 1) {
                ParlorVec3 between = parlor_vec3_lerp(from, to, (edge - from.y) / (to.y - from.y));
                add_pitch_row(builder, quarter, from, between);
                from = between;
            }
            add_pitch_row(builder, quarter, from, to);
            from = to;
        }
    }
}

/* Grass gives way to boards, which the neon along their top lights. */
static void add_ramp(ParlorBuilder *builder, const ScOutline *outline, int quarter)
{
    for (int i = 0; i < outline->count; i++) {
        ParlorVec3 wall = outline->points[i].at, inwards = outline->points[i].inwards;
        ParlorColor glow =
            parlor_blend(0x8A7A9AFF, sc_half_color(quarter), parlor_progress(wall.y, 0, 1000));
        for (int step = 0; step <= RAMP_STEPS + 1; step++) {
            float rise = fminf(1, (float)step / RAMP_STEPS);
            ParlorVec3 at = on_ramp(wall, inwards, rise);
            at.z = step > RAMP_STEPS ? SC_BOARDS_HEIGHT : at.z;
            float height = at.z / SC_BOARDS_HEIGHT;
            ParlorColor color = parlor_blend(lit_by(grass_at(at, quarter, false), 0.85f), BOARDS,
                                             parlor_progress(rise, 0, 0.6f));
            color = parlor_blend(color, glow, 0.12f * rise + 0.3f * height * height);
            add_vertex(builder, quarter, at, parlor_vec3_lerp(PARLOR_Z_AXIS, inwards, rise),
                       lit_by(color, i % 2 && step ? 0.9f : 1));
        }
    }
    parlor_join_grid(builder, outline->count, RAMP_STEPS + 2);
}

static ParlorColor goal_color(ParlorVec3 at, int quarter)
{
    float depth = parlor_progress(at.y, SC_BACK_WALL, 880);
    return parlor_blend(GOAL_DEPTHS, sc_half_color(quarter),
                        0.5f - 0.28f * depth + 0.08f * (1 - at.x / SC_GOAL_HALF_WIDTH));
}

static void add_goal(ParlorBuilder *builder, const ScOutline *outline, int quarter)
{
    const int columns = GOAL_RAMP_STEPS + 2;
    int first = builder->vertex_count;
    for (int i = 0; i < outline->count; i++) {
        for (int column = 0; column < columns; column++) {
            float angle = PARLOR_PI / 2 * (float)(column ? column - 1 : 0) / GOAL_RAMP_STEPS;
            ParlorVec3 inwards = outline->points[i].inwards;
            ParlorVec3 at =
                parlor_vec3_along(outline->points[i].at, inwards, SC_GOAL_RAMP * (1 - cosf(angle)));
            at.x = column ? SC_GOAL_HALF_WIDTH - SC_GOAL_RAMP * (1 - sinf(angle)) : 0;
            at = sc_onto_arena(at);
            add_vertex(builder, quarter, at,
                       parlor_vec3_along(parlor_vec3_scale(inwards, cosf(angle)), PARLOR_X_AXIS,
                                         -sinf(angle)),
                       goal_color(at, quarter));
        }
    }
    parlor_join_grid(builder, outline->count, columns);
    ParlorVec3 middle = {SC_GOAL_HALF_WIDTH, SC_BACK_WALL, SC_GOAL_HEIGHT / 2};
    add_vertex(builder, quarter, middle, (ParlorVec3){-1, 0, 0}, goal_color(middle, quarter));
    for (int i = 1; i < outline->count; i++)
        parlor_add_triangle(builder, builder->vertex_count - 1, first + i * columns - 1,
                            first + (i + 1) * columns - 1);
}

void sc_build_walls(ParlorBuilder *builder)
{
    ScOutline ramp = ramp_outline(), goal = sc_goal_outline();
    for (int quarter = 0; quarter < SC_QUARTERS; quarter++) {
        add_ramp(builder, &ramp, quarter);
        add_goal(builder, &goal, quarter);
    }
}
