#include "store/store.h"

#include "base/language.h"
#include "base/paths.h"
#include "match/log.h"
#include "store/rows.h"

ParlorStore *parlor_store_create(const char *path)
{
    ParlorStore *store = g_new0(ParlorStore, 1);
    store->database.path = path ? g_strdup(path) : parlor_home_path("parlor.db");
    return store;
}

void parlor_store_destroy(ParlorStore *store)
{
    if (!store)
        return;
    parlor_database_close(&store->database);
    g_free(store->database.path);
    g_free(store);
}

bool parlor_store_check_writable(ParlorStore *store, ParlorError *error)
{
    return parlor_database_write(&store->database, error);
}

/* Takes the JSON. */
static void bind_json(sqlite3_stmt *statement, int index, json_t *json)
{
    sqlite3_bind_text(statement, index, json_dumps(json, JSON_COMPACT), -1, free);
    json_decref(json);
}

/* Both statements that write a match take its moves, result and time as ?1 to ?3. */
static bool write_match(ParlorDatabase *database, sqlite3_stmt *statement, ParlorSaveMark *mark,
                        const ParlorRecord *record, ParlorError *error)
{
    sqlite3_bind_int(statement, 1, parlor_record_length(record));
    if (record->finished)
        bind_json(statement, 2, parlor_record_result_json(record));
    mark->updated_ms = MAX(g_get_real_time() / 1000, mark->updated_ms + 1);
    sqlite3_bind_int64(statement, 3, mark->updated_ms);
    return sqlite3_step(statement) == SQLITE_DONE || parlor_database_fail(database, error);
}

/* Clears the mark if the stored match is no longer where the mark says. A match that is played on
   comes back if another program has deleted it meanwhile. */
static bool update_match(ParlorDatabase *database, ParlorSaveMark *mark, const ParlorRecord *record,
                         ParlorError *error)
{
    g_autoptr(sqlite3_stmt) update =
        parlor_database_prepare(database,
                                "UPDATE matches SET moves = ?1, result = ?2, updated_ms = ?3, "
                                "deleted_ms = NULL, start = ?6 "
                                "WHERE id = ?4 AND moves = ?5 AND result IS NULL "
                                "AND (updated_ms = ?7 OR (?7 = 0 AND start = ?6))",
                                error);
    if (!update)
        return false;
    sqlite3_bind_int64(update, 4, mark->id);
    sqlite3_bind_int(update, 5, mark->moves);
    sqlite3_bind_int64(update, 7, mark->updated_ms);
    bind_json(update, 6, parlor_record_private_start_json(record));
    if (!write_match(database, update, mark, record, error))
        return false;
    if (sqlite3_changes(database->sql) == 0)
        *mark = (ParlorSaveMark){0};
    return true;
}

static bool insert_match(ParlorDatabase *database, ParlorSaveMark *mark, const ParlorRecord *record,
                         ParlorError *error)
{
    g_autoptr(sqlite3_stmt) insert = parlor_database_prepare(
        database,
        "INSERT INTO matches (moves, result, updated_ms, started_ms, game, start) "
        "VALUES (?1, ?2, ?3, ?3, ?4, ?5)",
        error);
    if (!insert)
        return false;
    sqlite3_bind_text(insert, 4, record->game, -1, SQLITE_STATIC);
    bind_json(insert, 5, parlor_record_private_start_json(record));
    if (!write_match(database, insert, mark, record, error))
        return false;
    mark->id = sqlite3_last_insert_rowid(database->sql);
    return true;
}

static bool delete_undone(ParlorDatabase *database, ParlorSaveMark *mark, ParlorError *error)
{
    if (mark->undone == 0)
        return true;
    g_autoptr(sqlite3_stmt) undo = parlor_database_prepare(
        database, "DELETE FROM actions WHERE match_id = ?1 AND number >= ?2", error);
    if (!undo)
        return false;
    mark->moves -= mark->undone;
    mark->undone = 0;
    sqlite3_bind_int64(undo, 1, mark->id);
    sqlite3_bind_int(undo, 2, mark->moves);
    return sqlite3_step(undo) == SQLITE_DONE || parlor_database_fail(database, error);
}

static bool insert_actions(ParlorDatabase *database, ParlorSaveMark *mark,
                           const ParlorRecord *record, ParlorError *error)
{
    g_autoptr(sqlite3_stmt) insert =
        parlor_database_prepare(database, "INSERT INTO actions VALUES (?1, ?2, ?3, ?4)", error);
    if (!insert)
        return false;
    sqlite3_bind_int64(insert, 1, mark->id);
    for (; mark->moves < (int)record->moves->len; mark->moves++) {
        const ParlorMove *move = &g_array_index(record->moves, ParlorMove, mark->moves);
        sqlite3_reset(insert);
        sqlite3_bind_int(insert, 2, mark->moves);
        sqlite3_bind_int(insert, 3, move->seat);
        sqlite3_bind_text(insert, 4, move->action, -1, SQLITE_STATIC);
        if (sqlite3_step(insert) != SQLITE_DONE)
            return parlor_database_fail(database, error);
    }
    return true;
}

static bool insert_inputs(ParlorDatabase *database, ParlorSaveMark *mark,
                          const ParlorRecord *record, ParlorError *error)
{
    int ticks = parlor_record_length(record) - mark->moves;
    if (ticks == 0)
        return true;
    g_autoptr(GBytes) stream = parlor_log_compress(record, mark->moves);
    g_autoptr(sqlite3_stmt) insert =
        parlor_database_prepare(database, "INSERT INTO inputs VALUES (?1, ?2, ?3, ?4)", error);
    if (!insert)
        return false;
    sqlite3_bind_int64(insert, 1, mark->id);
    sqlite3_bind_int(insert, 2, mark->moves);
    sqlite3_bind_int(insert, 3, ticks);
    sqlite3_bind_blob64(insert, 4, g_bytes_get_data(stream, NULL), g_bytes_get_size(stream),
                        SQLITE_STATIC);
    mark->moves += ticks;
    return sqlite3_step(insert) == SQLITE_DONE || parlor_database_fail(database, error);
}

bool parlor_database_put_record(ParlorDatabase *database, ParlorSaveMark *mark,
                                const ParlorRecord *record, ParlorError *error)
{
    return (!mark->id || update_match(database, mark, record, error)) &&
           (mark->id || insert_match(database, mark, record, error)) &&
           delete_undone(database, mark, error) &&
           (record->controls ? insert_inputs : insert_actions)(database, mark, record, error);
}

bool parlor_store_save(ParlorStore *store, ParlorSaveMark *mark, const ParlorRecord *record,
                       ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    if (!parlor_database_write(database, error) ||
        !parlor_database_run(database, "BEGIN IMMEDIATE", error))
        return false;
    ParlorSaveMark next = *mark;
    bool written = parlor_database_put_record(database, &next, record, error);
    if (!parlor_database_end(database, written, error))
        return false;
    *mark = next;
    return true;
}

ParlorRecord *parlor_row_record(sqlite3_stmt *row, ParlorError *error)
{
    bool finished = sqlite3_column_type(row, 1) != SQLITE_NULL;
    g_autoptr(ParlorRecord) record = parlor_record_create();
    g_autoptr(json_t) start = json_loads(parlor_row_text(row, 0), 0, NULL);
    g_autoptr(json_t) result = json_loads(parlor_row_text(row, 1), 0, NULL);
    if (!parlor_record_read_private_start(record, start, error) ||
        (finished && !parlor_record_read_result(record, result, error)))
        return NULL;
    return g_steal_pointer(&record);
}

/* From a row of load_rows, which has an action, some ticks or neither. */
static bool read_moves(sqlite3_stmt *row, ParlorRecord *record, ParlorError *error)
{
    if (!record->controls)
        return sqlite3_column_type(row, 3) == SQLITE_NULL ||
               parlor_record_add_move(record, sqlite3_column_int(row, 3), parlor_row_text(row, 4),
                                      error);
    const void *stream = sqlite3_column_blob(row, 6);
    return !stream || parlor_log_expand(record, stream, (size_t)sqlite3_column_bytes(row, 6),
                                        sqlite3_column_int64(row, 5), error);
}

/* One query, so that the match and its actions are from the same moment. */
static bool load_rows(ParlorDatabase *database, int64_t id, ParlorRecord **record,
                      ParlorError *error)
{
    g_autoptr(sqlite3_stmt) rows = parlor_database_prepare(
        database,
        "SELECT start, result, moves, seat, action, ticks, log FROM matches "
        "LEFT JOIN actions ON actions.match_id = id "
        "LEFT JOIN inputs ON inputs.match_id = id "
        "WHERE id = ?1 ORDER BY number, first_tick",
        error);
    if (!rows)
        return false;
    sqlite3_bind_int64(rows, 1, id);
    int status, moves = 0;
    while ((status = sqlite3_step(rows)) == SQLITE_ROW) {
        if (!*record)
            *record = parlor_row_record(rows, error);
        moves = sqlite3_column_int(rows, 2);
        if (!*record || !read_moves(rows, *record, error))
            return parlor_fail_in(error, _("%s, match %lld"), database->path, (long long)id);
    }
    if (status != SQLITE_DONE)
        return parlor_database_fail(database, error);
    if (!*record || parlor_record_length(*record) != moves)
        return parlor_fail(error, _("%s does not hold all of match %lld"), database->path,
                           (long long)id);
    return true;
}

ParlorRecord *parlor_store_load(ParlorStore *store, int64_t id, ParlorError *error)
{
    g_autoptr(ParlorRecord) record = NULL;
    if (!parlor_database_read(&store->database, error))
        return NULL;
    if (store->database.version == 0) {
        parlor_fail(error, _("%s does not hold all of match %lld"), store->database.path,
                    (long long)id);
        return NULL;
    }
    return load_rows(&store->database, id, &record, error) ? g_steal_pointer(&record) : NULL;
}
