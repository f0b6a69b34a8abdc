/* Information-set Monte Carlo tree search: one tree over actions, walked with a fresh sample of
   the hidden state each time. A move is judged against how often it was available. */
#include <math.h>
#include <string.h>

#include "bots/playout.h"
#include "bots/types.h"

enum {
    MOST_NODES = 1 << 20, /* 32 MB; past it the tree stops growing and the search goes on */
    DEEPEST = 256,
    LONGEST_PLAYOUT = 10000,
    SLOTS = 2 * PARLOR_MAX_ACTIONS,
};
static const float EXPLORATION = 0.7f;

/* Node 0 is the root, so 0 also means none. */
typedef struct Node {
    ParlorAction action;
    int32_t seat;
    uint32_t first_child, next_sibling;
    uint32_t visits, available;
    double reward;
} Node;

typedef struct Search {
    const ParlorTurnRules *rules;
    int seats;
    void *state;
    Node *nodes;
    uint32_t node_count, node_room;
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    uint32_t slots[SLOTS]; /* a hash table of one node's children, by action */
} Search;

static void *create(const ParlorBotSetup *setup)
{
    Search *search = g_new0(Search, 1);
    search->rules = setup->rules;
    search->seats = setup->game->seats;
    search->state = g_malloc(setup->rules->state_bytes);
    search->node_room = 1024;
    search->nodes = g_new(Node, search->node_room);
    return search;
}

static void destroy(void *bot)
{
    Search *search = bot;
    g_free(search->nodes);
    g_free(search->state);
    g_free(search);
}

static uint32_t add_child(Search *search, uint32_t parent, int seat, ParlorAction action)
{
    if (search->node_count == MOST_NODES)
        return 0;
    if (search->node_count == search->node_room) {
        search->node_room *= 2;
        search->nodes = g_renew(Node, search->nodes, search->node_room);
    }
    uint32_t child = search->node_count++;
    search->nodes[child] =
        (Node){action, seat, .next_sibling = search->nodes[parent].first_child, .available = 1};
    search->nodes[parent].first_child = child;
    return child;
}

static uint32_t *find_slot(Search *search, uint32_t mask, ParlorAction action)
{
    uint32_t slot = ((uint32_t)action * 2654435761u >> 16) & mask;
    while (search->slots[slot] && search->nodes[search->slots[slot]].action != action)
        slot = (slot + 1) & mask;
    return &search->slots[slot];
}

/* Fills the hash table and returns its mask. */
static uint32_t index_children(Search *search, uint32_t parent, int seat)
{
    const Node *nodes = search->nodes;
    uint32_t size = 1, children = 0;
    for (uint32_t child = nodes[parent].first_child; child; child = nodes[child].next_sibling)
        children++;
    while (size <= 2 * children && size < SLOTS)
        size *= 2;
    memset(search->slots, 0, size * sizeof search->slots[0]);
    uint32_t room = size - 1;
    for (uint32_t child = nodes[parent].first_child; child && room;
         child = nodes[child].next_sibling) {
        if (nodes[child].seat == seat) {
            *find_slot(search, size - 1, nodes[child].action) = child;
            room--;
        }
    }
    return size - 1;
}

/* A new node for a legal action that has none, or else the child with the best upper bound. */
static uint32_t choose_child(Search *search, uint32_t parent, int seat, ParlorChance *chance)
{
    int count = search->rules->legal(search->state, seat, search->legal), untried = 0;
    uint32_t mask = index_children(search, parent, seat), best = 0;
    for (int i = 0; i < count; i++) {
        uint32_t child = *find_slot(search, mask, search->legal[i]);
        if (child)
            search->nodes[child].available++;
        else
            search->legal[untried++] = search->legal[i];
    }
    if (untried > 0)
        return add_child(search, parent, seat, search->legal[parlor_chance_below(chance, untried)]);

    float highest = -1;
    for (int i = 0; i < count; i++) {
        uint32_t child = *find_slot(search, mask, search->legal[i]);
        const Node *node = &search->nodes[child];
        float visits = (float)node->visits;
        float bound = (float)node->reward / visits +
                      EXPLORATION * sqrtf(logf((float)node->available) / visits);
        if (bound > highest) {
            highest = bound;
            best = child;
        }
    }
    return best;
}

static void judge(const Search *search, bool at_horizon, float *values)
{
    const ParlorTurnRules *rules = search->rules;
    if (at_horizon) {
        rules->evaluate(search->state, values);
        return;
    }
    ParlorSeats winners =
        rules->to_act(search->state)
            ? parlor_rules_leaders(rules, search->state, parlor_seat_bit(search->seats) - 1)
            : parlor_rules_winners(rules, search->state, search->seats);
    for (int seat = 0; seat < search->seats; seat++)
        values[seat] =
            parlor_seats_have(winners, seat) ? 1.0f / (float)parlor_seats_count(winners) : 0;
}

static void iterate(Search *search, const ParlorTurn *turn)
{
    const ParlorTurnRules *rules = search->rules;
    ParlorStep stop_at = rules->evaluate ? PARLOR_STEP_HORIZON : 0;
    memcpy(search->state, turn->view, rules->state_bytes);
    if (rules->sample)
        rules->sample(search->state, turn->seat, turn->chance);

    uint32_t path[DEEPEST], node = 0;
    int depth = 0;
    bool at_horizon = false;
    /* Where several seats must act, the searcher goes first. */
    for (ParlorSeats acting = parlor_seat_bit(turn->seat); acting && depth < DEEPEST;
         acting = rules->to_act(search->state)) {
        int seat = parlor_seats_first(acting);
        node = choose_child(search, node, seat, turn->chance);
        if (!node)
            break;
        path[depth++] = node;
        at_horizon =
            rules->apply(search->state, seat, search->nodes[node].action, turn->chance, NULL) &
            stop_at;
        if (at_horizon || search->nodes[node].visits == 0)
            break;
    }
    if (!at_horizon)
        at_horizon =
            parlor_playout(rules, search->state, turn->chance, stop_at, LONGEST_PLAYOUT).at_horizon;

    float values[PARLOR_MAX_SEATS];
    judge(search, at_horizon, values);
    for (int i = 0; i < depth; i++) {
        Node *visited = &search->nodes[path[i]];
        visited->visits++;
        visited->reward += values[visited->seat];
    }
}

static ParlorAction think(void *bot, const ParlorTurn *turn)
{
    Search *search = bot;
    if (turn->legal_count == 1)
        return turn->legal[0];
    search->nodes[0] = (Node){0};
    search->node_count = 1;
    enum {
        BETWEEN_CLOCK_READS = 16
    };
    int iterations = 0, most = turn->effort > 0 ? turn->effort : INT32_MAX;
    do
        iterate(search, turn);
    while (++iterations < most && (iterations % BETWEEN_CLOCK_READS || !turn->must_stop(turn)));

    const Node *nodes = search->nodes, *best = &nodes[nodes[0].first_child];
    for (uint32_t child = best->next_sibling; child; child = nodes[child].next_sibling)
        if (nodes[child].visits > best->visits ||
            (nodes[child].visits == best->visits && nodes[child].reward > best->reward))
            best = &nodes[child];
    return best->action;
}

const ParlorBotType parlor_search_bot = {
    .name = N_("search"),
    .label = N_("Search"),
    .help = N_("Tries out thousands of ways the game could go."),
    .think = think,
    .create = create,
    .destroy = destroy,
};
