#include "queue/worker.h"

#include <math.h>

#include "base/clock.h"
#include "protocol/protocol.h"
#include "queue/engagement.h"
#include "queue/reports.h"
#include "queue/subjects.h"

enum {
    MOST_RUNS = 64,
    MOST_CALLS = 256, /* that wait to be read */
    NAP_MS = 100,
    PULL_MS = 500,
    PULL_AMONG_OTHERS_MS = 50
};
static const double BEAT_SECONDS = PARLOR_REDELIVERY_SECONDS / 4.0, SILENCE_SECONDS = 30,
                    CONNECT_SECONDS = 1, SHORT_GAME_SECONDS = 2;

/* With no run, it is NATS's word that there is no game. */
typedef struct Delivery {
    char *run, *receipt;
    int number; /* -1 if it is malformed */
} Delivery;

typedef struct Crew {
    const ParlorQueueWorkerDesc *desc;
    ParlorBus *bus;
    char *inbox;
    GAsyncQueue *calls, *deliveries;
    atomic_bool ending;

    GMutex lock; /* for the rest */
    GCond changed;
    GPtrArray *engagements;
    GPtrArray *playing; /* Delivery */
    guint turn;
} Crew;

static void free_delivery(gpointer data)
{
    Delivery *delivery = data;
    g_free(delivery->run);
    g_free(delivery->receipt);
    g_free(delivery);
}

static void hear_call(void *context, const ParlorLetter *letter)
{
    Crew *crew = context;
    g_autoptr(json_t) call = parlor_letter_json(letter);
    if (!parlor_is_call(call))
        parlor_warn_malformed(letter->subject);
    else if (g_async_queue_length(crew->calls) < MOST_CALLS)
        g_async_queue_push(crew->calls, g_steal_pointer(&call));
}

static void hear_delivery(void *context, const ParlorLetter *letter)
{
    Delivery *delivery = g_new0(Delivery, 1);
    if (g_str_has_prefix(letter->subject, PARLOR_GAME_SUBJECT) && letter->reply) {
        g_autoptr(json_t) game = parlor_letter_json(letter);
        int64_t number = 0;
        bool sound = parlor_json_int(json_object_get(game, "number"), 0,
                                     PARLOR_MOST_TOURNAMENT_GAMES, &number);
        *delivery = (Delivery){g_strdup(letter->subject + strlen(PARLOR_GAME_SUBJECT)),
                               g_strdup(letter->reply), sound ? (int)number : -1};
    } else if (letter->bytes > 0) {
        parlor_warn_malformed(letter->subject);
    }
    g_async_queue_push(((Crew *)context)->deliveries, delivery);
}

/* If it is lost, the game is only played once more. */
static void acknowledge(const Crew *crew, const char *receipt, const char *word)
{
    ParlorError unsent;
    parlor_bus_tell(crew->bus, (ParlorLetter){receipt, word, strlen(word)}, &unsent);
}

/* Under the lock. */
static ParlorEngagement *find(const Crew *crew, const char *run)
{
    for (guint i = 0; i < crew->engagements->len; i++)
        if (strcmp(((ParlorEngagement *)crew->engagements->pdata[i])->run, run) == 0)
            return crew->engagements->pdata[i];
    return NULL;
}

static void nap(void)
{
    g_usleep(NAP_MS * G_TIME_SPAN_MILLISECOND);
}

/* True once the run has its result, or its failure. */
static bool play(const Crew *crew, ParlorEngagement *engagement, int number)
{
    g_autoptr(ParlorPlayed) played = NULL;
    ParlorError error;
    double start = parlor_now();
    if (!parlor_arena_play(engagement->arena, number, &engagement->ended, &played, &error)) {
        parlor_warn("“%.80s”: %s", engagement->name, error.text);
        return parlor_engagement_complain(engagement, crew->bus, "failure", &error);
    }
    double seconds = parlor_now() - start;
    /* The signal that stops the worker may also have ended a bot's process. */
    if (!played || (played->fault && atomic_load(crew->desc->stop)))
        return false;
    for (; !parlor_report_send(crew->bus, engagement->run, played, seconds, &error); nap())
        if (engagement->ended)
            return false;
    engagement->games++;
    return true;
}

static void take_delivery(Crew *crew, Delivery *delivery)
{
    g_mutex_lock(&crew->lock);
    ParlorEngagement *engagement = find(crew, delivery->run);
    engagement = engagement && engagement->arena ? g_atomic_rc_box_acquire(engagement) : NULL;
    g_ptr_array_add(crew->playing, delivery);
    g_mutex_unlock(&crew->lock);
    const char *word = "-NAK";
    if (delivery->number < 0 ||
        (engagement && delivery->number >= parlor_plan_total(engagement->plan))) {
        g_autofree char *subject = g_strconcat(PARLOR_GAME_SUBJECT, delivery->run, NULL);
        parlor_warn_malformed(subject);
        word = "+ACK";
    } else if (engagement && play(crew, engagement, delivery->number)) {
        word = "+ACK";
    }
    g_mutex_lock(&crew->lock);
    g_ptr_array_remove_fast(crew->playing, delivery);
    g_mutex_unlock(&crew->lock);
    acknowledge(crew, delivery->receipt, word);
    g_clear_pointer(&engagement, parlor_engagement_release);
}

/* The subject for asking the next run that takes this worker, or NULL. */
static char *next_run(Crew *crew, bool waits, int *runs)
{
    char *subject = NULL;
    g_mutex_lock(&crew->lock);
    while (!subject && !crew->ending) {
        GPtrArray *all = crew->engagements;
        *runs = 0;
        for (guint i = 0, first = crew->turn; i < all->len; i++) {
            const ParlorEngagement *engagement = all->pdata[(first + i) % all->len];
            if (!engagement->arena || (*runs)++ > 0)
                continue;
            subject = g_strconcat("$JS.API.CONSUMER.MSG.NEXT." PARLOR_QUEUE_STREAM ".",
                                  engagement->run, NULL);
            crew->turn = (first + i + 1) % all->len;
        }
        if (!waits)
            break;
        if (!subject)
            g_cond_wait(&crew->changed, &crew->lock);
    }
    g_mutex_unlock(&crew->lock);
    return subject;
}

/* For one game. Returns for how many milliseconds, or 0 if it could not. */
static int ask_for_game(Crew *crew, bool waits)
{
    int runs = 0;
    g_autofree char *subject = next_run(crew, waits, &runs);
    int ms = runs > 1 ? PULL_AMONG_OTHERS_MS : PULL_MS;
    ParlorError unsent;
    bool asked = subject && parlor_tell_json(crew->bus, subject, crew->inbox,
                                             json_pack("{si sI}", "batch", 1, "expires",
                                                       (json_int_t)ms * 1000000),
                                             &unsent);
    return asked ? ms : 0;
}

static Delivery *await_game(Crew *crew, int ms)
{
    return ms ? g_async_queue_timeout_pop(crew->deliveries,
                                          (guint64)(ms + PULL_MS) * G_TIME_SPAN_MILLISECOND)
              : NULL;
}

static Delivery *pull(Crew *crew)
{
    Delivery *delivery = g_async_queue_try_pop(crew->deliveries);
    if (delivery)
        return delivery;
    int ms = ask_for_game(crew, true);
    double start = parlor_now();
    delivery = await_game(crew, ms);
    /* A queue that is not there says so at once. */
    if (!crew->ending && !(delivery && delivery->run) &&
        parlor_now() - start < PULL_AMONG_OTHERS_MS / 2000.0)
        nap();
    return delivery;
}

/* While games are short, the next is fetched during this one. A long one must not wait here while
   another worker is idle. */
static gpointer keep_playing(gpointer context)
{
    Crew *crew = context;
    double last_seconds = INFINITY;
    for (int asked_ms = 0; !crew->ending;) {
        Delivery *delivery = asked_ms ? await_game(crew, asked_ms) : pull(crew);
        bool is_game = delivery && delivery->run;
        asked_ms = is_game && last_seconds < SHORT_GAME_SECONDS ? ask_for_game(crew, false) : 0;
        if (is_game) {
            double start = parlor_now();
            take_delivery(crew, delivery);
            last_seconds = parlor_now() - start;
        }
        g_clear_pointer(&delivery, free_delivery);
    }
    return NULL;
}

/* Only the first thread changes the list, so it reads that without the lock. */
static void take_call(Crew *crew, json_t *call)
{
    ParlorEngagement *engagement = find(crew, parlor_text_in(call, "run"));
    bool ended = json_is_true(json_object_get(call, "ended"));
    if (!engagement && !ended && crew->engagements->len < MOST_RUNS &&
        (engagement =
             parlor_engagement_enter(crew->bus, crew->desc->catalog, call, crew->desc->jobs))) {
        g_mutex_lock(&crew->lock);
        g_ptr_array_add(crew->engagements, engagement);
        g_cond_broadcast(&crew->changed);
        g_mutex_unlock(&crew->lock);
    }
    /* One that is to be tried again is forgotten after a while, as if it were silent. */
    if (engagement && (ended || !engagement->tries_again || engagement->heard_at <= 0))
        engagement->heard_at = ended ? -INFINITY : parlor_now();
}

static void leave_runs(Crew *crew, double unheard_since)
{
    g_mutex_lock(&crew->lock);
    for (guint i = crew->engagements->len; i-- > 0;) {
        ParlorEngagement *engagement = crew->engagements->pdata[i];
        engagement->ended = engagement->heard_at < unheard_since;
        if (engagement->ended)
            g_ptr_array_remove_index(crew->engagements, i);
    }
    g_cond_broadcast(&crew->changed);
    g_mutex_unlock(&crew->lock);
}

static void beat(Crew *crew)
{
    g_autoptr(GPtrArray) receipts = g_ptr_array_new_with_free_func(g_free);
    g_mutex_lock(&crew->lock);
    for (guint i = 0; i < crew->playing->len; i++)
        g_ptr_array_add(receipts, g_strdup(((Delivery *)crew->playing->pdata[i])->receipt));
    g_mutex_unlock(&crew->lock);
    for (guint i = 0; i < receipts->len; i++)
        acknowledge(crew, receipts->pdata[i], "+WPI");
}

static bool tell_of_connection(bool was_up, ParlorBusVerdict connected, const ParlorError *error)
{
    if (connected == PARLOR_YES && !was_up)
        parlor_warn("connected to NATS, and ready for games");
    if (connected != PARLOR_YES && was_up)
        parlor_warn("waiting for NATS. %s", error->text);
    return connected == PARLOR_YES;
}

static void supervise(Crew *crew, bool is_up)
{
    double beat_at = 0, connecting_at = 0;
    while (!atomic_load(crew->desc->stop)) {
        g_autoptr(json_t) call =
            g_async_queue_timeout_pop(crew->calls, NAP_MS * G_TIME_SPAN_MILLISECOND);
        if (call)
            take_call(crew, call);
        double now = parlor_now();
        ParlorError error;
        leave_runs(crew, now - SILENCE_SECONDS);
        if (now >= connecting_at) {
            is_up = tell_of_connection(is_up, parlor_bus_connect(crew->bus, &error), &error);
            connecting_at = now + CONNECT_SECONDS;
        }
        if (now >= beat_at) {
            beat(crew);
            beat_at = now + BEAT_SECONDS;
        }
    }
}

static bool work(Crew *crew, ParlorError *error)
{
    parlor_bus_listen(crew->bus, PARLOR_CALL_SUBJECT, hear_call, crew);
    parlor_bus_listen(crew->bus, crew->inbox, hear_delivery, crew);
    ParlorBusVerdict connected = parlor_bus_connect(crew->bus, error);
    if (connected == PARLOR_NO)
        return false;
    g_autoptr(GPtrArray) players = g_ptr_array_new();
    for (int i = 0; i < crew->desc->jobs; i++)
        g_ptr_array_add(players, g_thread_new("player", keep_playing, crew));
    supervise(crew, tell_of_connection(connected != PARLOR_YES, connected, error));
    crew->ending = true;
    leave_runs(crew, INFINITY);
    for (guint i = 0; i < players->len; i++)
        g_thread_join(players->pdata[i]);
    for (Delivery *left; (left = g_async_queue_try_pop(crew->deliveries)); free_delivery(left))
        if (left->run)
            acknowledge(crew, left->receipt, "-NAK");
    return true;
}

bool parlor_work_on_queue(const ParlorQueueWorkerDesc *desc, ParlorError *error)
{
    Crew crew = {desc, parlor_bus_create(&desc->cluster, error)};
    if (!crew.bus)
        return false;
    crew.inbox = g_strconcat("_INBOX.", parlor_bus_id(crew.bus), NULL);
    crew.calls = g_async_queue_new_full((GDestroyNotify)json_decref);
    crew.deliveries = g_async_queue_new_full(free_delivery);
    crew.engagements = g_ptr_array_new_with_free_func(parlor_engagement_release);
    crew.playing = g_ptr_array_new();
    g_mutex_init(&crew.lock);
    g_cond_init(&crew.changed);
    bool done = work(&crew, error);
    parlor_bus_destroy(crew.bus);
    g_cond_clear(&crew.changed);
    g_mutex_clear(&crew.lock);
    g_ptr_array_unref(crew.playing);
    g_ptr_array_unref(crew.engagements);
    g_async_queue_unref(crew.deliveries);
    g_async_queue_unref(crew.calls);
    g_free(crew.inbox);
    return done;
}
