/* The store's settings. */
#include "store/database.h"
#include "store/store.h"

/* jansson drops what is NULL or not UTF-8. */
void parlor_settings_put(json_t *settings, const char *owner, const char *key, const char *value)
{
    if (!json_object_get(settings, owner))
        json_object_set_new(settings, owner, json_object());
    json_object_set_new(json_object_get(settings, owner), key, json_string(value));
}

json_t *parlor_store_load_settings(ParlorStore *store, ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    g_autoptr(json_t) settings = json_object();
    if (!parlor_database_read(database, error))
        return NULL;
    if (database->version == 0)
        return g_steal_pointer(&settings);
    g_autoptr(sqlite3_stmt) rows =
        parlor_database_prepare(database, "SELECT owner, key, value FROM settings", error);
    if (!rows)
        return NULL;
    int status;
    while ((status = sqlite3_step(rows)) == SQLITE_ROW)
        parlor_settings_put(settings, (const char *)sqlite3_column_text(rows, 0),
                            (const char *)sqlite3_column_text(rows, 1),
                            (const char *)sqlite3_column_text(rows, 2));
    if (status == SQLITE_DONE)
        return g_steal_pointer(&settings);
    parlor_database_fail(database, error);
    return NULL;
}

static bool write_settings(ParlorDatabase *database, json_t *settings, ParlorError *error)
{
    g_autoptr(sqlite3_stmt) write =
        parlor_database_prepare(database, "REPLACE INTO settings VALUES (?1, ?2, ?3)", error);
    if (!write)
        return false;
    const char *owner = NULL, *key = NULL;
    json_t *values = NULL, *value = NULL;
    json_object_foreach (settings, owner, values) {
        json_object_foreach (values, key, value) {
            sqlite3_reset(write);
            sqlite3_bind_text(write, 1, owner, -1, SQLITE_STATIC);
            sqlite3_bind_text(write, 2, key, -1, SQLITE_STATIC);
            sqlite3_bind_text(write, 3, json_string_value(value), -1, SQLITE_STATIC);
            if (sqlite3_step(write) != SQLITE_DONE)
                return parlor_database_fail(database, error);
        }
    }
    return true;
}

bool parlor_store_save_settings(ParlorStore *store, json_t *settings, ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    return parlor_database_write(database, error) &&
           parlor_database_run(database, "BEGIN IMMEDIATE", error) &&
           parlor_database_end(database, write_settings(database, settings, error), error);
}
