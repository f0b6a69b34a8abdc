/* Finished matches that come from elsewhere, and may come twice. */
#include <string.h>

#include "store/history.h"
#include "store/rows.h"

/* The expression of the index `finished_seeds`. */
#define SEED_OF(start) "substr(" start ", instr(" start ", '\"seed\":'), 24)"

typedef struct Twin {
    int64_t id; /* 0 if there is none */
    bool deleted;
} Twin;

/* One seed can lead to many matches, so the moves count too. A bot's source never does. */
static bool are_twins(const ParlorRecord *a, const ParlorRecord *b, bool by_seats_too)
{
    g_autoptr(json_t) start = parlor_record_start_json(a), other = parlor_record_start_json(b);
    if (!by_seats_too) {
        json_object_set_new(start, "seats", json_integer(a->seat_count));
        json_object_set_new(other, "seats", json_integer(b->seat_count));
    }
    bool same = json_equal(start, other) && memcmp(&a->result, &b->result, sizeof a->result) == 0 &&
                a->moves->len == b->moves->len && a->log->len == b->log->len &&
                (a->log->len == 0 || memcmp(a->log->data, b->log->data, a->log->len) == 0);
    for (guint i = 0; same && i < a->moves->len; i++) {
        const ParlorMove *move = &g_array_index(a->moves, ParlorMove, i),
                         *twin = &g_array_index(b->moves, ParlorMove, i);
        same = move->seat == twin->seat && strcmp(move->action, twin->action) == 0;
    }
    return same;
}

static bool find_twin(ParlorStore *store, const ParlorRecord *record, bool by_seats_too, Twin *twin,
                      ParlorError *error)
{
    g_autoptr(sqlite3_stmt) rows = parlor_database_prepare(
        &store->database,
        "SELECT id, deleted_ms IS NOT NULL FROM matches WHERE result IS NOT NULL AND moves = ?2 "
        "AND " SEED_OF("start") " = " SEED_OF("?1") " ORDER BY 2",
        error);
    if (!rows)
        return false;
    g_autoptr(json_t) start = parlor_record_start_json(record);
    sqlite3_bind_text(rows, 1, json_dumps(start, JSON_COMPACT), -1, free);
    sqlite3_bind_int(rows, 2, parlor_record_length(record));
    int status;
    while ((status = sqlite3_step(rows)) == SQLITE_ROW) {
        Twin found = {sqlite3_column_int64(rows, 0), sqlite3_column_int(rows, 1) != 0};
        ParlorError unread;
        g_autoptr(ParlorRecord) other = parlor_store_load(store, found.id, &unread);
        if (store->database.damaged)
            return parlor_fail(error, "%s", unread.text);
        if (other && are_twins(record, other, by_seats_too)) {
            *twin = found;
            return true;
        }
    }
    return status == SQLITE_DONE || parlor_database_fail(&store->database, error);
}

static bool set_column(ParlorDatabase *database, int64_t id, const char *assignment,
                       ParlorError *error)
{
    g_autofree char *update =
        g_strdup_printf("UPDATE matches SET %s WHERE id = %lld", assignment, (long long)id);
    return parlor_database_run(database, update, error);
}

/* Looks and writes in one transaction, as another program may be taking in the same match. */
static bool take_in(ParlorStore *store, const ParlorRecord *record, bool imported,
                    ParlorArrival *arrival, ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    if (!parlor_database_write(database, error) ||
        !parlor_database_run(database, "BEGIN IMMEDIATE", error))
        return false;
    Twin twin = {0};
    bool done = find_twin(store, record, !imported, &twin, error);
    ParlorSaveMark mark = {twin.id};
    if (done && !twin.id)
        done = parlor_database_put_record(database, &mark, record, error) &&
               (!imported || set_column(database, mark.id, "imported = 1", error));
    if (done && imported && twin.deleted)
        done = set_column(database, twin.id, "deleted_ms = NULL", error);
    *arrival = (ParlorArrival){mark.id, twin.id && !twin.deleted};
    return parlor_database_end(database, done, error);
}

bool parlor_store_keep(ParlorStore *store, const ParlorRecord *record, ParlorError *error)
{
    return take_in(store, record, false, &(ParlorArrival){0}, error);
}

bool parlor_store_import(ParlorStore *store, const ParlorRecord *record, ParlorArrival *arrival,
                         ParlorError *error)
{
    return take_in(store, record, true, arrival, error);
}
