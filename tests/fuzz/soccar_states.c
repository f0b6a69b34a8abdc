/* States that are in range but make no sense, as Soccar's prediction, bots and cameras get them. */
#include "realtime.h"
#include "scene/camera.h"

static ParlorMatch *match;
static ParlorProtocol protocol;

void fuzz_start(void)
{
    match = soccar_match();
    protocol = parlor_protocol_create(match->play->game, 2);
    ScState state = *(ScState *)match->play->state;
    state.phase = SC_PLAY;
    state.world.cars[1].body.pos = state.world.cars[0].body.pos = (ParlorVec3){60, 60, 17};
    fuzz_seed(&state, offsetof(ScState, touched_at));
}

static void film_and_play(ParlorPrediction *client, const ParlorBotType *type, void *bot)
{
    static ScFilm film;
    ScRig rig = {0, .on_ball = true};
    g_autofree ScState *before = NULL;
    for (ParlorBatch *batch; (batch = parlor_prediction_take_batch(client));) {
        if (before)
            sc_film_add(&film, before, batch->view);
        else
            sc_film_cut(&film, batch->view);
        ScPicture picture = sc_film_at(&film, film.count - 1.5);
        sc_swing_rig(&rig, &picture, SC_DT);
        sc_rig_camera(&rig, &picture, (ScLens){{100, 270, 100}}, (ParlorRect){0, 0, 16, 9});
        g_free(before);
        before = g_steal_pointer(&batch->view);
        parlor_batch_destroy(batch);
    }
    g_assert(before && before->world.car_count == 2);
    type->drive(bot,
                &(ParlorTick){sizeof(ParlorTick), 0, parlor_prediction_state(client),
                              &(ParlorChance){.fast = 1}},
                &(ScControls){0});
}

void fuzz_one(const char *bytes, size_t length)
{
    const ParlorGame *game = match->play->game;
    ScState state = {0};
    memcpy(&state, bytes, MIN(length, sizeof state));
    g_autoptr(GPtrArray) no_events = g_ptr_array_new();
    ParlorBaselines baselines = parlor_baselines_create(&protocol, 0);
    ParlorSnapshot snapshot = {1, .receipt = {1, 1}, .state = &state, .events = no_events};
    g_autoptr(GBytes) message = parlor_snapshot_write(&protocol, &baselines, &snapshot, 0);
    parlor_baselines_clear(&baselines);

    ParlorError error;
    ParlorPrediction *client = parlor_prediction_create(game, &match->play->setup, 0);
    parlor_prediction_drive(client, &(ScControls){1, 1, .jump = length % 2, .boost = true});
    parlor_prediction_update(client, 0);
    g_assert(parlor_prediction_receive(client, g_bytes_get_data(message, NULL),
                                       g_bytes_get_size(message), 0, &error));
    parlor_prediction_update(client, 0);
    parlor_prediction_update(client, 0.03);
    const ParlorBotType *hard = &game->plugin.bots[2];
    void *bot = hard->create(NULL);
    film_and_play(client, hard, bot);
    hard->destroy(bot);
    parlor_prediction_destroy(client);
}
