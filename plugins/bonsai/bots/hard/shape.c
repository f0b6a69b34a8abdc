#include "bots/hard/shape.h"

#include <stdlib.h>

#include "bots/hard/vectors.h"

enum {
    WIDTH = 16,
    WORDS = 4,
    LEFT = -6, /* the q and r of bit 0 */
    TOP = -11,
};

/* A set from a formula for the bits of each row. */
#define WORD(ROW, r) (ROW(r) | ROW((r) + 1) << 16 | ROW((r) + 2) << 32 | ROW((r) + 3) << 48)
#define CELLS(ROW)                                                                  \
    {                                                                               \
        WORD(ROW, TOP), WORD(ROW, TOP + 4), WORD(ROW, TOP + 8), WORD(ROW, TOP + 12) \
    }
#define UP_TO_X(x, r) ((UINT64_C(2) << ((x) - (r)-2 * LEFT) / 2) - 1)
#define POT_ROW(r) ((r) >= 0 && (r) <= 2 ? UINT64_C(0x3F) >> ((r)&3) << (-2 - LEFT) : 0)
#define USABLE_ROW(r) ((r) > TOP && (r) < TOP + WIDTH - 1 ? UINT64_C(0x7FFE) & ~POT_ROW(r) : 0)
#define LEFT_ROW(r) UP_TO_X(BN_LEFT_X, r)
#define RIGHT_ROW(r) (0xFFFF & ~UP_TO_X(BN_RIGHT_X - 1, r))

/* The outermost cells are not usable, so bits that a shift takes round an edge do no harm. */
static const BnCells usable = CELLS(USABLE_ROW);
static const BnCells flanks[2] = {[BN_LEFT] = CELLS(LEFT_ROW), [BN_RIGHT] = CELLS(RIGHT_ROW)};

/* For each side, the cells that have one of a set there. */
typedef struct Sides {
    BnCells of[BN_SIDES];
} Sides;

BN_INLINE Sides sides_of(BnCells set)
{
    const BnCells none = {0};
    BnCells below = set >> WIDTH | __builtin_shufflevector(set, none, 1, 2, 3, 4) << (64 - WIDTH);
    BnCells above = set << WIDTH | __builtin_shufflevector(none, set, 3, 4, 5, 6) >> (64 - WIDTH);
    return (Sides){{set >> 1, below, below << 1, set << 1, above, above >> 1}};
}

BN_INLINE BnCells touching(BnCells set)
{
    Sides sides = sides_of(set);
    return sides.of[0] | sides.of[1] | sides.of[2] | sides.of[3] | sides.of[4] | sides.of[5];
}

/* The cells that have one of each set on two sides that follow each other. */
BN_INLINE BnCells in_forks(BnCells one, BnCells other)
{
    Sides a = sides_of(one), b = sides_of(other);
    return (a.of[0] & (b.of[5] | b.of[1])) | (a.of[1] & (b.of[0] | b.of[2])) |
           (a.of[2] & (b.of[1] | b.of[3])) | (a.of[3] & (b.of[2] | b.of[4])) |
           (a.of[4] & (b.of[3] | b.of[5])) | (a.of[5] & (b.of[4] | b.of[0]));
}

BN_INLINE bool has_any(BnCells set)
{
    return set[0] | set[1] | set[2] | set[3];
}

BN_INLINE uint8_t count(BnCells set)
{
    return (uint8_t)(__builtin_popcountll(set[0]) + __builtin_popcountll(set[1]) +
                     __builtin_popcountll(set[2]) + __builtin_popcountll(set[3]));
}

/* Empty for a cell outside. */
BN_INLINE BnCells only(BnCell cell)
{
    unsigned column = (unsigned)(cell.q - LEFT), row = (unsigned)(cell.r - TOP);
    uint64_t bit = (uint64_t)(column < WIDTH) << (row * WIDTH + column) % 64, word = row / WORDS;
    return (BnCells){word == 0 ? bit : 0, word == 1 ? bit : 0, word == 2 ? bit : 0,
                     word == 3 ? bit : 0};
}

BN_INLINE int list(BnCells set, BnCell cells[BN_SHAPE_CELLS])
{
    int listed = 0;
    for (int word = 0; word < WORDS; word++)
        for (uint64_t bits = set[word]; bits; bits &= bits - 1) {
            int bit = __builtin_ctzll(bits);
            cells[listed++] = bn_cell(LEFT + bit % WIDTH, TOP + word * WORDS + bit / WIDTH);
        }
    return listed;
}

BN_INLINE BnCells tiles_of(const BnShape *shape)
{
    const BnCells *kinds = shape->kinds;
    return kinds[BN_WOOD] | kinds[BN_LEAF] | kinds[BN_FLOWER] | kinds[BN_FRUIT];
}

/* ---- The survey ---- */

BN_INLINE int least(int a, int b)
{
    return a < b ? a : b;
}

/* The way down leads through the cell beside the rim of the pot. */
BN_INLINE int descent_from(BnCell cell, int rim_q)
{
    int q = cell.q - rim_q;
    if (cell.r < 0)
        return (abs(q) + abs(cell.r) + abs(q + cell.r)) / 2 + BN_BELOW_R;
    return (cell.q < 0) == (rim_q < 0) ? BN_BELOW_R - least(cell.r, BN_BELOW_R) : BN_OUT_OF_REACH;
}

BN_INLINE void survey_flanks(BnSurvey *survey, BnCells by_wood, BnCells by_leaf, BnCells vacant)
{
    BnCell cells[BN_SHAPE_CELLS];
    int gaps[2] = {BN_OUT_OF_REACH, BN_OUT_OF_REACH},
        descents[2] = {BN_OUT_OF_REACH, BN_OUT_OF_REACH};
    for (int i = list(by_wood, cells) - 1; i >= 0; i--) {
        gaps[BN_LEFT] = least(gaps[BN_LEFT], bn_cell_x(cells[i]) - BN_LEFT_X);
        gaps[BN_RIGHT] = least(gaps[BN_RIGHT], BN_RIGHT_X - bn_cell_x(cells[i]));
        descents[BN_LEFT] = least(descents[BN_LEFT], descent_from(cells[i], -3));
        descents[BN_RIGHT] = least(descents[BN_RIGHT], descent_from(cells[i], 4));
    }
    for (int flank = BN_LEFT; flank <= BN_RIGHT; flank++) {
        survey->flanks[flank].flower_cells = count(by_leaf & flanks[flank]);
        survey->flanks[flank].leaf_cells =
            count(by_wood & touching(vacant & flanks[flank] & ~by_leaf));
        survey->flanks[flank].gap = (uint8_t)(gaps[flank] > 0 ? gaps[flank] : 0);
        survey->flanks[flank].descent = (uint8_t)descents[flank];
    }
}

BN_INLINE void survey_flower_cells(uint8_t *spaces, BnCells cells, BnCells tiles)
{
    Sides sides = sides_of(tiles);
    BnCells one = {0}, two = {0}, three = {0}; /* neighbours, at least */
    for (int side = 0; side < BN_SIDES; side++) {
        three |= two & sides.of[side];
        two |= one & sides.of[side];
        one |= sides.of[side];
    }
    spaces[BN_SPACE_FLOWER_OF_5] = count(cells & ~two);
    spaces[BN_SPACE_FLOWER_OF_4] = count(cells & two & ~three);
}

BN_INLINE void survey_fruit_cells(BnShape *shape, BnCells vacant, BnCells by_wood, BnCells clear)
{
    uint8_t *spaces = shape->survey.spaces;
    BnCells leaves = shape->kinds[BN_LEAF], allowed = vacant & ~touching(shape->kinds[BN_FRUIT]);
    BnCells now = allowed & in_forks(leaves, leaves), by_now = touching(now);
    allowed &= ~(now | by_now | by_wood);
    BnCells soon = allowed & in_forks(leaves, by_wood);
    spaces[BN_SPACE_FRUIT] = count(now);
    spaces[BN_SPACE_FRUIT_APART] = count(now & ~by_now);
    spaces[BN_SPACE_FRUIT_CLEAR] = count(now & clear & ~by_wood);
    spaces[BN_SPACE_FRUIT_AFTER_LEAF] = count(soon);
    spaces[BN_SPACE_FRUIT_AFTER_TWO_LEAVES] = count(allowed & ~soon & in_forks(by_wood, by_wood));
}

BN_INLINE void survey(BnShape *shape, BnGoalSet open)
{
    shape->survey = (BnSurvey){0};
    uint8_t *spaces = shape->survey.spaces;
    BnCells tiles = tiles_of(shape), vacant = usable & ~tiles;
    BnCells by_wood = vacant & touching(shape->kinds[BN_WOOD]),
            by_leaf = vacant & touching(shape->kinds[BN_LEAF]),
            clear = ~touching(shape->kinds[BN_FLOWER]),
            ring = vacant & ~by_wood & touching(by_wood);
    spaces[BN_SPACE_BY_WOOD] = count(by_wood);
    spaces[BN_SPACE_BY_WOOD_CLEAR] = count(by_wood & clear);
    spaces[BN_SPACE_BY_WOOD_OPEN] = count(by_wood & in_forks(ring & clear, ring & clear));
    spaces[BN_SPACE_BY_WOOD_AND_LEAF] = count(by_wood & by_leaf);
    spaces[BN_SPACE_SECOND_RING] = count(ring);
    spaces[BN_SPACE_SECOND_RING_CLEAR] = count(ring & clear & ~by_leaf);
    spaces[BN_SPACE_FLOWER] = count(by_leaf & clear);
    survey_flower_cells(spaces, by_leaf & clear & ~by_wood, tiles);
    survey_fruit_cells(shape, vacant, by_wood, clear);
    if (open & bn_goals_of_color(BN_GREEN)) {
        BnCells by_group = by_wood & touching(shape->group);
        shape->survey.by_group = count(by_group);
        shape->survey.bridges = count(by_group & touching(shape->kinds[BN_LEAF] & ~shape->group));
    }
    if (open & (bn_goals_of_color(BN_PINK) | bn_goals_of_color(BN_BLUE)))
        survey_flanks(&shape->survey, by_wood, by_leaf, vacant);
}

/* ---- Growing ---- */

/* The leaves that are joined to some. */
BN_INLINE BnCells spread(BnCells group, BnCells leaves)
{
    for (BnCells more; has_any(more = touching(group) & leaves & ~group);)
        group |= more;
    return group;
}

BN_INLINE void lay_out(BnShape *shape, const BnPlayer *player, BnGoalSet open)
{
    *shape = (BnShape){.kinds[BN_WOOD] = only(bn_cell(0, 0)), .tally = player->tally};
    const BnTile *tiles = player->tree.tiles, *end = tiles + player->tree.count;
    for (const BnTile *tile = tiles; tile < end; tile++)
        shape->kinds[tile->kind] |= only(tile->cell);
    BnCells rest = shape->kinds[BN_LEAF];
    for (const BnTile *tile = tiles; tile < end && open & bn_goals_of_color(BN_GREEN); tile++)
        if (tile->kind == BN_LEAF && has_any(rest & only(tile->cell))) {
            BnCells group = spread(only(tile->cell), rest);
            rest &= ~group;
            if (count(group) > count(shape->group))
                shape->group = group;
        }
    survey(shape, open);
}

BN_INLINE void add(BnShape *shape, BnTile tile, BnGoalSet open)
{
    BnTally *tally = &shape->tally;
    BnCells cell = only(tile.cell), around = touching(cell);
    tally->tiles[tile.kind]++;
    tally->free_flower_sides -= count(around & shape->kinds[BN_FLOWER]);
    if (tile.kind == BN_FLOWER)
        tally->free_flower_sides += (uint16_t)(BN_SIDES - count(around & tiles_of(shape)));
    BnFlank flank = bn_flank(tile.cell);
    if (flank != BN_NO_FLANK) {
        tally->protruding[flank]++;
        if (tile.cell.r >= BN_BELOW_R)
            tally->below[flank]++;
        if (tile.kind == BN_FLOWER)
            tally->flowers[flank]++;
    }
    shape->kinds[tile.kind] |= cell;
    if (tile.kind == BN_LEAF && open & bn_goals_of_color(BN_GREEN)) {
        BnCells group = spread(has_any(around & shape->group) ? cell | shape->group : cell,
                               shape->kinds[BN_LEAF]);
        if (count(group) > tally->leaf_group) {
            shape->group = group;
            tally->leaf_group = count(group);
        }
    }
    survey(shape, open);
}

BN_WITH_VECTORS static void lay_out_with_vectors(BnShape *shape, const BnPlayer *player,
                                                 BnGoalSet open)
{
    lay_out(shape, player, open);
}

void bn_shape_lay_out(BnShape *shape, const BnPlayer *player, BnGoalSet open)
{
    if (bn_has_vectors())
        lay_out_with_vectors(shape, player, open);
    else
        lay_out(shape, player, open);
}

BN_WITH_VECTORS static void add_with_vectors(BnShape *shape, BnTile tile, BnGoalSet open)
{
    add(shape, tile, open);
}

void bn_shape_add_portably(BnShape *shape, BnTile tile, BnGoalSet open)
{
    add(shape, tile, open);
}

void bn_shape_add(BnShape *shape, BnTile tile, BnGoalSet open)
{
    (bn_has_vectors() ? add_with_vectors : bn_shape_add_portably)(shape, tile, open);
}

int bn_shape_cells(const BnShape *shape, BnKind kind, BnCell cells[BN_SHAPE_CELLS])
{
    const uint8_t *tiles = shape->tally.tiles; /* with the bud */
    if (tiles[BN_WOOD] + tiles[BN_LEAF] + tiles[BN_FLOWER] + tiles[BN_FRUIT] > BN_MAX_TILES ||
        (kind == BN_WOOD && tiles[BN_WOOD] > BN_MAX_WOOD))
        return 0;
    BnCells vacant = usable & ~tiles_of(shape), leaves = shape->kinds[BN_LEAF];
    if (kind == BN_FRUIT)
        return list(vacant & in_forks(leaves, leaves) & ~touching(shape->kinds[BN_FRUIT]), cells);
    return list(vacant & touching(shape->kinds[kind == BN_FLOWER ? BN_LEAF : BN_WOOD]), cells);
}
