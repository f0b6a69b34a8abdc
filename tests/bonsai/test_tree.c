/* The fast geometry against the slow one, on random trees up to the largest. */
#include "bonsai/reference.h"
#include "rules/rules.h"
#include "support/check.h"

static Paper paper;

static void assert_same_cells(const BnTree *tree)
{
    BnGrid grid;
    bn_grid_lay_out(&grid, tree);
    BnTally tally = bn_tree_tally(tree);
    for (int kind = 0; kind < BN_KINDS; kind++) {
        BnCell fast[BN_MAX_CELLS], slow[MOST_LISTED];
        int count = paper_cells(&paper, kind, slow);
        assert_int_equal(bn_grid_cells(&grid, (BnKind)kind, fast), count);
        assert_memory_equal(fast, slow, (size_t)count * sizeof *slow);
        assert_true(count == 0 || bn_may_fit(&tally, kind));
    }
}

/* Returns the size of the smallest sets, or 0. */
static int assert_same_prunings(const BnTree *tree)
{
    static BnTree left[BN_MAX_TILES];
    BnPruning fast[BN_MAX_TILES];
    BnCell named[BN_MAX_TILES];
    BnTally tally = bn_tree_tally(tree);
    int count = paper_prunings(&paper, named, left);
    assert_int_equal(bn_tree_prunings(tree, fast), count);
    assert_true(count == 0 || bn_may_be_blocked(&tally));
    for (int i = 0; i < count; i++) {
        BnTree pruned = *tree;
        for (int removed = 0; removed < fast[i].count; removed++)
            bn_tree_remove(&pruned, fast[i].tiles[removed].cell);
        assert_true(bn_same_cell(bn_pruning_cell(&fast[i]), named[i]));
        assert_memory_equal(&pruned, &left[i], sizeof pruned);
    }
    return count ? fast[0].count : 0;
}

static BnGoalSet assert_same_goals_and_score(const BnTree *tree)
{
    static const BnState state;
    BnPlayer player = {.tree = *tree, .cards = {37, 38, 39, 40}, .card_count = 4};
    bn_derive_all(&state, &player);
    BnGoalSet met = bn_goal_set(&player.met);
    for (int color = 0; color < BN_COLORS; color++)
        for (int tier = 0; tier < BN_TIERS; tier++) {
            bool meets = paper_meets(&paper, color, tier);
            BnGoalProgress progress = bn_goal_progress(&player.tally, bn_goal(color, tier));
            assert_int_equal((met & bn_goal_bit(bn_goal(color, tier))) != 0, meets);
            assert_int_equal(progress.have >= progress.need, meets);
        }
    BnScore slow = paper_score(&paper, &state, &player);
    assert_memory_equal(&player.score, &slow, sizeof slow);
    return met;
}

/* Each tree has its own mix of kinds, and some reach for one side. */
static BnTree grow_tree(ParlorChance *chance)
{
    BnTree tree = {0};
    int wood_share = 2 + parlor_chance_below(chance, 70),
        leaf_share = 20 + parlor_chance_below(chance, 60);
    int tries = 1 + parlor_chance_below(chance, parlor_chance_below(chance, 3) ? 50 : 220);
    bool is_lanky = parlor_chance_below(chance, 2);
    paper_draw(&paper, &tree);
    for (int placed = 0, misses = 0; placed < tries && misses < 200;) {
        int kind = parlor_chance_below(chance, 100) < wood_share ? BN_WOOD
                   : parlor_chance_below(chance, 100) < leaf_share
                       ? BN_LEAF
                       : BN_FLOWER + parlor_chance_below(chance, 2);
        int back = parlor_chance_below(chance, is_lanky && misses < 12 ? MIN(tree.count + 1, 2)
                                                                       : tree.count + 1);
        BnCell base = back < tree.count ? tree.tiles[tree.count - 1 - back].cell : bn_cell(0, 0);
        BnTile tile = {bn_neighbor(base, parlor_chance_below(chance, BN_SIDES)), (uint8_t)kind};
        misses++;
        if (paper_allows(&paper, tile)) {
            bn_tree_add(&tree, tile);
            paper_draw(&paper, &tree);
            placed++;
            misses = 0;
        }
    }
    return tree;
}

static void test_random_trees_agree_with_the_reference(void **unused)
{
    ParlorChance chance = {.fast = 1};
    BnGoalSet ever_met = 0;
    int pruning_sizes[BN_SIDES + 1] = {0}, largest = 0;
    for (int i = 0; i < scaled_count(25000); i++) {
        BnTree tree = grow_tree(&chance);
        BnTile culprit;
        assert_int_equal(bn_tree_fault(&tree, &culprit), BN_FITS);
        assert_same_cells(&tree);
        pruning_sizes[assert_same_prunings(&tree)]++;
        ever_met |= assert_same_goals_and_score(&tree);
        largest = MAX(largest, tree.count);
    }
    assert_int_equal(ever_met, (1 << BN_GOALS) - 1);
    assert_int_equal(largest, BN_MAX_TILES);
    assert_true(pruning_sizes[1] > 0 && pruning_sizes[2] > 0);
}

static void test_faults_agree_with_the_reference(void **unused)
{
    ParlorChance chance = {.fast = 2};
    unsigned faults_seen = 0;
    for (int i = 0; i < scaled_count(10000); i++) {
        BnTree tree = grow_tree(&chance);
        if (tree.count == 0)
            continue;
        BnGrid grid;
        bn_grid_lay_out(&grid, &tree);
        BnTile *changed = &tree.tiles[parlor_chance_below(&chance, tree.count)], culprit;
        BnTile near = {bn_neighbor(changed->cell, parlor_chance_below(&chance, BN_SIDES)),
                       (uint8_t)parlor_chance_below(&chance, BN_KINDS)};
        BnTile far = {
            bn_cell(parlor_chance_below(&chance, 115) - 57, parlor_chance_below(&chance, 115) - 57),
            near.kind};
        assert_int_equal(bn_grid_fault(&grid, near) == BN_FITS, paper_allows(&paper, near));
        assert_int_equal(bn_grid_fault(&grid, far) == BN_FITS, paper_allows(&paper, far));

        *changed = i % 3 == 0 ? near : i % 3 == 1 ? far : (BnTile){changed->cell, near.kind};
        paper_draw(&paper, &tree);
        BnFault fault = bn_tree_fault(&tree, &culprit);
        assert_int_equal(fault == BN_FITS, paper_is_valid(&paper));
        faults_seen |= 1u << fault;
    }
    assert_int_equal(faults_seen | 1u << BN_FAULT_TOO_LARGE, (2u << BN_FAULT_CUT_OFF) - 1);
}

/* All the wood there can be in a line, from around the pot if it runs downwards. */
static BnTree longest_branch(int side)
{
    static const BnCell over_the_rim[] = {{0, -1}, {-1, -1}, {-2, -1}, {-3, 0},
                                          {-3, 1}, {-3, 2},  {-3, 3}};
    BnTree tree = {0};
    for (int i = 0; i < (side == 1 || side == 2 ? PARLOR_COUNT(over_the_rim) : 1); i++)
        bn_tree_add(&tree, (BnTile){over_the_rim[i], BN_WOOD});
    for (int kind = BN_WOOD; kind <= BN_FLOWER; kind += tree.count >= BN_MAX_WOOD)
        bn_tree_add(&tree,
                    (BnTile){bn_neighbor(tree.tiles[tree.count - 1].cell, side), (uint8_t)kind});
    return tree;
}

static void test_no_edge_can_be_reached(void **unused)
{
    for (int side = 0; side < BN_SIDES; side++) {
        BnTree tree = longest_branch(side);
        BnTile culprit;
        paper_draw(&paper, &tree);
        assert_int_equal(tree.count, BN_MAX_REACH);
        assert_int_equal(bn_tree_fault(&tree, &culprit), BN_FITS);
        assert_same_cells(&tree);
        assert_same_goals_and_score(&tree);
        tree.tiles[BN_MAX_WOOD].kind = BN_WOOD;
        assert_int_equal(bn_tree_fault(&tree, &culprit), BN_FAULT_TOO_LARGE);
    }
}

static void test_the_widest_tree_fits_its_rows(void **unused)
{
    for (int westward = 0; westward < BN_MAX_WOOD; westward++) {
        BnTree tree = {0};
        int east = BN_MAX_WOOD - 1 - westward;
        for (int q = -westward - 2; q <= east + 2; q++) {
            int beyond = MAX(MAX(-westward - q, q - east), 0);
            bn_tree_add(&tree, (BnTile){bn_cell(q, -1), (uint8_t)beyond});
        }
        paper_draw(&paper, &tree);
        assert_true(paper_is_valid(&paper));
        assert_same_cells(&tree);
        assert_same_goals_and_score(&tree);
    }
}

/* C12 */
static void test_which_cells_protrude(void **unused)
{
    static const struct {
        BnCell cell;
        BnFlank flank;
    } cases[] = {
        {{-2, -1}, BN_LEFT},     {{-1, -2}, BN_LEFT},    {{0, -4}, BN_LEFT},
        {{-2, -6}, BN_LEFT},     {{2, -8}, BN_LEFT},     {{-3, 1}, BN_LEFT},
        {{-3, 2}, BN_LEFT},      {{4, -1}, BN_RIGHT},    {{4, -2}, BN_RIGHT},
        {{5, -4}, BN_RIGHT},     {{3, 1}, BN_RIGHT},     {{2, 2}, BN_RIGHT},
        {{-1, -1}, BN_NO_FLANK}, {{3, -1}, BN_NO_FLANK}, {{3, -2}, BN_NO_FLANK},
        {{4, -4}, BN_NO_FLANK},  {{-3, 3}, BN_NO_FLANK}, {{1, 3}, BN_NO_FLANK},
    };
    for (int i = 0; i < PARLOR_COUNT(cases); i++) {
        BnCell cell = cases[i].cell;
        BnTally tally = bn_tree_tally(&(BnTree){1, {{cell, BN_WOOD}}});
        for (int flank = BN_LEFT; flank <= BN_RIGHT; flank++) {
            assert_int_equal(tally.protruding[flank], flank == (int)cases[i].flank);
            assert_int_equal(tally.below[flank], flank == (int)cases[i].flank && cell.r == 2);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_random_trees_agree_with_the_reference),
        cmocka_unit_test(test_faults_agree_with_the_reference),
        cmocka_unit_test(test_no_edge_can_be_reached),
        cmocka_unit_test(test_the_widest_tree_fits_its_rows),
        cmocka_unit_test(test_which_cells_protrude),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
