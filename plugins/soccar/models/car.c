/* The parts that every car has. */
#include "models/car.h"

static const ParlorColor DARK = 0x23232EFF, GLASS = 0x223258FF, STEEL = 0xE4E2E8FF,
                         RUBBER = 0x42404FFF;

/* A cut through the body: half its width and its height at the sill, the shoulder and the top. */
typedef struct Section {
    float x;
    ParlorVec2 sill, shoulder, top;
} Section;

static const Section body[] = {
    {-46, {19, 1}, {25, 15}, {20, 22}}, {-27, {22, -5}, {27, 18}, {21, 26}},
    {-8, {27, -8}, {34, 11}, {23, 25}}, {28, {26, -8}, {32, 8}, {22, 22}},
    {54, {19, -6}, {25, 7}, {18, 15}},  {76, {18, -4}, {23, 1}, {16, 5}},
};
static const float ROOF_FROM = -17, ROOF_TO = 7, ROOF_HALF_WIDTH = 15, CABIN_FROM = -27,
                   CABIN_TO = 28;

bool sc_paintwork_at(float x, float *z, float *half_width)
{
    int i = 1;
    while (i + 1 < PARLOR_COUNT(body) && body[i].x < x)
        i++;
    float part = parlor_progress(x, body[i - 1].x, body[i].x - body[i - 1].x);
    bool roof = x >= ROOF_FROM && x <= ROOF_TO;
    *z = roof ? SC_ROOF_TOP.z : parlor_lerp(body[i - 1].top.y, body[i].top.y, part);
    *half_width = roof ? ROOF_HALF_WIDTH : parlor_lerp(body[i - 1].top.x, body[i].top.x, part);
    return roof || x <= CABIN_FROM || x >= CABIN_TO;
}

/* Between two level oblongs that are centred on y. */
static void add_slab(ParlorBuilder *builder, const float bottom[4], const float top[4],
                     ParlorColor color)
{
    ParlorVec3 points[8];
    for (int i = 0; i < 8; i++) {
        const float *level = i < 4 ? bottom : top; /* from x, to x, half the width, z */
        points[i] = (ParlorVec3){level[(i + 1) / 2 % 2], i & 2 ? level[2] : -level[2], level[3]};
    }
    parlor_add_hull(builder, points, 2, 4, color);
}

static void build_paint(ParlorBuilder *builder)
{
    enum {
        CORNERS = 6
    };
    ParlorVec3 points[PARLOR_COUNT(body) * CORNERS];
    for (int i = 0; i < PARLOR_COUNT(points); i++) {
        const Section *section = &body[i / CORNERS];
        const ParlorVec2 ring[] = {section->sill, section->shoulder, section->top,
                                   section->top,  section->shoulder, section->sill};
        ParlorVec2 point = ring[i % CORNERS];
        points[i] =
            (ParlorVec3){section->x, i % CORNERS < CORNERS / 2 ? point.x : -point.x, point.y};
    }
    parlor_add_hull(builder, points, PARLOR_COUNT(body), CORNERS, PARLOR_COLOR_WHITE);
    add_slab(builder, (float[]){ROOF_FROM - 1.5f, ROOF_TO + 3, ROOF_HALF_WIDTH + 1, 37.5f},
             (float[]){ROOF_FROM, ROOF_TO, ROOF_HALF_WIDTH, SC_ROOF_TOP.z}, PARLOR_COLOR_WHITE);
    const ParlorVec3 wing[] = {{-58, -35, 39}, {-40, -35, 36}, {-42, -35, 33.5f}, {-57, -35, 34.5f},
                               {-58, 35, 39},  {-40, 35, 36},  {-42, 35, 33.5f},  {-57, 35, 34.5f}};
    parlor_add_hull(builder, wing, 2, 4, PARLOR_COLOR_WHITE);
}

static void build_trim(ParlorBuilder *builder)
{
    add_slab(builder, (float[]){CABIN_FROM, CABIN_TO, 20.5f, 22},
             (float[]){ROOF_FROM - 1, ROOF_TO + 2, ROOF_HALF_WIDTH + 0.5f, 38}, GLASS);
    add_slab(builder, (float[]){-44, 78, 22, -9}, (float[]){-47, 80, 24, -5.5f}, DARK);
    parlor_add_box(builder, (ParlorVec3){-45, 0, 4}, (ParlorVec3){3, 18, 9}, DARK);
    parlor_add_box(builder, (ParlorVec3){76, 0, 0}, (ParlorVec3){0.6f, 8, 2.5f}, DARK);
    parlor_add_box(builder, (ParlorVec3){51, 0, -1}, (ParlorVec3){2, 33, 2}, DARK);
    parlor_add_box(builder, (ParlorVec3){-34, 0, 1}, (ParlorVec3){2.5f, 33, 2.5f}, DARK);
    static const ParlorProfilePoint nozzle[] = {
        {5.5f, -6, 0x8E8A92FF}, {7.5f, 0}, {6, 0, 0x14121AFF}, {0, -3}};
    for (int side = -1; side <= 1; side += 2) {
        float y = (float)side;
        parlor_add_box(builder, (ParlorVec3){-44, 14 * y, 29}, (ParlorVec3){2.5f, 1.2f, 7}, DARK);
        parlor_add_box(builder, (ParlorVec3){-49, 35.8f * y, 37}, (ParlorVec3){10, 1, 5.5f}, STEEL);
        parlor_add_box(builder, (ParlorVec3){8, 31 * y, 0}, (ParlorVec3){15, 2.5f, 3.5f}, DARK);
        PARLOR_ADD_TURNED(builder, SC_NOZZLE(y), ((ParlorVec3){-1, 0, 0}), nozzle, 10);
    }
}

static void build_lamps(ParlorBuilder *builder)
{
    for (int side = -1; side <= 1; side += 2) {
        parlor_add_box(builder, (ParlorVec3){-46, 15.5f * (float)side, 17},
                       (ParlorVec3){0.8f, 6, 1.8f}, 0xFF4A44FF);
        parlor_add_box(builder, (ParlorVec3){75.5f, 14.5f * (float)side, 1.2f},
                       (ParlorVec3){1, 4.5f, 1.6f}, 0xFFF3D0FF);
    }
}

/* Its tread is ribbed, so that it is seen to roll. */
static void build_tyre(ParlorBuilder *builder)
{
    const int segments = 16;
    const ParlorProfilePoint profile[] = {
        {0, -0.45f, DARK}, {0.85f, -0.45f, RUBBER},    {1, -0.3f}, {1, 0.3f},
        {0.88f, 0.45f},    {0.66f, 0.45f, 0x101016FF}, {0, 0.36f}};
    PARLOR_ADD_TURNED(builder, (ParlorVec3){0}, PARLOR_Y_AXIS, profile, segments);
    for (int i = 0; i < builder->vertex_count; i++) {
        ParlorVertex *vertex = &builder->vertices[i];
        if (i % (segments + 1) % 2 && hypotf(vertex->position.x, vertex->position.z) > 0.95f)
            vertex->color = DARK;
    }
}

static ParlorMesh make(ParlorDraw *draw, void (*build)(ParlorBuilder *))
{
    ParlorBuilder builder = {0};
    build(&builder);
    return parlor_finish_mesh(&builder, draw);
}

ScCarModel sc_car_model_build(ParlorDraw *draw)
{
    ScCarModel model = {make(draw, build_paint), make(draw, build_trim), make(draw, build_lamps),
                        make(draw, build_tyre)};
    for (ScSlot slot = 0; slot < SC_SLOTS; slot++) {
        for (int item = 0; item < sc_item_count(slot); item++) {
            ParlorBuilder builder = {0};
            sc_build_item(&builder, slot, item);
            model.items[slot][item] = parlor_finish_mesh(&builder, draw);
        }
    }
    return model;
}

void sc_car_model_destroy(ScCarModel *model, ParlorDraw *draw)
{
    const ParlorMesh parts[] = {model->paint, model->trim, model->lamps, model->tyre};
    for (int i = 0; i < PARLOR_COUNT(parts); i++)
        draw->destroy_mesh(draw, parts[i]);
    for (ScSlot slot = 0; slot < SC_SLOTS; slot++)
        for (int item = 0; item < SC_MOST_ITEMS; item++)
            draw->destroy_mesh(draw, model->items[slot][item]);
}
