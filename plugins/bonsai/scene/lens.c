#include "scene/lens.h"

/* Scales come in steps, so that the picture does not creep with each new tile. */
static const float SCALE_STEP = 1.04f;

ParlorRect bn_tree_bounds(const BnTree *tree, bool room_to_grow)
{
    float left = -2.6f * BN_CELL_WIDTH, right = 3.6f * BN_CELL_WIDTH, top = -2 * BN_CELL_HEIGHT,
          bottom = BN_POT_FEET;
    for (int i = 0; i < tree->count; i++) {
        BnTile tile = tree->tiles[i];
        bool bears = room_to_grow && (tile.kind == BN_WOOD || tile.kind == BN_LEAF);
        ParlorVec2 centre = bn_cell_centre(tile.cell);
        float across = BN_CELL_WIDTH * (bears ? 1.5f : 0.5f),
              along = BN_CELL_HEIGHT / 2 + (bears ? BN_ROW_STEP : 0);
        left = fminf(left, centre.x - across);
        right = fmaxf(right, centre.x + across);
        top = fminf(top, centre.y - along);
        bottom = fmaxf(bottom, centre.y + along);
    }
    /* A tree that hangs clears the floor. */
    bottom += bottom > BN_POT_FEET ? 24 : 0;
    return (ParlorRect){left, top, right - left, bottom - top};
}

BnLens bn_fit_lens(ParlorRect bounds, ParlorRect room, float largest_scale)
{
    float fitting = fminf(room.width / bounds.width, room.height / bounds.height);
    float steps = ceilf(logf(largest_scale / fmaxf(fitting, 0.001f)) / logf(SCALE_STEP));
    float scale = largest_scale / powf(SCALE_STEP, fmaxf(steps, 0));
    /* The pot stays in the middle for as long as the tree lets it. */
    float slack = fmaxf(0, room.width / scale - bounds.width) / 2,
          middle = parlor_rect_centre(bounds).x;
    middle = parlor_clamp(BN_POT_MIDDLE, middle - slack, middle + slack);
    return (BnLens){{parlor_rect_centre(room).x - middle * scale,
                     room.y + room.height - (bounds.y + bounds.height) * scale},
                    scale,
                    scale};
}
