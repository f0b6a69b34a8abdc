#include "bots/search_node.h"

#include <glib.h>
#include <string.h>

/* Keeps the common case from paying for a rare one's registers. */
#define RARE __attribute__((noinline))

enum {
    LANES = 8,
    MOST_ROOM = 4 * PARLOR_MAX_ACTIONS,
};
static const float EXPLORATION = 0.7f;

static int32_t float_bits(float value)
{
    int32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* EXPLORATION * sqrt(log(times)). A float's bits are its logarithm, exact at powers of 2 and
   straight between them: that is close enough, quick, and the same on every machine. */
static float exploration_weight(int times)
{
    const float scale = EXPLORATION * EXPLORATION * (float)G_LN2 * 0x1p-23f;
    return sqrtf(scale * (float)(float_bits((float)times) - float_bits(1)));
}

/* Gives the node new, zeroed arrays. */
static bool make_room(ParlorNode *node, ParlorPool *pool, int room, bool steady)
{
    size_t size = (size_t)room;
    size_t each = sizeof(ParlorEdge) + sizeof(ParlorAction) + 2 * sizeof(float) +
                  (steady ? 1 : 2) * sizeof(uint16_t);
    ParlorEdge *edges = parlor_pool_take(pool, size * each);
    if (!edges)
        return false;
    node->room = room;
    node->steady = steady;
    node->edges = edges;
    node->actions = (ParlorAction *)(edges + size);
    node->means = (float *)(node->actions + size);
    node->spreads = node->means + size;
    node->untried = node->slots = (uint16_t *)(node->spreads + size);
    return true;
}

ParlorNode *parlor_node_create(ParlorPool *pool, int seat, const ParlorAction *legal, int count)
{
    ParlorNode *node = parlor_pool_take(pool, sizeof *node);
    if (!node || !make_room(node, pool, (count + LANES - 1) & -LANES, true))
        return NULL;
    node->seat = seat;
    node->count = node->untried_count = count;
    memcpy(node->actions, legal, (size_t)count * sizeof *legal);
    for (int edge = 0; edge < count; edge++)
        node->untried[edge] = (uint16_t)edge;
    return node;
}

/* Positive floats order as their bits do. With the edge in the lowest bits, the search for the best
   edge is one integer maximum, which compilers turn into vector instructions. */
static inline __attribute__((always_inline)) int find_highest(const ParlorNode *node, float weight)
{
    const float *means = node->means, *spreads = node->spreads;
    int room = node->room & -LANES;
    int32_t low_bits = INT32_MAX >> (__builtin_clz((unsigned)room - 1) - 1), highest = 0;
    for (int edge = 0; edge < room; edge++) {
        int32_t key = (float_bits(means[edge] + weight * spreads[edge]) | low_bits) - edge;
        highest = MAX(highest, key);
    }
    /* Only a game that evaluates to less than 0 can make an unused entry win. */
    return MIN(~highest & low_bits, node->count - 1);
}

RARE int parlor_node_highest_portably(const ParlorNode *node, float weight)
{
    return find_highest(node, weight);
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static int highest_with_avx2(const ParlorNode *node, float weight)
{
    return find_highest(node, weight);
}
#endif

int parlor_node_highest(const ParlorNode *node, float weight)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return highest_with_avx2(node, weight);
#endif
    return parlor_node_highest_portably(node, weight);
}

static uint16_t *find_slot(const ParlorNode *node, ParlorAction action)
{
    uint32_t mask = 2 * (uint32_t)node->room - 1;
    uint32_t slot = ((uint32_t)action * 2654435761u >> 16) & mask;
    while (node->slots[slot] && node->actions[node->slots[slot] - 1] != action)
        slot = (slot + 1) & mask;
    return &node->slots[slot];
}

/* Moves the edges to arrays with a hash table, and with room for another. */
static bool grow(ParlorNode *node, ParlorPool *pool)
{
    const ParlorNode old = *node;
    int room = MAX(LANES, 1 << g_bit_storage((gulong)old.count));
    if (room > MOST_ROOM || !make_room(node, pool, room, false))
        return false;
    for (int edge = 0; edge < old.count; edge++) {
        node->edges[edge] = old.edges[edge];
        node->actions[edge] = old.actions[edge];
        node->means[edge] = old.means[edge];
        node->spreads[edge] = old.spreads[edge];
        if (old.steady)
            node->edges[edge].available = old.visits;
        *find_slot(node, old.actions[edge]) = (uint16_t)(edge + 1);
    }
    return true;
}

static int find_or_add_edge(ParlorNode *node, ParlorAction action, ParlorPool *pool)
{
    int found = *find_slot(node, action);
    if (found)
        return found - 1;
    if (node->count == node->room && !grow(node, pool))
        return -1;
    int edge = node->count++;
    node->actions[edge] = action;
    node->edges[edge].available = 1;
    *find_slot(node, action) = (uint16_t)(edge + 1);
    return edge;
}

int parlor_node_choose_among(ParlorNode *node, ParlorAction *legal, int count, ParlorChance *chance,
                             ParlorPool *pool)
{
    if (node->steady && !grow(node, pool))
        return -1;
    int untried = 0, best = -1;
    float highest = -INFINITY;
    for (int i = 0; i < count; i++) {
        int edge = *find_slot(node, legal[i]) - 1;
        if (edge >= 0)
            node->edges[edge].available++;
        if (edge < 0 || node->edges[edge].visits == 0) {
            legal[untried++] = legal[i];
            continue;
        }
        float bound = node->means[edge] +
                      exploration_weight(node->edges[edge].available) * node->spreads[edge];
        if (bound > highest) {
            highest = bound;
            best = edge;
        }
    }
    return untried ? find_or_add_edge(node, legal[parlor_chance_below(chance, untried)], pool)
                   : best;
}

RARE static int draw_untried(ParlorNode *node, ParlorChance *chance)
{
    uint16_t *drawn = &node->untried[parlor_chance_below(chance, node->untried_count)];
    int edge = *drawn;
    *drawn = node->untried[--node->untried_count];
    return edge;
}

int parlor_node_choose_steadily(ParlorNode *node, ParlorChance *chance)
{
    if (node->untried_count > 0)
        return draw_untried(node, chance);
    return parlor_node_highest(node, exploration_weight(node->visits));
}
