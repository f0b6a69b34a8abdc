#include "models/lines.h"

#include "models/plan.h"

static const float PAINT_HEIGHT = 1.5f, PAINT_WIDTH = 22, LIFT = 8; /* off the surface behind */
static const ParlorColor CHALK = 0xE4F2E0B0, GLASS = 0xD9C4C038;

void sc_add_line(ScLines *lines, ParlorStroke stroke)
{
    if (lines->count < SC_MOST_LINES)
        lines->strokes[lines->count++] = stroke;
}

void sc_add_circle(ScLines *lines, ParlorVec3 centre, float radius, int segments,
                   ParlorStroke style)
{
    for (int i = 0; i < segments; i++) {
        style.from = parlor_vec3_add(
            centre, parlor_vec3_polar(2 * PARLOR_PI * (float)i / (float)segments, radius, 0));
        style.to = parlor_vec3_add(
            centre, parlor_vec3_polar(2 * PARLOR_PI * (float)(i + 1) / (float)segments, radius, 0));
        sc_add_line(lines, style);
    }
}

static void add_mirrored(ScLines *lines, int quarter, ParlorVec3 from, ParlorVec3 to,
                         ParlorStroke style)
{
    style.from = sc_in_quarter(from, quarter);
    style.to = sc_in_quarter(to, quarter);
    sc_add_line(lines, style);
}

static void add_markings(ScLines *lines, int quarter)
{
    ParlorStroke paint = {.width = PAINT_WIDTH, .color = CHALK, .lying = true};
    if (quarter < 2)
        add_mirrored(lines, quarter, (ParlorVec3){0, 0, PAINT_HEIGHT},
                     (ParlorVec3){SC_SIDE_WALL - 256, 0, PAINT_HEIGHT}, paint);
    paint.color = parlor_fade(parlor_blend(CHALK | 0xFF, sc_half_color(quarter), 0.45f), 0.75f);
    const ParlorVec2 boxes[] = {{1700, 3700}, {1120, 4560}};
    for (int i = 0; i < PARLOR_COUNT(boxes); i++) {
        ParlorVec3 corner = {boxes[i].x, boxes[i].y, PAINT_HEIGHT};
        add_mirrored(lines, quarter, (ParlorVec3){0, corner.y, corner.z},
                     (ParlorVec3){corner.x + PAINT_WIDTH / 2, corner.y, corner.z}, paint);
        add_mirrored(lines, quarter, (ParlorVec3){corner.x, corner.y + PAINT_WIDTH / 2, corner.z},
                     (ParlorVec3){corner.x, SC_BACK_WALL - sc_floor_ramp(corner.x), corner.z},
                     paint);
    }
    add_mirrored(lines, quarter, (ParlorVec3){0, SC_BACK_WALL, PAINT_HEIGHT},
                 (ParlorVec3){SC_GOAL_HALF_WIDTH - SC_GOAL_RAMP, SC_BACK_WALL, PAINT_HEIGHT},
                 paint);
}

static void add_neon(ScLines *lines, int quarter, ParlorVec3 from, ParlorVec3 to, float width)
{
    ParlorColor color = sc_half_color(quarter);
    add_mirrored(
        lines, quarter, from, to,
        (ParlorStroke){
            .width = 7 * width, .color = parlor_fade(color, 0.8f), .softness = 1, .shining = true});
    add_mirrored(lines, quarter, from, to,
                 (ParlorStroke){.width = width,
                                .color = parlor_blend(color, PARLOR_COLOR_WHITE, width / 40)});
}

/* `turn` is from 0 on the upright wall to 1 on the ceiling. */
static ParlorVec3 on_wall(const ScOutline *outline, int point, float z, float turn)
{
    float angle = turn * PARLOR_PI / 2;
    ParlorVec3 at = parlor_vec3_along(outline->points[point].at, outline->points[point].inwards,
                                      SC_CEILING_RAMP * (1 - cosf(angle)));
    at.z = z + SC_CEILING_RAMP * sinf(angle);
    return at;
}

static ParlorVec3 before_boards(const ScOutline *outline, int point)
{
    return parlor_vec3_along(on_wall(outline, point, SC_BOARDS_HEIGHT, 0),
                             outline->points[point].inwards, 2 * LIFT);
}

static void add_glass(ScLines *lines, int quarter)
{
    const float top = SC_CEILING - SC_CEILING_RAMP;
    const ScOutline outline = sc_wall_outline();
    const ParlorStroke wire = {.width = 5, .color = GLASS};
    for (int i = 0; i < outline.count; i++) {
        if (i > 0)
            add_neon(lines, quarter, before_boards(&outline, i - 1), before_boards(&outline, i),
                     14);
        for (int ring = 1; i > 0 && ring <= 2; ring++) {
            float z = parlor_lerp(SC_BOARDS_HEIGHT, top, (float)ring / 2);
            add_mirrored(lines, quarter, on_wall(&outline, i - 1, z, 0), on_wall(&outline, i, z, 0),
                         wire);
        }
        if (i % 2 || (i == 0 && quarter & 2))
            continue;
        add_mirrored(lines, quarter, on_wall(&outline, i, SC_BOARDS_HEIGHT, 0),
                     on_wall(&outline, i, top, 0), wire);
        for (int step = 0; step < 3; step++)
            add_mirrored(lines, quarter, on_wall(&outline, i, top, (float)step / 3),
                         on_wall(&outline, i, top, (float)(step + 1) / 3), wire);
        ParlorVec3 rafter = on_wall(&outline, i, top, 1);
        if (outline.points[i].inwards.x == -1)
            add_mirrored(lines, quarter, rafter, (ParlorVec3){0, rafter.y, rafter.z}, wire);
    }
    for (int ring = 1; ring <= 2; ring++) {
        ParlorVec3 post = on_wall(&outline, outline.count - 1,
                                  parlor_lerp(SC_BOARDS_HEIGHT, top, (float)ring / 2), 0);
        add_mirrored(lines, quarter, post, (ParlorVec3){0, post.y, post.z}, wire);
    }
}

static void add_goal(ScLines *lines, int quarter)
{
    const ScOutline outline = sc_goal_outline();
    const float flat = SC_GOAL_HALF_WIDTH - SC_GOAL_RAMP;
    const ParlorStroke net = {
        .width = 5,
        .color = parlor_fade(parlor_blend(sc_half_color(quarter), PARLOR_COLOR_WHITE, 0.5f), 0.6f)};
    for (int i = 2; i + 1 < outline.count; i++) {
        ParlorVec3 from = parlor_vec3_along(outline.points[i].at, outline.points[i].inwards, LIFT),
                   to = parlor_vec3_along(outline.points[i + 1].at, outline.points[i + 1].inwards,
                                          LIFT);
        add_mirrored(lines, quarter, from, (ParlorVec3){flat, from.y, from.z}, net);
        for (int cord = 0; cord < 6; cord++) {
            from.x = to.x = flat * ((float)cord + 0.5f) / 5.5f;
            add_mirrored(lines, quarter, from, to, net);
        }
    }
    for (int cord = 1; cord < 5; cord++) {
        float x = SC_GOAL_HALF_WIDTH - LIFT, z = 110.0f * (float)cord,
              y = SC_BACK_WALL + 140.0f * (float)cord;
        add_mirrored(lines, quarter, (ParlorVec3){x, SC_BACK_WALL, z}, (ParlorVec3){x, 5900, z},
                     net);
        add_mirrored(lines, quarter, (ParlorVec3){x, y, SC_GOAL_RAMP}, (ParlorVec3){x, y, 520},
                     net);
    }
    const float y = SC_BACK_WALL - LIFT, bevel = SC_GOAL_RAMP * 0.6f;
    const ParlorVec3 frame[] = {{SC_GOAL_HALF_WIDTH, y, 0},
                                {SC_GOAL_HALF_WIDTH, y, SC_GOAL_HEIGHT - bevel},
                                {SC_GOAL_HALF_WIDTH - bevel, y, SC_GOAL_HEIGHT},
                                {0, y, SC_GOAL_HEIGHT}};
    for (int i = 1; i < PARLOR_COUNT(frame); i++)
        add_neon(lines, quarter, frame[i - 1], frame[i], 30);
}

void sc_add_arena_lines(ScLines *lines)
{
    sc_add_circle(lines, (ParlorVec3){0, 0, PAINT_HEIGHT}, 820, 64,
                  (ParlorStroke){.width = PAINT_WIDTH, .color = CHALK, .lying = true});
    for (int quarter = 0; quarter < SC_QUARTERS; quarter++) {
        add_markings(lines, quarter);
        add_glass(lines, quarter);
        add_goal(lines, quarter);
    }
}
