/* A seat's decision in the tree of `search`: how each action has done, and which to try next.

   Samples can differ in what is legal, so an action is judged against how often it was available.
   While every visit has brought the same legal list, a node is "steady" and need not count that. */
#ifndef PARLOR_BOTS_SEARCH_NODE_H
#define PARLOR_BOTS_SEARCH_NODE_H

#include <math.h>
#include <parlor/chance.h>
#include <string.h>

#include "bots/pool.h"

typedef struct ParlorNode ParlorNode;

typedef struct ParlorEdge {
    ParlorNode *child;
    int32_t visits, available;
} ParlorEdge;

/* The arrays have an entry for each action, and `room` for more. They are apart so that the bounds
   of several actions take one instruction. */
struct ParlorNode {
    ParlorNode *next; /* for another seat, where a secret or chance decides whose turn it is */
    int32_t seat, count, room, visits;
    int32_t untried_count;
    bool steady;
    ParlorEdge *edges;
    ParlorAction *actions;
    float *means, *spreads; /* of the reward; 1 / sqrt(visits) */
    uint16_t *untried;      /* if steady: the edges with no visit */
    uint16_t *slots;        /* if not: a hash table of the edges by action, each plus 1 */
};

/* NULL if the pool is used up. */
ParlorNode *parlor_node_create(ParlorPool *pool, int seat, const ParlorAction *legal, int count);

static inline bool parlor_node_is_steady_with(const ParlorNode *node, const ParlorAction *legal,
                                              int count)
{
    return node->steady && count == node->count &&
           memcmp(legal, node->actions, (size_t)count * sizeof *legal) == 0;
}

/* The edge of an untried action or, if there is none, of the one with the highest upper bound. */
int parlor_node_choose_steadily(ParlorNode *node, ParlorChance *chance);

/* The same for any legal list, which it overwrites. -1 if there is no room for an untried action.
 */
int parlor_node_choose_among(ParlorNode *node, ParlorAction *legal, int count, ParlorChance *chance,
                             ParlorPool *pool);

/* The first edge with the highest mean + weight * spread, give or take the last few bits. Both give
   the same answer: one uses the widest instructions that the processor has. */
int parlor_node_highest(const ParlorNode *node, float weight);
int parlor_node_highest_portably(const ParlorNode *node, float weight);

static inline void parlor_node_reward(ParlorNode *node, int edge, float reward)
{
    float share = 1 / (float)++node->edges[edge].visits;
    node->means[edge] += (reward - node->means[edge]) * share;
    node->spreads[edge] = sqrtf(share);
    node->visits++;
}

#endif
