/* Undo and hints, at a table. */
#include "match/telling.h"
#include "support/games.h"
#include "table/table.h"

enum {
    TAKE,
    DONE
};

static ParlorGame *dice, *pebbles;

static void await_viewer(ParlorTable *table)
{
    for (int tries = 0; !parlor_table_awaits_viewer(table); tries++) {
        assert_true(tries < 30000);
        parlor_table_update(table, 0.1);
        for (ParlorBatch *batch; (batch = parlor_table_take_batch(table));)
            parlor_batch_destroy(batch);
        g_usleep(1000);
    }
}

static void test_an_undo_goes_back_to_the_last_real_choice(void **unused)
{
    g_autoptr(ParlorMatch) match = duel(pebbles, "greedy", NULL);
    play_text(match, 0, "take");
    assert_false(parlor_match_may_undo(match, 0));
    g_autofree void *before = g_memdup2(match->play->state, pebbles->rules.state_bytes);
    play_text(match, 0, "done");
    play_text(match, 1, "take");
    assert_false(parlor_match_may_undo(match, 1));
    assert_true(parlor_match_may_undo(match, 0));
    parlor_match_undo(match, 0);
    assert_int_equal(match->record->moves->len, 1);
    assert_memory_equal(before, match->play->state, pebbles->rules.state_bytes);
    assert_false(parlor_match_may_undo(match, 0));
}

static void test_an_undo_never_passes_what_gives_a_secret_away(void **unused)
{
    g_autoptr(ParlorMatch) match = duel(dice, "easy", "boosters=false");
    g_autofree void *dealt = g_memdup2(match->play->state, dice->rules.state_bytes);
    play_text(match, 0, "bid 2 2");
    parlor_match_undo(match, 0);
    assert_memory_equal(dealt, match->play->state, dice->rules.state_bytes);

    play_text(match, 0, "bid 2 3");
    play_text(match, 1, "bid 3 3");
    assert_false(parlor_match_may_undo(match, 0));
    play_text(match, 0, "challenge");
    parlor_match_undo(match, 0);
    assert_int_equal(match->record->moves->len, 3);
}

static void test_chance_goes_on_as_if_the_undone_step_had_never_been(void **unused)
{
    g_autoptr(ParlorMatch) undone = duel(dice, "easy", "boosters=false");
    g_autoptr(ParlorMatch) straight = duel(dice, "easy", "boosters=false");
    play_text(undone, 0, "bid 5 5");
    parlor_match_undo(undone, 0);
    ParlorMatch *both[] = {undone, straight};
    for (int i = 0; i < PARLOR_COUNT(both); i++) {
        play_text(both[i], 0, "bid 2 2");
        play_text(both[i], 1, "challenge");
    }
    assert_memory_equal(undone->play->state, straight->play->state, dice->rules.state_bytes);
    assert_int_equal(parlor_play_history(undone->play, 0).count,
                     parlor_play_history(straight->play, 0).count);
}

static void assert_stored_moves(const char *path, const ParlorRecord *expected)
{
    ParlorError error;
    ParlorStore *store = parlor_store_create(path);
    g_autoptr(GPtrArray) stored = parlor_store_list(store, true, -1, &error);
    assert_int_equal(stored->len, 1);
    const ParlorStoredMatch *entry = stored->pdata[0];
    g_autoptr(ParlorRecord) record = parlor_store_load(store, entry->mark.id, &error);
    assert_int_equal(record->moves->len, expected->moves->len);
    for (guint i = 0; i < record->moves->len; i++)
        assert_string_equal(move_text(record, i), move_text(expected, i));
    parlor_store_destroy(store);
}

static void test_an_undo_is_saved_and_so_is_the_play_after_it(void **unused)
{
    char *path = scratch_database();
    ParlorArchive archive = parlor_archive_open(path, (ParlorWaker){0});
    ParlorMatch *match = duel(pebbles, "greedy", "pile=30");
    ParlorTable *table = parlor_table_create(&(ParlorTableDesc){match, &archive});
    parlor_table_submit(table, (const ParlorAction[]){TAKE, DONE}, 2);
    await_viewer(table);
    assert_int_equal(match->record->moves->len, 6);
    parlor_table_undo(table);
    await_viewer(table);
    assert_int_equal(match->record->moves->len, 1);
    assert_stored_moves(path, match->record);

    parlor_table_submit(table, (const ParlorAction[]){TAKE}, 1);
    await_viewer(table);
    assert_string_equal(move_text(match->record, 1), "take");
    assert_stored_moves(path, match->record);
    parlor_table_destroy(table);
    parlor_archive_close(&archive);
    remove_scratch_database(path);
}

static const ParlorHint *await_hint(ParlorTable *table)
{
    await_viewer(table);
    parlor_table_want_hint(table, true);
    for (int tries = 0; !parlor_table_hint(table); tries++) {
        assert_true(tries < 30000);
        g_usleep(1000);
    }
    return parlor_table_hint(table);
}

static void test_a_hint_is_a_whole_turn_and_plays_nothing(void **unused)
{
    ParlorMatch *match = duel(pebbles, "greedy", "pile=6");
    ParlorTable *table = parlor_table_create(&(ParlorTableDesc){match, .limits.effort = 2000});
    const ParlorHint *hint = await_hint(table);
    g_autofree char *advice =
        parlor_tell_steps(match, match->play->state, 0, hint->steps, hint->count);
    assert_string_equal(advice, "take\ntake\ndone"); /* leaving four is the only way to win */
    assert_int_equal(match->record->moves->len, 0);

    parlor_table_submit(table, (const ParlorAction[]){TAKE}, 1);
    await_viewer(table);
    assert_false(parlor_table_wants_hint(table));
    parlor_table_destroy(table);
}

int main(void)
{
    dice = load_game(LIARS_DICE);
    pebbles = load_game(PEBBLES);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_undo_goes_back_to_the_last_real_choice),
        cmocka_unit_test(test_an_undo_never_passes_what_gives_a_secret_away),
        cmocka_unit_test(test_chance_goes_on_as_if_the_undone_step_had_never_been),
        cmocka_unit_test(test_an_undo_is_saved_and_so_is_the_play_after_it),
        cmocka_unit_test(test_a_hint_is_a_whole_turn_and_plays_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
