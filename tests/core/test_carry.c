/* Matches that are carried over to another build of their rules. */
#include "match/carry.h"
#include "support/games.h"

static ParlorCarried carry(const ParlorGame *game, const ParlorMatch *match)
{
    ParlorCarried carried;
    assert_true(parlor_match_carry(game, match->record, &carried, &(ParlorError){0}));
    return carried;
}

static void test_it_stops_at_the_first_action_that_is_no_longer_legal(void **unused)
{
    (void)unused;
    ParlorGame *old = load_game("tests/plugins/plain/noughts.so"),
               *fresh = load_game("tests/plugins/plain/noughts_no_centre.so");
    const ParlorAction centre = 4, others[] = {0, 1, 2, 6, 7};
    for (int before = 0; before <= PARLOR_COUNT(others); before++) {
        g_autoptr(ParlorMatch) match = duel(old, "first", NULL);
        for (int i = 0; i <= PARLOR_COUNT(others); i++)
            assert_true(parlor_match_act(
                match, i % 2, i == before ? centre : others[i - (i > before)], &(ParlorError){0}));
        ParlorCarried carried = carry(fresh, match);
        assert_int_equal(carried.kept, before);
        assert_says(carried.cut.text, "“mark 5” is not a legal action");
        assert_says(carried.option.text, "chalk");
        parlor_match_destroy(carried.match);
    }
    parlor_game_unload(old);
    parlor_game_unload(fresh);
}

static void test_it_plays_by_the_latest_rules_and_stays_conceded(void **unused)
{
    (void)unused;
    ParlorGame *game = load_game(PEBBLES), newer = *game;
    ParlorMatch *match = duel(game, "random", "pile=20");
    assert_true(parlor_match_act(match, 0, 0, &(ParlorError){0}));
    parlor_match_concede(match, parlor_seat_bit(0));
    newer.plugin.rules_version++;
    ParlorCarried carried = carry(&newer, match);
    assert_string_equal(carried.cut.text, "");
    assert_int_equal(carried.match->play->setup.rules_version, newer.plugin.rules_version);
    assert_memory_equal(carried.match->play->state, match->play->state, game->rules.state_bytes);
    assert_true(carried.match->record->finished);
    parlor_match_destroy(carried.match);
    parlor_match_destroy(match);
    parlor_game_unload(game);
}

static ParlorPace end_early(const void *state)
{
    return *(const float *)state < 30 ? PARLOR_PACE_PLAYING : PARLOR_PACE_OVER;
}

static void test_ticks_are_played_as_far_as_they_can_be(void **unused)
{
    (void)unused;
    ParlorGame *game = load_game(TUG), shorter = *game, rewired = *game;
    ParlorMatch *match = duel(game, "random", NULL);
    for (int tick = 0; tick < 100; tick++) {
        ParlorInputs inputs = {0};
        parlor_control_store(game->realtime.controls, &inputs, 1);
        assert_true(parlor_match_step(match, &inputs, &(ParlorError){0}));
    }
    shorter.realtime.pace = end_early;
    rewired.realtime.controls++;
    const struct {
        const ParlorGame *build;
        int kept;
        const char *cut;
    } cases[] = {{game, 100, ""}, {&shorter, 30, "over after 30"}, {&rewired, 0, "controls"}};
    for (int i = 0; i < PARLOR_COUNT(cases); i++) {
        ParlorCarried carried = carry(cases[i].build, match);
        assert_int_equal(carried.kept, cases[i].kept);
        assert_says(carried.cut.text, cases[i].cut);
        assert_int_equal(!*carried.cut.text, !*cases[i].cut);
        assert_near(*(const float *)carried.match->play->state, cases[i].kept, 0);
        parlor_match_destroy(carried.match);
    }
    parlor_match_destroy(match);
    parlor_game_unload(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_stops_at_the_first_action_that_is_no_longer_legal),
        cmocka_unit_test(test_it_plays_by_the_latest_rules_and_stays_conceded),
        cmocka_unit_test(test_ticks_are_played_as_far_as_they_can_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
