/* Parsing a row costs ten times what reading it does. But most starts differ only in their seed,
   and are parsed once; and results are read directly where they look as Parlor writes them. */
#include "store/finished.h"

#include <string.h>

#include "store/rows.h"

enum {
    MOST_STARTS_KEPT = 2048
};
#define SEED_KEY "\"seed\":\""

typedef struct Start {
    ParlorRecord *record; /* NULL if it cannot be read */
    void *memo;
} Start;

typedef struct Starts {
    GHashTable *by_text; /* Start, by the GString of its text with no seed */
    GString *text;
    size_t memo_bytes;
} Starts;

static void free_start(gpointer data)
{
    Start *start = data;
    parlor_record_destroy(start->record);
    g_free(start->memo);
    g_free(start);
}

static void free_text(gpointer text)
{
    g_string_free(text, TRUE);
}

/* Eight bytes at a time: GLib's, which takes one, would cost more than all else here. */
static guint hash_text(gconstpointer key)
{
    const GString *text = key;
    uint64_t hash = text->len, word = 0;
    for (size_t at = 0; at + sizeof word <= text->len; at += sizeof word) {
        memcpy(&word, text->str + at, sizeof word);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
        hash ^= hash >> 32;
    }
    return (guint)hash;
}

static gboolean is_same_text(gconstpointer first, gconstpointer second)
{
    return strcmp(((const GString *)first)->str, ((const GString *)second)->str) == 0;
}

static const Start *find_start(Starts *starts, const char *stored)
{
    GString *text = g_string_assign(starts->text, stored);
    const char *key = strstr(text->str, SEED_KEY), *seed = key ? key + strlen(SEED_KEY) : NULL;
    if (seed && strchr(seed, '"') == seed + PARLOR_SEED_TEXT - 1)
        g_string_erase(text, seed - text->str, PARLOR_SEED_TEXT - 1);
    Start *start = g_hash_table_lookup(starts->by_text, text);
    if (start)
        return start;
    if (g_hash_table_size(starts->by_text) == MOST_STARTS_KEPT)
        g_hash_table_remove_all(starts->by_text);
    start = g_new(Start, 1);
    *start = (Start){parlor_record_create(), g_malloc0(starts->memo_bytes)};
    g_autoptr(json_t) json = json_loads(stored, 0, NULL);
    if (!parlor_record_read_private_start(start->record, json, &(ParlorError){0}))
        g_clear_pointer(&start->record, parlor_record_destroy);
    g_hash_table_insert(starts->by_text, g_string_new(text->str), start);
    return start;
}

/* The numbers of a list that follows `opening`. Returns how many, or -1. */
static int scan_list(const char **at, const char *opening, int numbers[PARLOR_MAX_SEATS])
{
    if (strncmp(*at, opening, strlen(opening)) != 0)
        return -1;
    const char *next = *at + strlen(opening);
    int count = 0;
    for (; *next != ']'; count++) {
        if (count == PARLOR_MAX_SEATS || (count > 0 && *next++ != ','))
            return -1;
        int sign = *next == '-' ? -1 : 1, number = 0;
        const char *digits = next += sign < 0;
        for (; g_ascii_isdigit(*next) && next < digits + 9; next++)
            number = 10 * number + (*next - '0');
        if (next == digits)
            return -1;
        numbers[count] = sign * number;
    }
    *at = next + 1;
    return count;
}

static bool scan_seats(const char **at, const char *opening, int seat_count, ParlorSeats *seats)
{
    int numbers[PARLOR_MAX_SEATS], count = scan_list(at, opening, numbers);
    for (int i = 0; i < count; i++) {
        if (numbers[i] < 0 || numbers[i] >= seat_count)
            return false;
        *seats |= parlor_seat_bit(numbers[i]);
    }
    return count >= 0;
}

static bool read_result(ParlorRecord *record, const char *text)
{
    ParlorResult *result = &record->result;
    const char *at = text;
    *result = (ParlorResult){0};
    record->finished = true;
    if (scan_seats(&at, "{\"winners\":[", record->seat_count, &result->winners) &&
        scan_list(&at, ",\"scores\":[", result->scores) == record->seat_count &&
        scan_seats(&at, ",\"conceded\":[", record->seat_count, &result->conceded) &&
        strcmp(at, "}") == 0)
        return true;
    g_autoptr(json_t) json = json_loads(text, 0, NULL);
    return parlor_record_read_result(record, json, &(ParlorError){0});
}

bool parlor_store_visit_finished(ParlorStore *store, ParlorFinishedVisitor *visit, void *context,
                                 size_t memo_bytes, ParlorError *error)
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
    g_autoptr(GHashTable) by_text =
        g_hash_table_new_full(hash_text, is_same_text, free_text, free_start);
    g_autoptr(GString) text = g_string_new(NULL);
    Starts starts = {by_text, text, memo_bytes};
    int status;
    while ((status = sqlite3_step(rows)) == SQLITE_ROW) {
        const Start *start = find_start(&starts, parlor_row_text(rows, 0));
        if (start->record && read_result(start->record, parlor_row_text(rows, 1)) &&
            !visit(context, start->record, sqlite3_column_int64(rows, 2), start->memo))
            return true;
    }
    return status == SQLITE_DONE || parlor_database_fail(database, error);
}
