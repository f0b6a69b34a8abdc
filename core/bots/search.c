/* The bot `search`. Each thread grows a tree of its own, and their roots vote. So the threads share
   nothing, and at a fixed effort the result does not depend on how they were scheduled. */
#include <string.h>

#include "bots/search_tree.h"
#include "bots/types.h"

enum {
    MOST_MEGABYTES = 256 /* of all trees together */
};

typedef struct Grower {
    ParlorTree *tree;
    GThread *thread;
    const ParlorTurn *turn;
    uint64_t seed;
    int iterations;
} Grower;

typedef struct Search {
    const ParlorTurnRules *rules;
    int seats, grower_count;
    Grower *growers;
    void *next_view; /* what the trees' roots stand for, if `goes_on` */
    bool goes_on;
} Search;

static void *create(const ParlorBotSetup *setup)
{
    Search *search = g_new0(Search, 1);
    search->rules = setup->rules;
    search->seats = setup->game->seats;
    search->next_view = g_malloc(setup->rules->state_bytes);
    return search;
}

static void destroy(void *bot)
{
    Search *search = bot;
    for (int i = 0; i < search->grower_count; i++)
        parlor_tree_destroy(search->growers[i].tree);
    g_free(search->growers);
    g_free(search->next_view);
    g_free(search);
}

static void add_growers(Search *search, int count)
{
    if (count <= search->grower_count)
        return;
    search->growers = g_renew(Grower, search->growers, (size_t)count);
    int megabytes = CLAMP(MOST_MEGABYTES / count, 1, PARLOR_POOL_BLOCKS);
    while (search->grower_count < count)
        search->growers[search->grower_count++] =
            (Grower){parlor_tree_create(search->rules, search->seats, megabytes)};
}

static gpointer grow(gpointer data)
{
    const Grower *grower = data;
    parlor_tree_grow(grower->tree, grower->turn, grower->seed, grower->iterations);
    return NULL;
}

static void grow_all(Search *search, const ParlorTurn *turn, int count)
{
    for (int i = 0; i < count; i++) {
        Grower *grower = &search->growers[i];
        grower->turn = turn;
        grower->seed = (uint64_t)parlor_chance_bits(turn->chance) << 32;
        grower->seed |= parlor_chance_bits(turn->chance);
        grower->iterations = turn->effort > 0 ? (turn->effort + i) / count : INT32_MAX;
        grower->thread = i > 0 ? g_thread_try_new("search", grow, grower, NULL) : NULL;
    }
    /* The first, and any that the system has no thread for. */
    for (int i = 0; i < count; i++)
        if (!search->growers[i].thread)
            grow(&search->growers[i]);
    for (int i = 0; i < count; i++)
        if (search->growers[i].thread)
            g_thread_join(search->growers[i].thread);
}

/* The action with the most visits, and of those the best. */
static ParlorAction vote(const Search *search, const ParlorTurn *turn, int count)
{
    int best = 0;
    double most_visits = 0, best_reward = 0;
    for (int edge = 0; edge < turn->legal_count; edge++) {
        double visits = 0, reward = 0;
        for (int i = 0; i < count; i++) {
            const ParlorNode *root = parlor_tree_root(search->growers[i].tree);
            visits += root->edges[edge].visits;
            reward += root->edges[edge].visits * (double)root->means[edge];
        }
        if (visits > most_visits || (visits == most_visits && reward > best_reward)) {
            best = edge;
            most_visits = visits;
            best_reward = reward;
        }
    }
    return turn->legal[best];
}

/* If the seat's turn goes on and it learns nothing, what was found below the action still holds. */
static void keep_work(Search *search, const ParlorTurn *turn, ParlorAction action)
{
    const ParlorTurnRules *rules = search->rules;
    ParlorChance chance = {0};
    memcpy(search->next_view, turn->view, rules->state_bytes);
    if (rules->sample)
        rules->sample(search->next_view, turn->seat, &chance);
    ParlorStep step = rules->apply(search->next_view, turn->seat, action, &chance, NULL);
    if (rules->hide)
        rules->hide(search->next_view, turn->seat);
    search->goes_on = (step & PARLOR_STEP_CONTINUES) && !(step & PARLOR_STEP_REVEALED);
    for (int i = 0; i < search->grower_count; i++)
        parlor_tree_advance(search->growers[i].tree, action);
}

static ParlorAction think(void *bot, const ParlorTurn *turn)
{
    Search *search = bot;
    /* At a fixed effort a move depends on the position alone, so a resumed match repeats it. */
    if (turn->effort > 0 || !search->goes_on ||
        memcmp(search->next_view, turn->view, search->rules->state_bytes) != 0)
        for (int i = 0; i < search->grower_count; i++)
            parlor_tree_clear(search->growers[i].tree);

    ParlorAction action = turn->legal[0];
    if (turn->legal_count > 1) {
        int count = CLAMP(turn->threads, 1, turn->effort > 0 ? turn->effort : INT32_MAX);
        add_growers(search, count);
        grow_all(search, turn, count);
        action = vote(search, turn, count);
    }
    keep_work(search, turn, action);
    return action;
}

const ParlorBotType parlor_search_bot = {
    .name = N_("search"),
    .label = N_("Search"),
    .help = N_("Tries out thousands of ways the game could go."),
    .think = think,
    .create = create,
    .destroy = destroy,
};
