/* parlor replay */
#include "match/replay.h"
#include "commands/commands.h"
#include "terminal/terminal.h"

static bool wants_window(const ParlorContext *context)
{
    return context->graphics && context->graphics->has_display() &&
           !parlor_flag_given(&context->arguments, PARLOR_FLAG_TEXT);
}

bool parlor_command_replay(const ParlorContext *context, ParlorError *error)
{
    g_autoptr(ParlorMatch) match =
        parlor_replay_load(context->catalog, parlor_word(context, 0), error);
    if (!match)
        return false;
    const ParlorRecord *record = match->record;
    if (parlor_flag_given(&context->arguments, PARLOR_FLAG_JSON)) {
        json_t *json =
            json_pack("{ss si}", "game", record->game, "moves", parlor_record_length(record));
        json_object_update_new(json, parlor_record_result_json(record));
        parlor_print_json(json);
    } else if (parlor_flag_given(&context->arguments, PARLOR_FLAG_VERIFY)) {
        g_autofree char *outcome = parlor_record_outcome(record);
        printf("Verified: %d moves of %s. %s.\n", parlor_record_length(record), record->game,
               outcome);
    } else if (wants_window(context)) {
        if (!context->graphics->run(context, &(ParlorOpening){match, .replay = true}, error))
            return false;
        match = NULL;
    } else {
        ParlorHistory history = parlor_play_history(match->play, PARLOR_SPECTATOR);
        parlor_print_events(match, history.events, history.count);
        parlor_print_result(record);
    }
    return true;
}
