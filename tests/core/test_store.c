#include "store/store.h"
#include "support/games.h"

static ParlorGame *game;

static void play_legal(ParlorMatch *match, int index)
{
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    ParlorError error;
    int seat = parlor_seats_first(parlor_match_to_act(match));
    assert_true(index < parlor_play_legal(match->play, seat, legal));
    assert_true(parlor_match_act(match, seat, legal[index], &error));
}

static void assert_stored(ParlorStore *store, ParlorSaveMark mark, const ParlorMatch *match)
{
    ParlorError error;
    g_autoptr(ParlorRecord) record = parlor_store_load(store, mark.id, &error);
    assert_non_null(record);
    g_autoptr(ParlorMatch) restored = parlor_match_restore(game, record, &error);
    assert_non_null(restored);
    assert_memory_equal(restored->play->state, match->play->state, game->rules.state_bytes);
    assert_string_equal(record->seats[0].name, match->record->seats[0].name);
    assert_int_equal(record->finished, match->record->finished);
}

static void test_a_match_comes_back_after_every_action(void **unused)
{
    char *path = scratch_database();
    ParlorStore *writer = parlor_store_create(path), *reader = parlor_store_create(path);
    g_autoptr(ParlorMatch) match = duel(game, "easy", "dice=2");
    g_strlcpy(match->record->seats[0].name, "Zoë'); DROP TABLE matches; --\"", PARLOR_NAME_BYTES);
    ParlorSaveMark mark = {0};
    ParlorError error;
    while (!match->record->finished) {
        play_legal(match, 0);
        assert_true(parlor_store_save(writer, &mark, match->record, &error));
        assert_stored(reader, mark, match);
    }
    g_autoptr(GPtrArray) all = parlor_store_list(reader, false, -1, &error);
    g_autoptr(GPtrArray) unfinished = parlor_store_list(reader, true, -1, &error);
    assert_int_equal(all->len, 1);
    assert_int_equal(unfinished->len, 0);
    parlor_store_destroy(reader);
    parlor_store_destroy(writer);
    remove_scratch_database(path);
}

static void test_one_match_continued_twice_becomes_two(void **unused)
{
    char *path = scratch_database();
    ParlorStore *store = parlor_store_create(path);
    g_autoptr(ParlorMatch) first = duel(game, "easy", NULL);
    g_autoptr(ParlorMatch) second = duel(game, "easy", NULL);
    ParlorSaveMark first_mark = {0};
    ParlorError error;
    assert_true(parlor_store_save(store, &first_mark, first->record, &error));
    ParlorSaveMark second_mark = first_mark;
    play_legal(first, 0);
    play_legal(second, 1);
    assert_true(parlor_store_save(store, &first_mark, first->record, &error));
    assert_true(parlor_store_save(store, &second_mark, second->record, &error));
    assert_int_not_equal(first_mark.id, second_mark.id);
    assert_stored(store, first_mark, first);
    assert_stored(store, second_mark, second);
    parlor_store_destroy(store);
    remove_scratch_database(path);
}

static void test_saving_catches_up_once_a_fault_is_mended(void **unused)
{
    char *path = scratch_database();
    ParlorStore *store = parlor_store_create(path);
    g_autoptr(ParlorMatch) match = duel(game, "easy", NULL);
    ParlorSaveMark mark = {0};
    ParlorError error;
    assert_true(
        g_file_set_contents(path, "this is no database, however long it goes on", -1, NULL));
    play_legal(match, 0);
    assert_false(parlor_store_save(store, &mark, match->record, &error));
    assert_says(error.text, path);
    g_unlink(path);
    play_legal(match, 0);
    assert_true(parlor_store_save(store, &mark, match->record, &error));
    assert_stored(store, mark, match);
    parlor_store_destroy(store);
    remove_scratch_database(path);
}

int main(void)
{
    game = load_game(LIARS_DICE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_match_comes_back_after_every_action),
        cmocka_unit_test(test_one_match_continued_twice_becomes_two),
        cmocka_unit_test(test_saving_catches_up_once_a_fault_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
