#include "table/archive.h"

#include "base/files.h"
#include "base/language.h"
#include "match/replay.h"

ParlorArchive parlor_archive_open(const char *path, ParlorWaker waker)
{
    return (ParlorArchive){parlor_store_create(path), parlor_worker_create(waker)};
}

void parlor_archive_close(ParlorArchive *archive)
{
    parlor_worker_destroy(archive->worker);
    parlor_store_destroy(archive->store);
    *archive = (ParlorArchive){0};
}

static void free_saved_game(gpointer data)
{
    ParlorSavedGame *saved = data;
    parlor_match_destroy(saved->match);
    g_free(saved->game_id);
    g_free(saved->summary);
    g_free(saved->when);
    g_free(saved);
}

static char *tell_progress(const ParlorPlay *play, const ParlorRecord *record)
{
    const ParlorGame *game = play->game;
    ParlorMessage progress = PARLOR_PLURAL("{0} move played", "{0} moves played",
                                           PARLOR_NUMBER(parlor_record_length(record)));
    if (game->rules.tell_progress) {
        g_autofree void *view = g_malloc(game->rules.state_bytes);
        parlor_game_view(game, play->state, PARLOR_SPECTATOR, view);
        progress = game->rules.tell_progress(view);
        return parlor_format_message(game->plugin.id, &progress, NULL);
    }
    return parlor_format_message(PARLOR_DOMAIN, &progress, NULL);
}

static char *tell_when(const ParlorStoredMatch *stored)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(stored->updated_ms / 1000);
    g_autofree char *date = time ? g_date_time_format(time, _("%-d %b, %H:%M")) : NULL;
    ParlorMessage when = PARLOR_PLURAL(
        "{0} player · {1}", "{0} players · {1}",
        PARLOR_NUMBER(stored->record ? stored->record->seat_count : 0), PARLOR_TEXT(date));
    return parlor_format_message(PARLOR_DOMAIN, &when, NULL);
}

static void restore(ParlorSavedGame *saved, ParlorStore *store)
{
    if (!saved->game) {
        saved->summary = g_strdup(_("This game is not installed"));
        return;
    }
    ParlorError error;
    g_autoptr(ParlorRecord) record = parlor_store_load(store, saved->mark.id, &error);
    saved->match = record ? parlor_match_restore(saved->game, record, &error) : NULL;
    if (!saved->match) {
        saved->summary = g_strdup_printf(_("Cannot be continued: %s"), error.text);
        return;
    }
    saved->mark.moves = parlor_record_length(record);
    saved->summary = tell_progress(saved->match->play, record);
}

GPtrArray *parlor_saved_games(ParlorStore *store, const ParlorCatalog *catalog, int most,
                              ParlorError *error)
{
    g_autoptr(GPtrArray) listed = parlor_store_list(store, true, most, error);
    if (!listed)
        return NULL;
    GPtrArray *games = g_ptr_array_new_with_free_func(free_saved_game);
    for (guint i = 0; i < listed->len; i++) {
        const ParlorStoredMatch *stored = listed->pdata[i];
        ParlorSavedGame *saved = g_new(ParlorSavedGame, 1);
        *saved = (ParlorSavedGame){stored->mark, g_strdup(stored->game),
                                   parlor_catalog_find(catalog, stored->game, NULL)};
        saved->when = tell_when(stored);
        restore(saved, store);
        g_ptr_array_add(games, saved);
    }
    return games;
}

char *parlor_stored_match_lack(const ParlorStoredMatch *stored, const ParlorCatalog *catalog)
{
    const ParlorGame *game = parlor_catalog_find(catalog, stored->game, NULL);
    if (!stored->record)
        return g_strdup(_("Its record is damaged"));
    if (!game)
        return g_strdup_printf(_("Needs the game “%.80s”, which is not installed"), stored->game);
    if (stored->record->rules_version > game->plugin.rules_version)
        return g_strdup_printf(_("Needs version %d of the rules; version %d is installed"),
                               stored->record->rules_version, game->plugin.rules_version);
    return NULL;
}

ParlorMatch *parlor_open_stored_match(ParlorStore *store, const ParlorCatalog *catalog, int64_t id,
                                      ParlorSaveMark *mark, ParlorError *error)
{
    g_autoptr(ParlorStoredMatch) stored = parlor_store_find(store, id, error);
    if (!stored)
        return NULL;
    g_autofree char *lack = parlor_stored_match_lack(stored, catalog);
    if (lack) {
        parlor_fail(error, "%s", lack);
        return NULL;
    }
    g_autoptr(ParlorRecord) record = parlor_store_load(store, id, error);
    if (!record)
        return NULL;
    *mark = stored->mark;
    mark->moves = parlor_record_length(record);
    return parlor_match_restore(parlor_catalog_find(catalog, stored->game, NULL), record, error);
}

bool parlor_import_replay(ParlorStore *store, const ParlorCatalog *catalog, const char *path,
                          ParlorArrival *arrival, ParlorError *error)
{
    /* A pipe could keep the store's thread waiting for ever. */
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return parlor_fail(error, _("%s: it is not a file"), path);
    g_autoptr(ParlorMatch) match = parlor_replay_load(catalog, path, error);
    if (!match)
        return false;
    /* The file's people are not the “You” of this machine. */
    ParlorRecord *record = match->record;
    for (int seat = 0; seat < record->seat_count; seat++)
        record->seats[seat].remote = !*record->seats[seat].bot;
    parlor_record_hide_commands(record);
    return parlor_store_import(store, record, arrival, error);
}

static char *name_replay(const ParlorStoredMatch *stored, const char *folder)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(stored->updated_ms / 1000);
    g_autofree char *date = time ? g_date_time_format(time, "-%Y-%m-%d-%H%M") : NULL;
    g_autofree char *stem = g_strconcat(stored->game, date, NULL);
    g_strcanon(stem, G_CSET_a_2_z G_CSET_DIGITS "_-", '_');
    return parlor_unused_path(folder, stem, ".json");
}

char *parlor_export_replay(ParlorStore *store, int64_t id, const char *place, ParlorError *error)
{
    g_autoptr(ParlorStoredMatch) stored = parlor_store_find(store, id, error);
    g_autoptr(ParlorRecord) record = stored ? parlor_store_load(store, id, error) : NULL;
    if (!record)
        return NULL;
    if (!record->finished) {
        parlor_fail(error, _("match %lld is not finished, and its replay would show its secrets"),
                    (long long)id);
        return NULL;
    }
    g_autofree char *path =
        g_file_test(place, G_FILE_TEST_IS_DIR) ? name_replay(stored, place) : g_strdup(place);
    return parlor_replay_save(record, path, error) ? g_steal_pointer(&path) : NULL;
}
