#include "scene/plant.h"

static const ParlorRect POT = {-216.5f, -50, 519.6f, 250};
static const float TILE_SIZE = 0.985f, FOLIAGE_SIZE = 1.6f;

static int variant_of(BnCell cell, int variants)
{
    uint32_t mixed = (uint32_t)(cell.q + 64) * 2654435761u ^ (uint32_t)(cell.r + 64) * 40503u;
    return (int)((mixed >> 7) % (uint32_t)variants);
}

const char *bn_tile_variant(BnTile tile)
{
    static const char *const images[BN_KINDS][3] = {
        {"tiles.svg#bark", "tiles.svg#bark", "tiles.svg#bark"},
        {"tiles.svg#leaf", "tiles.svg#leaf_2", "tiles.svg#leaf_3"},
        {"tiles.svg#flower", "tiles.svg#flower_2", "tiles.svg#flower"},
        {"tiles.svg#fruit", "tiles.svg#fruit", "tiles.svg#fruit"}};
    return images[tile.kind][variant_of(tile.cell, 3)];
}

static const char *foliage_variant(BnTile tile)
{
    static const char *const images[BN_KINDS][3] = {
        [BN_LEAF] = {"foliage.svg#leaves_1", "foliage.svg#leaves_2", "foliage.svg#leaves_3"},
        {"foliage.svg#blossoms_1", "foliage.svg#blossoms_2", "foliage.svg#blossoms_1"},
        {"foliage.svg#fruit", "foliage.svg#fruit", "foliage.svg#fruit"}};
    return images[tile.kind][variant_of(tile.cell, 3)];
}

static void draw_stretched(ParlorDraw *draw, BnLens lens, const char *image, ParlorRect place,
                           float swell, ParlorColor tint)
{
    ParlorRect rect =
        parlor_rect_around(bn_on_screen(lens, parlor_rect_centre(place)),
                           place.width * lens.resting_scale, place.height * lens.resting_scale);
    draw->image(draw, image, rect,
                (ParlorImageStyle){tint, .zoom = swell * lens.scale / lens.resting_scale - 1});
}

void bn_draw_sprite(ParlorDraw *draw, BnLens lens, const char *image, ParlorVec2 point, float size,
                    ParlorColor tint)
{
    draw_stretched(draw, lens, image, parlor_rect_around(point, BN_CELL_HEIGHT, BN_CELL_HEIGHT),
                   size, tint);
}

static void draw_block(ParlorDraw *draw, BnLens lens, ParlorRect place, ParlorBox style)
{
    ParlorVec2 corner = bn_on_screen(lens, (ParlorVec2){place.x, place.y});
    style.radius *= lens.scale;
    style.blur *= lens.scale;
    draw->box(draw,
              (ParlorRect){corner.x, corner.y, place.width * lens.scale, place.height * lens.scale},
              style);
}

void bn_draw_stand(ParlorDraw *draw, const BnPlant *plant)
{
    const float height = plant->floor - BN_POT_FEET;
    if (height < 1)
        return;
    const ParlorBox leg = {0x4A2A1BFF, 0x24130CFF, .radius = 3, .sideways = true};
    for (int side = -1; side <= 1; side += 2)
        draw_block(draw, plant->lens,
                   (ParlorRect){BN_POT_MIDDLE + (float)side * 135 - 13, BN_POT_FEET, 26, height},
                   leg);
    if (height > 120)
        draw_block(draw, plant->lens, (ParlorRect){BN_POT_MIDDLE - 125, plant->floor - 62, 250, 14},
                   (ParlorBox){0x3D2215FF, 0x24130CFF});
    draw_block(draw, plant->lens,
               (ParlorRect){BN_POT_MIDDLE - 180, BN_POT_FEET, 360, fminf(height, 22)},
               (ParlorBox){0x6B3F26FF, 0x341C11FF, .radius = 6});
}

void bn_draw_floor(ParlorDraw *draw, const BnPlant *plant, ParlorRect view)
{
    float edge = bn_on_screen(plant->lens, (ParlorVec2){0, plant->floor - 34}).y;
    ParlorRect board = {view.x, edge, view.width, view.y + view.height - edge};
    draw->box(draw, board, (ParlorBox){0x80512FFF, 0x4F2F1AFF});
    draw->box(draw, parlor_cut_top(&board, 1, 0), (ParlorBox){0xB07B4CFF});
    draw_block(draw, plant->lens, (ParlorRect){BN_POT_MIDDLE - 200, plant->floor - 16, 430, 26},
               (ParlorBox){0x1408049C, .radius = 13, .blur = 9});
    bn_draw_stand(draw, plant);
}

/* A new tile swells a little beyond its size, and settles. */
static float swell_of(const BnPlant *plant, int index)
{
    float rest = index + 1 == plant->tree->count ? plant->growth - 1 : 0;
    return 1 + 2.7f * rest * rest * rest + 1.7f * rest * rest;
}

static void draw_tiles(ParlorDraw *draw, const BnPlant *plant, bool wood)
{
    if (plant->natural >= 1)
        return;
    ParlorColor tint = parlor_fade(PARLOR_COLOR_WHITE, 1 - plant->natural);
    if (wood)
        bn_draw_sprite(draw, plant->lens, "tiles.svg#bark", (ParlorVec2){0}, TILE_SIZE, tint);
    for (int i = 0; i < plant->tree->count; i++) {
        BnTile tile = plant->tree->tiles[i];
        if ((tile.kind == BN_WOOD) == wood)
            bn_draw_sprite(draw, plant->lens, bn_tile_variant(tile), bn_cell_centre(tile.cell),
                           TILE_SIZE * swell_of(plant, i), tint);
    }
}

/* With no `image`, each tile has its own. Foliage strays from the grid, as a real tree's would. */
static void draw_foliage(ParlorDraw *draw, const BnPlant *plant, BnKind kind, const char *image)
{
    const float side = FOLIAGE_SIZE * BN_CELL_HEIGHT;
    for (int i = 0; plant->natural > 0 && i < plant->tree->count; i++) {
        BnTile tile = plant->tree->tiles[i];
        if (tile.kind != kind)
            continue;
        ParlorVec2 point = bn_cell_centre(tile.cell);
        point.x += (float)(variant_of(tile.cell, 13) - 6);
        point.y += (float)(variant_of(tile.cell, 17) - 8);
        draw_stretched(draw, plant->lens, image ? image : foliage_variant(tile),
                       parlor_rect_around(point, side, side), 0.5f + plant->natural / 2,
                       parlor_fade(PARLOR_COLOR_WHITE, plant->natural));
    }
}

void bn_draw_plant(ParlorDraw *draw, const BnPlant *plant)
{
    static const char *const pots[] = {"pot_1.svg", "pot_2.svg", "pot_3.svg", "pot_4.svg"};
    draw_foliage(draw, plant, BN_LEAF, "foliage.svg#shade");
    draw_tiles(draw, plant, true);
    bn_draw_branches(draw, plant);
    draw_stretched(draw, plant->lens, pots[plant->seat], POT, 1, 0);
    if (plant->tree->count == 0)
        bn_draw_sprite(draw, plant->lens, "foliage.svg#shoot", (ParlorVec2){0, -22}, FOLIAGE_SIZE,
                       0);
    draw_tiles(draw, plant, false);
    draw_foliage(draw, plant, BN_LEAF, NULL);
    draw_foliage(draw, plant, BN_FLOWER, NULL);
    draw_foliage(draw, plant, BN_FRUIT, NULL);
}
