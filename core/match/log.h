/* A real-time record's log of inputs, and its compressed form in files. */
#ifndef PARLOR_MATCH_LOG_H
#define PARLOR_MATCH_LOG_H

#include "match/record.h"
#include "plugin/controls.h"

/* Of one tick. */
static inline guint parlor_log_row_bytes(const ParlorRecord *record)
{
    return (guint)record->seat_count * (guint)json_array_size(record->controls);
}

bool parlor_log_add(ParlorRecord *record, const ParlorRealtimeRules *rules, ParlorInputs *inputs,
                    ParlorError *error);
void parlor_log_read(const ParlorRecord *record, const ParlorRealtimeRules *rules, int tick,
                     ParlorInputs *inputs);

/* The ticks from `first_tick` on, as a zlib stream. */
GBytes *parlor_log_compress(const ParlorRecord *record, int first_tick);

/* Appends the ticks of such a stream, which must hold exactly that many. */
bool parlor_log_expand(ParlorRecord *record, const void *stream, size_t bytes, int64_t ticks,
                       ParlorError *error);

#endif
