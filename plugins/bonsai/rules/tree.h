/* The geometry of a tree: cells, the pot, where a tile may go, pruning, and what there is to count.

   Hexes have a corner at the top. `q` grows to the right and `r` downwards; the bud is at 0, 0. */
#ifndef BN_TREE_H
#define BN_TREE_H

#include <parlor/base.h>

typedef enum BnKind {
    BN_WOOD,
    BN_LEAF,
    BN_FLOWER,
    BN_FRUIT,
    BN_ANY, /* on a card or in an allowance: the player's choice */
} BnKind;

enum {
    BN_KINDS = 4,
    BN_SIDES = 6,
    BN_MAX_TILES = 118, /* this and the next are without the bud */
    BN_MAX_WOOD = 55,
    BN_MAX_REACH = 57,                            /* steps from the bud */
    BN_GRID_SIZE = 64,                            /* a tree spans at most 60 rows, or values of q */
    BN_MAX_CELLS = BN_SIDES * (BN_MAX_TILES + 1), /* bounds the legal cells of one kind */
    BN_LEAF_POINTS = 3,
    BN_FRUIT_POINTS = 7,
};

typedef struct BnCell {
    int8_t q, r;
} BnCell;

typedef struct BnTile {
    BnCell cell;
    uint8_t kind;
} BnTile;

/* In the order of placing, without the bud. */
typedef struct BnTree {
    uint8_t count;
    BnTile tiles[BN_MAX_TILES];
} BnTree;

static inline BnCell bn_cell(int q, int r)
{
    return (BnCell){(int8_t)q, (int8_t)r};
}

static inline bool bn_same_cell(BnCell a, BnCell b)
{
    return a.q == b.q && a.r == b.r;
}

/* Sides run clockwise from 0: E, SE, SW, W, NW, NE. */
static inline BnCell bn_neighbor(BnCell cell, int side)
{
    static const BnCell steps[BN_SIDES] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};
    return bn_cell(cell.q + steps[side].q, cell.r + steps[side].r);
}

/* The horizontal position, in half tile widths. */
static inline int bn_cell_x(BnCell cell)
{
    return 2 * cell.q + cell.r;
}

static inline bool bn_is_bud(BnCell cell)
{
    return cell.q == 0 && cell.r == 0;
}

/* The 14 cells of the pot, in rows 0 to 2. The bud is not one of them. */
static inline bool bn_is_pot(BnCell cell)
{
    return cell.r >= 0 && cell.r <= 2 && cell.q >= -2 && cell.q <= 3 - cell.r && !bn_is_bud(cell);
}

typedef enum BnFlank {
    BN_LEFT,
    BN_RIGHT, /* the side of the golden crack */
    BN_NO_FLANK,
} BnFlank;

enum {
    BN_LEFT_X = -4, /* a tile protrudes from here outwards */
    BN_RIGHT_X = 6,
    BN_BELOW_R = 2, /* one that protrudes is below the pot from this row down */
};

/* The side on which a cell protrudes from the pot. */
static inline BnFlank bn_flank(BnCell cell)
{
    int x = bn_cell_x(cell);
    return x <= BN_LEFT_X ? BN_LEFT : x >= BN_RIGHT_X ? BN_RIGHT : BN_NO_FLANK;
}

/* All that goals and the score ask about a tree. */
typedef struct BnTally {
    uint8_t tiles[BN_KINDS];                     /* wood includes the bud */
    uint8_t protruding[2], below[2], flowers[2]; /* by BnFlank; flowers that protrude */
    uint16_t leaf_group;                         /* the largest */
    uint16_t free_flower_sides;
} BnTally;

/* A quick test that clears most small trees. The top row of wood has two cells above it and, unless
   it is the bud, one at each end. */
static inline bool bn_may_be_blocked(const BnTally *tally)
{
    int others = tally->tiles[BN_LEAF] + tally->tiles[BN_FLOWER] + tally->tiles[BN_FRUIT];
    return others >= (tally->tiles[BN_WOOD] > 1 ? 4 : 2);
}

/* Another: a flower needs one leaf in the tree, and a fruit two. */
static inline bool bn_may_fit(const BnTally *tally, int kind)
{
    return tally->tiles[BN_LEAF] >= kind - BN_LEAF;
}

/* A valid tree as rows of bits, with a margin of two cells. It lives on the stack. */
typedef struct BnGridRow {
    uint64_t kinds[BN_KINDS];
} BnGridRow;

typedef struct BnGrid {
    int left, top; /* the q of bit 0, and the r of row 0 */
    int height;
    int count; /* of tiles, without the bud */
    BnGridRow rows[BN_GRID_SIZE];
} BnGrid;

/* Why a tile cannot be on a cell. */
typedef enum BnFault {
    BN_FITS,
    BN_FAULT_POT,
    BN_FAULT_TAKEN, /* by a tile or the bud */
    BN_FAULT_NO_WOOD,
    BN_FAULT_NO_LEAF,
    BN_FAULT_NO_LEAF_PAIR,
    BN_FAULT_BESIDE_FRUIT,
    BN_FAULT_TOO_LARGE,
    BN_FAULT_CUT_OFF, /* from the bud */
} BnFault;

/* The tiles in the order of removal. The last one touches wood, and names the set. */
typedef struct BnPruning {
    uint8_t count;
    BnTile tiles[BN_SIDES];
} BnPruning;

static inline BnCell bn_pruning_cell(const BnPruning *pruning)
{
    return pruning->tiles[pruning->count - 1].cell;
}

/* The kind on any cell, or -1. The bud is wood. */
int bn_tree_kind_at(const BnTree *tree, BnCell cell);

void bn_tree_add(BnTree *tree, BnTile tile);
void bn_tree_remove(BnTree *tree, BnCell cell);

/* Checks any list of tiles, in any order. After a fault, `culprit` is a tile that has it. */
BnFault bn_tree_fault(const BnTree *tree, BnTile *culprit);

/* All that follows needs a valid tree. */

BnTally bn_tree_tally(const BnTree *tree);

/* Lists the smallest sets of a blocked tree, and returns how many: 0 if it is not blocked. */
int bn_tree_prunings(const BnTree *tree, BnPruning prunings[BN_MAX_TILES]);

void bn_grid_lay_out(BnGrid *grid, const BnTree *tree);
int bn_grid_kind_at(const BnGrid *grid, BnCell cell);
BnFault bn_grid_fault(const BnGrid *grid, BnTile tile);

/* Lists where a kind may go, row by row from the top, and returns how many. */
int bn_grid_cells(const BnGrid *grid, BnKind kind, BnCell cells[BN_MAX_CELLS]);

/* Counts of free cells, by what they touch. */
typedef struct BnRoom {
    int by_wood, by_leaf, by_wood_and_leaf, for_fruit;
} BnRoom;

BnRoom bn_grid_room(const BnGrid *grid);

#endif
