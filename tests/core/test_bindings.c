/* Bindings, and the settings that keep them. */
#include <sqlite3.h>

#include "stage/host.h"
#include "support/games.h"

enum {
    FORWARD,
    REVERSE,
    LEFT,
    RIGHT
};
static ParlorGame *soccar;

static void push(ParlorHeld *held, int pad, const char *key, float amount)
{
    held->gamepad_count = MAX(held->gamepad_count, pad + 1);
    held->gamepads[pad].amounts[parlor_key_named(key) - PARLOR_FIRST_PAD_KEY] = amount;
}

static void test_every_default_names_a_key(void **unused)
{
    for (const ParlorBinding *binding = soccar->plugin.bindings; binding->name; binding++) {
        assert_in_range(parlor_key_named(binding->key), 1, PARLOR_FIRST_PAD_KEY - 1);
        assert_true(!binding->second_key || parlor_key_named(binding->second_key));
        assert_true(!binding->gamepad ||
                    parlor_key_named(binding->gamepad) >= PARLOR_FIRST_PAD_KEY);
    }
}

static void test_a_stick_is_analogue_past_its_dead_zone(void **unused)
{
    ParlorHeld held = {0};
    ParlorSettings *settings = parlor_settings_create(NULL);
    ParlorBindings bindings = parlor_bindings_load(soccar, settings, &held);
    parlor_bindings_set_dead_zone(&bindings, 20);
    const float cases[][2] = {{0.19f, 0}, {0.6f, 0.5f}, {1, 1}};
    for (int i = 0; i < PARLOR_COUNT(cases); i++) {
        push(&held, 0, "stick_right", cases[i][0]);
        assert_near(parlor_bindings_press(&bindings, 0, 1, RIGHT).amount, cases[i][1], 1e-6);
    }
    push(&held, 0, "stick_right", 0.1f);
    push(&held, 0, "stick_up", 0.995f);
    assert_near(parlor_bindings_press(&bindings, 0, 1, RIGHT).amount, 0.1, 1e-3);
    parlor_settings_destroy(settings);
}

static void test_two_people_share_the_devices(void **unused)
{
    ParlorHeld held = {0};
    ParlorSettings *settings = parlor_settings_create(NULL);
    ParlorBindings bindings = parlor_bindings_load(soccar, settings, &held);
    held.down[parlor_key_named("left")] = true;
    push(&held, 0, "pad_rt", 1);
    for (int person = 0; person < 2; person++) {
        assert_near(parlor_bindings_press(&bindings, person, 2, LEFT).amount, person, 0);
        assert_near(parlor_bindings_press(&bindings, person, 2, FORWARD).amount, person, 0);
    }
    push(&held, 1, "pad_lt", 1);
    for (int person = 0; person < 2; person++) {
        assert_near(parlor_bindings_press(&bindings, person, 2, FORWARD).amount, !person, 0);
        assert_near(parlor_bindings_press(&bindings, person, 2, REVERSE).amount, person, 0);
    }
    assert_near(parlor_bindings_press(&bindings, 0, 1, LEFT).amount, 1, 0);
    parlor_settings_destroy(settings);
}

static void run_sql(const char *path, const char *statements)
{
    sqlite3 *database = NULL;
    sqlite3_open(path, &database);
    assert_int_equal(sqlite3_exec(database, statements, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

static void test_bindings_are_kept_and_nonsense_gives_the_default(void **unused)
{
    char *path = scratch_database();
    ParlorArchive archive = parlor_archive_open(path, (ParlorWaker){0});
    ParlorSettings *settings = parlor_settings_create(&archive);
    ParlorBindings bindings = parlor_bindings_load(soccar, settings, &(ParlorHeld){0});
    for (int binding = FORWARD; binding <= LEFT; binding++)
        parlor_bindings_bind(&bindings, binding, PARLOR_FIRST_KEYS,
                             binding == REVERSE ? PARLOR_NO_KEY : 'Z');
    parlor_bindings_set_dead_zone(&bindings, 30);
    assert_true(
        parlor_settings_set(settings, "soccar", "it's \"é\"", "'); DROP TABLE settings; --"));
    g_autofree char *long_text = g_strnfill(PARLOR_MAX_SETTING_BYTES + 1, 'x');
    assert_false(parlor_settings_set(settings, "soccar", "long", long_text));
    assert_false(parlor_settings_set(settings, "soccar", "bytes", "\xff"));
    parlor_settings_destroy(settings);
    run_sql(path, "UPDATE settings SET value = 'pad_a' WHERE key = 'soccar.left.key';"
                  "UPDATE settings SET value = '900' WHERE key = 'dead_zone'");

    settings = parlor_settings_create(&archive);
    bindings = parlor_bindings_load(soccar, settings, &(ParlorHeld){0});
    assert_int_equal(bindings.keys[FORWARD][PARLOR_FIRST_KEYS], 'Z');
    assert_int_equal(bindings.keys[REVERSE][PARLOR_FIRST_KEYS], PARLOR_NO_KEY);
    assert_int_equal(bindings.keys[LEFT][PARLOR_FIRST_KEYS], 'A');
    assert_int_equal(bindings.dead_zone, 15);
    assert_says(parlor_settings_get(settings, "soccar", "it's \"é\""), "DROP TABLE");
    assert_string_equal(parlor_settings_get(settings, "another_game", "it's \"é\""), "");
    parlor_settings_destroy(settings);
    parlor_archive_close(&archive);
    remove_scratch_database(path);
}

static void test_a_database_of_the_first_format_gains_settings_and_keeps_its_match(void **unused)
{
    ParlorError error;
    char *path = scratch_database();
    ParlorGame *pebbles = load_game(PEBBLES);
    ParlorMatch *match = duel(pebbles, "greedy", NULL);
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int seat = parlor_seats_first(parlor_match_to_act(match));
    parlor_play_legal(match->play, seat, legal);
    assert_true(parlor_match_act(match, seat, legal[0], &error));
    ParlorStore *store = parlor_store_create(path);
    assert_true(parlor_store_save(store, &(ParlorSaveMark){0}, match->record, &error));
    parlor_store_destroy(store);
    run_sql(path, "DROP TABLE inputs; DROP TABLE settings; DROP TABLE rooms; DROP TABLE served; "
                  "DROP INDEX history; DROP INDEX deleted_matches; DROP INDEX finished_seeds;"
                  "ALTER TABLE matches DROP deleted_ms; ALTER TABLE matches DROP imported;"
                  "DROP TABLE tournament_games; DROP TABLE tournaments;"
                  "DROP TABLE room_games; PRAGMA user_version = 1");

    store = parlor_store_create(path);
    g_autoptr(ParlorRecord) record = parlor_store_load(store, 1, &error);
    assert_string_equal(move_text(record, 0), move_text(match->record, 0));
    g_autoptr(json_t) settings = parlor_store_load_settings(store, &error);
    assert_non_null(settings);
    parlor_store_destroy(store);
    parlor_match_destroy(match);
    parlor_game_unload(pebbles);
    remove_scratch_database(path);
}

int main(void)
{
    soccar = load_game(SOCCAR);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_default_names_a_key),
        cmocka_unit_test(test_a_stick_is_analogue_past_its_dead_zone),
        cmocka_unit_test(test_two_people_share_the_devices),
        cmocka_unit_test(test_bindings_are_kept_and_nonsense_gives_the_default),
        cmocka_unit_test(test_a_database_of_the_first_format_gains_settings_and_keeps_its_match),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    parlor_game_unload(soccar);
    return failed;
}
