#include "bonsai/reference.h"

#include <glib.h>
#include <string.h>

enum {
    NOTHING = -1
};

static const int around[6][2] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};

static int kind_at(const Paper *paper, int q, int r)
{
    return paper->cells[r + PAPER_CENTRE][q + PAPER_CENTRE] - 1;
}

static void put(Paper *paper, BnCell cell, int kind)
{
    paper->cells[cell.r + PAPER_CENTRE][cell.q + PAPER_CENTRE] = (uint8_t)(kind + 1);
}

static int kind_beside(const Paper *paper, BnCell cell, int side)
{
    return kind_at(paper, cell.q + around[side][0], cell.r + around[side][1]);
}

static int count_beside(const Paper *paper, BnCell cell, int kind)
{
    int count = 0;
    for (int side = 0; side < 6; side++)
        count += kind_beside(paper, cell, side) == kind;
    return count;
}

static bool is_pot(int q, int r)
{
    return (r == 0 && q >= -2 && q <= 3 && q != 0) || (r == 1 && q >= -2 && q <= 2) ||
           (r == 2 && q >= -2 && q <= 1);
}

void paper_draw(Paper *paper, const BnTree *tree)
{
    for (int i = 0; i < paper->tree.count; i++)
        put(paper, paper->tree.tiles[i].cell, NOTHING);
    paper->tree = *tree;
    paper->overlaps = false;
    put(paper, (BnCell){0, 0}, BN_WOOD);
    for (int i = 0; i < tree->count; i++) {
        BnTile tile = tree->tiles[i];
        paper->overlaps |=
            is_pot(tile.cell.q, tile.cell.r) || kind_at(paper, tile.cell.q, tile.cell.r) != NOTHING;
        put(paper, tile.cell, tile.kind);
    }
}

static int count_tiles(const Paper *paper, int kind)
{
    int count = kind == BN_WOOD;
    for (int i = 0; i < paper->tree.count; i++)
        count += paper->tree.tiles[i].kind == kind;
    return count;
}

static bool has_its_needs(const Paper *paper, BnTile tile)
{
    if (tile.kind != BN_FRUIT)
        return count_beside(paper, tile.cell, tile.kind == BN_FLOWER ? BN_LEAF : BN_WOOD) > 0;
    for (int side = 0; side < 6; side++)
        if (kind_beside(paper, tile.cell, side) == BN_LEAF &&
            kind_beside(paper, tile.cell, (side + 1) % 6) == BN_LEAF)
            return count_beside(paper, tile.cell, BN_FRUIT) == 0;
    return false;
}

/* Sets the marks of a group of one kind, and counts those that it changed. */
static int mark_group(Paper *paper, int q, int r, int kind, bool mark)
{
    bool *own = &paper->marks[r + PAPER_CENTRE][q + PAPER_CENTRE];
    if (kind_at(paper, q, r) != kind || *own == mark)
        return 0;
    *own = mark;
    int size = 1;
    for (int side = 0; side < 6; side++)
        size += mark_group(paper, q + around[side][0], r + around[side][1], kind, mark);
    return size;
}

static int group_size(Paper *paper, BnCell cell, int kind)
{
    int size = mark_group(paper, cell.q, cell.r, kind, true);
    mark_group(paper, cell.q, cell.r, kind, false);
    return size;
}

bool paper_is_valid(Paper *paper)
{
    for (int i = 0; i < paper->tree.count; i++)
        if (!has_its_needs(paper, paper->tree.tiles[i]))
            return false;
    int wood = count_tiles(paper, BN_WOOD);
    return !paper->overlaps && wood <= 56 && group_size(paper, (BnCell){0, 0}, BN_WOOD) == wood;
}

static bool fits(const Paper *paper, BnTile tile)
{
    return kind_at(paper, tile.cell.q, tile.cell.r) == NOTHING &&
           !is_pot(tile.cell.q, tile.cell.r) && has_its_needs(paper, tile);
}

bool paper_allows(const Paper *paper, BnTile tile)
{
    return fits(paper, tile) && paper->tree.count < 118 &&
           (tile.kind != BN_WOOD || count_tiles(paper, BN_WOOD) < 56);
}

int paper_cells(const Paper *paper, int kind, BnCell cells[MOST_LISTED])
{
    int left = 0, right = 0, top = 0, bottom = 0, count = 0;
    for (int i = 0; i < paper->tree.count; i++) {
        int q = (int)paper->tree.tiles[i].cell.q, r = (int)paper->tree.tiles[i].cell.r;
        left = MIN(left, q);
        right = MAX(right, q);
        top = MIN(top, r);
        bottom = MAX(bottom, r);
    }
    for (int r = top - 1; r <= bottom + 1; r++)
        for (int q = left - 1; q <= right + 1; q++)
            if (paper_allows(paper, (BnTile){{(int8_t)q, (int8_t)r}, (uint8_t)kind}))
                cells[count++] = (BnCell){(int8_t)q, (int8_t)r};
    return count;
}

static bool is_blocked(const Paper *paper)
{
    for (int i = -1; i < paper->tree.count; i++)
        for (int side = 0; side < 6; side++) {
            BnCell cell = i < 0 ? (BnCell){0, 0} : paper->tree.tiles[i].cell;
            BnCell next = {(int8_t)(cell.q + around[side][0]), (int8_t)(cell.r + around[side][1])};
            if (fits(paper, (BnTile){next, BN_WOOD}))
                return false;
        }
    return true;
}

static void erase(Paper *paper, int index)
{
    BnTree rest = {0};
    for (int i = 0; i < paper->tree.count; i++)
        if (i != index)
            rest.tiles[rest.count++] = paper->tree.tiles[i];
    paper_draw(paper, &rest);
}

/* Takes a tile away, and then whatever lacks its needs, until nothing does. */
static BnTree without(Paper *paper, int index)
{
    BnTree whole = paper->tree;
    erase(paper, index);
    for (int i = 0; i < paper->tree.count; i++)
        if (!has_its_needs(paper, paper->tree.tiles[i])) {
            erase(paper, i);
            i = -1;
        }
    BnTree rest = paper->tree;
    paper_draw(paper, &whole);
    return rest;
}

int paper_prunings(Paper *paper, BnCell named[BN_MAX_TILES], BnTree left[BN_MAX_TILES])
{
    int count = 0;
    for (int size = 1; size <= paper->tree.count && count == 0 && is_blocked(paper); size++)
        for (int i = 0; i < paper->tree.count; i++) {
            BnTile tile = paper->tree.tiles[i];
            if (tile.kind == BN_WOOD || count_beside(paper, tile.cell, BN_WOOD) == 0)
                continue;
            left[count] = without(paper, i);
            named[count] = tile.cell;
            count += left[count].count == paper->tree.count - size;
        }
    return count;
}

bool paper_meets(Paper *paper, int color, int tier)
{
    int group = 0, left_flowers = 0, right_flowers = 0;
    bool left = false, right = false, below_left = false, below_right = false;
    for (int i = 0; i < paper->tree.count; i++) {
        BnTile tile = paper->tree.tiles[i];
        int x = 2 * tile.cell.q + tile.cell.r,
            size = color == BN_GREEN ? group_size(paper, tile.cell, BN_LEAF) : 0;
        group = MAX(group, size);
        left |= x <= -4;
        right |= x >= 6;
        below_left |= x <= -4 && tile.cell.r >= 2;
        below_right |= x >= 6 && tile.cell.r >= 2;
        left_flowers += x <= -4 && tile.kind == BN_FLOWER;
        right_flowers += x >= 6 && tile.kind == BN_FLOWER;
    }
    if (color == BN_BROWN)
        return count_tiles(paper, BN_WOOD) >= 8 + 2 * tier;
    if (color == BN_GREEN)
        return group >= 5 + 2 * tier;
    if (color == BN_ORANGE)
        return count_tiles(paper, BN_FRUIT) >= 3 + tier;
    if (color == BN_PINK)
        return left_flowers >= 3 + tier || right_flowers >= 3 + tier;
    return tier == 0   ? right
           : tier == 1 ? left && right
                       : (left && below_right) || (right && below_left);
}

static int count_cards(const BnState *state, const BnPlayer *player, int type)
{
    int count = 0;
    for (int i = 0; i < player->card_count; i++)
        count += bn_card(state, player->cards[i])->type == type;
    return count;
}

BnScore paper_score(const Paper *paper, const BnState *state, const BnPlayer *player)
{
    static const int goal_points[5][3] = {
        {5, 10, 15}, {6, 9, 12}, {9, 11, 13}, {8, 12, 16}, {7, 10, 14}};
    const int counts[] = {
        [BN_PER_WOOD] = count_tiles(paper, BN_WOOD),
        [BN_PER_LEAF] = count_tiles(paper, BN_LEAF),
        [BN_PER_FLOWER] = count_tiles(paper, BN_FLOWER),
        [BN_PER_FRUIT] = count_tiles(paper, BN_FRUIT),
        [BN_PER_GROWTH] = count_cards(state, player, BN_GROWTH),
        [BN_PER_HELPER] = count_cards(state, player, BN_HELPER),
        [BN_PER_MASTER] = count_cards(state, player, BN_MASTER),
    };
    BnScore score = {.leaves = 3 * counts[BN_PER_LEAF], .fruit = 7 * counts[BN_PER_FRUIT]};
    for (int i = 0; i < paper->tree.count; i++)
        if (paper->tree.tiles[i].kind == BN_FLOWER)
            score.flowers += count_beside(paper, paper->tree.tiles[i].cell, NOTHING);
    for (int i = 0; i < player->card_count; i++) {
        const BnCard *card = bn_card(state, player->cards[i]);
        if (card->type == BN_PARCHMENT)
            score.parchments += card->points * counts[card->subject];
    }
    for (int i = 0; i < player->claimed.count; i++)
        score.goals += goal_points[player->claimed.goals[i].color][player->claimed.goals[i].tier];
    score.total = score.leaves + score.flowers + score.fruit + score.parchments + score.goals;
    return score;
}
