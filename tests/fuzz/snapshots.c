/* A real-time server's messages, as a client reads and predicts from them. */
#include "plugin/fields.h"
#include "realtime.h"

static ParlorMatch *match;

void fuzz_start(void)
{
    match = soccar_match();
    seed_with_a_match(false);
}

static void check_batch(const ParlorGame *game, const ParlorBatch *batch)
{
    ParlorError error;
    g_assert(parlor_fields_check(game->rules.fields, batch->view, 2, false, &error));
    g_assert(batch->winners < parlor_seat_bit(2));
    for (int i = 0; i < batch->event_count; i++)
        g_assert(parlor_fields_check(game->rules.events[batch->events[i].type].fields,
                                     batch->events[i].data, 2, false, &error));
}

void fuzz_one(const char *bytes, size_t length)
{
    const ParlorGame *game = match->play->game;
    ParlorPrediction *client = parlor_prediction_create(game, &match->play->setup, 0);
    double now = 0;
    parlor_prediction_update(client, now);
    for (GBytes *message; (message = next_message(&bytes, &length)); g_bytes_unref(message)) {
        ParlorError error;
        int64_t before = parlor_prediction_figures(client).snapshots;
        now += 1.0 / 30;
        if (!parlor_prediction_receive(client, g_bytes_get_data(message, NULL),
                                       g_bytes_get_size(message), now, &error))
            g_assert(parlor_prediction_figures(client).snapshots == before);
        g_assert(parlor_prediction_update(client, now) > 0);
        float between = parlor_prediction_between(client, now);
        g_assert(between >= 0 && between <= 1);
        for (ParlorBatch *batch; (batch = parlor_prediction_take_batch(client));) {
            check_batch(game, batch);
            parlor_batch_destroy(batch);
        }
    }
    parlor_prediction_destroy(client);
}
