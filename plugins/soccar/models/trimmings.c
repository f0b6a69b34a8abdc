/* The meshes of decals, rims, toppers and antennas. */
#include "models/car.h"

static const ParlorColor CREAM = 0xF6ECDCFF, INK = 0x1D1B26FF, GOLD = 0xF2C14EFF,
                         SILVER = 0xD5DAE2FF, RED = 0xE0453AFF;
static const float DECAL_LIFT = 0.3f, MAST = 42;

/* The flat pieces of paintwork that face up: deck, roof, and the bonnet's two. */
static const float panels[][2] = {{-46, -27}, {-17, 7}, {28, 54}, {54, 76}};

/* Corners are (how far along the panel from 0 to 1, how far to the left from -1 to 1). */
static void add_patch(ParlorBuilder *builder, int panel, const ParlorVec2 *corners, int count,
                      ParlorColor color)
{
    ParlorVec3 points[4];
    for (int i = 0; i < count; i++) {
        float x = parlor_lerp(panels[panel][0], panels[panel][1], corners[i].x), z = 0,
              half_width = 0;
        sc_paintwork_at(x, &z, &half_width);
        points[i] = (ParlorVec3){x, corners[i].y * half_width, z + DECAL_LIFT};
    }
    parlor_add_face(builder, points, count, PARLOR_Z_AXIS, color);
}

static void add_oblong(ParlorBuilder *builder, int panel, ParlorVec2 from, ParlorVec2 to,
                       ParlorColor color)
{
    add_patch(builder, panel, (ParlorVec2[]){from, {to.x, from.y}, to, {from.x, to.y}}, 4, color);
}

static void add_decal(ParlorBuilder *builder, int item, int panel, float side)
{
    if (item == SC_STRIPES)
        add_oblong(builder, panel, (ParlorVec2){0, 0.12f * side}, (ParlorVec2){1, 0.42f * side},
                   CREAM);
    if (item == SC_BAND) {
        add_oblong(builder, panel, (ParlorVec2){0, 0}, (ParlorVec2){1, 0.45f * side}, INK);
        add_oblong(builder, panel, (ParlorVec2){0, 0.45f * side}, (ParlorVec2){1, 0.56f * side},
                   CREAM);
    }
    for (int i = 0; item == SC_CHEVRONS && i < 2; i++) {
        float from = 0.45f * (float)i;
        add_patch(builder, panel,
                  (ParlorVec2[]){
                      {from, side}, {from + 0.22f, side}, {from + 0.55f, 0}, {from + 0.33f, 0}},
                  4, CREAM);
    }
    for (int i = 0; item == SC_CHECKER && i < 6; i++) {
        int row = i / 2, column = i % 2;
        add_oblong(builder, panel, (ParlorVec2){(float)row / 3, (float)column * side / 2},
                   (ParlorVec2){(float)(row + 1) / 3, (float)(column + 1) * side / 2},
                   (row + column + panel + (side > 0)) % 2 ? CREAM : INK);
    }
    for (int i = 0; item == SC_TONGUES && i < 2; i++) {
        float from = 0.5f * (float)i * side;
        add_patch(builder, panel,
                  (ParlorVec2[]){{1, from}, {1, from + side / 2}, {i ? 0.35f : 0, from + side / 5}},
                  3, i ? RED : GOLD);
    }
}

static void add_rims(ParlorBuilder *builder, int item)
{
    static const struct {
        int spokes;
        float hub_width, end_width, twist; /* radians */
        ParlorColor color;
    } kinds[] = {
        [SC_STAR_RIMS] = {5, 0.6f, 0.12f, 0, 0xF0CE84FF},
        [SC_SPOKE_RIMS] = {12, 0.2f, 0.05f, 0, 0xD5DAE2FF},
        [SC_DISC_RIMS] = {8, 0.39f, 0.35f, 0, 0xF6ECDCFF},
        [SC_TURBINE_RIMS] = {7, 0.3f, 0.2f, 0.7f, 0x6FE0D0FF},
        [SC_TRIAD_RIMS] = {3, 1, 0.33f, 0, 0xE0453AFF},
    };
    const ParlorColor color = kinds[item].color;
    const ParlorProfilePoint lip[] = {{0.68f, 0.45f, color}, {0.63f, 0.49f}, {0.56f, 0.43f}},
                             hub[] = {{0.2f, 0.45f, color}, {0, 0.55f}};
    PARLOR_ADD_TURNED(builder, (ParlorVec3){0}, PARLOR_Y_AXIS, lip, 14);
    PARLOR_ADD_TURNED(builder, (ParlorVec3){0}, PARLOR_Y_AXIS, hub, 6);
    for (int spoke = 0; spoke < kinds[item].spokes; spoke++) {
        ParlorVec3 corners[4];
        for (int i = 0; i < 4; i++) {
            bool outer = i >= 2;
            float angle = 2 * PARLOR_PI * (float)spoke / (float)kinds[item].spokes +
                          (outer ? kinds[item].twist : 0) +
                          (outer ? kinds[item].end_width : kinds[item].hub_width) *
                              ((i + 1) & 2 ? 1.0f : -1.0f);
            float radius = outer ? 0.6f : 0.16f;
            corners[i] = (ParlorVec3){radius * cosf(angle), 0.46f, radius * sinf(angle)};
        }
        parlor_add_face(builder, corners, 4, PARLOR_Y_AXIS, color);
    }
}

/* A flat shape of x and z, with some thickness. */
static void add_cutout(ParlorBuilder *builder, const ParlorVec2 corners[3], float thickness,
                       ParlorColor color)
{
    ParlorVec3 points[6];
    for (int i = 0; i < 6; i++)
        points[i] =
            (ParlorVec3){corners[i % 3].x, thickness * (i < 3 ? -0.5f : 0.5f), corners[i % 3].y};
    parlor_add_hull(builder, points, 2, 3, color);
}

static void add_topper(ParlorBuilder *builder, int item)
{
    const ParlorProfilePoint hat[] = {
        {0, 0, INK},           {14, 0},    {14, 1.5f}, {8.5f, 1.5f, RED},
        {8.7f, 6, 0x34303FFF}, {9.5f, 20}, {0, 20}};
    const ParlorProfilePoint crown[] = {{9, 0, GOLD}, {10, 6}, {8.5f, 6, RED}, {0, 10}},
                             point[] = {{2.8f, 0, GOLD}, {0, 9}};
    const ParlorProfilePoint cone[] = {{12, 0, 0xF0602AFF}, {12, 2},    {8.5f, 2}, {6, 10, CREAM},
                                       {4, 16, 0xF0602AFF}, {1.5f, 24}, {0, 24}};
    const ParlorProfilePoint halo[] = {
        {11, 9, 0xFFE9A0FF}, {13, 10.5f}, {11, 12}, {9, 10.5f}, {11, 9}};
    if (item == SC_TOP_HAT)
        PARLOR_ADD_TURNED(builder, (ParlorVec3){0}, PARLOR_Z_AXIS, hat, 14);
    if (item == SC_CROWN)
        PARLOR_ADD_TURNED(builder, (ParlorVec3){0}, PARLOR_Z_AXIS, crown, 12);
    for (int i = 0; item == SC_CROWN && i < 6; i++)
        PARLOR_ADD_TURNED(builder, parlor_vec3_polar(PARLOR_PI / 3 * (float)i, 8, 5), PARLOR_Z_AXIS,
                          point, 4);
    if (item == SC_CONE)
        PARLOR_ADD_TURNED(builder, (ParlorVec3){0}, PARLOR_Z_AXIS, cone, 12);
    if (item == SC_HALO)
        PARLOR_ADD_TURNED(builder, (ParlorVec3){0}, PARLOR_Z_AXIS, halo, 16);
    if (item == SC_FIN)
        add_cutout(builder, (ParlorVec2[]){{11, 0}, {-8, 0}, {-13, 21}}, 3, 0x8FA3B8FF);
}

static void add_antenna(ParlorBuilder *builder, int item)
{
    const ParlorVec3 top = {0, 0, MAST};
    const ParlorProfilePoint mast[] = {{0.7f, 0, SILVER}, {0.5f, MAST}};
    const ParlorProfilePoint bobble[] = {
        {0, -1, 0xFF6FA5FF}, {3.5f, 0.5f}, {4.8f, 3.7f}, {3.5f, 7}, {0, 8.4f}};
    const ParlorProfilePoint balloon[] = {{0, -1, RED}, {5, 4}, {7.5f, 10}, {6, 15}, {0, 18}};
    if (item != SC_NO_ANTENNA)
        PARLOR_ADD_TURNED(builder, (ParlorVec3){0}, PARLOR_Z_AXIS, mast, 4);
    if (item == SC_PENNANT)
        add_cutout(builder, (ParlorVec2[]){{0, MAST}, {0, MAST - 12}, {-20, MAST - 6}}, 1, GOLD);
    if (item == SC_BOBBLE)
        PARLOR_ADD_TURNED(builder, top, PARLOR_Z_AXIS, bobble, 8);
    if (item == SC_BALLOON)
        PARLOR_ADD_TURNED(builder, top, PARLOR_Z_AXIS, balloon, 10);
    for (int i = 0; item == SC_STAR && i < 5; i++) {
        const ParlorProfilePoint ray[] = {{3, 0, GOLD}, {0, 9}};
        float angle = 2 * PARLOR_PI * (float)i / 5;
        PARLOR_ADD_TURNED(builder, top, ((ParlorVec3){0, sinf(angle), cosf(angle)}), ray, 4);
    }
    if (item != SC_DIE)
        return;
    parlor_add_box(builder, top, (ParlorVec3){4.5f, 4.5f, 4.5f}, CREAM);
    parlor_add_box(builder, top, (ParlorVec3){1, 4.7f, 1}, RED);
    for (int pip = -1; pip <= 1; pip++)
        parlor_add_box(builder, (ParlorVec3){0, 2.5f * (float)pip, MAST + 2.5f * (float)pip},
                       (ParlorVec3){4.7f, 0.9f, 0.9f}, INK);
}

void sc_build_item(ParlorBuilder *builder, ScSlot slot, int item)
{
    for (int i = 0; slot == SC_DECAL && i < 2 * PARLOR_COUNT(panels); i++)
        add_decal(builder, item, i / 2, i % 2 ? 1.0f : -1.0f);
    if (slot == SC_RIMS)
        add_rims(builder, item);
    if (slot == SC_TOPPER)
        add_topper(builder, item);
    if (slot == SC_ANTENNA)
        add_antenna(builder, item);
}
