/* parlor history */
#include "commands/commands.h"

static char *format_time(int64_t milliseconds, bool for_people)
{
    g_autoptr(GDateTime) time = for_people ? g_date_time_new_from_unix_local(milliseconds / 1000)
                                           : g_date_time_new_from_unix_utc(milliseconds / 1000);
    if (!time)
        return g_strdup("");
    return for_people ? g_date_time_format(time, "%Y-%m-%d %H:%M")
                      : g_date_time_format_iso8601(time);
}

/* Never the seed, which would give away the secrets of a match that goes on. */
static json_t *match_json(const ParlorStoredMatch *stored)
{
    g_autofree char *started = format_time(stored->started_ms, false);
    g_autofree char *updated = format_time(stored->updated_ms, false);
    json_t *json = json_pack("{sI ss sb si ss ss}", "id", (json_int_t)stored->mark.id, "game",
                             stored->game, "finished", stored->finished, "moves",
                             stored->mark.moves, "started", started, "updated", updated);
    if (!stored->record)
        return json;
    g_autoptr(json_t) start = parlor_record_start_json(stored->record);
    json_object_set(json, "seats", json_object_get(start, "seats"));
    json_object_set(json, "options", json_object_get(start, "options"));
    if (stored->finished)
        json_object_update_new(json, parlor_record_result_json(stored->record));
    return json;
}

static void print_match(const ParlorStoredMatch *stored)
{
    g_autofree char *time = format_time(stored->updated_ms, true);
    g_autofree char *outcome =
        stored->record ? parlor_record_outcome(stored->record) : g_strdup("Cannot be read");
    printf("%6lld  %-16s  %-14s %5d %6d  %s\n", (long long)stored->mark.id, time, stored->game,
           stored->record ? stored->record->seat_count : 0, stored->mark.moves, outcome);
}

bool parlor_command_history(const ParlorContext *context, ParlorError *error)
{
    ParlorStore *store = parlor_store_create(NULL);
    g_autoptr(GPtrArray) matches = parlor_store_list(store, false, -1, error);
    parlor_store_destroy(store);
    if (!matches)
        return false;
    if (parlor_flag_given(&context->arguments, PARLOR_FLAG_JSON)) {
        json_t *list = json_array();
        for (guint i = 0; i < matches->len; i++)
            json_array_append_new(list, match_json(matches->pdata[i]));
        parlor_print_json(list);
        return true;
    }
    puts(matches->len ? "    Id  Last played       Game           Seats  Moves  Result"
                      : "No matches yet.");
    for (guint i = 0; i < matches->len; i++)
        print_match(matches->pdata[i]);
    return true;
}
