/* A tree as sets of cells, and a survey of its room to grow.

   The sets cover 16 rows of 16 cells around the pot, which is all that good play needs. Tiles
   outside still count in the tally, but no cell there is ever proposed. */
#ifndef BN_SHAPE_H
#define BN_SHAPE_H

#include "rules/goals.h"

enum {
    BN_SHAPE_CELLS = 256,
    BN_OUT_OF_REACH = 30,
};

typedef uint64_t BnCells __attribute__((vector_size(BN_SHAPE_CELLS / 8), aligned(8)));

/* Kinds of free cells. A cell is clear if a tile on it would cost no flower a point. */
typedef enum BnSpace {
    BN_SPACE_BY_WOOD,
    BN_SPACE_BY_WOOD_CLEAR,
    BN_SPACE_BY_WOOD_OPEN, /* wood on it would gain cells */
    BN_SPACE_BY_WOOD_AND_LEAF,
    BN_SPACE_SECOND_RING, /* beside a cell that is by wood */
    BN_SPACE_SECOND_RING_CLEAR,
    BN_SPACE_FLOWER_OF_5, /* the points of a flower there, off the wood */
    BN_SPACE_FLOWER_OF_4,
    BN_SPACE_FLOWER,
    BN_SPACE_FRUIT,
    BN_SPACE_FRUIT_APART, /* from the others, so that each can have one */
    BN_SPACE_FRUIT_CLEAR,
    BN_SPACE_FRUIT_AFTER_LEAF,
    BN_SPACE_FRUIT_AFTER_TWO_LEAVES,
    BN_SPACES,
} BnSpace;

/* Its parts for goals are zero unless such a goal is open. */
typedef struct BnSurvey {
    uint8_t spaces[BN_SPACES];
    uint8_t by_group, bridges; /* leaf cells at the largest group; those that join more to it */
    struct {
        uint8_t flower_cells, leaf_cells; /* for flowers that protrude, and leaves to carry them */
        uint8_t gap;                      /* half tiles from a cell by wood to one that protrudes */
        uint8_t descent;                  /* steps from such a cell to one below the pot */
    } flanks[2];
} BnSurvey;

typedef struct BnShape {
    BnCells kinds[BN_KINDS];
    BnCells group; /* the largest of leaves */
    BnTally tally; /* its `leaf_group` grows only while a green goal is open */
    BnSurvey survey;
} BnShape;

void bn_shape_lay_out(BnShape *shape, const BnPlayer *player, BnGoalSet open);
void bn_shape_add(BnShape *shape, BnTile tile, BnGoalSet open);

/* The same without vector instructions, whatever the processor has. */
void bn_shape_add_portably(BnShape *shape, BnTile tile, BnGoalSet open);

/* Lists where a kind may go, and returns how many. */
int bn_shape_cells(const BnShape *shape, BnKind kind, BnCell cells[BN_SHAPE_CELLS]);

#endif
