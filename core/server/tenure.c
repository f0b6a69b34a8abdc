/* Writes a room's changes to its journal. Nobody hears of one before NATS has it, and those that
   come during one write make the next. */
#include "base/clock.h"
#include "server/cluster_state.h"

enum {
    RECAP_MOVES = 16,
    MOST_RECAP_BYTES = 128 << 10,
    SEATS_BYTES = 16 << 10 /* what a recap has besides options and moves, at most */
};
static const double RETRY_SECONDS = 0.5;

static void step(void *context);

ParlorTenure *parlor_tenure_create(ParlorCluster *cluster, const char *code)
{
    ParlorTenure *tenure = g_new(ParlorTenure, 1);
    *tenure = (ParlorTenure){cluster, .commits.waiting = g_hash_table_new(NULL, NULL),
                             .timer = {step, tenure}};
    g_strlcpy(tenure->journal.code, code, sizeof tenure->journal.code);
    g_hash_table_insert(cluster->tenures, g_strdup(code), tenure);
    return tenure;
}

void parlor_tenure_free(gpointer data)
{
    ParlorTenure *tenure = data;
    parlor_timer_set(tenure->cluster->server->loop, &tenure->timer, INFINITY);
    g_queue_clear_full(&tenure->callers, parlor_caller_free);
    g_hash_table_unref(tenure->commits.waiting);
    json_decref(tenure->pending);
    json_decref(tenure->writing);
    g_slist_free_full(tenure->finished, (GDestroyNotify)parlor_record_destroy);
    g_slist_free_full(tenure->archivable, (GDestroyNotify)parlor_record_destroy);
    g_free(tenure);
}

static void set_failing(ParlorTenure *tenure, const ParlorError *cause)
{
    ParlorCluster *cluster = tenure->cluster;
    if (tenure->commits.failing == (cause != NULL))
        return;
    tenure->commits.failing = cause != NULL;
    if (cause && cluster->failing++ == 0)
        parlor_warn("play waits until it can be saved. %s", cause->text);
    if (!cause && --cluster->failing == 0)
        parlor_warn("saving works again, and play goes on");
    if (tenure->room)
        parlor_turns_review(tenure->room->bout);
}

void parlor_tenure_end(ParlorTenure *tenure)
{
    ParlorRoom *room = g_steal_pointer(&tenure->room);
    for (guint i = 0; room && i < room->members->len; i++)
        if (parlor_member_at(room, i)->guest)
            parlor_guest_dismiss(parlor_member_at(room, i)->guest, "moved",
                                 "this room is now on another server; look its code up again");
    if (room)
        g_hash_table_remove(tenure->cluster->server->rooms, room->code);
    parlor_commits_refuse_requests(&tenure->commits, "that room is moving to another server");
    set_failing(tenure, NULL);
    g_hash_table_remove(tenure->cluster->tenures, tenure->journal.code);
}

static void lose(ParlorTenure *tenure)
{
    if (tenure->room) {
        parlor_room_log(tenure->room, "is now another server’s", "it");
        tenure->cluster->lost++;
    }
    parlor_tenure_end(tenure);
}

void parlor_tenure_attach(ParlorRoom *room)
{
    room->tenure = g_hash_table_lookup(room->server->cluster->tenures, room->code);
    room->tenure->room = room;
    room->tenure->epoch = room->tenure->journal.epoch;
}

static void schedule(ParlorTenure *tenure, bool after_failure)
{
    if (!tenure->busy && !tenure->timer.place)
        parlor_timer_set(tenure->cluster->server->loop, &tenure->timer,
                         after_failure ? parlor_now() + RETRY_SECONDS : 0);
}

static bool closes(const ParlorTenure *tenure)
{
    return json_object_get(tenure->writing, "closed") != NULL;
}

static void write_entry(ParlorTrip *trip)
{
    ParlorTenure *tenure = trip->tenure;
    ParlorBus *bus = trip->cluster->bus;
    trip->verdict = parlor_journal_append(bus, &tenure->journal, tenure->writing, &trip->error);
    if (trip->verdict != PARLOR_YES)
        return;
    for (; tenure->archivable;
         tenure->archivable = g_slist_delete_link(tenure->archivable, tenure->archivable))
        g_thread_pool_push(trip->cluster->archivist, tenure->archivable->data, NULL);
    /* If this fails, the patrol finds what is left. */
    if (closes(tenure))
        parlor_journal_erase(bus, &tenure->journal, &trip->error);
}

static void note_written(ParlorTrip *trip)
{
    ParlorTenure *tenure = trip->tenure;
    tenure->busy = false;
    if (trip->verdict == PARLOR_NO || (trip->verdict == PARLOR_YES && closes(tenure))) {
        lose(tenure);
        return;
    }
    schedule(tenure, trip->verdict == PARLOR_UNSURE);
    if (trip->verdict == PARLOR_UNSURE) {
        set_failing(tenure, &trip->error);
        parlor_commits_refuse_requests(&tenure->commits, PARLOR_NATS_IS_DOWN);
        return;
    }
    g_clear_pointer(&tenure->writing, json_decref);
    tenure->commits.done = tenure->started;
    tenure->cluster->entries++;
    parlor_commits_release(&tenure->commits);
    set_failing(tenure, NULL);
}

static void check_claim(ParlorTrip *trip)
{
    trip->verdict = parlor_journal_is_own(trip->cluster->bus, &trip->tenure->journal, &trip->error);
}

static void note_checked(ParlorTrip *trip)
{
    ParlorTenure *tenure = trip->tenure;
    tenure->busy = false;
    tenure->doubted |= trip->verdict == PARLOR_UNSURE;
    if (trip->verdict == PARLOR_NO)
        lose(tenure);
    else
        schedule(tenure, trip->verdict == PARLOR_UNSURE);
}

static void step(void *context)
{
    ParlorTenure *tenure = context;
    ParlorCluster *cluster = tenure->cluster;
    if (!tenure->writing && tenure->pending) {
        tenure->writing = g_steal_pointer(&tenure->pending);
        tenure->archivable = g_steal_pointer(&tenure->finished);
        tenure->started++;
    }
    tenure->busy = tenure->writing || tenure->doubted;
    if (tenure->writing) {
        parlor_cluster_send(cluster->writers,
                            (ParlorTrip){cluster, write_entry, note_written, tenure});
    } else if (tenure->doubted) {
        tenure->doubted = false;
        parlor_cluster_send(cluster->writers,
                            (ParlorTrip){cluster, check_claim, note_checked, tenure});
    }
}

void parlor_tenure_doubt(ParlorTenure *tenure)
{
    if (!tenure->room)
        return;
    tenure->doubted = true;
    schedule(tenure, false);
}

/* Takes the entry. */
static void note(ParlorTenure *tenure, json_t *entry)
{
    if (!tenure->pending)
        tenure->pending = json_object();
    parlor_journal_merge(tenure->pending, entry);
    json_decref(entry);
    if (tenure->room)
        tenure->room->needed_commit = tenure->started + 1;
    schedule(tenure, false);
}

void parlor_tenure_note_room(ParlorRoom *room, const json_t *stored, bool forgets_match)
{
    note(room->tenure, json_pack("{so* so}", "fresh", forgets_match ? json_true() : NULL, "room",
                                 json_deep_copy(stored)));
}

void parlor_tenure_note_ticking(ParlorRoom *room)
{
    note(room->tenure, json_pack("{sb}", "realtime", true));
}

void parlor_tenure_note_closing(ParlorTenure *tenure)
{
    tenure->room = NULL;
    note(tenure, json_pack("{sb sb}", "fresh", true, "closed", true));
}

/* Now and then an entry repeats the whole match, as a takeover costs a request for each entry. */
static bool is_time_to_recap(const ParlorRoom *room, const ParlorRecord *record)
{
    return record->moves->len > 0 && record->moves->len % RECAP_MOVES == 0 &&
           SEATS_BYTES + 2 * json_dumpb(room->options, NULL, 0, JSON_COMPACT) +
                   record->moves->len * (PARLOR_ACTION_TEXT + sizeof "[00,\"\"],") <=
               MIN(MOST_RECAP_BYTES, parlor_bus_most_bytes(room->server->cluster->bus));
}

/* Of a real-time match, a journal only says that there was one. */
void parlor_tenure_note_match(ParlorRoom *room, const ParlorRecord *record, int saved)
{
    ParlorTenure *tenure = room->tenure;
    if (record->finished)
        tenure->finished = g_slist_append(tenure->finished, parlor_record_copy(record));
    if (record->controls) {
        parlor_tenure_note_ticking(room);
        return;
    }
    if (is_time_to_recap(room, record)) {
        parlor_room_save(room, true);
        note(tenure, json_pack("{sb}", "recap", true));
        saved = -1;
    }
    json_t *moves = json_array();
    for (guint i = (guint)MAX(saved, 0); i < record->moves->len; i++) {
        const ParlorMove *move = &g_array_index(record->moves, ParlorMove, i);
        json_array_append_new(moves, json_pack("[is]", move->seat, move->action));
    }
    note(tenure, json_pack("{so* so so*}", "start",
                           saved < 0 ? parlor_record_start_json(record) : NULL, "moves", moves,
                           "result", record->finished ? parlor_record_result_json(record) : NULL));
}

ParlorRecord *parlor_journal_record(json_t *whole, ParlorError *error)
{
    g_autoptr(ParlorRecord) record = parlor_record_create();
    json_t *moves = json_object_get(whole, "moves"), *result = json_object_get(whole, "result");
    bool read = parlor_record_read_start(record, json_object_get(whole, "start"), error);
    for (size_t i = 0; read && i < json_array_size(moves); i++) {
        const char *action = NULL;
        int seat = 0;
        read = json_unpack(json_array_get(moves, i), "[is!]", &seat, &action) == 0
                   ? parlor_record_add_move(record, seat, action, error)
                   : parlor_fail(error, "its action %zu cannot be read", i + 1);
    }
    return read && (!result || parlor_record_read_result(record, result, error))
               ? g_steal_pointer(&record)
               : NULL;
}
