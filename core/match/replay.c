#include "match/replay.h"

#include <string.h>

#include "base/files.h"
#include "base/language.h"
#include "base/words.h"
#include "match/log.h"

#define FORMAT_NAME "parlor-replay"
enum {
    /* Raised only for a file that an older reader would play wrongly: it skips unknown members. */
    FORMAT_VERSION = 1,
    /* Of a fraction in the checksum. How many jansson writes by itself depends on its version. */
    SUMMED_DIGITS = 15,
    MOST_BYTES = 64 << 20
};

/* Covers what decides the game, so it finds an edit that is legal and keeps the result. Names and
   layout are left out. It is no signature: anyone can work it out again. */
static char *checksum(const ParlorRecord *record)
{
    g_autoptr(json_t) summary = parlor_record_start_json(record);
    json_object_set_new(summary, "seats", json_integer(record->seat_count));
    json_object_set_new(summary, "result", parlor_record_result_json(record));
    g_autofree char *start =
        json_dumps(summary, JSON_COMPACT | JSON_SORT_KEYS | JSON_REAL_PRECISION(SUMMED_DIGITS));
    g_autoptr(GString) text = g_string_new(start);
    for (guint i = 0; i < record->moves->len; i++) {
        const ParlorMove *move = &g_array_index(record->moves, ParlorMove, i);
        g_autofree char *action = parlor_normal_words(move->action);
        g_string_append_printf(text, "\n%d %s", move->seat, action);
    }
    g_string_append_len(text, (const char *)record->log->data, record->log->len);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, (gssize)text->len);
}

static void append_json(GString *text, const json_t *json)
{
    g_autofree char *dumped = json_dumps(json, JSON_ENCODE_ANY);
    g_string_append(text, dumped);
}

static void append_actions(GString *text, const ParlorRecord *record)
{
    g_string_append(text, "  \"actions\": [");
    for (guint i = 0; i < record->moves->len; i++) {
        const ParlorMove *move = &g_array_index(record->moves, ParlorMove, i);
        g_autoptr(json_t) pair = json_pack("[is]", move->seat, move->action);
        g_string_append(text, i ? ",\n    " : "\n    ");
        append_json(text, pair);
    }
    g_string_append(text, "\n  ]");
}

static void append_inputs(GString *text, const ParlorRecord *record)
{
    g_autoptr(GBytes) stream = parlor_log_compress(record, 0);
    g_autofree char *encoded =
        g_base64_encode(g_bytes_get_data(stream, NULL), g_bytes_get_size(stream));
    g_string_append_printf(text, "  \"ticks\": %d,\n  \"inputs\": \"%s\"",
                           parlor_record_length(record), encoded);
}

char *parlor_replay_text(const ParlorRecord *record)
{
    g_assert(record->finished);
    g_autofree char *sum = checksum(record);
    g_autoptr(json_t) head = json_pack("{ss si}", "format", FORMAT_NAME, "version", FORMAT_VERSION);
    ParlorRecord shared = *record;
    parlor_record_hide_commands(&shared);
    json_object_update_new(head, parlor_record_start_json(&shared));
    json_object_update_new(
        head, json_pack("{so ss}", "result", parlor_record_result_json(record), "checksum", sum));

    /* A line for each member and each action reads, and compares, better than jansson's layout. */
    GString *text = g_string_new("{\n");
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (head, key, value) {
        g_string_append_printf(text, "  \"%s\": ", key);
        append_json(text, value);
        g_string_append(text, ",\n");
    }
    (record->controls ? append_inputs : append_actions)(text, record);
    g_string_append(text, "\n}\n");
    return g_string_free(text, FALSE);
}

bool parlor_replay_save(const ParlorRecord *record, const char *path, ParlorError *error)
{
    g_autofree char *text = parlor_replay_text(record);
    return parlor_write_file(path, text, strlen(text), error);
}

static json_t *parse(const char *text, ParlorError *error)
{
    json_error_t syntax;
    json_t *json = json_loads(text, JSON_REJECT_DUPLICATES, &syntax);
    if (json)
        return json;
    if (text[strspn(text, " \t\r\n")] == '\0')
        parlor_fail(error, _("the file is empty"));
    else if (json_error_code(&syntax) == json_error_premature_end_of_input ||
             ((size_t)syntax.position >= strlen(text) &&
              !strchr(text + MAX(syntax.position, 1) - 1, '}')))
        parlor_fail(error, _("the file is cut off at line %d"), syntax.line);
    else
        parlor_fail(error, _("line %d is not valid JSON: %s"), syntax.line, syntax.text);
    return NULL;
}

static bool read_inputs(ParlorRecord *record, json_t *json, ParlorError *error)
{
    const char *encoded = json_string_value(json_object_get(json, "inputs"));
    int64_t ticks = 0;
    if (!encoded || !parlor_json_int(json_object_get(json, "ticks"), 0, INT64_MAX, &ticks))
        return parlor_fail(error, "it needs “ticks”, a whole number, and “inputs”, a text");
    gsize bytes = 0;
    g_autofree guchar *stream = g_base64_decode(encoded, &bytes);
    return parlor_log_expand(record, stream, bytes, ticks, error);
}

static bool read_record(ParlorRecord *record, json_t *json, ParlorError *error)
{
    int64_t version = 0;
    if (g_strcmp0(json_string_value(json_object_get(json, "format")), FORMAT_NAME) != 0 ||
        !parlor_json_int(json_object_get(json, "version"), 1, INT32_MAX, &version))
        return parlor_fail(error, _("it is not a Parlor replay"));
    if (version > FORMAT_VERSION)
        return parlor_fail(error, _("a newer Parlor wrote it (format %d; this one reads up to %d)"),
                           (int)version, FORMAT_VERSION);
    if (!parlor_record_read_start(record, json, error) ||
        !parlor_record_read_result(record, json_object_get(json, "result"), error))
        return false;
    if (record->controls)
        return read_inputs(record, json, error);
    json_t *actions = json_object_get(json, "actions");
    if (!json_is_array(actions))
        return parlor_fail(error, "“actions” must be a list");
    for (size_t i = 0; i < json_array_size(actions); i++) {
        json_t *seat_json = NULL;
        const char *action = NULL;
        int64_t seat = 0;
        if (json_unpack(json_array_get(actions, i), "[os!]", &seat_json, &action) != 0 ||
            !parlor_json_int(seat_json, INT32_MIN, INT32_MAX, &seat))
            return parlor_fail(error, "action %zu must be a seat and a text, as in [0, \"pass\"]",
                               i + 1);
        if (!parlor_record_add_move(record, (int)seat, action, error))
            return false;
    }
    return true;
}

ParlorMatch *parlor_replay_play(const ParlorCatalog *catalog, json_t *json, ParlorError *error)
{
    g_autoptr(ParlorRecord) record = parlor_record_create();
    if (!read_record(record, json, error))
        return NULL;
    const ParlorGame *game = parlor_catalog_find(catalog, record->game, NULL);
    if (!game) {
        parlor_fail(error, _("it needs the game “%.80s”, which is not installed"), record->game);
        return NULL;
    }
    g_autoptr(ParlorMatch) match = parlor_match_restore(game, record, error);
    const json_t *stated = json_object_get(json, "checksum");
    g_autofree char *sum = checksum(record);
    if (match && stated &&
        (!json_is_string(stated) || g_ascii_strcasecmp(json_string_value(stated), sum) != 0)) {
        parlor_fail(error,
                    _("it was edited: the checksum does not fit its options, seed and actions"));
        return NULL;
    }
    return g_steal_pointer(&match);
}

ParlorMatch *parlor_replay_load(const ParlorCatalog *catalog, const char *path, ParlorError *error)
{
    g_autofree char *text = parlor_read_text(path, MOST_BYTES, error);
    if (!text)
        return NULL;
    g_autoptr(json_t) json = parse(text, error);
    ParlorMatch *match = json ? parlor_replay_play(catalog, json, error) : NULL;
    if (!match) {
        parlor_fail_in(error, "%s", path);
        error->usage = false;
    }
    return match;
}
