/* What never moves: the light, the floor, the rug and the table. */
#include "scene/scene.h"

static const ParlorVec3 TO_LIGHT = {-0.5f, 0.24f, 0.83f};
static const ParlorColor BRASS = 0xF0BC62FF;
static const ParlorColor DIMMED = 0xB0B4B0FF; /* the floor must not compete with the table */

/* A soft patch where a thing at `position` shades the felt. Real shadows need only a hint. */
ParlorSprite ld_shadow(const LdScene *scene, ParlorVec3 position, float radius, float opacity)
{
    float slant = scene->draw->casts_shadows ? 0 : position.z / TO_LIGHT.z;
    opacity *= scene->draw->casts_shadows ? 0.4f : 1;
    return (ParlorSprite){{position.x - TO_LIGHT.x * slant, position.y - TO_LIGHT.y * slant, 0.04f},
                          radius,
                          0.5f,
                          parlor_fade(0x020C09FF, opacity),
                          .lying = true};
}

static void draw_one(LdScene *scene, LdModel model, ParlorMaterial material,
                     ParlorInstance instance)
{
    scene->draw->meshes(scene->draw, scene->models[model], material, &instance, 1);
}

static ParlorInstance flat_at(float z, float half_size)
{
    return (ParlorInstance){{{0, 0, z}}, {half_size, half_size, 1}};
}

static void draw_floor(LdScene *scene)
{
    float radius = scene->table.radius, depth = -0.3f * radius;
    ParlorInstance boards = flat_at(depth - 0.2f, 12 * radius), rug = flat_at(depth, 1.6f * radius);
    boards.color = rug.color = DIMMED;
    draw_one(scene, LD_MODEL_FLOOR, (ParlorMaterial){"floor.svg", 512, .no_shadow = true}, boards);
    draw_one(scene, LD_MODEL_SQUARE,
             (ParlorMaterial){"rug.svg", 1024, .grain = 0.14f, .no_shadow = true}, rug);
    ParlorSprite shadow = {{0.06f * radius, -0.04f * radius, depth + 0.2f},
                           1.3f * radius,
                           0.8f,
                           0x000000A8,
                           .lying = true};
    scene->draw->sprites(scene->draw, &shadow, 1);
}

static void draw_table(LdScene *scene)
{
    const LdTable *table = &scene->table;
    draw_one(scene, LD_MODEL_RIM, (ParlorMaterial){"wood.svg", .gloss = 0.2f}, (ParlorInstance){0});
    draw_one(scene, LD_MODEL_INLAY, (ParlorMaterial){.gloss = 0.5f, .glow = 0.3f},
             (ParlorInstance){.color = BRASS});
    draw_one(scene, LD_MODEL_FELT, (ParlorMaterial){.grain = 0.07f}, (ParlorInstance){0});
    draw_one(scene, LD_MODEL_SQUARE, (ParlorMaterial){"centre.svg", 512, .no_shadow = true},
             flat_at(0.02f, table->centre_radius * 1.02f));
    ParlorInstance studs[24];
    for (int i = 0; i < PARLOR_COUNT(studs); i++) {
        float angle = 2 * PARLOR_PI * ((float)i + 0.5f) / PARLOR_COUNT(studs);
        studs[i] = (ParlorInstance){
            {parlor_vec3_polar(angle, (table->felt_radius + table->radius) / 2 + 0.05f, 0.88f)},
            .color = BRASS};
    }
    scene->draw->meshes(scene->draw, scene->models[LD_MODEL_STUD],
                        (ParlorMaterial){.gloss = 0.8f, .glow = 0.4f}, studs, PARLOR_COUNT(studs));
}

static void draw_zones(LdScene *scene)
{
    ParlorDraw *draw = scene->draw;
    int seats = scene->table.seats, viewer = scene->host->seat;
    ParlorInstance zones[LD_MAX_SEATS], rings[LD_MAX_SEATS];
    ParlorSprite shadows[LD_MAX_SEATS];
    for (int seat = 0; seat < seats; seat++) {
        ParlorVec3 place = scene->table.zones[seat];
        zones[seat] = (ParlorInstance){{{place.x, place.y, 0.06f}}};
        rings[seat] = (ParlorInstance){zones[seat].pose, .color = parlor_seat_color(seat)};
        shadows[seat] =
            ld_shadow(scene, (ParlorVec3){place.x, place.y, 0.7f}, LD_ZONE_RADIUS + 0.7f, 0.55f);
        shadows[seat].hardness = 0.8f;
    }
    if (viewer != PARLOR_SPECTATOR) {
        ParlorVec3 own = scene->table.zones[viewer];
        draw->sprites(draw,
                      &(ParlorSprite){{own.x, own.y, 0.03f},
                                      2 * LD_ZONE_RADIUS,
                                      0.3f,
                                      0xF2BA4B30,
                                      .lying = true,
                                      .shining = true},
                      1);
    }
    draw->sprites(draw, shadows, seats);
    draw->meshes(draw, scene->models[LD_MODEL_ZONE], (ParlorMaterial){.grain = 0.06f}, zones,
                 seats);
    draw->meshes(draw, scene->models[LD_MODEL_ZONE_RING], (ParlorMaterial){.glow = 0.6f}, rings,
                 seats);
}

void ld_draw_room(LdScene *scene)
{
    float radius = scene->table.radius;
    ParlorLight lamp = {TO_LIGHT,       0x9E998FFF,    0x7E7F84FF, {0},
                        radius * 1.05f, radius * 2.6f, 0.68f};
    scene->draw->look(scene->draw, &scene->layout.camera, &lamp);
    draw_floor(scene);
    draw_table(scene);
    draw_zones(scene);
}
