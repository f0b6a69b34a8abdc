#include "plugin/catalog.h"

#include <string.h>

#include "base/language.h"
#include "base/paths.h"
#include "base/words.h"
#include "plugin/inspect.h"

static void unload(gpointer game)
{
    parlor_game_unload(game);
}

ParlorCatalog *parlor_catalog_create(void)
{
    ParlorCatalog *catalog = g_new0(ParlorCatalog, 1);
    catalog->games = g_ptr_array_new_with_free_func(unload);
    catalog->problems = g_ptr_array_new_with_free_func(g_free);
    return catalog;
}

void parlor_catalog_destroy(ParlorCatalog *catalog)
{
    if (!catalog)
        return;
    g_ptr_array_unref(catalog->games);
    g_ptr_array_unref(catalog->problems);
    g_free(catalog);
}

static int compare_games(gconstpointer a, gconstpointer b)
{
    return strcmp((*(ParlorGame *const *)a)->plugin.id, (*(ParlorGame *const *)b)->plugin.id);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool add_file(ParlorCatalog *catalog, const char *path, ParlorError *error)
{
    ParlorGame *game = parlor_game_load(path, error);
    if (!game)
        return false;
    const ParlorGame *first = parlor_catalog_find(catalog, game->plugin.id, NULL);
    if (first) {
        bool same_file = first->library == game->library;
        parlor_game_unload(game);
        return same_file || parlor_fail(error, _("%s: the game “%s” is already loaded from %s"),
                                        path, first->plugin.id, first->path);
    }
    if (!parlor_inspect_assets(game, error)) {
        parlor_game_unload(game);
        return parlor_fail_in(error, "%s", path);
    }
    parlor_language_add(game->plugin.id, game->assets);
    g_ptr_array_add(catalog->games, game);
    g_ptr_array_sort(catalog->games, compare_games);
    return true;
}

void parlor_catalog_add_file(ParlorCatalog *catalog, const char *path)
{
    ParlorError error;
    if (!add_file(catalog, path, &error))
        g_ptr_array_add(catalog->problems, g_strdup_printf(_("Skipped the plugin %s"), error.text));
}

static void add_folder(ParlorCatalog *catalog, const char *path)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GDir) folder = g_dir_open(path, 0, &failure);
    if (!folder) {
        if (failure->code != G_FILE_ERROR_NOENT && failure->code != G_FILE_ERROR_NOTDIR)
            g_ptr_array_add(catalog->problems, parlor_printable(failure->message));
        return;
    }
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder))
        if (name[0] != '.' && g_str_has_suffix(name, ".so"))
            g_ptr_array_add(files, g_build_filename(path, name, NULL));
    g_ptr_array_sort(files, compare_names);
    for (guint i = 0; i < files->len; i++)
        parlor_catalog_add_file(catalog, files->pdata[i]);
}

void parlor_catalog_add_installed(ParlorCatalog *catalog)
{
    const char *search_path = g_getenv("PARLOR_PLUGIN_PATH");
    g_auto(GStrv) folders = g_strsplit(search_path ? search_path : "", ":", -1);
    for (int i = 0; folders[i]; i++)
        if (*folders[i])
            add_folder(catalog, folders[i]);
    g_autofree char *bundled = parlor_bundled_plugins_folder();
    g_autofree char *own = parlor_home_path("plugins");
    add_folder(catalog, bundled);
    add_folder(catalog, own);
}

const ParlorGame *parlor_catalog_find(const ParlorCatalog *catalog, const char *id,
                                      ParlorError *error)
{
    int count = (int)catalog->games->len;
    g_autofree const char **ids = g_new(const char *, (size_t)count + 1);
    for (int i = 0; i < count; i++)
        ids[i] = ((const ParlorGame *)catalog->games->pdata[i])->plugin.id;
    int index = parlor_find_word(id, ids, count);
    if (index >= 0)
        return catalog->games->pdata[index];
    if (error)
        parlor_fail_unknown(error, _("game"), id, ids, count);
    return NULL;
}
