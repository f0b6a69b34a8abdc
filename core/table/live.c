#include "table/live.h"

#include <parlor/math.h>
#include <pthread.h>
#include <string.h>

#include "base/clock.h"
#include "table/crew.h"

enum {
    SECONDS_A_SAVE = 2,
    LONGEST_SKIP_SECONDS = 600
};
static const double MOST_CAUGHT_UP = 0.1; /* after a longer stall the match just goes on */

/* Belongs to the archive's thread while its job is busy. */
typedef struct Saver {
    ParlorJob job;
    ParlorStore *store;
    ParlorRecord *record; /* a copy, as the match goes on */
    ParlorSaveMark mark;
    bool failed;
    ParlorError error;
} Saver;

/* What the owner asks for. */
typedef struct Orders {
    bool running, skipping, conceding, closing;
    int8_t controls[PARLOR_MAX_SEATS][PARLOR_MAX_CONTROLS];
    bool tapped[PARLOR_MAX_SEATS][PARLOR_MAX_CONTROLS]; /* buttons, since the last tick */
} Orders;

struct ParlorLive {
    ParlorTableDesc desc;
    const ParlorRealtimeRules *rules;
    int control_count;
    pthread_t thread;

    /* The thread's own. */
    ParlorCrew *crew;
    Saver saver;
    int events_published;
    double due_at;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    Orders orders;
    GQueue batches, notices;
    double ticked_at;
    char *save_problem;
};

static void write_record(void *context)
{
    Saver *saver = context;
    saver->failed = !parlor_store_save(saver->store, &saver->mark, saver->record, &saver->error);
}

static void note_last_save(ParlorLive *live)
{
    pthread_mutex_lock(&live->lock);
    g_free(live->save_problem);
    live->save_problem = live->saver.failed ? g_strdup(live->saver.error.text) : NULL;
    pthread_mutex_unlock(&live->lock);
}

/* Unless it may wait, it leaves the work to a later call while the disk is busy. */
static void save(ParlorLive *live, bool waits)
{
    Saver *saver = &live->saver;
    const ParlorRecord *record = live->desc.match->record;
    if (!saver->record || (!waits && parlor_job_busy(&saver->job)))
        return;
    parlor_worker_wait(live->desc.archive->worker, &saver->job);
    note_last_save(live);
    guint known = saver->record->log->len;
    if (known == record->log->len && saver->record->finished == record->finished && !saver->failed)
        return;
    g_byte_array_append(saver->record->log, record->log->data + known, record->log->len - known);
    saver->record->finished = record->finished;
    saver->record->result = record->result;
    parlor_worker_submit(live->desc.archive->worker, &saver->job, write_record, saver);
    if (waits) {
        parlor_worker_wait(live->desc.archive->worker, &saver->job);
        note_last_save(live);
    }
}

static void publish(ParlorLive *live)
{
    ParlorBatch *batch =
        parlor_batch_create(live->desc.match, PARLOR_SPECTATOR, live->events_published);
    live->events_published += batch->event_count;
    pthread_mutex_lock(&live->lock);
    g_queue_push_tail(&live->batches, batch);
    live->ticked_at = live->due_at;
    for (char *notice; (notice = parlor_crew_take_notice(live->crew));)
        g_queue_push_tail(&live->notices, notice);
    pthread_mutex_unlock(&live->lock);
}

static void step(ParlorLive *live, ParlorInputs *inputs)
{
    ParlorMatch *match = live->desc.match;
    ParlorError error;
    if (parlor_match_step(match, inputs, &error))
        return;
    parlor_match_concede(match, parlor_all_seats(match->record->seat_count));
    pthread_mutex_lock(&live->lock);
    g_queue_push_tail(&live->notices, g_strdup(error.text));
    pthread_mutex_unlock(&live->lock);
}

static void tick(ParlorLive *live, const Orders *orders)
{
    ParlorMatch *match = live->desc.match;
    ParlorInputs inputs = {0};
    bool interlude = parlor_match_pace(match) == PARLOR_PACE_INTERLUDE;
    if (orders->conceding) {
        parlor_match_concede(match, parlor_record_people(match->record));
    } else if (interlude && orders->skipping) {
        for (int left = LONGEST_SKIP_SECONDS * live->rules->tick_rate;
             left > 0 && parlor_match_pace(match) == PARLOR_PACE_INTERLUDE; left--)
            step(live, &inputs);
    } else {
        for (int seat = 0; seat < match->record->seat_count; seat++)
            parlor_input_unpack(live->rules, orders->controls[seat], live->control_count,
                                parlor_input_of(live->rules, &inputs, seat));
        if (!interlude)
            parlor_crew_collect(live->crew, &inputs);
        step(live, &inputs);
    }
    if (parlor_match_pace(match) == PARLOR_PACE_PLAYING)
        parlor_crew_ask(live->crew);
    bool finished = match->record->finished;
    if (finished ||
        parlor_record_length(match->record) % (SECONDS_A_SAVE * live->rules->tick_rate) == 0)
        save(live, finished);
    publish(live);
}

static bool may_tick(const ParlorLive *live)
{
    return live->orders.running && (int)live->batches.length <= live->rules->tick_rate / 2;
}

/* Waits until there is something to do. */
static Orders take_orders(ParlorLive *live)
{
    pthread_mutex_lock(&live->lock);
    if (!may_tick(live) && !live->orders.closing) {
        pthread_mutex_unlock(&live->lock);
        save(live, false);
        pthread_mutex_lock(&live->lock);
        while (!may_tick(live) && !live->orders.closing)
            pthread_cond_wait(&live->changed, &live->lock);
        live->due_at = parlor_now();
    }
    Orders orders = live->orders;
    live->orders.skipping = false;
    memset(live->orders.tapped, 0, sizeof orders.tapped);
    pthread_mutex_unlock(&live->lock);
    for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++)
        for (int i = 0; i < live->control_count; i++)
            if (orders.tapped[seat][i])
                orders.controls[seat][i] = 1;
    return orders;
}

static void *run_ticks(void *context)
{
    ParlorLive *live = context;
    while (!live->desc.match->record->finished) {
        Orders orders = take_orders(live);
        if (orders.closing)
            break;
        tick(live, &orders);
        live->due_at =
            fmax(live->due_at + 1.0 / live->rules->tick_rate, parlor_now() - MOST_CAUGHT_UP);
        g_usleep((gulong)(fmax(0, live->due_at - parlor_now()) * G_USEC_PER_SEC));
    }
    save(live, true);
    if (live->desc.match->record->finished)
        parlor_crew_finish(live->crew);
    return NULL;
}

ParlorLive *parlor_live_create(const ParlorTableDesc *desc)
{
    ParlorLive *live = g_new0(ParlorLive, 1);
    ParlorMatch *match = desc->match;
    live->desc = *desc;
    live->rules = &match->play->game->realtime;
    live->control_count = (int)json_array_size(match->record->controls);
    live->crew = parlor_crew_create(match, desc->limits);
    if (desc->archive && !parlor_game_is_endless(match->play->game, &match->play->setup))
        live->saver = (Saver){.store = desc->archive->store,
                              .record = parlor_record_copy(match->record),
                              .mark = desc->mark};
    pthread_mutex_init(&live->lock, NULL);
    pthread_cond_init(&live->changed, NULL);
    live->events_published = parlor_play_history(match->play, PARLOR_SPECTATOR).count;
    live->due_at = parlor_now();
    publish(live);
    parlor_crew_ask(live->crew);
    int failure = pthread_create(&live->thread, NULL, run_ticks, live);
    if (failure)
        g_error("cannot start a thread: %s", g_strerror(failure));
    return live;
}

static void give_order(ParlorLive *live, bool *order, bool value)
{
    pthread_mutex_lock(&live->lock);
    *order = value;
    pthread_cond_signal(&live->changed);
    pthread_mutex_unlock(&live->lock);
}

void parlor_live_destroy(ParlorLive *live)
{
    give_order(live, &live->orders.closing, true);
    pthread_join(live->thread, NULL);
    parlor_crew_destroy(live->crew);
    while (!g_queue_is_empty(&live->batches))
        parlor_batch_destroy(g_queue_pop_head(&live->batches));
    g_queue_clear_full(&live->notices, g_free);
    pthread_cond_destroy(&live->changed);
    pthread_mutex_destroy(&live->lock);
    parlor_record_destroy(live->saver.record);
    if (live->desc.remains)
        *live->desc.remains = (ParlorRemains){g_steal_pointer(&live->desc.match), live->saver.mark};
    parlor_match_destroy(live->desc.match);
    g_free(live->save_problem);
    g_free(live);
}

void parlor_live_run(ParlorLive *live, bool running)
{
    give_order(live, &live->orders.running, running);
}

void parlor_live_skip(ParlorLive *live)
{
    give_order(live, &live->orders.skipping, true);
}

void parlor_live_concede(ParlorLive *live)
{
    give_order(live, &live->orders.conceding, true);
}

void parlor_live_drive(ParlorLive *live, int seat, const void *input)
{
    pthread_mutex_lock(&live->lock);
    int8_t *controls = live->orders.controls[seat];
    parlor_input_pack(live->rules, input, controls, live->control_count);
    for (int i = 0; i < live->control_count; i++)
        live->orders.tapped[seat][i] |= live->rules->controls[i].is_button && controls[i];
    pthread_mutex_unlock(&live->lock);
}

ParlorBatch *parlor_live_take_batch(ParlorLive *live)
{
    pthread_mutex_lock(&live->lock);
    ParlorBatch *batch = g_queue_pop_head(&live->batches);
    pthread_cond_signal(&live->changed);
    pthread_mutex_unlock(&live->lock);
    return batch;
}

float parlor_live_between(ParlorLive *live)
{
    pthread_mutex_lock(&live->lock);
    double ticks =
        live->batches.length ? 1 : (parlor_now() - live->ticked_at) * live->rules->tick_rate;
    pthread_mutex_unlock(&live->lock);
    return parlor_clamp((float)ticks, 0, 1);
}

char *parlor_live_save_problem(ParlorLive *live)
{
    pthread_mutex_lock(&live->lock);
    char *problem = g_strdup(live->save_problem);
    pthread_mutex_unlock(&live->lock);
    return problem;
}

char *parlor_live_take_notice(ParlorLive *live)
{
    pthread_mutex_lock(&live->lock);
    char *notice = g_queue_pop_head(&live->notices);
    pthread_mutex_unlock(&live->lock);
    return notice;
}
