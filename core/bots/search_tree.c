#include "bots/search_tree.h"

#include <string.h>

#include "bots/playout.h"
#include "plugin/game.h"

enum {
    DEEPEST = 256,
    LONGEST_PLAYOUT = 10000,
    MOVES_BETWEEN_CLOCK_READS = 128,
    /* A new node would only try its actions at random, as a playout does. So a wide one waits for
       some visits, which bounds the memory that an iteration can take. */
    ACTIONS_A_VISIT = 32,
};

typedef struct Step {
    ParlorNode *node;
    int edge;
} Step;

struct ParlorTree {
    ParlorTurnRules rules;
    int seats;
    ParlorStep stop_at;
    ParlorChance chance;
    void *state;
    ParlorNode *root;
    ParlorPool pool;
    Step path[DEEPEST];
    ParlorAction legal[PARLOR_MAX_ACTIONS];
};

ParlorTree *parlor_tree_create(const ParlorTurnRules *rules, int seats, int megabytes)
{
    ParlorTree *tree = g_new0(ParlorTree, 1);
    tree->rules = *rules;
    tree->seats = seats;
    tree->stop_at = rules->evaluate ? PARLOR_STEP_HORIZON : 0;
    tree->state = g_malloc(rules->state_bytes);
    tree->pool.most_blocks = megabytes;
    return tree;
}

void parlor_tree_destroy(ParlorTree *tree)
{
    parlor_pool_free(&tree->pool);
    g_free(tree->state);
    g_free(tree);
}

void parlor_tree_clear(ParlorTree *tree)
{
    parlor_pool_reset(&tree->pool);
    tree->root = NULL;
}

static ParlorNode *node_of_seat(ParlorNode *node, int seat)
{
    while (node && node->seat != seat)
        node = node->next;
    return node;
}

void parlor_tree_advance(ParlorTree *tree, ParlorAction action)
{
    const ParlorNode *root = tree->root;
    int edge = root ? parlor_action_index(root->actions, root->count, action) : -1;
    tree->root = edge < 0 ? NULL : node_of_seat(root->edges[edge].child, root->seat);
}

const ParlorNode *parlor_tree_root(const ParlorTree *tree)
{
    return tree->root;
}

static void judge_by_scores(const ParlorTree *tree, float *values)
{
    const ParlorTurnRules *rules = &tree->rules;
    ParlorSeats winners =
        rules->to_act(tree->state)
            ? parlor_rules_leaders(rules, tree->state, parlor_all_seats(tree->seats))
            : parlor_rules_winners(rules, tree->state, tree->seats);
    for (int seat = 0; seat < tree->seats; seat++)
        values[seat] =
            parlor_seats_have(winners, seat) ? 1.0f / (float)parlor_seats_count(winners) : 0;
}

/* The seat's node after an edge, made if it is due. */
static ParlorNode *follow(ParlorTree *tree, ParlorEdge *edge, int seat, int count)
{
    ParlorNode *node = node_of_seat(edge->child, seat);
    if (node || edge->visits <= count / ACTIONS_A_VISIT)
        return node;
    node = parlor_node_create(&tree->pool, seat, tree->legal, count);
    if (node) {
        node->next = edge->child;
        edge->child = node;
    }
    return node;
}

static bool play_to_horizon(ParlorTree *tree, int seat, ParlorAction action)
{
    return tree->rules.apply(tree->state, seat, action, &tree->chance, NULL) & tree->stop_at;
}

/* Plays on below the root's step, up to a first move off the tree. True at the horizon. */
static bool descend(ParlorTree *tree, Step **last)
{
    const ParlorTurnRules *rules = &tree->rules;
    for (Step *step = tree->path;; *last = ++step) {
        const ParlorNode *parent = step->node;
        if (play_to_horizon(tree, parent->seat, parent->actions[step->edge]))
            return true;
        ParlorSeats acting = rules->to_act(tree->state);
        if (!acting || step + 1 == tree->path + DEEPEST)
            return false;
        int seat = parlor_seats_first(acting), count = rules->legal(tree->state, seat, tree->legal);
        ParlorNode *node = follow(tree, &parent->edges[step->edge], seat, count);
        if (!node)
            return play_to_horizon(tree, seat,
                                   tree->legal[parlor_chance_below(&tree->chance, count)]);
        int edge =
            parlor_node_is_steady_with(node, tree->legal, count)
                ? parlor_node_choose_steadily(node, &tree->chance)
                : parlor_node_choose_among(node, tree->legal, count, &tree->chance, &tree->pool);
        if (edge < 0)
            return false;
        step[1] = (Step){node, edge};
    }
}

/* Returns about how many moves it made. */
static int iterate(ParlorTree *tree, const ParlorTurn *turn)
{
    const ParlorTurnRules *rules = &tree->rules;
    memcpy(tree->state, turn->view, rules->state_bytes);
    if (rules->sample)
        rules->sample(tree->state, turn->seat, &tree->chance);

    /* Where several seats must act, the searcher goes first. */
    Step *last = tree->path;
    *last = (Step){tree->root, parlor_node_choose_steadily(tree->root, &tree->chance)};
    ParlorPlayout playout = {.at_horizon = descend(tree, &last)};
    if (!playout.at_horizon)
        playout = parlor_playout(rules, tree->state, &tree->chance, tree->stop_at, LONGEST_PLAYOUT);

    float values[PARLOR_MAX_SEATS];
    if (playout.at_horizon)
        rules->evaluate(tree->state, values);
    else
        judge_by_scores(tree, values);
    for (const Step *step = tree->path; step <= last; step++)
        parlor_node_reward(step->node, step->edge, values[step->node->seat]);
    return playout.moves + (int)(last - tree->path) + 1;
}

/* A root that was kept must fit the turn, and leave memory to grow in. */
static bool may_keep_root(const ParlorTree *tree, const ParlorTurn *turn)
{
    const ParlorNode *root = tree->root;
    return root && 4 * tree->pool.used_blocks <= 3 * tree->pool.most_blocks &&
           parlor_node_is_steady_with(root, turn->legal, turn->legal_count);
}

void parlor_tree_grow(ParlorTree *tree, const ParlorTurn *turn, uint64_t seed, int iterations)
{
    if (!may_keep_root(tree, turn)) {
        parlor_tree_clear(tree);
        tree->root = parlor_node_create(&tree->pool, turn->seat, turn->legal, turn->legal_count);
    }
    tree->chance = (ParlorChance){.fast = seed};
    iterations = MIN(iterations, INT32_MAX - 1 - tree->root->visits);
    do {
        int moves = 0;
        do
            moves += iterate(tree, turn);
        while (--iterations > 0 && moves < MOVES_BETWEEN_CLOCK_READS);
    } while (iterations > 0 && !turn->must_stop(turn));
}
