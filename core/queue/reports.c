#include "queue/reports.h"

#include "base/words.h"
#include "queue/subjects.h"

enum {
    MOST_REPLAY_BYTES = 64 << 20,
    MOST_UNDER_WAY = 256 /* after which those of dead workers are cleared out, with the rest */
};

#define FORM "{ss si si s[ii] si s?s si si ss}"

bool parlor_report_send(ParlorBus *bus, const char *run, const ParlorPlayed *played, double seconds,
                        ParlorError *error)
{
    gsize bytes = 0, offset = 0;
    const char *replay = played->replay ? g_bytes_get_data(played->replay, &bytes) : "";
    do {
        size_t length = MIN(bytes - offset, parlor_part_bytes(bus));
        json_t *part = json_pack(
            "{ss si si s[ii] si ss* sf si si so}", "type", "result", "number", played->number,
            "outcome", played->outcome, "points", played->points[0], played->points[1], "moves",
            played->moves, "fault", played->fault, "seconds", seconds, "bytes", (int)bytes,
            "offset", (int)offset, "part", parlor_base64_json(replay + offset, length));
        g_autoptr(json_t) answer = parlor_ask_run(bus, run, part, error);
        if (!answer)
            return false;
        if (json_object_get(answer, "error"))
            return parlor_fail(error, "its result was not taken");
        offset += length;
    } while (offset < bytes);
    return true;
}

GHashTable *parlor_reports_create(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                 (GDestroyNotify)g_byte_array_unref);
}

bool parlor_report_read(GHashTable *reports, json_t *part, ParlorPlayed **played)
{
    ParlorPlayed read = {0};
    const char *worker = NULL, *fault = NULL, *text = NULL;
    int outcome = 0, bytes = 0, offset = 0;
    if (json_unpack(part, FORM, "worker", &worker, "number", &read.number, "outcome", &outcome,
                    "points", &read.points[0], &read.points[1], "moves", &read.moves, "fault",
                    &fault, "bytes", &bytes, "offset", &offset, "part", &text) != 0 ||
        outcome < PARLOR_OUTCOME_LOSS || outcome > PARLOR_OUTCOME_WIN || read.moves < 0 ||
        (fault && outcome == PARLOR_OUTCOME_DRAW) || bytes < 0 || bytes > MOST_REPLAY_BYTES)
        return false;
    if (g_hash_table_size(reports) >= MOST_UNDER_WAY)
        g_hash_table_remove_all(reports);
    g_autofree char *key = g_strdup_printf("%s %d", worker, read.number);
    if (offset == 0)
        g_hash_table_insert(reports, g_strdup(key), g_byte_array_new());
    GByteArray *replay = g_hash_table_lookup(reports, key);
    if (!replay || (int)replay->len != offset)
        return false;
    parlor_append_base64(replay, text);
    if ((int)replay->len < bytes)
        return true;
    read.outcome = (ParlorOutcome)outcome;
    read.fault = fault ? parlor_printable_lines(fault) : NULL;
    read.replay = bytes ? g_bytes_new(replay->data, (gsize)bytes) : NULL;
    *played = g_memdup2(&read, sizeof read);
    g_hash_table_remove(reports, key);
    return true;
}
