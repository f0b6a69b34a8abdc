/* The authority on its real thread. Nothing here depends on how fast that runs. */
#include "base/clock.h"
#include "netcode/authority.h"
#include "netcode/network.h"

static const guint64 PATIENCE = (guint64)60 * G_USEC_PER_SEC;
static ParlorGame *soccar, *tug;

static void wake(void *wakes)
{
    g_async_queue_push(wakes, wakes);
}

/* Sleeps until the authority wakes it, and carries messages both ways. Returns the last batch. */
static ParlorBatch *exchange(ParlorAuthority *authority, ParlorLink *link,
                             ParlorPrediction *prediction, GAsyncQueue *wakes)
{
    ParlorError error;
    assert_non_null(g_async_queue_timeout_pop(wakes, PATIENCE));
    for (GBytes *bytes; (bytes = parlor_authority_take_message(authority, link));
         g_bytes_unref(bytes))
        assert_true(parlor_prediction_receive(prediction, g_bytes_get_data(bytes, NULL),
                                              g_bytes_get_size(bytes), parlor_now(), &error));
    parlor_prediction_update(prediction, parlor_now());
    for (GBytes *bytes; (bytes = parlor_prediction_take_message(prediction)); g_bytes_unref(bytes))
        assert_true(parlor_authority_receive(authority, link, g_bytes_get_data(bytes, NULL),
                                             g_bytes_get_size(bytes)));
    ParlorBatch *last = NULL;
    for (ParlorBatch *batch; (batch = parlor_prediction_take_batch(prediction)); last = batch)
        parlor_batch_destroy(last);
    return last;
}

static void test_a_match_is_played_to_its_end_against_a_slow_bot(void **unused)
{
    g_autoptr(GAsyncQueue) wakes = g_async_queue_new();
    g_autoptr(ParlorMatch) match = duel(tug, "late", NULL);
    ParlorPrediction *prediction = parlor_prediction_create(tug, &match->play->setup, 0);
    ParlorAuthority *authority = parlor_authority_create(match, (ParlorWaker){wake, wakes});
    ParlorLink *link = parlor_authority_attach(authority, 0);
    for (bool finished = false; !finished;) {
        ParlorBatch *batch = exchange(authority, link, prediction, wakes);
        finished = batch && batch->finished;
        parlor_batch_destroy(batch);
    }
    assert_true(parlor_authority_has_finished(authority));
    /* The bot takes 60 ticks to answer. Had the match waited, it would have pulled in all 300. */
    assert_in_range(match->record->result.scores[1], 1, 298);
    assert_true(parlor_authority_counts(authority).ticks >= 300);
    parlor_authority_destroy(authority);
    parlor_prediction_destroy(prediction);
}

static void test_it_rests_with_no_link_and_ends_by_concession(void **unused)
{
    g_autoptr(GAsyncQueue) wakes = g_async_queue_new();
    g_autoptr(ParlorMatch) match = match_of(soccar, "phhh", NULL, 1);
    ParlorPrediction *prediction = parlor_prediction_create(soccar, &match->play->setup, 0);
    ParlorAuthority *authority = parlor_authority_create(match, (ParlorWaker){wake, wakes});
    ParlorLink *link = parlor_authority_attach(authority, 0);
    while (parlor_prediction_figures(prediction).snapshots < 10)
        parlor_batch_destroy(exchange(authority, link, prediction, wakes));
    parlor_authority_detach(authority, link);
    int64_t ticks = parlor_authority_counts(authority).ticks;
    g_usleep(G_USEC_PER_SEC / 10);
    assert_int_equal(parlor_authority_counts(authority).ticks, ticks);
    assert_false(parlor_authority_has_finished(authority));

    while (g_async_queue_try_pop(wakes)) {
    }
    parlor_authority_concede(authority, parlor_seat_bit(0));
    assert_non_null(g_async_queue_timeout_pop(wakes, PATIENCE));
    assert_true(parlor_authority_has_finished(authority));
    assert_int_equal(match->record->result.winners, parlor_seat_bit(1) | parlor_seat_bit(3));
    parlor_authority_destroy(authority);
    parlor_prediction_destroy(prediction);
}

int main(void)
{
    soccar = load_game(SOCCAR);
    tug = load_game(TUG);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_match_is_played_to_its_end_against_a_slow_bot),
        cmocka_unit_test(test_it_rests_with_no_link_and_ends_by_concession),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    parlor_game_unload(soccar);
    parlor_game_unload(tug);
    return failed;
}
