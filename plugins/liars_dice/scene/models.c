#include "scene/models.h"

#include <parlor/mesh.h>

#include "scene/die.h"
#include "scene/throw.h"

typedef struct Point {
    float radius, z;
    ParlorColor color;
} Point;

/* Spins a profile, given from the outside inwards, about z. A repeated point makes a sharp edge. */
static ParlorMesh lathe(ParlorDraw *draw, const Point *profile, int points, int segments,
                        float texture_repeats)
{
    ParlorBuilder builder = {0};
    for (int i = 0; i < points; i++) {
        Point here = profile[i], before = profile[i > 0 ? i - 1 : i],
              after = profile[i + 1 < points ? i + 1 : i];
        ParlorVec3 slope = parlor_vec3_add(
            parlor_vec3_unit((ParlorVec3){here.radius - before.radius, 0, here.z - before.z}),
            parlor_vec3_unit((ParlorVec3){after.radius - here.radius, 0, after.z - here.z}));
        for (int segment = 0; segment <= segments; segment++) {
            float turn = (float)segment / (float)segments,
                  angle = 2 * PARLOR_PI * (float)(segment % segments) / (float)segments;
            parlor_add_vertex(&builder,
                              (ParlorVertex){
                                  parlor_vec3_polar(angle, here.radius, here.z),
                                  parlor_vec3_unit(parlor_vec3_polar(angle, slope.z, -slope.x)),
                                  {turn * texture_repeats, here.radius / 2},
                                  here.color ? here.color : PARLOR_COLOR_WHITE,
                              });
        }
    }
    parlor_join_grid(&builder, points, segments + 1);
    return parlor_finish_mesh(&builder, draw);
}

#define LATHE(draw, segments, repeats, ...)                                                 \
    lathe(draw, (const Point[]){__VA_ARGS__}, PARLOR_COUNT(((const Point[]){__VA_ARGS__})), \
          segments, repeats)

static ParlorMesh square(ParlorDraw *draw, float texture_repeats)
{
    ParlorBuilder builder = {0};
    for (int corner = 0; corner < 4; corner++) {
        float right = (float)(corner & 1), up = (float)(corner >> 1);
        parlor_add_vertex(&builder,
                          (ParlorVertex){{2 * right - 1, 2 * up - 1, 0},
                                         {0, 0, 1},
                                         {right * texture_repeats, (1 - up) * texture_repeats},
                                         PARLOR_COLOR_WHITE});
    }
    parlor_join_grid(&builder, 2, 2);
    return parlor_finish_mesh(&builder, draw);
}

/* One rounded cube. die.svg has the six faces in two rows of a grid of three by three. */
static ParlorMesh die(ParlorDraw *draw)
{
    const float flat = 0.74f, steps[] = {-1, -flat, flat, 1};
    const int side = PARLOR_COUNT(steps);
    ParlorBuilder builder = {0};
    for (int face = 1; face <= LD_FACES; face++) {
        ParlorVec3 out = ld_face_normal(face), right = {out.z, out.x, out.y},
                   up = parlor_vec3_cross(out, right);
        int cell_x = (face - 1) % 3, cell_y = (face - 1) / 3;
        for (int i = 0; i < side * side; i++) {
            float u = steps[i % side], v = steps[i / side];
            ParlorVec3 on_cube = parlor_vec3_add(
                out, parlor_vec3_add(parlor_vec3_scale(right, u), parlor_vec3_scale(up, v)));
            ParlorVec3 core = {parlor_clamp(on_cube.x, -flat, flat),
                               parlor_clamp(on_cube.y, -flat, flat),
                               parlor_clamp(on_cube.z, -flat, flat)};
            ParlorVec3 normal = parlor_vec3_unit(parlor_vec3_sub(on_cube, core));
            ParlorVec3 position = parlor_vec3_add(core, parlor_vec3_scale(normal, 1 - flat));
            ParlorVec2 uv = {((float)cell_x + 0.5f + parlor_vec3_dot(position, right) / 2) / 3,
                             ((float)cell_y + 0.5f - parlor_vec3_dot(position, up) / 2) / 3};
            parlor_add_vertex(&builder, (ParlorVertex){position, normal, uv, PARLOR_COLOR_WHITE});
        }
        parlor_join_grid(&builder, side, side);
    }
    return parlor_finish_mesh(&builder, draw);
}

static void build_table(ParlorDraw *draw, const LdTable *table, ParlorMesh *models)
{
    const float felt = table->felt_radius, outer = table->radius, centre = table->centre_radius;
    models[LD_MODEL_FELT] =
        LATHE(draw, 96, 0, {felt + 0.1f, 0, 0x0C2F28FF}, {felt - 0.9f, 0, 0x154A3DFF},
              {felt * 0.7f, 0, 0x1F6350FF}, {centre, 0, 0x28765EFF}, {centre, 0, 0x1A5343FF},
              {0, 0, 0x1F6450FF});
    models[LD_MODEL_RIM] =
        LATHE(draw, 128, 5, {outer - 0.3f, -2, 0x555555FF}, {outer, -0.5f, 0x999999FF},
              {outer, 0.35f}, {outer - 0.15f, 0.7f}, {outer - 0.5f, 0.88f}, {felt + 0.6f, 0.88f},
              {felt + 0.3f, 0.75f}, {felt + 0.15f, 0.5f});
    models[LD_MODEL_INLAY] = LATHE(draw, 128, 0, {felt + 0.24f, 0.55f}, {felt + 0.1f, 0.66f},
                                   {felt - 0.03f, 0.55f}, {felt - 0.05f, 0, 0x777777FF});
    models[LD_MODEL_STUD] = LATHE(draw, 10, 0, {0.22f, 0}, {0.15f, 0.12f}, {0, 0.18f});

    const float inside = LD_ZONE_INSIDE + 0.1f;
    models[LD_MODEL_ZONE] = LATHE(
        draw, 64, 0, {LD_ZONE_RADIUS, 0, 0x5A3420FF}, {LD_ZONE_RADIUS - 0.05f, 0.35f, 0x9A6038FF},
        {LD_ZONE_RADIUS - 0.22f, 0.52f, 0xB87A48FF}, {inside + 0.15f, 0.48f, 0x9A6038FF},
        {inside + 0.1f, 0.02f, 0x3A2114FF}, {inside + 0.1f, 0.02f, 0x07201BFF},
        {inside - 1, 0.02f, 0x0F3A30FF}, {0, 0.02f, 0x15493CFF});
    models[LD_MODEL_ZONE_RING] = LATHE(draw, 64, 0, {inside + 0.16f, 0.4f}, {inside + 0.04f, 0.5f},
                                       {inside - 0.08f, 0.4f}, {inside - 0.1f, 0.02f, 0x888888FF});
}

static float cup_radius_at(float z)
{
    return parlor_lerp(LD_CUP_RADIUS - 0.1f, LD_CUP_RADIUS * 0.78f, z / LD_CUP_HEIGHT);
}

static void build_cup(ParlorDraw *draw, ParlorMesh *models)
{
    const float top = LD_CUP_HEIGHT, lid = cup_radius_at(top);
    const ParlorColor brass = 0xF0C070FF, leather = 0x9C5A35FF;
    models[LD_MODEL_CUP] =
        LATHE(draw, 40, 0, {LD_CUP_RADIUS, 0, brass}, {LD_CUP_RADIUS, 0.45f, brass},
              {cup_radius_at(0.6f), 0.6f, brass}, {cup_radius_at(0.6f), 0.6f, 0x8E5030FF},
              {cup_radius_at(top - 0.35f), top - 0.35f, 0xB46C40FF}, {lid - 0.2f, top, 0xC47E4CFF},
              {lid - 0.45f, top - 0.03f, leather}, {0, top - 0.03f, leather});
    models[LD_MODEL_CUP_BAND] =
        LATHE(draw, 40, 0, {cup_radius_at(2.3f) + 0.07f, 2.3f}, {cup_radius_at(3.9f) + 0.07f, 3.9f},
              {cup_radius_at(4.0f) - 0.02f, 4.0f});
}

void ld_build_models(ParlorDraw *draw, const LdTable *table, ParlorMesh models[LD_MODEL_END])
{
    models[LD_MODEL_SQUARE] = square(draw, 1);
    models[LD_MODEL_FLOOR] = square(draw, 14);
    models[LD_MODEL_DIE] = die(draw);
    build_table(draw, table, models);
    build_cup(draw, models);
}
