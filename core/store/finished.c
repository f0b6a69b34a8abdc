#include "store/finished.h"

#include "store/rows.h"

bool parlor_store_visit_finished(ParlorStore *store, ParlorFinishedVisitor *visit, void *context,
                                 ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    if (!parlor_database_read(database, error))
        return false;
    if (database->version == 0)
        return true;
    g_autoptr(sqlite3_stmt) rows = parlor_database_prepare(
        database,
        "SELECT start, result, updated_ms FROM matches "
        "WHERE result IS NOT NULL AND deleted_ms IS NULL AND NOT imported "
        "AND id NOT IN (SELECT match_id FROM served) ORDER BY updated_ms, id",
        error);
    if (!rows)
        return false;
    int status;
    while ((status = sqlite3_step(rows)) == SQLITE_ROW) {
        ParlorError unread;
        g_autoptr(ParlorRecord) record = parlor_row_record(rows, &unread);
        if (record && !visit(context, record, sqlite3_column_int64(rows, 2)))
            return true;
    }
    return status == SQLITE_DONE || parlor_database_fail(database, error);
}
