/* Clocks, stand-ins and saving, with time that the test hands out. */
#include "support/games.h"
#include "table/table.h"

static ParlorGame *dice, *pebbles;

static ParlorTable *sit_down(ParlorMatch *match)
{
    ParlorTable *table = parlor_table_create(&(ParlorTableDesc){match, .hold_seconds = 0.6});
    parlor_table_update(table, 0);
    return table;
}

static void drop_batches(ParlorTable *table)
{
    for (ParlorBatch *batch; (batch = parlor_table_take_batch(table));)
        parlor_batch_destroy(batch);
}

/* Lets the bots' threads work, with no time passing, until the match has that many moves. */
static void await_moves(ParlorTable *table, const ParlorMatch *match, guint moves)
{
    for (int tries = 0; match->record->moves->len < moves; tries++) {
        assert_true(tries < 30000);
        parlor_table_update(table, 0);
        g_usleep(1000);
    }
    parlor_table_update(table, 0);
    drop_batches(table);
    assert_int_equal(match->record->moves->len, moves);
}

static void test_the_clock_starts_after_the_roll_and_a_stand_in_moves(void **unused)
{
    ParlorMatch *match = duel(dice, "easy", "boosters=false");
    ParlorTable *table = sit_down(match);
    parlor_table_update(table, match->showing);
    assert_near(parlor_match_time_left(match, 0), 30, 1e-9);
    parlor_table_update(table, 29.5);
    await_moves(table, match, 0);
    assert_true(parlor_table_awaits_viewer(table));
    assert_near(parlor_table_sleep_seconds(table), 0.5, 1e-9);

    ParlorBot *medium =
        parlor_bot_create(parlor_usual_bot(dice), match->play, 0, (ParlorBotLimits){0});
    parlor_bot_prepare(medium, match->play);
    char expected[PARLOR_ACTION_TEXT];
    dice->rules.write_action(parlor_bot_think(medium, &(ParlorChance){0}, NULL).action, expected);
    parlor_bot_destroy(medium);
    parlor_table_update(table, 0.5);
    assert_false(parlor_table_awaits_viewer(table));
    await_moves(table, match, 1);
    assert_string_equal(move_text(match->record, 0), expected);
    g_autofree char *notice = parlor_table_take_notice(table);
    assert_says(notice, "Time ran out");
    parlor_table_destroy(table);
}

static void test_a_bot_is_held_back_and_its_pick_leaves_the_clock_running(void **unused)
{
    ParlorMatch *match = duel(dice, "easy", NULL);
    ParlorTable *table = sit_down(match);
    parlor_table_update(table, match->showing + 0.5);
    g_usleep(50000);
    await_moves(table, match, 0);
    parlor_table_update(table, 0.2);
    await_moves(table, match, 1);
    assert_near(parlor_match_time_left(match, 0), 29.3, 1e-9);
    parlor_table_update(table, 30);
    await_moves(table, match, 2);
    assert_true(g_str_has_prefix(move_text(match->record, 1), "boost "));
    assert_near(parlor_match_time_left(match, 0), 30, 1e-9);
    parlor_table_destroy(table);
}

static void test_with_no_timer_a_person_may_think_for_ever(void **unused)
{
    ParlorMatch *match = duel(dice, "easy", "timer=0");
    ParlorTable *table = sit_down(match);
    parlor_table_update(table, 1e6);
    await_moves(table, match, 1);
    assert_true(parlor_table_awaits_viewer(table));
    assert_true(isinf(parlor_table_sleep_seconds(table)));
    parlor_table_destroy(table);
}

static void test_steps_are_previewed_and_submitted_as_one(void **unused)
{
    enum {
        TAKE,
        DONE
    };
    ParlorMatch *match = duel(pebbles, "cheat", NULL);
    g_autofree void *view = g_memdup2(match->play->state, pebbles->rules.state_bytes);
    assert_false(parlor_game_preview(pebbles, view, 0, DONE));
    assert_true(parlor_game_preview(pebbles, view, 0, TAKE) &&
                parlor_game_preview(pebbles, view, 0, DONE));
    ParlorTable *table = sit_down(match);
    parlor_table_submit(table, (const ParlorAction[]){TAKE, DONE, TAKE}, 3);
    await_moves(table, match, 2);
    assert_memory_equal(view, match->play->state, pebbles->rules.state_bytes);

    /* The bot's illegal move costs it its seat, not the person their game. */
    parlor_table_hurry(table);
    await_moves(table, match, 3);
    g_autofree char *notice = parlor_table_take_notice(table);
    assert_says(notice, "not legal");
    assert_int_equal(match->moves_made[0], 2);
    parlor_table_destroy(table);
}

static void test_a_challenge_cannot_be_previewed(void **unused)
{
    g_autoptr(ParlorMatch) match = duel(dice, "easy", "boosters=false");
    g_autofree void *view = g_malloc(dice->rules.state_bytes);
    ParlorAction bid = 0, challenge = 0;
    ParlorError error;
    assert_true(parlor_game_read_action(dice, match->play->state, 0, "bid 2 2", &bid, &error));
    assert_true(parlor_match_act(match, 0, bid, &error));
    parlor_game_view(dice, match->play->state, 1, view);
    assert_true(parlor_game_read_action(dice, view, 1, "challenge", &challenge, &error));
    assert_false(parlor_game_preview(dice, view, 1, challenge));
    assert_true(parlor_game_preview(dice, view, 1, bid + 1));
}

static void block_until_set(void *flag)
{
    while (!atomic_load((atomic_bool *)flag))
        g_usleep(100);
}

static void test_nothing_is_shown_before_it_is_saved(void **unused)
{
    char *path = scratch_database();
    ParlorArchive archive = parlor_archive_open(path, (ParlorWaker){0});
    ParlorJob slow_disk = {0};
    atomic_bool released = false;
    parlor_worker_submit(archive.worker, &slow_disk, block_until_set, &released);
    ParlorTable *table =
        parlor_table_create(&(ParlorTableDesc){duel(dice, "easy", NULL), &archive});
    parlor_table_update(table, 100);
    assert_null(parlor_table_take_batch(table));
    assert_false(parlor_table_awaits_viewer(table));

    atomic_store(&released, true);
    ParlorBatch *batch = NULL;
    while (!(batch = parlor_table_take_batch(table)))
        parlor_table_update(table, 0);
    ParlorError error;
    ParlorStore *other = parlor_store_create(path);
    g_autoptr(GPtrArray) stored = parlor_store_list(other, true, -1, &error);
    assert_int_equal(stored->len, 1);
    parlor_store_destroy(other);
    parlor_batch_destroy(batch);
    parlor_table_destroy(table);
    parlor_archive_close(&archive);
    remove_scratch_database(path);
}

int main(void)
{
    dice = load_game(LIARS_DICE);
    pebbles = load_game(PEBBLES);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_clock_starts_after_the_roll_and_a_stand_in_moves),
        cmocka_unit_test(test_a_bot_is_held_back_and_its_pick_leaves_the_clock_running),
        cmocka_unit_test(test_with_no_timer_a_person_may_think_for_ever),
        cmocka_unit_test(test_steps_are_previewed_and_submitted_as_one),
        cmocka_unit_test(test_a_challenge_cannot_be_previewed),
        cmocka_unit_test(test_nothing_is_shown_before_it_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
