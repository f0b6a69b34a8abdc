#include "models/stadium.h"

#include "models/arena.h"
#include "models/plan.h"

enum {
    RING_POINTS = 48,
    FLOODLIGHTS = 12,
    STARS = 70,
    BANNERS = 24,
    CROWD_TILES = 28 /* round the stadium */
};
static const ParlorColor NIGHT = 0x0B0A20FF, HORIZON = 0x1E1834FF, CONCRETE = 0x1C1727FF,
                         STEEL = 0x2A2438FF, LAMP = 0xFFF6E0FF;
static const float ROOF_OUT = 3300, ROOF_HEIGHT = 3900, SKY_OUT = 5500;

/* A level of the bowl: how far out from the front of the stands, and how high. */
typedef struct Level {
    float out, z;
    ParlorColor color;
} Level;

/* `turn` is from 0 to 1. The front row is a rounded oblong that clears both goals. */
static ParlorVec3 on_ring(float turn, float out, float z)
{
    ParlorVec3 way = parlor_vec3_polar(2 * PARLOR_PI * turn, 1, 0);
    float squareness = powf(powf(fabsf(way.x), 4) + powf(fabsf(way.y), 4), -0.25f);
    return (ParlorVec3){way.x * squareness * (4750 + out), way.y * squareness * (6150 + out), z};
}

/* Faces inwards and up. Each end takes a little of its team's colour. */
static void add_band(ParlorBuilder *builder, Level from, Level to, float tinge)
{
    for (int i = 0; i < 2 * (RING_POINTS + 1); i++) {
        bool far_edge = i > RING_POINTS;
        Level level = far_edge ? to : from;
        int point = i % (RING_POINTS + 1);
        ParlorVec3 at = on_ring((float)(point % RING_POINTS) / RING_POINTS, level.out, level.z);
        ParlorVec3 inwards = parlor_vec3_unit((ParlorVec3){-at.x, -at.y, 0});
        ParlorColor color = parlor_blend(level.color, sc_half_color(at.y < 0 ? 2 : 0),
                                         tinge * parlor_progress(fabsf(at.y), 0, 6000));
        parlor_add_vertex(
            builder, (ParlorVertex){at,
                                    parlor_vec3_unit(
                                        parlor_vec3_along(parlor_vec3_scale(inwards, to.z - from.z),
                                                          PARLOR_Z_AXIS, to.out - from.out)),
                                    {(float)point * CROWD_TILES / RING_POINTS, !far_edge},
                                    color});
    }
    parlor_join_grid(builder, 2, RING_POINTS + 1);
}

/* A point of a flat thing that hangs at `top` and faces the pitch. */
static ParlorVec3 on_banner(ParlorVec3 top, ParlorVec2 place, float lift)
{
    ParlorVec3 inwards = parlor_vec3_unit((ParlorVec3){-top.x, -top.y, 0});
    top.z += place.y;
    return parlor_vec3_along(parlor_vec3_along(top, inwards, lift),
                             parlor_vec3_cross(inwards, PARLOR_Z_AXIS), place.x);
}

static void add_banner(ParlorBuilder *builder, float turn)
{
    static const ParlorVec2 cloth[] = {{-260, 0}, {260, 0}, {260, -800}, {0, -1020}, {-260, -800}};
    static const ParlorVec2 half_triangle[3] = {{0, 0.9f}, {1, -0.8f}, {0, -0.8f}},
                            half_diamond[3] = {{0, 1}, {1, 0}, {0, -1}};
    ParlorVec3 top = on_ring(turn, ROOF_OUT - 560, ROOF_HEIGHT - 60), corners[PARLOR_COUNT(cloth)],
               inwards = {-top.x, -top.y, 0};
    int quarter = top.y < 0 ? 2 : 0;
    for (int i = 0; i < PARLOR_COUNT(cloth); i++)
        corners[i] = on_banner(top, cloth[i], 0);
    parlor_add_face(builder, corners, PARLOR_COUNT(cloth), inwards,
                    parlor_blend(HORIZON, sc_half_color(quarter), 0.42f));
    const ParlorVec2 *emblem = quarter ? half_triangle : half_diamond;
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i < 3; i++)
            corners[i] = on_banner(
                top, (ParlorVec2){160 * (float)side * emblem[i].x, 160 * emblem[i].y - 470}, 30);
        parlor_add_face(builder, corners, 3, inwards, 0xB0A4A4FF);
    }
}

static void build_bowl(ScStadium *stadium, ParlorDraw *draw)
{
    const Level tiers[][2] = {
        {{0, 420, 0xE8E0F0FF}, {1300, 1450, 0xC8C0D8FF}},
        {{1300, 1700, 0xC0B8D0FF}, {2900, 3100, 0x78708CFF}},
    };
    const Level shell[][2] = {
        {{-1600, -30, CONCRETE}, {0, -30, CONCRETE}},
        {{0, -30, 0x15111EFF}, {0, 420, 0x2C2338FF}},
        {{1300, 1450, 0x241C2CFF}, {1300, 1700, 0x15111EFF}},
        {{2900, 3100, 0x1E182CFF}, {ROOF_OUT, ROOF_HEIGHT, 0x100D1CFF}},
        {{SKY_OUT, ROOF_HEIGHT, HORIZON}, {SKY_OUT, 9500, NIGHT}},
        {{SKY_OUT, 9500, NIGHT}, {-4750, 10500, NIGHT}},
    };
    ParlorBuilder builder = {0};
    for (int i = 0; i < PARLOR_COUNT(tiers); i++)
        add_band(&builder, tiers[i][0], tiers[i][1], 0.2f);
    stadium->stands = parlor_finish_mesh(&builder, draw);
    for (int i = 0; i < PARLOR_COUNT(shell); i++)
        add_band(&builder, shell[i][0], shell[i][1], i == 1 ? 0.12f : 0);
    for (int i = 0; i < BANNERS; i++)
        add_banner(&builder, ((float)i + 0.5f) / BANNERS);
    stadium->shell = parlor_finish_mesh(&builder, draw);

    const Level rails[] = {{1260, 1570, 0xD9AC55FF}, {ROOF_OUT - 60, ROOF_HEIGHT, 0x9A7668FF}};
    for (int rail = 0; rail < PARLOR_COUNT(rails); rail++)
        for (int i = 0; i < RING_POINTS; i++)
            sc_add_line(&stadium->lines,
                        (ParlorStroke){
                            on_ring((float)i / RING_POINTS, rails[rail].out, rails[rail].z),
                            on_ring((float)(i + 1) / RING_POINTS, rails[rail].out, rails[rail].z),
                            50, rails[rail].color});
}

static void add_light(ScStadium *stadium, ParlorSprite light)
{
    stadium->lights[stadium->light_count++] = light;
}

static void add_floodlight(ScStadium *stadium, float turn)
{
    ParlorVec3 lamp = on_ring(turn, ROOF_OUT - 700, ROOF_HEIGHT + 330);
    ParlorVec3 along = parlor_vec3_unit(parlor_vec3_cross(lamp, PARLOR_Z_AXIS));
    sc_add_line(&stadium->lines,
                (ParlorStroke){lamp, on_ring(turn, ROOF_OUT, ROOF_HEIGHT - 200), 70, STEEL});
    sc_add_line(&stadium->lines, (ParlorStroke){parlor_vec3_along(lamp, along, -420),
                                                parlor_vec3_along(lamp, along, 420), 440, STEEL});
    add_light(stadium, (ParlorSprite){lamp, 1000, 0, 0xFFD9A060, .shining = true});
    for (int bulb = 0; bulb < 8; bulb++) {
        ParlorVec3 at = parlor_vec3_along(lamp, along, 190 * ((float)(bulb % 4) - 1.5f));
        at.z += bulb < 4 ? 95.0f : -95.0f;
        add_light(stadium, (ParlorSprite){at, 85, 0.7f, LAMP});
    }
    sc_add_line(&stadium->lines, (ParlorStroke){lamp, on_ring(turn, 200, 900), 900, 0xFFDDB04A, 1,
                                                2700, 0xFFDDB001, .shining = true});
}

void sc_stadium_build(ScStadium *stadium, ParlorDraw *draw)
{
    ParlorBuilder builder = {0};
    sc_build_pitch(&builder);
    stadium->pitch = parlor_finish_mesh(&builder, draw);
    sc_build_walls(&builder);
    stadium->walls = parlor_finish_mesh(&builder, draw);
    build_bowl(stadium, draw);
    for (int i = 0; i < FLOODLIGHTS; i++)
        add_floodlight(stadium, ((float)i + 0.5f) / FLOODLIGHTS);
    ParlorChance chance = {7};
    for (int i = 0; i < STARS; i++) {
        float turn = parlor_chance_between(&chance, 0, 1),
              z = parlor_chance_between(&chance, 4600, 7800);
        float out = ROOF_OUT - 300 - (z > 6200 ? parlor_chance_between(&chance, 0, 7000) : 0);
        add_light(stadium,
                  (ParlorSprite){on_ring(turn, out, z), 24, 0.2f,
                                 parlor_fade(LAMP, parlor_chance_between(&chance, 0.3f, 0.9f))});
    }
    sc_add_arena_lines(&stadium->lines);
}

void sc_stadium_destroy(ScStadium *stadium, ParlorDraw *draw)
{
    const ParlorMesh meshes[] = {stadium->pitch, stadium->walls, stadium->stands, stadium->shell};
    for (int i = 0; i < PARLOR_COUNT(meshes); i++)
        draw->destroy_mesh(draw, meshes[i]);
}

void sc_draw_stadium(const ScStadium *stadium, ParlorDraw *draw)
{
    const ParlorInstance in_place = {0};
    /* Only lit meshes take shadows. Its glow keeps the baked light. */
    draw->meshes(draw, stadium->pitch,
                 (ParlorMaterial){"grass.svg", .glow = 0.35f, .no_shadow = true,
                                  .baked = !draw->casts_shadows},
                 &in_place, 1);
    draw->meshes(draw, stadium->walls, (ParlorMaterial){.baked = true}, &in_place, 1);
    draw->meshes(draw, stadium->stands, (ParlorMaterial){"crowd.svg", 512, .baked = true},
                 &in_place, 1);
    draw->meshes(draw, stadium->shell, (ParlorMaterial){.baked = true}, &in_place, 1);
    draw->strokes(draw, stadium->lines.strokes, stadium->lines.count);
    draw->sprites(draw, stadium->lights, stadium->light_count);
}

ParlorVec3 sc_place_in_crowd(ParlorChance *chance)
{
    float row = parlor_chance_between(chance, 0, 1);
    return on_ring(parlor_chance_between(chance, 0, 1), 2700 * row - 150, 560 + 2500 * row);
}

ParlorLight sc_floodlight(ParlorVec3 focus)
{
    /* Whole steps keep the edges of shadows from crawling. */
    const float step = 250;
    ParlorVec3 centre = {roundf(focus.x / step) * step, roundf(focus.y / step) * step, 0};
    return (ParlorLight){{-0.3f, -0.2f, 1}, 0x787264FF, 0xB4B0BEFF, centre, 2000, 4000,
                         .bloom = 0.75f};
}
