/* The rules about a tree, stated slowly and obviously. It shares only types with the plugin. */
#ifndef TESTS_BONSAI_REFERENCE_H
#define TESTS_BONSAI_REFERENCE_H

#include "rules/state.h"

enum {
    PAPER_CENTRE = 64,
    PAPER_SIZE = 2 * PAPER_CENTRE,
    MOST_LISTED = 1024,
};

/* A tree drawn on squared paper. It starts zeroed, and can be drawn on again. */
typedef struct Paper {
    BnTree tree;
    uint8_t cells[PAPER_SIZE][PAPER_SIZE]; /* a kind and 1 */
    bool marks[PAPER_SIZE][PAPER_SIZE];
    bool overlaps;
} Paper;

void paper_draw(Paper *paper, const BnTree *tree);
bool paper_is_valid(Paper *paper);
bool paper_allows(const Paper *paper, BnTile tile);

/* Row by row, from the top left. */
int paper_cells(const Paper *paper, int kind, BnCell cells[MOST_LISTED]);

/* Each smallest set: its tile beside wood, and the tree that it leaves. */
int paper_prunings(Paper *paper, BnCell named[BN_MAX_TILES], BnTree left[BN_MAX_TILES]);

bool paper_meets(Paper *paper, int color, int tier);
BnScore paper_score(const Paper *paper, const BnState *state, const BnPlayer *player);

#endif
