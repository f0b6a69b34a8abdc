#include "queue/dispatcher.h"

#include <math.h>

#include "base/clock.h"
#include "protocol/protocol.h"
#include "queue/parcel.h"
#include "queue/reports.h"
#include "queue/subjects.h"
#include "queue/worker.h"

enum {
    LEAST_QUEUED = 32, /* games; or two for each that the workers play at once */
    MOST_QUEUED = 8192,
    KEEP_SECONDS = 86400, /* what a run that was killed has left */
    IDLE_CONSUMER_SECONDS = 3600,
    NAP_MS = 50
};
static const double CALL_SECONDS = 0.5, CHECK_SECONDS = 3, PATIENCE_SECONDS = 5,
                    OPENING_SECONDS = 20;
static const ParlorStreamPlan stream = {PARLOR_QUEUE_STREAM, PARLOR_GAME_SUBJECT "*",
                                        .is_queue = true, .keep_seconds = KEEP_SECONDS};

/* A whole result or, with none, the failure of a game. It goes to another thread. */
typedef struct Arrival {
    ParlorPlayed *played;
    char *worker, *failure;
    double seconds, at;
} Arrival;

struct ParlorDispatcher {
    ParlorBus *bus;
    char *subject, *consumer;
    json_t *call;
    GBytes *parcel;
    bool is_open;
    GAsyncQueue *arrivals;
    atomic_int capacity; /* the games that all workers so far can play at once */

    GHashTable *reports; /* belongs to the bus's thread, and the rest to the run's */
    GHashTable *queued;  /* the numbers of the games that await a result */
    GQueue unsent;       /* of those */
    GHashTable *workers;
    ParlorDispatchCounts counts;
    double began_at, calling_at, checking_at, well_at, lonely_at;
    bool has_complained;
};

static void free_arrival(gpointer data)
{
    Arrival *arrival = data;
    parlor_played_destroy(arrival->played);
    g_free(arrival->worker);
    g_free(arrival->failure);
    g_free(arrival);
}

static json_t *hand_out_parcel(ParlorDispatcher *dispatcher, const json_t *request)
{
    gsize bytes = 0;
    const char *parcel = g_bytes_get_data(dispatcher->parcel, &bytes);
    int64_t offset = 0, jobs = 0;
    if (!parlor_json_int(json_object_get(request, "offset"), 0, (int64_t)bytes, &offset) ||
        !parlor_json_int(json_object_get(request, "jobs"), 1, PARLOR_MOST_WORKER_JOBS, &jobs))
        return NULL;
    if (offset == 0)
        dispatcher->capacity = MIN(dispatcher->capacity + (int)jobs, MOST_QUEUED);
    size_t length = MIN(bytes - (size_t)offset, parlor_part_bytes(dispatcher->bus));
    return json_pack("{si so}", "bytes", (int)bytes, "part",
                     parlor_base64_json(parcel + offset, length));
}

/* NULL if it is malformed. */
static json_t *answer(ParlorDispatcher *dispatcher, json_t *request)
{
    const char *type = parlor_text_in(request, "type"), *cause = parlor_text_in(request, "cause"),
               *host = parlor_text_in(request, "host");
    Arrival arrival = {.at = parlor_now()};
    if (g_strcmp0(type, "parcel") == 0)
        return hand_out_parcel(dispatcher, request);
    if (g_strcmp0(type, "refusal") == 0 && cause && host) {
        parlor_warn("a worker on %.80s refuses the work: %.400s", host, cause);
        return json_object();
    }
    bool fails = g_strcmp0(type, "failure") == 0 && cause && host;
    if (!fails && !(g_strcmp0(type, "result") == 0 &&
                    parlor_report_read(dispatcher->reports, request, &arrival.played)))
        return NULL;
    if (fails || arrival.played) {
        arrival.worker = g_strdup(parlor_text_in(request, "worker"));
        arrival.failure = fails ? g_strdup_printf("on %.80s: %.400s", host, cause) : NULL;
        arrival.seconds = json_number_value(json_object_get(request, "seconds"));
        g_async_queue_push(dispatcher->arrivals, g_memdup2(&arrival, sizeof arrival));
    }
    return json_object();
}

static void hear(void *context, const ParlorLetter *letter)
{
    ParlorDispatcher *dispatcher = context;
    g_autoptr(json_t) request = parlor_letter_json(letter);
    json_t *reply = answer(dispatcher, request);
    ParlorError unsent;
    if (!reply) {
        parlor_warn_malformed(letter->subject);
        reply = json_pack("{ss}", "error", "malformed");
    }
    if (letter->reply)
        parlor_tell_json(dispatcher->bus, letter->reply, NULL, reply, &unsent);
    else
        json_decref(reply);
}

static bool set_up_queue(const ParlorDispatcher *dispatcher, ParlorError *error)
{
    const json_int_t second = 1000000000;
    return parlor_jetstream_ensure(dispatcher->bus, &stream, error) &&
           parlor_jetstream_call(
               dispatcher->bus, "CONSUMER.DURABLE.CREATE", dispatcher->consumer,
               json_pack("{ss s{ss ss ss sI sI si si}}", "stream_name", stream.name, "config",
                         "durable_name", parlor_bus_id(dispatcher->bus), "filter_subject",
                         dispatcher->subject, "ack_policy", "explicit", "ack_wait",
                         PARLOR_REDELIVERY_SECONDS * second, "inactive_threshold",
                         IDLE_CONSUMER_SECONDS * second, "max_ack_pending", 2 * MOST_QUEUED,
                         "max_waiting", MOST_QUEUED),
               NULL, error) == PARLOR_YES;
}

static bool join(ParlorDispatcher *dispatcher, ParlorError *error)
{
    const char *run = parlor_bus_id(dispatcher->bus);
    g_autofree char *own = g_strconcat(PARLOR_RUN_SUBJECT, run, NULL);
    dispatcher->subject = g_strconcat(PARLOR_GAME_SUBJECT, run, NULL);
    dispatcher->consumer = g_strconcat(stream.name, ".", run, NULL);
    json_object_set_new(dispatcher->call, "run", json_string(run));
    parlor_bus_listen(dispatcher->bus, own, hear, dispatcher);
    if (parlor_bus_connect(dispatcher->bus, error) != PARLOR_YES)
        return false;
    /* For as long as NATS may be electing a leader. */
    for (double until = parlor_now() + OPENING_SECONDS;
         !(dispatcher->is_open = set_up_queue(dispatcher, error)) && parlor_now() < until;)
        g_usleep(G_USEC_PER_SEC / 4);
    return dispatcher->is_open;
}

ParlorDispatcher *parlor_dispatcher_open(const ParlorBusDesc *desc, const ParlorGame *game,
                                         const ParlorTournament *tournament, ParlorError *error)
{
    g_autoptr(ParlorDispatcher) dispatcher = g_new(ParlorDispatcher, 1);
    *dispatcher = (ParlorDispatcher){
        .call = json_pack("{ss ss si ss}", "name", tournament->name, "game", game->plugin.id,
                          "rules_version", game->plugin.rules_version, "parlor", PARLOR_VERSION),
        .parcel = parlor_parcel_pack(tournament->plan, error),
        .arrivals = g_async_queue_new_full(free_arrival),
        .reports = parlor_reports_create(),
        .queued = g_hash_table_new(NULL, NULL),
        .workers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    dispatcher->bus = dispatcher->parcel ? parlor_bus_create(desc, error) : NULL;
    return dispatcher->bus && join(dispatcher, error) ? g_steal_pointer(&dispatcher) : NULL;
}

static bool call_workers(const ParlorDispatcher *dispatcher, ParlorError *error)
{
    return parlor_tell_json(dispatcher->bus, PARLOR_CALL_SUBJECT, NULL,
                            json_incref(dispatcher->call), error);
}

/* What it cannot remove, NATS forgets in time. */
static void withdraw(ParlorDispatcher *dispatcher)
{
    ParlorError error;
    json_object_set_new(dispatcher->call, "ended", json_true());
    g_auto(ParlorStored) left = {0};
    bool works = call_workers(dispatcher, &error) &&
                 parlor_jetstream_call(dispatcher->bus, "CONSUMER.DELETE", dispatcher->consumer,
                                       NULL, NULL, &error) != PARLOR_UNSURE;
    while (works && parlor_jetstream_next(dispatcher->bus, stream.name, dispatcher->subject,
                                          left.sequence, &left, &error) == PARLOR_YES)
        works = parlor_jetstream_delete(dispatcher->bus, stream.name, left.sequence, &error);
}

void parlor_dispatcher_close(ParlorDispatcher *dispatcher)
{
    if (!dispatcher)
        return;
    if (dispatcher->is_open)
        withdraw(dispatcher);
    parlor_bus_destroy(dispatcher->bus);
    g_free(dispatcher->subject);
    g_free(dispatcher->consumer);
    json_decref(dispatcher->call);
    g_clear_pointer(&dispatcher->parcel, g_bytes_unref);
    g_async_queue_unref(dispatcher->arrivals);
    g_hash_table_unref(dispatcher->reports);
    g_hash_table_unref(dispatcher->queued);
    g_hash_table_unref(dispatcher->workers);
    g_queue_clear(&dispatcher->unsent);
    g_free(dispatcher);
}

static bool send_next(ParlorDispatcher *dispatcher, ParlorRun *run, ParlorError *error)
{
    int wanted = CLAMP(2 * dispatcher->capacity, LEAST_QUEUED, MOST_QUEUED), number = 0;
    while ((int)g_hash_table_size(dispatcher->queued) < wanted &&
           (number = parlor_run_take(run)) >= 0) {
        g_hash_table_add(dispatcher->queued, GINT_TO_POINTER(number));
        g_queue_push_tail(&dispatcher->unsent, GINT_TO_POINTER(number));
    }
    if (g_queue_is_empty(&dispatcher->unsent))
        return true;
    g_autoptr(json_t) game =
        json_pack("{si}", "number", GPOINTER_TO_INT(g_queue_peek_head(&dispatcher->unsent)));
    int64_t sequence = 0;
    if (parlor_jetstream_append(dispatcher->bus,
                                (ParlorAppend){dispatcher->subject, game, PARLOR_ANY_SEQUENCE},
                                &sequence, error) != PARLOR_YES)
        return false;
    g_queue_pop_head(&dispatcher->unsent);
    return true;
}

/* Games that have no result, although the queue has none left, have been lost: with NATS's files,
   or to their age. */
static bool check_queue(ParlorDispatcher *dispatcher, ParlorError *error)
{
    g_autoptr(json_t) info = NULL;
    ParlorBusVerdict found = parlor_jetstream_call(dispatcher->bus, "CONSUMER.INFO",
                                                   dispatcher->consumer, NULL, &info, error);
    if (found != PARLOR_YES)
        return set_up_queue(dispatcher, error);
    if (json_integer_value(json_object_get(info, "num_pending")) > 0 ||
        json_integer_value(json_object_get(info, "num_ack_pending")) > 0 ||
        !g_queue_is_empty(&dispatcher->unsent) || g_async_queue_length(dispatcher->arrivals) > 0)
        return true;
    GHashTableIter games;
    g_hash_table_iter_init(&games, dispatcher->queued);
    for (gpointer number; g_hash_table_iter_next(&games, &number, NULL);)
        g_queue_push_tail(&dispatcher->unsent, number);
    return true;
}

static bool keep_in_touch(ParlorDispatcher *dispatcher, double now, ParlorError *error)
{
    if (now >= dispatcher->lonely_at && dispatcher->capacity == 0) {
        parlor_warn("no worker has come yet; start some with `parlor worker --cluster`");
        dispatcher->lonely_at = INFINITY;
    }
    if (now < dispatcher->calling_at)
        return true;
    dispatcher->calling_at = now + CALL_SECONDS;
    if (parlor_bus_connect(dispatcher->bus, error) != PARLOR_YES ||
        !call_workers(dispatcher, error))
        return false;
    if (now < dispatcher->checking_at)
        return true;
    dispatcher->checking_at = now + CHECK_SECONDS;
    if (!check_queue(dispatcher, error))
        return false;
    if (dispatcher->has_complained)
        parlor_warn("NATS answers again");
    dispatcher->has_complained = false;
    dispatcher->well_at = now;
    return true;
}

/* A game that is delivered twice has two results, and the second finds it no longer queued. */
static void count(ParlorDispatcher *dispatcher, ParlorRun *run, Arrival *arrival)
{
    if (!g_hash_table_remove(dispatcher->queued, GINT_TO_POINTER(arrival->played->number)))
        return;
    ParlorDispatchCounts *counts = &dispatcher->counts;
    if (counts->games++ == 0)
        dispatcher->began_at = arrival->at - arrival->seconds;
    counts->seconds = arrival->at - dispatcher->began_at;
    counts->playing_seconds += arrival->seconds;
    counts->workers += g_hash_table_add(dispatcher->workers, g_steal_pointer(&arrival->worker));
    parlor_run_deliver(run, g_steal_pointer(&arrival->played));
}

static bool take_arrivals(ParlorDispatcher *dispatcher, ParlorRun *run, bool waits,
                          ParlorError *error)
{
    bool sound = true;
    for (Arrival *arrival;
         sound && (arrival = g_async_queue_timeout_pop(
                       dispatcher->arrivals, waits ? NAP_MS * G_TIME_SPAN_MILLISECOND : 0));
         free_arrival(arrival), waits = false) {
        if (arrival->played)
            count(dispatcher, run, arrival);
        else
            sound = parlor_fail(error, "%s", arrival->failure);
    }
    return sound;
}

static bool dispatch(void *context, ParlorRun *run, ParlorError *error)
{
    ParlorDispatcher *dispatcher = context;
    dispatcher->well_at = parlor_now();
    dispatcher->lonely_at = dispatcher->well_at + PATIENCE_SECONDS;
    dispatcher->checking_at = dispatcher->well_at + CHECK_SECONDS;
    while (!parlor_run_is_ending(run)) {
        ParlorError trouble;
        bool well = keep_in_touch(dispatcher, parlor_now(), &trouble);
        well = send_next(dispatcher, run, &trouble) && well;
        if (!well && !dispatcher->has_complained &&
            parlor_now() - dispatcher->well_at > CHECK_SECONDS + PATIENCE_SECONDS) {
            parlor_warn("the tournament waits for NATS. %s", trouble.text);
            dispatcher->has_complained = true;
        }
        if (g_hash_table_size(dispatcher->queued) == 0)
            break;
        if (!take_arrivals(dispatcher, run, !well || g_queue_is_empty(&dispatcher->unsent), error))
            return false;
    }
    return true;
}

ParlorVenue parlor_dispatcher_venue(ParlorDispatcher *dispatcher)
{
    return (ParlorVenue){dispatch, dispatcher};
}

ParlorDispatchCounts parlor_dispatcher_counts(const ParlorDispatcher *dispatcher)
{
    return dispatcher->counts;
}
