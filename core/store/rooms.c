#include "store/rooms.h"

#include "match/log.h"
#include "store/database.h"

typedef enum Kind {
    PUT_ROOM,
    CLOSE_ROOM,
    FORGET_MATCH,
    ADD_MATCH,
    LINK_MATCH,
    ADD_ACTION,
    ADD_INPUTS,
    UPDATE_MATCH,
    ADD_CUP_GAME,
    KINDS
} Kind;

#define ITS_MATCH "(SELECT match_id FROM rooms WHERE code = :code)"

static const char *const queries[KINDS] = {
    [PUT_ROOM] = "INSERT INTO rooms (code, room) VALUES (:code, :text) "
                 "ON CONFLICT (code) DO UPDATE SET room = :text",
    [CLOSE_ROOM] = "DELETE FROM rooms WHERE code = :code",
    [FORGET_MATCH] = "UPDATE rooms SET match_id = NULL WHERE code = :code",
    [ADD_MATCH] = "INSERT INTO matches (game, started_ms, updated_ms, start, moves) "
                  "VALUES (json_extract(:text, '$.game'), :now, :now, :text, 0)",
    [LINK_MATCH] = "UPDATE rooms SET match_id = last_insert_rowid() WHERE code = :code",
    [ADD_ACTION] = "INSERT INTO actions VALUES (" ITS_MATCH ", :number, :seat, :text)",
    [ADD_INPUTS] = "INSERT INTO inputs VALUES (" ITS_MATCH ", 0, :number, :log)",
    [UPDATE_MATCH] = "UPDATE matches SET moves = :number, result = :text, updated_ms = :now WHERE "
                     "id = " ITS_MATCH,
    [ADD_CUP_GAME] =
        "INSERT OR REPLACE INTO room_games VALUES (:code, :number, :text, " ITS_MATCH ")",
};

typedef struct Change {
    Kind kind;
    char code[8];
    int number, seat;
    char *text;
    GBytes *log;
} Change;

static void clear_change(gpointer data)
{
    Change *change = data;
    g_free(change->text);
    g_clear_pointer(&change->log, g_bytes_unref);
}

GArray *parlor_changes_create(void)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_array_set_clear_func(changes, clear_change);
    return changes;
}

static void add(GArray *changes, const char *code, Change change)
{
    g_strlcpy(change.code, code, sizeof change.code);
    g_array_append_val(changes, change);
}

void parlor_change_room(GArray *changes, const char *code, const json_t *room, bool forgets_match)
{
    add(changes, code,
        room ? (Change){PUT_ROOM, .text = json_dumps(room, JSON_COMPACT)} : (Change){CLOSE_ROOM});
    if (forgets_match)
        add(changes, code, (Change){FORGET_MATCH});
}

void parlor_change_match(GArray *changes, const char *code, const ParlorRecord *record, int saved)
{
    int length = parlor_record_length(record);
    if (saved < 0) {
        g_autoptr(json_t) start = parlor_record_start_json(record);
        add(changes, code, (Change){ADD_MATCH, .text = json_dumps(start, JSON_COMPACT)});
        add(changes, code, (Change){LINK_MATCH});
    }
    if (saved < 0 && record->controls && length > 0)
        add(changes, code,
            (Change){ADD_INPUTS, .number = length, .log = parlor_log_compress(record, 0)});
    for (int i = MAX(saved, 0); i < (int)record->moves->len; i++) {
        const ParlorMove *move = &g_array_index(record->moves, ParlorMove, i);
        add(changes, code,
            (Change){ADD_ACTION, .number = i, .seat = move->seat, .text = g_strdup(move->action)});
    }
    g_autoptr(json_t) result = record->finished ? parlor_record_result_json(record) : NULL;
    add(changes, code,
        (Change){UPDATE_MATCH, .number = length,
                 .text = result ? json_dumps(result, JSON_COMPACT) : NULL});
}

void parlor_change_cup_game(GArray *changes, const char *code, int number, const json_t *result,
                            const ParlorRecord *record)
{
    if (record)
        parlor_change_match(changes, code, record, -1);
    add(changes, code,
        (Change){ADD_CUP_GAME, .number = number, .text = json_dumps(result, JSON_COMPACT)});
    add(changes, code, (Change){FORGET_MATCH});
}

/* A parameter that the statement lacks has the index 0, which SQLite refuses with no harm. */
static bool run(sqlite3_stmt *statement, const Change *change, int64_t now)
{
#define AT(name) statement, sqlite3_bind_parameter_index(statement, name)
    sqlite3_reset(statement);
    sqlite3_bind_text(AT(":code"), change->code, -1, SQLITE_STATIC);
    sqlite3_bind_text(AT(":text"), change->text, -1, SQLITE_STATIC);
    sqlite3_bind_int(AT(":number"), change->number);
    sqlite3_bind_int(AT(":seat"), change->seat);
    sqlite3_bind_int64(AT(":now"), now);
    if (change->log)
        sqlite3_bind_blob64(AT(":log"), g_bytes_get_data(change->log, NULL),
                            g_bytes_get_size(change->log), SQLITE_STATIC);
    return sqlite3_step(statement) == SQLITE_DONE;
}

bool parlor_store_apply(ParlorStore *store, const GArray *changes, ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    if (!parlor_database_write(database, error) ||
        !parlor_database_run(database, "BEGIN IMMEDIATE", error))
        return false;
    sqlite3_stmt *statements[KINDS] = {0};
    int64_t now = g_get_real_time() / 1000;
    bool written = true;
    for (guint i = 0; written && i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);
        sqlite3_stmt **statement = &statements[change->kind];
        if (!*statement)
            *statement = parlor_database_prepare(database, queries[change->kind], error);
        written =
            *statement && (run(*statement, change, now) || parlor_database_fail(database, error));
    }
    for (int kind = 0; kind < KINDS; kind++)
        sqlite3_finalize(statements[kind]);
    return parlor_database_end(database, written, error);
}

json_t *parlor_store_load_rooms(ParlorStore *store, ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    if (!parlor_database_write(database, error))
        return NULL;
    g_autoptr(sqlite3_stmt) rows =
        parlor_database_prepare(database, "SELECT code, room, match_id FROM rooms", error);
    g_autoptr(json_t) rooms = json_object();
    int status = SQLITE_ERROR;
    while (rows && (status = sqlite3_step(rows)) == SQLITE_ROW) {
        int64_t match = sqlite3_column_int64(rows, 2);
        json_object_set_new(
            rooms, (const char *)sqlite3_column_text(rows, 0),
            json_pack("[o?o?]", json_loads((const char *)sqlite3_column_text(rows, 1), 0, NULL),
                      match ? json_integer(match) : NULL));
    }
    if (status == SQLITE_DONE)
        return g_steal_pointer(&rooms);
    parlor_database_fail(database, error);
    return NULL;
}

json_t *parlor_store_load_cup_games(ParlorStore *store, const char *code, ParlorError *error)
{
    ParlorDatabase *database = &store->database;
    g_autoptr(sqlite3_stmt) rows = parlor_database_prepare(
        database, "SELECT result FROM room_games WHERE code = ? ORDER BY number", error);
    if (!rows)
        return NULL;
    sqlite3_bind_text(rows, 1, code, -1, SQLITE_STATIC);
    g_autoptr(json_t) games = json_array();
    int status = SQLITE_ERROR;
    while ((status = sqlite3_step(rows)) == SQLITE_ROW) {
        json_t *result = json_loads((const char *)sqlite3_column_text(rows, 0), 0, NULL);
        json_array_append_new(games, result ? result : json_null());
    }
    if (status == SQLITE_DONE)
        return g_steal_pointer(&games);
    parlor_database_fail(database, error);
    return NULL;
}
