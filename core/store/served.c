#include "store/served.h"

#include "store/database.h"

static void clear_row(gpointer row)
{
    g_free(((ParlorServedRow *)row)->note);
}

GArray *parlor_store_list_served(ParlorStore *store, const char *game, int64_t last_id, int most,
                                 ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    if (!parlor_database_write(database, error))
        return NULL;
    g_autoptr(sqlite3_stmt) rows =
        parlor_database_prepare(database,
                                "SELECT served.id, match_id, moves, updated_ms, note FROM served "
                                "CROSS JOIN matches ON matches.id = match_id "
                                "WHERE game = ?1 AND served.id <= ?2 "
                                "ORDER BY served.id DESC LIMIT ?3",
                                error);
    if (!rows)
        return NULL;
    sqlite3_bind_text(rows, 1, game, -1, SQLITE_STATIC);
    sqlite3_bind_int64(rows, 2, last_id);
    sqlite3_bind_int(rows, 3, most);
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(ParlorServedRow));
    g_array_set_clear_func(list, clear_row);
    int status;
    while ((status = sqlite3_step(rows)) == SQLITE_ROW) {
        ParlorServedRow row = {
            sqlite3_column_int64(rows, 0),
            {sqlite3_column_int64(rows, 1), sqlite3_column_int(rows, 2),
             sqlite3_column_int64(rows, 3)},
            g_strdup((const char *)sqlite3_column_text(rows, 4)),
        };
        g_array_append_val(list, row);
    }
    if (status == SQLITE_DONE)
        return g_steal_pointer(&list);
    parlor_database_fail(database, error);
    return NULL;
}

int parlor_store_count_served(ParlorStore *store, ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    if (!parlor_database_write(database, error))
        return -1;
    g_autoptr(sqlite3_stmt) row =
        parlor_database_prepare(database, "SELECT count(*) FROM served", error);
    bool counted =
        row && (sqlite3_step(row) == SQLITE_ROW || parlor_database_fail(database, error));
    return counted ? sqlite3_column_int(row, 0) : -1;
}

/* The row and its actions go with it. */
static bool drop_match(ParlorDatabase *database, int64_t id, ParlorError *error)
{
    g_autoptr(sqlite3_stmt) drop = parlor_database_prepare(
        database, "DELETE FROM matches WHERE id = (SELECT match_id FROM served WHERE id = ?1)",
        error);
    if (!drop)
        return false;
    sqlite3_bind_int64(drop, 1, id);
    return sqlite3_step(drop) == SQLITE_DONE || parlor_database_fail(database, error);
}

static bool put_row(ParlorDatabase *database, ParlorServedRow *row, ParlorError *error)
{
    g_autoptr(sqlite3_stmt) put = parlor_database_prepare(
        database, "INSERT OR REPLACE INTO served VALUES (nullif(?1, 0), ?2, ?3)", error);
    if (!put)
        return false;
    sqlite3_bind_int64(put, 1, row->id);
    sqlite3_bind_int64(put, 2, row->mark.id);
    sqlite3_bind_text(put, 3, row->note, -1, SQLITE_STATIC);
    if (sqlite3_step(put) != SQLITE_DONE)
        return parlor_database_fail(database, error);
    row->id = sqlite3_last_insert_rowid(database->sql);
    return true;
}

bool parlor_store_save_served(ParlorStore *store, ParlorServedRow *row, const ParlorRecord *record,
                              ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    if (!parlor_database_write(database, error) ||
        !parlor_database_run(database, "BEGIN IMMEDIATE", error))
        return false;
    ParlorServedRow next = *row;
    bool written = (row->mark.id || drop_match(database, row->id, error)) &&
                   parlor_database_put_record(database, &next.mark, record, error) &&
                   (next.mark.id == row->mark.id || put_row(database, &next, error));
    if (!parlor_database_end(database, written, error))
        return false;
    *row = next;
    return true;
}
