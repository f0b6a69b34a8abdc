/* The bot `search`, on a lock that opens to one combination, a digit at a time. */
#include <stdatomic.h>

#include "bots/search_tree.h"
#include "bots/types.h"
#include "support/check.h"

typedef struct Lock {
    int32_t digits, width, entered, right;
    int32_t stuck; /* a secret: if not 0, that wrong digit cannot be entered after the first step */
    bool sticks;
} Lock;

static atomic_int samples, clock_reads_left;

static ParlorAction right_digit(const Lock *lock)
{
    return (7 * lock->entered + 5) % lock->width;
}

static ParlorSeats to_act(const void *view)
{
    const Lock *lock = view;
    return lock->entered < lock->digits;
}

static int legal(const void *view, int seat, ParlorAction *actions)
{
    const Lock *lock = view;
    int count = 0;
    for (int digit = 0; digit < lock->width; digit++)
        if (!lock->entered || digit != lock->stuck - 1 || digit == right_digit(lock))
            actions[count++] = digit;
    return count;
}

static ParlorStep apply(void *state, int seat, ParlorAction action, ParlorChance *chance,
                        ParlorEvents *events)
{
    Lock *lock = state;
    if (action < 0 || action >= lock->width ||
        (lock->entered && action == lock->stuck - 1 && action != right_digit(lock)))
        g_error("%d is not legal", action);
    lock->right += action == right_digit(lock);
    lock->entered++;
    return PARLOR_STEP_CONTINUES;
}

/* Seat 1 wins unless the lock opens. */
static int score(const void *view, int seat)
{
    const Lock *lock = view;
    return (lock->right == lock->digits) == (seat == 0);
}

static void hide(void *copy, int seat)
{
    ((Lock *)copy)->stuck = 0;
}

static void sample(void *view, int seat, ParlorChance *chance)
{
    Lock *lock = view;
    lock->stuck = lock->sticks ? 1 + parlor_chance_below(chance, lock->width) : 0;
    samples++;
}

static const ParlorTurnRules rules = {.state_bytes = sizeof(Lock),
                                      .to_act = to_act,
                                      .legal = legal,
                                      .apply = apply,
                                      .score = score,
                                      .hide = hide,
                                      .sample = sample};

static bool must_stop(const ParlorTurn *turn)
{
    return !turn->effort && --clock_reads_left <= 0;
}

static ParlorTurn turn_at(const Lock *lock, ParlorChance *chance, int effort, int threads)
{
    static ParlorAction actions[PARLOR_MAX_ACTIONS];
    return (ParlorTurn){.view = lock,
                        .legal = actions,
                        .legal_count = legal(lock, 0, actions),
                        .chance = chance,
                        .effort = effort,
                        .threads = threads,
                        .must_stop = must_stop};
}

static void *create_bot(void)
{
    return parlor_search_bot.create(
        &(ParlorBotSetup){.rules = &rules, .game = &(ParlorSetup){.seats = 2}});
}

static ParlorAction ask(void *bot, const Lock *lock, uint64_t seed, int effort, int threads)
{
    ParlorChance chance = {seed};
    ParlorTurn turn = turn_at(lock, &chance, effort, threads);
    return parlor_search_bot.think(bot, &turn);
}

static ParlorAction ask_afresh(const Lock *lock, uint64_t seed, int effort, int threads)
{
    void *bot = create_bot();
    ParlorAction action = ask(bot, lock, seed, effort, threads);
    parlor_search_bot.destroy(bot);
    return action;
}

static void test_it_finds_the_way_whether_or_not_the_legal_lists_vary(void **unused)
{
    for (int seed = 0; seed < 8; seed++) {
        Lock lock = {.digits = 3, .width = 9, .sticks = seed % 2};
        assert_int_equal(ask_afresh(&lock, seed, 6000, 1 + seed / 4), right_digit(&lock));
    }
}

static void test_threads_share_the_effort_and_repeat_their_answer(void **unused)
{
    Lock lock = {.digits = 6, .width = 50};
    for (int threads = 1; threads <= 5; threads++)
        for (int effort = 1; effort < 200; effort += 33) {
            samples = 0;
            ParlorAction action = ask_afresh(&lock, effort, effort, threads);
            /* One more is for seeing whether the turn goes on. */
            assert_int_equal(samples, effort + 1);
            assert_int_equal(ask_afresh(&lock, effort, effort, threads), action);
        }
}

/* The first step has time to find the combination, and the others have next to none. */
static bool opens_in_a_hurry(uint64_t seed, bool same_bot, int threads)
{
    Lock lock = {.digits = 3, .width = 24};
    void *bot = create_bot();
    for (clock_reads_left = 1500 * threads; to_act(&lock); clock_reads_left = 0)
        apply(&lock, 0,
              same_bot || !lock.entered ? ask(bot, &lock, seed, 0, threads)
                                        : ask_afresh(&lock, seed, 0, threads),
              NULL, NULL);
    parlor_search_bot.destroy(bot);
    return score(&lock, 0);
}

static void test_the_steps_of_a_turn_build_on_each_other(void **unused)
{
    int opened_afresh = 0;
    for (int seed = 0; seed < 4; seed++) {
        assert_true(opens_in_a_hurry(seed, true, 1 + seed % 2));
        opened_afresh += opens_in_a_hurry(seed, false, 1);
    }
    assert_true(opened_afresh < 3);
}

static void test_a_fixed_effort_or_another_position_starts_afresh(void **unused)
{
    for (int effort = 0; effort <= 3; effort += 3) {
        Lock lock = {.digits = 3, .width = 24};
        void *bot = create_bot();
        clock_reads_left = 1500;
        apply(&lock, 0, ask(bot, &lock, 1, 0, 1), NULL, NULL);
        lock.digits += !effort;
        assert_int_equal(ask(bot, &lock, 2, effort, 1), ask_afresh(&lock, 2, effort, 1));
        parlor_search_bot.destroy(bot);
    }
}

static void test_a_full_tree_goes_on_searching(void **unused)
{
    for (int sticks = 0; sticks < 2; sticks++) {
        Lock lock = {.digits = 4, .width = 200, .sticks = sticks};
        ParlorTree *tree = parlor_tree_create(&rules, 2, 1);
        ParlorTurn turn = turn_at(&lock, NULL, 1, 1);
        parlor_tree_grow(tree, &turn, 1, 15000);
        const ParlorNode *root = parlor_tree_root(tree);
        int with_child = 0;
        for (int edge = 0; edge < root->count; edge++)
            with_child += root->edges[edge].child != NULL;
        assert_int_equal(root->visits, 15000);
        assert_in_range(with_child, 1, root->count - 1);
        parlor_tree_destroy(tree);
    }
}

static void test_wide_and_plain_instructions_find_the_same_highest_bound(void **unused)
{
    static const ParlorAction actions[PARLOR_MAX_ACTIONS];
    ParlorChance chance = {1};
    ParlorPool pool = {.most_blocks = 1};
    for (int count = 1; count <= PARLOR_MAX_ACTIONS; count += count < 128 ? 1 : 128) {
        parlor_pool_reset(&pool);
        ParlorNode *node = parlor_node_create(&pool, 0, actions, count);
        float highest = 0;
        for (int edge = 0; edge < count; edge++) {
            for (int visits = parlor_chance_below(&chance, 9); visits >= 0; visits--)
                parlor_node_reward(node, edge, parlor_chance_between(&chance, 0, 1));
            highest = fmaxf(highest, node->means[edge] + node->spreads[edge]);
        }
        int edge = parlor_node_highest(node, 1);
        assert_int_equal(edge, parlor_node_highest_portably(node, 1));
        assert_near(node->means[edge] + node->spreads[edge], highest, 0.001);
    }
    parlor_pool_free(&pool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_finds_the_way_whether_or_not_the_legal_lists_vary),
        cmocka_unit_test(test_threads_share_the_effort_and_repeat_their_answer),
        cmocka_unit_test(test_the_steps_of_a_turn_build_on_each_other),
        cmocka_unit_test(test_a_fixed_effort_or_another_position_starts_afresh),
        cmocka_unit_test(test_a_full_tree_goes_on_searching),
        cmocka_unit_test(test_wide_and_plain_instructions_find_the_same_highest_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
