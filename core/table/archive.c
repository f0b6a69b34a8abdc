#include "table/archive.h"

#include "base/language.h"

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
