#include "models/props.h"

#include <parlor/mesh.h>

#include "sim/world.h"

enum {
    CORNERS = 12 /* of an icosahedron */
};

/* A panel of the ball, in rings from its middle out to its seam. */
static void add_panel(ParlorBuilder *builder, const ParlorVec3 *corners, int count, bool dark)
{
    const ParlorColor leather = dark ? 0x262844FF : 0xF7F0E4FF, seam = dark ? leather : 0xA59CA0FF;
    const struct {
        float reach;
        ParlorColor color;
    } rings[] = {{0, dark ? 0xF2BA4BFF : leather},
                 {0.36f, dark ? 0xF2BA4BFF : leather},
                 {0.44f, leather},
                 {0.9f, leather},
                 {1, seam}};
    ParlorVec3 middle = parlor_middle_of(corners, count);
    int rows = 0;
    for (int ring = 0; ring < PARLOR_COUNT(rings); ring++) {
        if (ring == 1 && !dark)
            continue;
        for (int i = 0; i <= count; i++) {
            ParlorVec3 out = parlor_vec3_unit(
                parlor_vec3_lerp(middle, corners[i < count ? i : 0], rings[ring].reach));
            parlor_add_vertex(builder, (ParlorVertex){parlor_vec3_scale(out, SC_BALL_RADIUS + 1),
                                                      out, .color = rings[ring].color});
        }
        rows++;
    }
    parlor_join_grid(builder, rows, count + 1);
}

static ParlorVec3 corner_of_icosahedron(int index)
{
    const float one = index & 1 ? 1.0f : -1.0f, golden = index & 2 ? 1.618034f : -1.618034f;
    const ParlorVec3 ways[] = {{0, one, golden}, {one, golden, 0}, {golden, 0, one}};
    return ways[index / 4];
}

static bool are_neighbours(int first, int second)
{
    return first != second &&
           parlor_vec3_dot(corner_of_icosahedron(first), corner_of_icosahedron(second)) > 0;
}

static ParlorVec3 third_way(int from, int to)
{
    return parlor_vec3_lerp(corner_of_icosahedron(from), corner_of_icosahedron(to), 1.0f / 3);
}

/* An icosahedron with its corners cut off: a pentagon for each corner, a hexagon for each face. */
static void build_ball(ParlorBuilder *builder)
{
    for (int a = 0; a < CORNERS; a++) {
        ParlorVec3 pentagon[5];
        for (int i = 0, last = -1, before = -1; i < 5; i++) {
            int b = 0;
            while (!are_neighbours(a, b) || b == before || (last >= 0 && !are_neighbours(last, b)))
                b++;
            pentagon[i] = third_way(a, b);
            before = last;
            last = b;
        }
        add_panel(builder, pentagon, 5, true);
        for (int b = a + 1; b < CORNERS; b++)
            for (int c = b + 1; c < CORNERS; c++)
                if (are_neighbours(a, b) && are_neighbours(b, c) && are_neighbours(c, a))
                    add_panel(builder,
                              (ParlorVec3[]){third_way(a, b), third_way(b, a), third_way(b, c),
                                             third_way(c, b), third_way(c, a), third_way(a, c)},
                              6, false);
    }
}

ScProps sc_props_build(ParlorDraw *draw)
{
    static const ParlorProfilePoint pad[] = {
        {1, 0, 0x1A171EFF}, {0.97f, 4, 0x8C7A60FF}, {0.9f, 5, 0x37313BFF}, {0, 5}};
    static const ParlorProfilePoint pad_light[] = {
        {0.97f, 4.5f, 0xF2BA4BFF}, {0.89f, 5.6f, 0x3D3230FF}, {0.62f, 5.6f, 0xFFD977FF}, {0, 7}};
    static const ParlorProfilePoint beam[] = {{0.6f, 0}, {0.6f, 1}};
    static const ParlorProfilePoint trophy[] = {{46, 0, 0x2A2233FF},
                                                {44, 62, 0xF2BA4BFF},
                                                {46, 66, 0x3A3046FF},
                                                {24, 66, 0xF7C955FF},
                                                {22, 72},
                                                {7, 80},
                                                {5, 98},
                                                {10, 102},
                                                {6, 106},
                                                {22, 118},
                                                {31, 138},
                                                {33, 166},
                                                {36, 170, 0xA8741EFF},
                                                {0, 150}};
    ScProps props;
    ParlorBuilder builder = {0};
    build_ball(&builder);
    props.ball = parlor_finish_mesh(&builder, draw);
    PARLOR_ADD_TURNED(&builder, (ParlorVec3){0}, PARLOR_Z_AXIS, pad, 6);
    props.pad = parlor_finish_mesh(&builder, draw);
    PARLOR_ADD_TURNED(&builder, (ParlorVec3){0}, PARLOR_Z_AXIS, pad_light, 6);
    props.pad_light = parlor_finish_mesh(&builder, draw);
    PARLOR_ADD_TURNED(&builder, (ParlorVec3){0}, PARLOR_Z_AXIS, beam, 6);
    for (int i = 0; i < builder.vertex_count; i++)
        builder.vertices[i].color = builder.vertices[i].position.z > 0 ? 0xFF9A3000 : 0xFF9A3050;
    props.beam = parlor_finish_mesh(&builder, draw);
    for (int half = -1; half <= 1; half += 2) {
        float sign = (float)half;
        parlor_add_face(&builder,
                        (ParlorVec3[]){{0, 0.25f * sign, sign},
                                       {0, -0.6f * sign, -0.18f * sign},
                                       {0, 0.08f * sign, -0.18f * sign}},
                        3, PARLOR_X_AXIS, 0x7A3E0CFF);
    }
    props.bolt = parlor_finish_mesh(&builder, draw);
    parlor_add_hull(&builder,
                    (ParlorVec3[]){{-1, -1, -1},
                                   {1, -0.6f, -1},
                                   {-0.2f, 1, -1},
                                   {-0.7f, -1, 1},
                                   {1, -0.3f, 1},
                                   {-0.4f, 0.7f, 1}},
                    2, 3, PARLOR_COLOR_WHITE);
    props.shard = parlor_finish_mesh(&builder, draw);
    PARLOR_ADD_TURNED(&builder, (ParlorVec3){0}, PARLOR_Z_AXIS, trophy, 24);
    for (int side = -1; side <= 1; side += 2) {
        static const ParlorProfilePoint handle[] = {
            {12, 0, 0xF7C955FF}, {15, -3}, {18, 0}, {15, 3}, {12, 0}};
        PARLOR_ADD_TURNED(&builder, ((ParlorVec3){38 * (float)side, 0, 146}), PARLOR_Y_AXIS, handle,
                          14);
    }
    props.trophy = parlor_finish_mesh(&builder, draw);
    return props;
}

void sc_props_destroy(ScProps *props, ParlorDraw *draw)
{
    const ParlorMesh meshes[] = {props->ball, props->pad,   props->pad_light, props->beam,
                                 props->bolt, props->shard, props->trophy};
    for (int i = 0; i < PARLOR_COUNT(meshes); i++)
        draw->destroy_mesh(draw, meshes[i]);
}
