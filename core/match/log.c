#include "match/log.h"

#include <zlib.h>

#include "base/language.h"

/* Returns the new rows, or NULL. */
static guint8 *grow(ParlorRecord *record, int64_t ticks, ParlorError *error)
{
    guint row = parlor_log_row_bytes(record), length = record->log->len;
    if (ticks < 0 || ticks > (PARLOR_MAX_LOG_BYTES - length) / row) {
        parlor_fail(error, _("a match of %d seats has at most %u ticks"), record->seat_count,
                    PARLOR_MAX_LOG_BYTES / row);
        return NULL;
    }
    /* The byte to spare keeps an empty log from having no address. */
    g_byte_array_set_size(record->log, length + (guint)ticks * row + 1);
    return g_byte_array_set_size(record->log, record->log->len - 1)->data + length;
}

bool parlor_log_add(ParlorRecord *record, const ParlorRealtimeRules *rules, ParlorInputs *inputs,
                    ParlorError *error)
{
    int8_t *bytes = (int8_t *)grow(record, 1, error);
    int controls = (int)json_array_size(record->controls);
    for (int seat = 0; bytes && seat < record->seat_count; seat++, bytes += controls)
        parlor_input_pack(rules, parlor_input_of(rules, inputs, seat), bytes, controls);
    return bytes != NULL;
}

void parlor_log_read(const ParlorRecord *record, const ParlorRealtimeRules *rules, int tick,
                     ParlorInputs *inputs)
{
    const int8_t *bytes =
        (const int8_t *)record->log->data + (size_t)tick * parlor_log_row_bytes(record);
    int controls = (int)json_array_size(record->controls);
    for (int seat = 0; seat < record->seat_count; seat++, bytes += controls)
        parlor_input_unpack(rules, bytes, controls, parlor_input_of(rules, inputs, seat));
}

GBytes *parlor_log_compress(const ParlorRecord *record, int first_tick)
{
    uLong skipped = (uLong)first_tick * parlor_log_row_bytes(record),
          length = record->log->len - skipped;
    uLongf room = compressBound(length);
    Bytef *stream = g_malloc(room);
    if (compress(stream, &room, length ? record->log->data + skipped : NULL, length) != Z_OK)
        g_error("zlib is out of memory");
    return g_bytes_new_take(stream, room);
}

bool parlor_log_expand(ParlorRecord *record, const void *stream, size_t bytes, int64_t ticks,
                       ParlorError *error)
{
    guint8 *rows = grow(record, ticks, error);
    if (!rows)
        return false;
    uLongf expected = (uLongf)ticks * parlor_log_row_bytes(record), found = expected + 1;
    if (uncompress(rows, &found, stream, bytes) != Z_OK || found != expected)
        return parlor_fail(error, _("its inputs are damaged, or are not those of %d ticks"),
                           (int)ticks);
    return true;
}
