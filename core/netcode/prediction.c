#include "netcode/prediction.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "netcode/lead.h"
#include "netcode/smoothing.h"
#include "netcode/timeline.h"

enum {
    MESSAGES_A_SECOND = 40,
    MESSAGES_REMEMBERED = 128,
    REPEATS = 3 /* of an input, in later messages, until it is acknowledged */
};
static const double LONGEST_SILENCE = 0.1;
static const double LONGEST_CATCH_UP = 0.5; /* more is not drawn tick by tick */
static const double LONGEST_FRAME = 0.1; /* a longer one is a hitch, and does not set the clock */
static const double SAFETY_SECONDS = 0.008, PING_WEIGHT = 0.1;

typedef struct Sent {
    uint32_t number;
    double at;
    double due_at; /* when its oldest new tick was */
} Sent;

struct ParlorPrediction {
    ParlorProtocol protocol;
    int seat;
    ParlorNetFigures figures;

    ParlorBaselines baselines;
    ParlorSnapshot newest;
    bool must_replay;

    ParlorLead lead;
    bool is_ticking;
    ParlorEventLedger *ledger;
    ParlorTimeline *timeline;
    ParlorSmoothing *smoothing;
    GQueue batches;

    ParlorControls controls, tapped;
    bool asks_to_skip;
    int64_t sent_tick;
    Sent sent[MESSAGES_REMEMBERED], last_sent;
    GQueue messages;
};

ParlorPrediction *parlor_prediction_create(const ParlorGame *game, const ParlorSetup *setup,
                                           int seat)
{
    ParlorPrediction *prediction = g_new0(ParlorPrediction, 1);
    const ParlorProtocol *protocol = &prediction->protocol;
    prediction->protocol = parlor_protocol_create(game, setup->seats);
    prediction->seat = seat;
    prediction->baselines = parlor_baselines_create(protocol, seat);
    prediction->lead.tick_rate = protocol->rules->tick_rate;
    prediction->lead.margin = SAFETY_SECONDS;
    prediction->ledger = parlor_ledger_create(protocol);
    prediction->timeline = parlor_timeline_create(protocol, prediction->ledger, seat);
    prediction->smoothing = parlor_smoothing_create(protocol, seat);
    /* Snapshots overwrite all of this but what follows from the set-up. */
    prediction->newest.state = g_malloc0(protocol->rules->state_bytes);
    protocol->rules->setup(prediction->newest.state, setup, &(ParlorChance){.fast = 1}, NULL);
    return prediction;
}

void parlor_prediction_destroy(ParlorPrediction *prediction)
{
    if (!prediction)
        return;
    g_queue_clear_full(&prediction->batches, (GDestroyNotify)parlor_batch_destroy);
    g_queue_clear_full(&prediction->messages, (GDestroyNotify)g_bytes_unref);
    parlor_smoothing_destroy(prediction->smoothing);
    parlor_timeline_destroy(prediction->timeline);
    parlor_ledger_destroy(prediction->ledger);
    parlor_baselines_clear(&prediction->baselines);
    parlor_protocol_clear(&prediction->protocol);
    g_free(prediction->newest.state);
    g_free(prediction);
}

static void publish(ParlorPrediction *prediction, const void *view)
{
    ParlorBatch *batch = g_new0(ParlorBatch, 1);
    batch->view = g_memdup2(view, prediction->protocol.rules->state_bytes);
    batch->finished = prediction->newest.finished;
    batch->winners = prediction->newest.winners;
    parlor_ledger_fill(prediction->ledger, batch);
    g_queue_push_tail(&prediction->batches, batch);
}

/* Goes to a tick without drawing those before it. */
static void leap(ParlorPrediction *prediction, int64_t tick)
{
    parlor_timeline_replay(prediction->timeline, &prediction->newest, tick);
    parlor_smoothing_cut(prediction->smoothing, parlor_prediction_state(prediction));
    prediction->must_replay = false;
    prediction->sent_tick = tick;
}

static void set_clock(ParlorPrediction *prediction, const ParlorSnapshot *snapshot, double now)
{
    ParlorReceipt receipt = snapshot->receipt;
    const Sent *sent = &prediction->sent[receipt.message % MESSAGES_REMEMBERED];
    if (prediction->seat == PARLOR_SPECTATOR)
        parlor_lead_note(&prediction->lead, now, snapshot->tick);
    if (receipt.message <= prediction->newest.receipt.message || sent->number != receipt.message)
        return;
    if (prediction->seat != PARLOR_SPECTATOR)
        parlor_lead_note(&prediction->lead, sent->due_at, receipt.arrival);
    /* It came, on average, half a tick before the one that it was in time for. */
    double kept = ((double)snapshot->tick - receipt.arrival + 0.5) / prediction->lead.tick_rate,
           ping = CLAMP(now - sent->at - kept, 0, now - sent->at);
    double *usual = &prediction->figures.ping_seconds;
    *usual += (ping - *usual) * (*usual > 0 ? PING_WEIGHT : 1);
}

static void accept_snapshot(ParlorPrediction *prediction, const ParlorSnapshot *snapshot,
                            double now)
{
    bool is_first = prediction->newest.number == 0;
    void *state = prediction->newest.state;
    set_clock(prediction, snapshot, now);
    prediction->newest = *snapshot;
    prediction->newest.state =
        memcpy(state, snapshot->state, prediction->protocol.rules->state_bytes);
    prediction->newest.events = NULL;
    prediction->must_replay = true;
    prediction->asks_to_skip &= prediction->protocol.rules->pace(state) == PARLOR_PACE_INTERLUDE;
    prediction->figures.snapshots++;
    if (is_first) {
        leap(prediction, snapshot->tick);
        publish(prediction, state);
    }
    parlor_ledger_receive(prediction->ledger, snapshot);
    if (snapshot->finished && !is_first) {
        leap(prediction, snapshot->tick);
        publish(prediction, state);
    }
}

static void release_events(ParlorPrediction *prediction)
{
    if (g_queue_is_empty(&prediction->batches))
        parlor_ledger_release(prediction->ledger);
}

bool parlor_prediction_receive(ParlorPrediction *prediction, const void *bytes, size_t length,
                               double now, ParlorError *error)
{
    const ParlorProtocol *protocol = &prediction->protocol;
    g_autofree void *state = g_memdup2(prediction->newest.state, protocol->rules->state_bytes);
    g_autoptr(GPtrArray) events = g_ptr_array_new_with_free_func(g_free);
    ParlorSnapshot snapshot = {.state = state, .events = events};
    ParlorReading reading = parlor_snapshot_read(protocol, &prediction->baselines,
                                                 &prediction->newest, bytes, length, &snapshot);
    if (reading == PARLOR_READING_REFUSED)
        return parlor_fail(error, _("the server sent a snapshot that is damaged or out of range"));
    prediction->figures.bytes_in += (int64_t)length;
    release_events(prediction);
    if (reading == PARLOR_READING_NEW && !prediction->newest.finished)
        accept_snapshot(prediction, &snapshot, now);
    return true;
}

void parlor_prediction_drive(ParlorPrediction *prediction, const void *input)
{
    const ParlorProtocol *protocol = &prediction->protocol;
    parlor_input_pack(protocol->rules, input, prediction->controls.of, protocol->control_count);
    for (int i = 0; i < protocol->control_count; i++)
        if (protocol->rules->controls[i].is_button && prediction->controls.of[i])
            prediction->tapped.of[i] = 1;
}

void parlor_prediction_skip(ParlorPrediction *prediction)
{
    prediction->asks_to_skip =
        prediction->protocol.rules->pace(prediction->newest.state) == PARLOR_PACE_INTERLUDE;
}

static void run_ticks(ParlorPrediction *prediction, int64_t last)
{
    ParlorTimeline *timeline = prediction->timeline;
    while (timeline->tick < last) {
        ParlorControls controls = prediction->controls;
        for (int i = 0; i < PARLOR_MAX_CONTROLS; i++)
            if (prediction->tapped.of[i])
                controls.of[i] = 1;
        prediction->tapped = (ParlorControls){0};
        parlor_timeline_advance(timeline, controls);
        publish(prediction,
                parlor_smoothing_draw(
                    prediction->smoothing, parlor_timeline_state(timeline, timeline->tick - 1),
                    parlor_prediction_state(prediction), prediction->newest.state));
    }
}

/* Every snapshot is taken up, as the other seats' inputs are only guessed. Where the prediction was
   right, that changes nothing. */
static void catch_up(ParlorPrediction *prediction, double now)
{
    ParlorTimeline *timeline = prediction->timeline;
    const ParlorSnapshot *newest = &prediction->newest;
    int64_t first = newest->tick,
            due = (int64_t)fmin(fmax(parlor_lead_tick_at(&prediction->lead, now), (double)first),
                                (double)(first + timeline->reach));
    if (!prediction->is_ticking || first > timeline->base + timeline->reach ||
        (double)(due - timeline->tick) > ceil(LONGEST_CATCH_UP * prediction->lead.tick_rate))
        leap(prediction, MAX(MAX(due - 1, first), timeline->tick));
    prediction->is_ticking = true;
    if (prediction->must_replay) {
        run_ticks(prediction, first);
        prediction->figures.corrections += parlor_timeline_correct(timeline, newest);
        prediction->must_replay = false;
    }
    run_ticks(prediction, due);
}

static int ticks_a_message(const ParlorPrediction *prediction)
{
    return (prediction->protocol.rules->tick_rate + MESSAGES_A_SECOND - 1) / MESSAGES_A_SECOND;
}

static void add_inputs(const ParlorPrediction *prediction, ParlorInputMessage *message)
{
    const ParlorTimeline *timeline = prediction->timeline;
    int64_t had = MAX(prediction->sent_tick - (int64_t)REPEATS * ticks_a_message(prediction),
                      MAX(prediction->newest.receipt.input_tick, timeline->base));
    /* With a clock that is behind, all are late; the newest still says what the player holds. */
    int64_t count = CLAMP(timeline->tick - had, 1, PARLOR_MOST_TICKS_A_MESSAGE);
    message->first_tick = (uint32_t)(timeline->tick - count + 1);
    message->tick_count = (int)count;
    for (int i = 0; i < count; i++)
        message->ticks[i] = parlor_timeline_controls(timeline, (int64_t)message->first_tick + i);
}

static void send_message(ParlorPrediction *prediction, double now)
{
    int64_t fresh = prediction->timeline->tick - prediction->sent_tick;
    bool drives = prediction->seat != PARLOR_SPECTATOR && fresh > 0;
    if (prediction->last_sent.number && now - prediction->last_sent.at < LONGEST_SILENCE &&
        !(drives && fresh >= ticks_a_message(prediction)))
        return;
    ParlorInputMessage message = {prediction->last_sent.number + 1, prediction->newest.number,
                                  prediction->asks_to_skip};
    double due_at = now - 1.0 / MESSAGES_A_SECOND;
    if (drives) {
        add_inputs(prediction, &message);
        due_at = parlor_lead_time_of(&prediction->lead, prediction->sent_tick + 1);
    }
    prediction->sent_tick = prediction->timeline->tick;
    prediction->last_sent = (Sent){message.number, now, CLAMP(due_at, now - LONGEST_FRAME, now)};
    prediction->sent[message.number % MESSAGES_REMEMBERED] = prediction->last_sent;
    g_queue_push_tail(&prediction->messages,
                      parlor_input_message_write(&prediction->protocol, &message));
}

double parlor_prediction_update(ParlorPrediction *prediction, double now)
{
    release_events(prediction);
    if (prediction->newest.finished)
        return LONGEST_SILENCE;
    parlor_lead_move(&prediction->lead, now);
    if (parlor_lead_is_known(&prediction->lead))
        catch_up(prediction, now);
    send_message(prediction, now);
    double wait = parlor_lead_time_of(&prediction->lead, prediction->timeline->tick + 1) - now;
    return prediction->is_ticking && wait > 0
               ? fmin(wait, LONGEST_SILENCE)
               : fmin(1 / prediction->lead.tick_rate, LONGEST_SILENCE);
}

GBytes *parlor_prediction_take_message(ParlorPrediction *prediction)
{
    return g_queue_pop_head(&prediction->messages);
}

ParlorBatch *parlor_prediction_take_batch(ParlorPrediction *prediction)
{
    return g_queue_pop_head(&prediction->batches);
}

float parlor_prediction_between(const ParlorPrediction *prediction, double now)
{
    if (!prediction->is_ticking || prediction->batches.length > 0)
        return 1;
    double part = parlor_lead_tick_at(&prediction->lead, now) - (double)prediction->timeline->tick;
    return (float)CLAMP(part, 0, 1);
}

const void *parlor_prediction_state(const ParlorPrediction *prediction)
{
    const ParlorTimeline *timeline = prediction->timeline;
    return prediction->newest.number ? parlor_timeline_state(timeline, timeline->tick) : NULL;
}

ParlorNetFigures parlor_prediction_figures(const ParlorPrediction *prediction)
{
    return prediction->figures;
}
