/* Draws a tree in its pot, at any size. */
#ifndef BN_PLANT_H
#define BN_PLANT_H

#include <parlor/draw.h>

#include "scene/lens.h"

typedef struct BnPlant {
    const BnTree *tree;
    int seat; /* whose pot */
    BnLens lens;
    float floor;   /* in the tree's units; below the feet, the pot has a stand */
    float growth;  /* of the last tile, from 0 to 1 */
    float natural; /* 0 shows tiles, and 1 foliage in their place */
} BnPlant;

/* The floor runs across `view`, down to its bottom, and comes with the stand. */
void bn_draw_floor(ParlorDraw *draw, const BnPlant *plant, ParlorRect view);
void bn_draw_stand(ParlorDraw *draw, const BnPlant *plant);
void bn_draw_plant(ParlorDraw *draw, const BnPlant *plant);

/* A square picture, `size` tiles high, around a point of the tree. */
void bn_draw_sprite(ParlorDraw *draw, BnLens lens, const char *image, ParlorVec2 point, float size,
                    ParlorColor tint);

/* One of a few pictures of its kind, always the same for a cell. */
const char *bn_tile_variant(BnTile tile);

/* branches.c */
void bn_draw_branches(ParlorDraw *draw, const BnPlant *plant);

#endif
