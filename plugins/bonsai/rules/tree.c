#include "rules/tree.h"

#include <stdlib.h>
#include <string.h>

enum {
    MARGIN = 2, /* a free cell beside a tile has all its neighbours in the grid */
    EMPTY = -1,
};

int bn_tree_kind_at(const BnTree *tree, BnCell cell)
{
    for (int i = 0; i < tree->count; i++)
        if (bn_same_cell(tree->tiles[i].cell, cell))
            return tree->tiles[i].kind;
    return bn_is_bud(cell) ? BN_WOOD : EMPTY;
}

void bn_tree_add(BnTree *tree, BnTile tile)
{
    tree->tiles[tree->count++] = tile;
}

void bn_tree_remove(BnTree *tree, BnCell cell)
{
    int kept = 0;
    for (int i = 0; i < tree->count; i++)
        if (!bn_same_cell(tree->tiles[i].cell, cell))
            tree->tiles[kept++] = tree->tiles[i];
    memset(&tree->tiles[kept], 0, (size_t)(tree->count - kept) * sizeof(BnTile));
    tree->count = (uint8_t)kept;
}

/* ---- Rows of bits ---- */

static void flip(BnGrid *grid, BnTile tile)
{
    BnGridRow *row = &grid->rows[tile.cell.r - grid->top];
    row->kinds[tile.kind] ^= (uint64_t)1 << (tile.cell.q - grid->left);
}

void bn_grid_lay_out(BnGrid *grid, const BnTree *tree)
{
    const BnTile *end = tree->tiles + tree->count;
    int left = 0, top = 0, bottom = 0;
    for (const BnTile *tile = tree->tiles; tile < end; tile++) {
        if (tile->cell.q < left)
            left = (int)tile->cell.q;
        if (tile->cell.r < top)
            top = (int)tile->cell.r;
        else if (tile->cell.r > bottom)
            bottom = (int)tile->cell.r;
    }
    grid->left = left - MARGIN;
    grid->top = top - MARGIN;
    grid->height = bottom - top + 1 + 2 * MARGIN;
    grid->count = tree->count;
    memset(grid->rows, 0, (size_t)grid->height * sizeof grid->rows[0]);
    flip(grid, (BnTile){.kind = BN_WOOD});
    for (const BnTile *tile = tree->tiles; tile < end; tile++)
        flip(grid, *tile);
}

/* Rows have few bits, and the baseline instruction set cannot count them. */
static int count_bits(uint64_t bits)
{
    int count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

static uint64_t tiles_of(const BnGridRow *row)
{
    return row->kinds[BN_WOOD] | row->kinds[BN_LEAF] | row->kinds[BN_FLOWER] | row->kinds[BN_FRUIT];
}

static uint64_t free_cells(const BnGrid *grid, int row)
{
    static const uint64_t pot[] = {0x3F, 0x1F, 0x0F}; /* from q = -2 */
    unsigned r = (unsigned)(row + grid->top);
    return ~(tiles_of(&grid->rows[row]) | (r < 3 ? pot[r] << (-2 - grid->left) : 0));
}

/* The cells of a row that touch a kind. */
static uint64_t touching(const BnGridRow *row, BnKind kind)
{
    uint64_t above = row[-1].kinds[kind], level = row->kinds[kind], below = row[1].kinds[kind];
    return above | (above | level) >> 1 | below | (below | level) << 1;
}

/* The cells of a row with leaves on two sides that follow each other. */
static uint64_t in_leaf_forks(const BnGridRow *row)
{
    uint64_t above = row[-1].kinds[BN_LEAF], below = row[1].kinds[BN_LEAF];
    uint64_t east = row->kinds[BN_LEAF] >> 1, west = row->kinds[BN_LEAF] << 1;
    return (below & (east | below << 1)) | (west & (below << 1 | above)) |
           (above >> 1 & (above | east));
}

static inline uint64_t supported(const BnGridRow *row, BnKind kind)
{
    if (kind == BN_FRUIT)
        return in_leaf_forks(row) & ~touching(row, BN_FRUIT);
    return touching(row, kind == BN_FLOWER ? BN_LEAF : BN_WOOD);
}

static bool has_room(const BnGrid *grid, int kind)
{
    if (grid->count < BN_MAX_WOOD)
        return true;
    int wood = 0; /* with the bud */
    for (int row = 0; row < grid->height && kind == BN_WOOD; row++)
        wood += count_bits(grid->rows[row].kinds[BN_WOOD]);
    return grid->count < BN_MAX_TILES && wood <= BN_MAX_WOOD;
}

int bn_grid_cells(const BnGrid *grid, BnKind kind, BnCell cells[BN_MAX_CELLS])
{
    if (!has_room(grid, kind))
        return 0;
    int count = 0, left = grid->left, top = grid->top, last = grid->height - 2;
    for (int row = 1; row <= last; row++) {
        uint64_t bits = supported(&grid->rows[row], kind);
        if (bits)
            for (bits &= free_cells(grid, row); bits; bits &= bits - 1)
                cells[count++] = bn_cell(left + __builtin_ctzll(bits), top + row);
    }
    return count;
}

int bn_grid_kind_at(const BnGrid *grid, BnCell cell)
{
    int row = cell.r - grid->top, bit = cell.q - grid->left;
    if (row < 0 || row >= grid->height || bit < 0 || bit >= BN_GRID_SIZE)
        return EMPTY;
    for (int kind = 0; kind < BN_KINDS; kind++)
        if (grid->rows[row].kinds[kind] >> bit & 1)
            return kind;
    return EMPTY;
}

/* ---- Faults ---- */

/* What a tile lacks among its neighbours, whether or not it is there already. */
static BnFault support_fault(const BnGrid *grid, BnTile tile)
{
    static const BnFault lacks[BN_KINDS] = {BN_FAULT_NO_WOOD, BN_FAULT_NO_WOOD, BN_FAULT_NO_LEAF,
                                            BN_FAULT_NO_LEAF_PAIR};
    int row = tile.cell.r - grid->top, bit = tile.cell.q - grid->left;
    if (row < 1 || row > grid->height - 2 || bit < 0 || bit >= BN_GRID_SIZE)
        return lacks[tile.kind];
    if (supported(&grid->rows[row], tile.kind) >> bit & 1)
        return BN_FITS;
    bool in_fork = tile.kind == BN_FRUIT && in_leaf_forks(&grid->rows[row]) >> bit & 1;
    return in_fork ? BN_FAULT_BESIDE_FRUIT : lacks[tile.kind];
}

BnFault bn_grid_fault(const BnGrid *grid, BnTile tile)
{
    if (bn_is_pot(tile.cell))
        return BN_FAULT_POT;
    if (bn_grid_kind_at(grid, tile.cell) != EMPTY)
        return BN_FAULT_TAKEN;
    return has_room(grid, tile.kind) ? support_fault(grid, tile) : BN_FAULT_TOO_LARGE;
}

static bool are_neighbors(BnCell a, BnCell b)
{
    int q = a.q - b.q, r = a.r - b.r;
    return abs(q) + abs(r) + abs(q + r) == 2;
}

/* Takes from `rest` every tile that grows on this one. A fruit needs only one leaf here. */
static void take_growth(BnTree *rest, BnTile base)
{
    for (int i = 0; i < rest->count; i++) {
        BnTile tile = rest->tiles[i];
        if (base.kind == (tile.kind <= BN_LEAF ? BN_WOOD : BN_LEAF) &&
            are_neighbors(tile.cell, base.cell)) {
            bn_tree_remove(rest, tile.cell);
            take_growth(rest, tile);
            i = -1;
        }
    }
}

/* A tree that hangs together, and is not too large, fits a grid. */
static BnFault joining_fault(const BnTree *tree, BnTile *culprit)
{
    static const BnFault loose[BN_KINDS] = {BN_FAULT_CUT_OFF, BN_FAULT_NO_WOOD, BN_FAULT_NO_LEAF,
                                            BN_FAULT_NO_LEAF_PAIR};
    BnTree rest = *tree;
    take_growth(&rest, (BnTile){.kind = BN_WOOD});
    if (rest.count == 0)
        return BN_FITS;
    /* The lowest kind is the cause, and the others may only follow from it. */
    *culprit = rest.tiles[0];
    for (int i = 1; i < rest.count; i++)
        if (rest.tiles[i].kind < culprit->kind)
            *culprit = rest.tiles[i];
    return loose[culprit->kind];
}

BnFault bn_tree_fault(const BnTree *tree, BnTile *culprit)
{
    for (int i = 0, wood = 0; i < tree->count; i++) {
        *culprit = tree->tiles[i];
        if (bn_is_pot(culprit->cell))
            return BN_FAULT_POT;
        bool is_taken = bn_is_bud(culprit->cell);
        for (int earlier = 0; earlier < i; earlier++)
            is_taken |= bn_same_cell(tree->tiles[earlier].cell, culprit->cell);
        if (is_taken)
            return BN_FAULT_TAKEN;
        if (culprit->kind == BN_WOOD && ++wood > BN_MAX_WOOD)
            return BN_FAULT_TOO_LARGE;
    }
    BnFault fault = joining_fault(tree, culprit);
    if (fault)
        return fault;
    BnGrid grid;
    bn_grid_lay_out(&grid, tree);
    for (int i = 0; i < tree->count && !fault; i++) {
        *culprit = tree->tiles[i];
        fault = support_fault(&grid, *culprit);
    }
    return fault;
}

/* ---- Pruning ---- */

static bool is_blocked(const BnGrid *grid)
{
    for (int row = 1; row <= grid->height - 2; row++)
        if (touching(&grid->rows[row], BN_WOOD) & free_cells(grid, row))
            return false;
    return true;
}

/* A tile that touches wood, after all that would fall with it. Only leaves hold anything up. */
static BnPruning pruning_of(BnGrid *grid, BnTile tile)
{
    BnPruning pruning = {0};
    flip(grid, tile);
    for (int side = 0; side < BN_SIDES && tile.kind == BN_LEAF; side++) {
        BnCell cell = bn_neighbor(tile.cell, side);
        int kind = bn_grid_kind_at(grid, cell);
        if (kind >= BN_FLOWER && support_fault(grid, (BnTile){cell, (uint8_t)kind}))
            pruning.tiles[pruning.count++] = (BnTile){cell, (uint8_t)kind};
    }
    flip(grid, tile);
    pruning.tiles[pruning.count++] = tile;
    return pruning;
}

int bn_tree_prunings(const BnTree *tree, BnPruning prunings[BN_MAX_TILES])
{
    BnGrid grid;
    bn_grid_lay_out(&grid, tree);
    if (!is_blocked(&grid))
        return 0;
    int count = 0;
    for (int i = 0; i < tree->count; i++) {
        BnTile tile = tree->tiles[i];
        if (tile.kind == BN_WOOD || support_fault(&grid, (BnTile){tile.cell, BN_WOOD}))
            continue;
        BnPruning pruning = pruning_of(&grid, tile);
        if (count && pruning.count < prunings[0].count)
            count = 0;
        if (!count || pruning.count == prunings[0].count)
            prunings[count++] = pruning;
    }
    return count;
}

/* ---- Counting ---- */

BnRoom bn_grid_room(const BnGrid *grid)
{
    BnRoom room = {0};
    for (int i = 1; i <= grid->height - 2; i++) {
        const BnGridRow *row = &grid->rows[i];
        uint64_t vacant = free_cells(grid, i);
        uint64_t by_wood = vacant & touching(row, BN_WOOD),
                 by_leaf = vacant & touching(row, BN_LEAF);
        room.by_wood += count_bits(by_wood);
        room.by_leaf += count_bits(by_leaf);
        room.by_wood_and_leaf += count_bits(by_wood & by_leaf);
        room.for_fruit += count_bits(vacant & supported(row, BN_FRUIT));
    }
    return room;
}

static int free_sides(const BnGridRow *row, int bit)
{
    static const uint8_t ones[] = {0, 1, 1, 2};
    uint64_t level = tiles_of(row);
    return BN_SIDES - ones[tiles_of(row - 1) >> bit & 3] -
           ones[tiles_of(row + 1) >> (bit - 1) & 3] - (int)(level >> (bit - 1) & 1) -
           (int)(level >> (bit + 1) & 1);
}

/* Takes the leaves that `seeds` names out of a row, with all that are joined to them. */
static int take_leaf_group(BnGridRow *row, uint64_t seeds)
{
    int size = 0;
    while ((seeds &= row->kinds[BN_LEAF])) {
        row->kinds[BN_LEAF] ^= seeds;
        size += count_bits(seeds);
        if (row[-1].kinds[BN_LEAF] & (seeds | seeds << 1))
            size += take_leaf_group(row - 1, seeds | seeds << 1);
        if (row[1].kinds[BN_LEAF] & (seeds | seeds >> 1))
            size += take_leaf_group(row + 1, seeds | seeds >> 1);
        seeds = seeds << 1 | seeds >> 1;
    }
    return size;
}

/* Leaves the grid without its leaves. */
static int largest_leaf_group(BnGrid *grid)
{
    int largest = 0;
    for (BnGridRow *row = grid->rows + MARGIN; row < grid->rows + grid->height - MARGIN; row++)
        for (uint64_t leaves; (leaves = row->kinds[BN_LEAF]);) {
            int size = take_leaf_group(row, leaves & -leaves);
            largest = size > largest ? size : largest;
        }
    return largest;
}

BnTally bn_tree_tally(const BnTree *tree)
{
    BnGrid grid;
    bn_grid_lay_out(&grid, tree);
    BnTally tally = {.tiles[BN_WOOD] = 1};
    for (int i = 0; i < tree->count; i++) {
        BnTile tile = tree->tiles[i];
        BnFlank flank = bn_flank(tile.cell);
        tally.tiles[tile.kind]++;
        if (tile.kind == BN_FLOWER)
            tally.free_flower_sides +=
                (uint16_t)free_sides(&grid.rows[tile.cell.r - grid.top], tile.cell.q - grid.left);
        if (flank == BN_NO_FLANK)
            continue;
        tally.protruding[flank]++;
        if (tile.cell.r >= BN_BELOW_R)
            tally.below[flank]++;
        if (tile.kind == BN_FLOWER)
            tally.flowers[flank]++;
    }
    tally.leaf_group = (uint16_t)largest_leaf_group(&grid);
    return tally;
}
