/* Real-time matches: their log, saving it, and live play on threads. */
#include "match/playback.h"
#include "plugin/fields.h"
#include "support/games.h"
#include "table/live.h"
#include "table/series.h"

static ParlorGame *soccar, *tug;

static void play_ticks(ParlorMatch *match, int ticks)
{
    ParlorError error;
    ParlorLineup lineup = parlor_lineup_create(match, (ParlorBotLimits){0});
    while (ticks-- > 0 && !match->record->finished)
        assert_true(parlor_lineup_move(&lineup, &error));
    parlor_lineup_clear(&lineup);
}

static void assert_same_state(const ParlorGame *game, const void *state, const void *other)
{
    g_autoptr(json_t) first = parlor_fields_json(game->rules.fields, state, 2);
    g_autoptr(json_t) second = parlor_fields_json(game->rules.fields, other, 2);
    assert_true(json_equal(first, second));
}

static void test_a_match_that_is_saved_in_pieces_is_restored_whole(void **unused)
{
    ParlorError error;
    char *path = scratch_database();
    ParlorStore *store = parlor_store_create(path);
    g_autoptr(ParlorMatch) match = duel(soccar, "medium", NULL);
    parlor_match_set_look(match, 0, "topper=crown rims=<script>");
    ParlorSaveMark mark = {0};
    for (int piece = 0; piece < 5; piece++) {
        play_ticks(match, 300 * piece);
        assert_true(parlor_store_save(store, &mark, match->record, &error));
    }
    g_autoptr(ParlorRecord) record = parlor_store_load(store, mark.id, &error);
    g_autoptr(ParlorMatch) restored = parlor_match_restore(soccar, record, &error);
    assert_int_equal(parlor_record_length(restored->record), 3000);
    assert_same_state(soccar, restored->play->state, match->play->state);
    assert_says(restored->record->seats[0].look, "rims=star flame=amber topper=crown");
    parlor_store_destroy(store);
    remove_scratch_database(path);
}

static void test_a_bots_wild_input_is_clamped_or_zeroed(void **unused)
{
    g_autoptr(ParlorMatch) match = duel(tug, "wild", NULL);
    ParlorLineup lineup = parlor_lineup_create(match, (ParlorBotLimits){0});
    for (int tick = 0; tick < 30; tick++) {
        ParlorInputs inputs = {0};
        parlor_driver_drive(lineup.drivers[1], match->play->state,
                            parlor_input_of(&tug->realtime, &inputs, 1));
        assert_true(parlor_match_step(match, &inputs, &(ParlorError){0}));
    }
    parlor_lineup_clear(&lineup);
    assert_int_equal(tug->rules.score(match->play->state, 1), 20);
}

static ParlorBatch *await_batch(ParlorLive *live)
{
    for (int tries = 0; tries < 30000; tries++, g_usleep(1000)) {
        ParlorBatch *batch = parlor_live_take_batch(live);
        if (batch)
            return batch;
    }
    fail();
    return NULL;
}

static void test_slow_frames_lose_no_tick_and_change_no_result(void **unused)
{
    enum {
        TICKS = 520
    };
    char *path = scratch_database();
    ParlorArchive archive = parlor_archive_open(path, (ParlorWaker){0});
    ParlorLive *live =
        parlor_live_create(&(ParlorTableDesc){duel(soccar, "medium", NULL), &archive});
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    parlor_live_run(live, true);
    for (ParlorChance chance = {2}; states->len < TICKS;) {
        ParlorBatch *batch = await_batch(live);
        g_ptr_array_add(states, g_steal_pointer(&batch->view));
        parlor_batch_destroy(batch);
        ParlorSeatInput input = {0};
        parlor_input_draw(&soccar->realtime, &chance, &input);
        parlor_live_drive(live, 0, &input);
        if (states->len == 400)
            g_usleep(800000);
    }
    parlor_live_destroy(live);

    ParlorError error;
    g_autoptr(ParlorRecord) record = parlor_store_load(archive.store, 1, &error);
    g_autoptr(ParlorMatch) saved = parlor_match_restore(soccar, record, &error);
    ParlorPlayback *playback = parlor_playback_create(saved);
    /* The match waited for its owner. */
    assert_in_range(playback->length, TICKS - 1, TICKS + 62);
    for (int tick = 0; tick < TICKS; tick++, parlor_playback_step(playback))
        assert_same_state(soccar, playback->play->state, states->pdata[tick]);
    parlor_playback_destroy(playback);
    parlor_archive_close(&archive);
    remove_scratch_database(path);
}

static void test_a_late_bot_keeps_its_input_and_a_tap_counts(void **unused)
{
    ParlorLive *live = parlor_live_create(&(ParlorTableDesc){duel(tug, "late", NULL)});
    struct {
        float pull;
        bool shout;
    } tapped = {0, true}, idle = {0};
    parlor_live_drive(live, 0, &tapped);
    parlor_live_drive(live, 0, &idle);
    parlor_live_run(live, true);
    int pulled = 0;
    for (bool finished = false; !finished;) {
        ParlorBatch *batch = await_batch(live);
        int score = tug->rules.score(batch->view, 1);
        assert_true(pulled == 0 || score == pulled + 1);
        pulled = score;
        finished = batch->finished;
        g_autoptr(json_t) json = parlor_fields_json(tug->rules.fields, batch->view, 2);
        assert_true(!finished || json_integer_value(json_object_get(json, "shouts")) == 1);
        parlor_batch_destroy(batch);
    }
    assert_in_range(pulled, 50, 300);
    parlor_live_destroy(live);
}

int main(void)
{
    soccar = load_game(SOCCAR);
    tug = load_game(TUG);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_match_that_is_saved_in_pieces_is_restored_whole),
        cmocka_unit_test(test_a_bots_wild_input_is_clamped_or_zeroed),
        cmocka_unit_test(test_slow_frames_lose_no_tick_and_change_no_result),
        cmocka_unit_test(test_a_late_bot_keeps_its_input_and_a_tap_counts),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    parlor_game_unload(soccar);
    parlor_game_unload(tug);
    return failed;
}
