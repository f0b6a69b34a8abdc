#include "match/carry.h"

#include "match/log.h"
#include "plugin/options.h"

static void drop_refused_options(const ParlorGame *game, ParlorRecord *record, ParlorError *first)
{
    json_t *accepted = json_object(), *value = NULL;
    const char *name = NULL;
    json_object_foreach (record->options, name, value) {
        g_auto(ParlorSetup) setup = parlor_setup_default(game);
        g_autoptr(json_t) alone = json_pack("{sO}", name, value);
        ParlorError error;
        if (parlor_setup_read(game, &setup, alone, &error))
            json_object_set(accepted, name, value);
        else if (!*first->text)
            *first = error;
    }
    json_decref(record->options);
    record->options = accepted;
}

static ParlorMatch *play_first(const ParlorGame *game, const ParlorRecord *record, int length,
                               ParlorError *error)
{
    g_autoptr(ParlorRecord) start = parlor_record_copy(record);
    if (start->controls)
        g_byte_array_set_size(start->log, (guint)length * parlor_log_row_bytes(start));
    else
        g_array_set_size(start->moves, (guint)length);
    GArray *forks = start->forks;
    while (length < parlor_record_length(record) && forks->len > 0 &&
           g_array_index(forks, ParlorFork, forks->len - 1).at >= length)
        g_array_set_size(forks, forks->len - 1);
    if (length == 0) {
        /* With no inputs to read, the controls may have changed in any way. */
        json_decref(start->controls);
        start->controls =
            parlor_game_is_realtime(game) ? parlor_control_names_json(&game->realtime) : NULL;
    }
    return parlor_match_restore(game, start, error);
}

/* A start that plays has only starts that play, so the longest is found by halving. */
static ParlorMatch *play_longest(const ParlorGame *game, const ParlorRecord *record,
                                 ParlorError *error)
{
    ParlorMatch *longest = play_first(game, record, 0, error);
    for (int good = 0, bad = parlor_record_length(record); longest && bad - good > 1;) {
        int middle = (good + bad) / 2;
        ParlorMatch *match = play_first(game, record, middle, error);
        *(match ? &good : &bad) = middle;
        if (match) {
            parlor_match_destroy(longest);
            longest = match;
        }
    }
    return longest;
}

bool parlor_match_carry(const ParlorGame *game, const ParlorRecord *record, ParlorCarried *carried,
                        ParlorError *error)
{
    *carried = (ParlorCarried){0};
    g_autoptr(ParlorRecord) plan = parlor_record_copy(record);
    plan->rules_version = game->plugin.rules_version;
    plan->finished = false;
    drop_refused_options(game, plan, &carried->option);
    carried->match = play_first(game, plan, parlor_record_length(plan), &carried->cut);
    if (carried->match && record->finished)
        parlor_match_concede(carried->match, record->result.conceded);
    if (!carried->match)
        carried->match = play_longest(game, plan, error);
    carried->kept = carried->match ? parlor_record_length(carried->match->record) : 0;
    return carried->match != NULL;
}
