/* Where a tree's cells are drawn. In the tree's own units a tile is 100 high, y grows downwards,
   and the bud's centre is the origin, as in the art. */
#ifndef BN_LENS_H
#define BN_LENS_H

#include <parlor/geometry.h>

#include "rules/tree.h"

#define BN_CELL_WIDTH 86.6f
#define BN_CELL_HEIGHT 100.0f
#define BN_ROW_STEP 75.0f
#define BN_POT_FEET 187.0f
#define BN_POT_MIDDLE 43.3f

typedef struct BnLens {
    ParlorVec2 origin; /* of the bud, on screen */
    float scale;
    float resting_scale; /* pictures are rasterised for this one, and stretched on the way to it */
} BnLens;

static inline ParlorVec2 bn_cell_centre(BnCell cell)
{
    return (ParlorVec2){(float)bn_cell_x(cell) * BN_CELL_WIDTH / 2, (float)cell.r * BN_ROW_STEP};
}

static inline ParlorVec2 bn_on_screen(BnLens lens, ParlorVec2 point)
{
    return (ParlorVec2){lens.origin.x + point.x * lens.scale, lens.origin.y + point.y * lens.scale};
}

/* For pointing, cells are bricks: these cover the plane, as the hexagons do. */
static inline ParlorRect bn_cell_rect(BnLens lens, BnCell cell)
{
    return parlor_rect_around(bn_on_screen(lens, bn_cell_centre(cell)), BN_CELL_WIDTH * lens.scale,
                              BN_ROW_STEP * lens.scale);
}

/* Far points give a far cell that still fits its type. */
static inline BnCell bn_cell_under(BnLens lens, ParlorVec2 point)
{
    const float far = 2 * BN_MAX_REACH;
    float r = roundf((point.y - lens.origin.y) / lens.scale / BN_ROW_STEP),
          q = roundf((point.x - lens.origin.x) / lens.scale / BN_CELL_WIDTH - r / 2);
    return bn_cell((int)parlor_clamp(q, -far, far), (int)parlor_clamp(r, -far, far));
}

/* What a picture of the tree and its pot must hold. The bottom is the floor. With `room_to_grow`
   it has every cell on which a tile could go. */
ParlorRect bn_tree_bounds(const BnTree *tree, bool room_to_grow);

/* Stands the bounds on the middle of the room's bottom edge. */
BnLens bn_fit_lens(ParlorRect bounds, ParlorRect room, float largest_scale);

#endif
