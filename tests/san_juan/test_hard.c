/* `hard`, its weights and their trainer. */
#include <glib/gstdio.h>
#include <stdatomic.h>

#include "bots/hunch.h"
#include "bots/race.h"
#include "rules/actions.h"
#include "rules/piles.h"
#include "rules/powers.h"
#include "rules/score.h"
#include "san_juan/games.h"
#include "support/check.h"
#include "train/self_play.h"

static SjJudge *shipped;
static atomic_int patience;

static bool out_of_patience(const ParlorTurn *turn)
{
    return turn->effort == 0 && atomic_fetch_sub(&patience, 1) <= 0;
}

static ParlorAction think(const SjJudge *judge, const SjState *state, int effort, int threads)
{
    SjState view = view_of(state, state->turn);
    ParlorAction legal[SJ_MAX_LEGAL];
    int count = sj_legal(&view, view.turn, legal);
    ParlorAction action = sj_race(
        judge, &(ParlorTurn){sizeof(ParlorTurn), view.turn, &view, legal, count,
                             .chance = &(ParlorChance){view.supply_pile.count}, .effort = effort,
                             .threads = threads, .must_stop = out_of_patience});
    assert_true(parlor_action_index(legal, count, action) >= 0);
    return action;
}

/* Against `medium`s. With no effort it plays its hunches. */
static double win_rate(const SjJudge *judge, int number, int effort, int games)
{
    ParlorChance chance = {(uint64_t)number + 1000};
    double wins = 0;
    for (int game = 0; game < games; game++) {
        SjState state;
        deal(&state, number, &chance);
        int seat = game % state.seats;
        while (sj_rules.to_act(&state))
            sj_apply(&state, state.turn,
                     state.turn != seat ? medium_action(&state, &sj_medium_weights)
                     : effort           ? think(judge, &state, effort, 1)
                                        : sj_hunch(judge, &state),
                     &chance, NULL);
        wins += win_share(&state, seat);
    }
    print_message("variant %2d, effort %d: wins %.3f of %d\n", number, effort, wins / games, games);
    return wins / games;
}

static void test_its_hunches_alone_beat_medium(void **unused)
{
    /* Two and four seats, with the default options and with all the others. */
    int games = MAX(scaled_count(1000), 150);
    assert_true(win_rate(shipped, 0, 0, games) > 0.55);
    assert_true(win_rate(shipped, 21, 0, games) > 0.55);
    assert_true(win_rate(shipped, 2, 0, games) > 0.28);
    /* Here they are only `medium`'s equal. */
    assert_true(win_rate(shipped, 23, 0, games) > 0.18);
}

/* On samples that the race did not see, and played to the end. */
static double gain_over(const SjState *state, ParlorAction action, ParlorAction other,
                        ParlorChance *chance)
{
    double sum = 0;
    for (int i = 0; i < 40; i++) {
        SjState sample = view_of(state, state->turn);
        sj_sample(&sample, sample.turn, chance);
        sum += sj_roll_out(shipped, &sample, NULL, action, INT_MAX, *chance) -
               sj_roll_out(shipped, &sample, NULL, other, INT_MAX, *chance);
    }
    return sum / 40;
}

static void test_the_race_picks_better_late_roles_than_the_hunch(void **unused)
{
    ParlorChance chance = {2};
    double gain = 0;
    int changed = 0;
    for (int game = 0; game < MAX(scaled_count(60), 15); game++) {
        SjState state;
        for (deal(&state, 0, &chance); sj_rules.to_act(&state);) {
            ParlorAction hunch = sj_hunch(shipped, &state), raced = hunch;
            if (state.step == SJ_STEP_ROLE && state.players[0].building_count >= SJ_FULL_TOWN - 1)
                raced = think(shipped, &state, 200, 1);
            if (raced != hunch) {
                gain += gain_over(&state, raced, hunch, &chance);
                changed++;
            }
            sj_apply(&state, state.turn, hunch, &chance, NULL);
        }
    }
    print_message("%d picks changed, for a gain of %.3f each\n", changed, gain / changed);
    assert_true(changed > 0 && gain > 0.01 * changed);
}

static void test_a_whole_state_tells_a_hunch_no_more_than_its_view(void **unused)
{
    ParlorChance chance = {3};
    for (int number = 0; number < MAX(scaled_count(240), VARIANTS); number++) {
        SjState state;
        for (deal(&state, number, &chance); sj_rules.to_act(&state);) {
            SjState view = view_of(&state, state.turn);
            assert_int_equal(sj_hunch(shipped, &state), sj_hunch(shipped, &view));
            sj_apply(&state, state.turn, mixed_action(&state, &chance), &chance, NULL);
        }
    }
}

static void test_it_answers_legally_whenever_it_is_stopped(void **unused)
{
    ParlorChance chance = {4};
    for (int number = 0; number < MAX(scaled_count(2 * VARIANTS), 12); number++) {
        SjState state;
        for (deal(&state, number, &chance); sj_rules.to_act(&state);) {
            if (parlor_chance_below(&chance, 4) == 0) {
                atomic_store(&patience, parlor_chance_below(&chance, 30));
                think(shipped, &state, 0, 1);
                assert_true(atomic_load(&patience) >= -4);
            }
            sj_apply(&state, state.turn, mixed_action(&state, &chance), &chance, NULL);
        }
    }
}

static void test_it_copes_with_the_whole_deck_in_its_hand(void **unused)
{
    ParlorChance chance = {5};
    SjState state;
    deal(&state, 9, &chance);
    SjPlayer *player = &state.players[0];
    sj_remove(&state.supply_pile, SJ_CRANE);
    player->buildings[player->building_count++] = (SjBuilding){SJ_CRANE, .good = PARLOR_NULL};
    sj_derive_working(player);
    sj_derive_scores(&state, 0);
    while (state.supply_pile.count)
        sj_push(&player->hand, sj_pop(&state.supply_pile));
    sj_apply(&state, 0, sj_role_action(SJ_BUILDER, false), &chance, NULL);
    for (int step = 0; step < 20; step++)
        sj_apply(&state, state.turn, think(shipped, &state, 10, 1), &chance, NULL);
    assert_true(player->building_count > 2);
}

static void test_threads_do_not_change_the_move(void **unused)
{
    ParlorChance chance = {6};
    SjState state;
    deal(&state, 0, &chance);
    for (int step = 0; step < MAX(scaled_count(60), 6); step++) {
        ParlorAction action = think(shipped, &state, 400, 1);
        assert_int_equal(think(shipped, &state, 400, 3), action);
        sj_apply(&state, state.turn, action, &chance, NULL);
    }
}

static void test_training_depends_on_the_seed_alone(void **unused)
{
    static SjJudge one, again, other;
    assert_true(sj_train(&one, 7, 10) && sj_train(&again, 7, 10) && sj_train(&other, 8, 10));
    assert_true(memcmp((char *)&one, (char *)&again, sizeof one) == 0);
    assert_true(memcmp((char *)&one, (char *)&other, sizeof one) != 0);
}

/* The squared error of seat 0's prospect in round 10. */
static double misjudgement(const SjJudge *judge)
{
    ParlorChance chance = {7};
    double sum = 0;
    for (int game = 0; game < 200; game++) {
        SjState state;
        float prospect = 0, rewards[SJ_MAX_SEATS];
        for (deal(&state, 0, &chance); sj_rules.to_act(&state);) {
            if (state.step == SJ_STEP_ROLE && state.round <= 10)
                prospect = sj_prospect(judge, &state, 0);
            sj_follow_hunch(NULL, &state, &chance);
        }
        sj_rewards(&state, rewards);
        sum += (prospect - rewards[0]) * (prospect - rewards[0]);
    }
    return sum;
}

static void test_training_improves_the_judge(void **unused)
{
    static SjJudge novice, student;
    assert_true(sj_train(&novice, 9, 0) && sj_train(&student, 9, MAX(scaled_count(500), 100)));
    assert_true(misjudgement(&student) < 0.95 * misjudgement(&novice));
}

static bool loads(const char *folder, const void *bytes, size_t size)
{
    g_autofree char *path = g_build_filename(folder, SJ_JUDGE_FILE, NULL);
    assert_true(g_file_set_contents_full(path, bytes, (gssize)size, 0, 0600, NULL));
    g_autofree SjJudge *judge = sj_judge_load(folder);
    g_remove(path);
    return judge != NULL;
}

static void test_damaged_weights_are_not_used(void **unused)
{
    static SjJudge copies[2];
    g_autofree char *folder = g_dir_make_tmp("poids é XXXXXX", NULL);
    copies[0] = *shipped;
    assert_null(sj_judge_load(folder));
    assert_true(loads(folder, copies, sizeof *copies));
    assert_false(loads(folder, copies, sizeof *copies - 1));
    assert_false(loads(folder, copies, sizeof *copies + 1));
    copies[0].roles.second_bias.units[3] = NAN;
    assert_false(loads(folder, copies, sizeof *copies));
    g_rmdir(folder);
}

static int load_shipped(void **unused)
{
    g_autofree char *assets =
        g_build_filename(g_getenv("PARLOR_BUILD"), "lib/parlor/plugins/san_juan", NULL);
    shipped = sj_judge_load(assets);
    return shipped == NULL;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_its_hunches_alone_beat_medium),
        cmocka_unit_test(test_the_race_picks_better_late_roles_than_the_hunch),
        cmocka_unit_test(test_a_whole_state_tells_a_hunch_no_more_than_its_view),
        cmocka_unit_test(test_it_answers_legally_whenever_it_is_stopped),
        cmocka_unit_test(test_it_copes_with_the_whole_deck_in_its_hand),
        cmocka_unit_test(test_threads_do_not_change_the_move),
        cmocka_unit_test(test_training_depends_on_the_seed_alone),
        cmocka_unit_test(test_training_improves_the_judge),
        cmocka_unit_test(test_damaged_weights_are_not_used),
    };
    int failed = cmocka_run_group_tests(tests, load_shipped, NULL);
    free(shipped);
    return failed;
}
