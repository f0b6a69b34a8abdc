/* Information-set Monte Carlo tree search: one tree over actions, walked with a fresh sample of
   the hidden state each time. A tree belongs to one thread. */
#ifndef PARLOR_BOTS_SEARCH_TREE_H
#define PARLOR_BOTS_SEARCH_TREE_H

#include <parlor/bot.h>

#include "bots/search_node.h"

typedef struct ParlorTree ParlorTree;

/* `megabytes` is 1 to PARLOR_POOL_BLOCKS. Past it the tree stops growing and the search goes on. */
ParlorTree *parlor_tree_create(const ParlorTurnRules *rules, int seats, int megabytes);
void parlor_tree_destroy(ParlorTree *tree);

void parlor_tree_clear(ParlorTree *tree);

/* Keeps only what follows an action at the root. */
void parlor_tree_advance(ParlorTree *tree, ParlorAction action);

/* Iterates at least once, and until the turn must stop or there have been that many iterations. */
void parlor_tree_grow(ParlorTree *tree, const ParlorTurn *turn, uint64_t seed, int iterations);

/* After `grow`, its edges are the turn's legal actions, in their order. */
const ParlorNode *parlor_tree_root(const ParlorTree *tree);

#endif
