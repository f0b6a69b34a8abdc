#include "store/history.h"

#include "base/language.h"
#include "base/words.h"
#include "store/rows.h"

#define LISTED                                                                             \
    "SELECT start, result, id, moves, game, started_ms, updated_ms, imported, deleted_ms " \
    "FROM matches "
/* The index `history` holds all that these two need, so rows that are skipped are not read. */
#define FILTERED "WHERE (?1 IS NULL OR game = ?1) AND (deleted_ms IS NOT NULL) = ?2 "
#define LATEST "ORDER BY updated_ms DESC, id DESC LIMIT ?3 OFFSET ?4"

void parlor_stored_match_destroy(ParlorStoredMatch *stored)
{
    if (!stored)
        return;
    parlor_record_destroy(stored->record);
    g_free(stored->game);
    g_free(stored);
}

static void free_stored_match(gpointer stored)
{
    parlor_stored_match_destroy(stored);
}

static ParlorStoredMatch *read_listed(sqlite3_stmt *row)
{
    ParlorError unread;
    ParlorStoredMatch stored = {
        .mark = {sqlite3_column_int64(row, 2), sqlite3_column_int(row, 3),
                 sqlite3_column_int64(row, 6)},
        .game = parlor_printable(parlor_row_text(row, 4)),
        .started_ms = sqlite3_column_int64(row, 5),
        .updated_ms = sqlite3_column_int64(row, 6),
        .finished = sqlite3_column_type(row, 1) != SQLITE_NULL,
        .record = parlor_row_record(row, &unread),
        .imported = sqlite3_column_int(row, 7) != 0,
        .deleted = sqlite3_column_type(row, 8) != SQLITE_NULL,
    };
    return g_memdup2(&stored, sizeof stored);
}

/* The query takes the filter as ?1 and ?2, and the numbers as ?3 and ?4. */
static sqlite3_stmt *prepare(ParlorDatabase *database, const char *query, ParlorMatchFilter filter,
                             const int64_t numbers[2], ParlorError *error)
{
    sqlite3_stmt *rows = parlor_database_prepare(database, query, error);
    if (!rows)
        return NULL;
    sqlite3_bind_text(rows, 1, filter.game, -1, SQLITE_STATIC);
    sqlite3_bind_int(rows, 2, filter.deleted);
    for (int i = 3; i <= sqlite3_bind_parameter_count(rows); i++)
        sqlite3_bind_int64(rows, i, numbers[i > 3]);
    return rows;
}

static GPtrArray *list(ParlorStore *store, const char *query, ParlorMatchFilter filter,
                       const int64_t numbers[2], ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    g_autoptr(GPtrArray) matches = g_ptr_array_new_with_free_func(free_stored_match);
    if (!parlor_database_read(database, error))
        return NULL;
    if (database->version == 0)
        return g_steal_pointer(&matches);
    g_autoptr(sqlite3_stmt) rows = prepare(database, query, filter, numbers, error);
    if (!rows)
        return NULL;
    int status;
    while ((status = sqlite3_step(rows)) == SQLITE_ROW)
        g_ptr_array_add(matches, read_listed(rows));
    if (status == SQLITE_DONE)
        return g_steal_pointer(&matches);
    parlor_database_fail(database, error);
    return NULL;
}

GPtrArray *parlor_store_list(ParlorStore *store, bool unfinished_only, int most, ParlorError *error)
{
    return list(store,
                unfinished_only ? LISTED "INDEXED BY unfinished_matches " FILTERED
                                         "AND result IS NULL " LATEST
                                : LISTED FILTERED LATEST,
                (ParlorMatchFilter){0}, (int64_t[]){most, 0}, error);
}

GPtrArray *parlor_store_page(ParlorStore *store, ParlorMatchFilter filter, int first, int most,
                             ParlorError *error)
{
    return list(store, LISTED FILTERED LATEST, filter, (int64_t[]){most, first}, error);
}

ParlorStoredMatch *parlor_store_find(ParlorStore *store, int64_t id, ParlorError *error)
{
    g_autoptr(GPtrArray) found =
        list(store, LISTED "WHERE id = ?3", (ParlorMatchFilter){0}, (int64_t[]){id, 0}, error);
    if (found && found->len > 0)
        return g_ptr_array_steal_index(found, 0);
    if (found)
        parlor_fail(error, _("there is no match %lld"), (long long)id);
    return NULL;
}

int parlor_store_count(ParlorStore *store, ParlorMatchFilter filter, int64_t id, ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    if (!parlor_database_read(database, error))
        return -1;
    if (database->version == 0)
        return 0;
    g_autoptr(sqlite3_stmt) count =
        prepare(database,
                id ? "SELECT count(*) FROM matches " FILTERED
                     "AND (updated_ms, id) > (SELECT updated_ms, id FROM matches WHERE id = ?3)"
                   : "SELECT count(*) FROM matches " FILTERED,
                filter, (int64_t[]){id, 0}, error);
    if (!count)
        return -1;
    if (sqlite3_step(count) == SQLITE_ROW)
        return sqlite3_column_int(count, 0);
    parlor_database_fail(database, error);
    return -1;
}

static bool change(ParlorDatabase *database, const char *statement, int64_t id, int64_t time_ms,
                   ParlorError *error)
{
    g_autoptr(sqlite3_stmt) change = parlor_database_prepare(database, statement, error);
    if (!change)
        return false;
    sqlite3_bind_int64(change, 1, id);
    sqlite3_bind_int64(change, 2, time_ms);
    return sqlite3_step(change) == SQLITE_DONE || parlor_database_fail(database, error);
}

bool parlor_store_set_deleted(ParlorStore *store, int64_t id, bool deleted, ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    g_autoptr(ParlorStoredMatch) stored = parlor_store_find(store, id, error);
    if (!stored || !parlor_database_write(database, error) ||
        !parlor_database_run(database, "BEGIN IMMEDIATE", error))
        return false;
    int64_t now = g_get_real_time() / 1000,
            long_ago = now - PARLOR_DAYS_KEPT_DELETED * (G_TIME_SPAN_DAY / 1000);
    bool done = change(database, "UPDATE matches SET deleted_ms = nullif(?2, 0) WHERE id = ?1", id,
                       deleted ? now : 0, error) &&
                (!deleted ||
                 change(database, "DELETE FROM matches WHERE deleted_ms < ?2", 0, long_ago, error));
    return parlor_database_end(database, done, error);
}
