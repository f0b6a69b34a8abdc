/* A finished match's replay is played through, and stored in the player's own history. */
#include <string.h>

#include "base/language.h"
#include "client/state.h"
#include "match/replay.h"
#include "profile/people.h"

static bool adopt_replay(ParlorKeeper *keeper, const ParlorMatch *match)
{
    ParlorRecord *record = match->record;
    if (match->play->game != keeper->game || keeper->seat >= record->seat_count ||
        memcmp(&record->result, &keeper->result, sizeof keeper->result) != 0)
        return parlor_fail(&keeper->error, _("the server sent the replay of another match"));
    for (int seat = 0; seat < record->seat_count; seat++) {
        ParlorSeatInfo *info = &record->seats[seat];
        parlor_copy_name(info->name, info->name);
        parlor_copy_name(info->bot, seat == keeper->seat ? "" : info->bot);
        info->remote = seat != keeper->seat && !*info->bot;
    }
    if (keeper->seat != PARLOR_SPECTATOR)
        record->seats[keeper->seat].profile = keeper->profile;
    return true;
}

static void keep_match(void *context)
{
    ParlorKeeper *keeper = context;
    g_autoptr(ParlorMatch) match =
        parlor_replay_play(keeper->catalog, keeper->replay, &keeper->error);
    g_clear_pointer(&keeper->replay, json_decref);
    if (match && adopt_replay(keeper, match))
        keeper->match = g_steal_pointer(&match);
    keeper->failed = keeper->seat != PARLOR_SPECTATOR &&
                     (!keeper->match ||
                      !parlor_store_keep(keeper->store, keeper->match->record, &keeper->error));
}

void parlor_client_keep(ParlorClient *client, const json_t *replay)
{
    const ParlorMirror *mirror = client->session.mirror;
    ParlorArchive *archive = client->desc.archive;
    ParlorKeeper *keeper = &client->keeper;
    if (!archive)
        return;
    parlor_worker_wait(archive->worker, &keeper->job);
    parlor_match_destroy(keeper->match);
    *keeper = (ParlorKeeper){.catalog = client->desc.catalog,
                             archive->store,
                             json_deep_copy(replay),
                             client->session.game,
                             mirror->match->record->result,
                             mirror->seat};
    keeper->profile =
        client->desc.by_bot ? PARLOR_NO_PERSON : parlor_current_person(client->desc.settings).id;
    parlor_worker_submit(archive->worker, &keeper->job, keep_match, keeper);
}

void parlor_client_report_keeping(ParlorClient *client)
{
    if (parlor_job_busy(&client->keeper.job) || !client->keeper.failed)
        return;
    client->keeper.failed = false;
    g_autofree char *notice =
        g_strdup_printf(_("This game is not saved. %s"), client->keeper.error.text);
    parlor_client_notify(client, notice);
    parlor_warn("%s", notice);
}
