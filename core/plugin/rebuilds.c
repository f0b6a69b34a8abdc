#include "plugin/rebuilds.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "base/language.h"
#include "base/paths.h"
#include "base/words.h"
#include "plugin/trial.h"

enum {
    LOOK_EVERY_US = 100000,
    LOOKS_AT_REST = 2,
    LOADING_SECONDS = 2,
    LARGEST_FILE_MB = 256
};

/* All zero for a file that is missing, as it is while it is linked. */
typedef struct Stamp {
    int64_t inode, bytes, seconds, nanoseconds;
} Stamp;

typedef struct Watched {
    char *path;
    Stamp told, seen;
    int looks; /* since `seen` changed */
    atomic_bool due;
} Watched;

struct ParlorRebuilds {
    ParlorCatalog *catalog;
    Watched *watched; /* in the catalog's order */
    guint count;
    GPtrArray *spare; /* ParlorGame: every build that is not in the catalog */
    char *folder;
    int copies;
    GThread *thread;
    ParlorWaker waker;
    atomic_bool stopping;
};

static Stamp stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (Stamp){0};
    return (Stamp){(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                   status.st_ctim.tv_nsec};
}

static void remove_copies(const char *folder)
{
    g_autoptr(GDir) copies = g_dir_open(folder, 0, NULL);
    for (const char *name; copies && (name = g_dir_read_name(copies));) {
        g_autofree char *copy = g_build_filename(folder, name, NULL);
        parlor_remove_folder(copy);
    }
    rmdir(folder);
}

/* A plugin that crashed has left its copies behind. Each folder is named after its process. */
static void sweep(const char *parent)
{
    g_autoptr(GDir) folders = g_dir_open(parent, 0, NULL);
    for (const char *name; folders && (name = g_dir_read_name(folders));) {
        int64_t owner = 0;
        g_autofree char *folder = g_build_filename(parent, name, NULL);
        if (parlor_parse_int(name, 1, INT32_MAX, &owner) &&
            (owner == getpid() || (kill((pid_t)owner, 0) != 0 && errno == ESRCH)))
            remove_copies(folder);
    }
}

static const char *origin_of(const ParlorGame *game)
{
    return game->origin ? game->origin : game->path;
}

/* Each copy has its own link to the assets, so no picture of an older build is taken for it. */
static char *copy_build(ParlorRebuilds *rebuilds, const ParlorGame *old, ParlorError *error)
{
    const char *origin = origin_of(old), *id = old->plugin.id;
    g_autofree char *folder = g_strdup_printf("%s/%d", rebuilds->folder, ++rebuilds->copies),
                    *beside = g_path_get_dirname(origin), *contents = NULL;
    g_autofree char *copy = g_strdup_printf("%s/%s.so", folder, id),
                    *assets = g_build_filename(beside, id, NULL),
                    *link = g_build_filename(folder, id, NULL);
    g_autoptr(GError) failure = NULL;
    gsize bytes = 0;
    if (!g_file_test(origin, G_FILE_TEST_IS_REGULAR))
        parlor_fail(error, _("it is not a file"));
    else if (stamp_of(origin).bytes > LARGEST_FILE_MB << 20)
        parlor_fail(error, _("it has more than %d MB"), LARGEST_FILE_MB);
    else if (!g_file_get_contents(origin, &contents, &bytes, &failure))
        parlor_fail(error, "%s", failure->message);
    else if (!parlor_make_folder(folder, error) || !parlor_write_file(copy, contents, bytes, error))
        return NULL;
    else if (symlink(assets, link) != 0)
        parlor_fail(error, "%s: %s", link, g_strerror(errno));
    else
        return g_steal_pointer(&copy);
    return NULL;
}

static ParlorGame *load_copy(const char *copy, const ParlorGame *old, ParlorError *error)
{
    ParlorGame *game = parlor_game_load(copy, error);
    if (!game) {
        /* The copy's name would mean nothing to the reader. */
        g_autoptr(GString) cause = g_string_new(error->text);
        g_autofree char *named = g_strconcat(copy, ": ", NULL);
        g_string_replace(cause, named, "", 0);
        parlor_fail(error, "%s", cause->str);
        return NULL;
    }
    game->origin = g_strdup(origin_of(old));
    if (strcmp(game->plugin.id, old->plugin.id) == 0)
        return game;
    parlor_fail(error, _("its id is now “%s”, which needs Parlor to start again"), game->plugin.id);
    parlor_game_unload(game);
    return NULL;
}

static void unload(gpointer game)
{
    parlor_game_unload(game);
}

ParlorRebuilds *parlor_rebuilds_create(ParlorCatalog *catalog, ParlorError *error)
{
    g_autofree char *given = parlor_home_path("dev");
    g_autofree char *parent = g_canonicalize_filename(given, NULL);
    sweep(parent);
    ParlorRebuilds *rebuilds = g_new(ParlorRebuilds, 1);
    *rebuilds = (ParlorRebuilds){catalog, g_new0(Watched, catalog->games->len), catalog->games->len,
                                 g_ptr_array_new_with_free_func(unload),
                                 g_strdup_printf("%s/%d", parent, getpid())};
    for (guint i = 0; i < rebuilds->count; i++) {
        ParlorGame *game = catalog->games->pdata[i];
        rebuilds->watched[i].path = g_strdup(game->path);
        rebuilds->watched[i].told = stamp_of(game->path);
        g_autofree char *copy = copy_build(rebuilds, game, error);
        ParlorGame *private = copy ? load_copy(copy, game, error) : NULL;
        if (!private) {
            parlor_fail_in(error, _("--dev cannot run a copy of %s"), game->path);
            parlor_rebuilds_destroy(rebuilds);
            return NULL;
        }
        parlor_game_unload(game);
        catalog->games->pdata[i] = private;
    }
    return rebuilds;
}

void parlor_rebuilds_destroy(ParlorRebuilds *rebuilds)
{
    if (!rebuilds)
        return;
    parlor_rebuilds_stop(rebuilds);
    for (guint i = 0; i < rebuilds->count; i++)
        g_free(rebuilds->watched[i].path);
    g_ptr_array_unref(rebuilds->spare);
    remove_copies(rebuilds->folder);
    g_free(rebuilds->watched);
    g_free(rebuilds->folder);
    g_free(rebuilds);
}

/* True when the file has become due. */
static bool look_at(Watched *watched)
{
    Stamp now = stamp_of(watched->path);
    watched->looks =
        memcmp(&now, &watched->seen, sizeof now) == 0 ? MIN(watched->looks + 1, LOOKS_AT_REST) : 0;
    watched->seen = now;
    if (watched->looks < LOOKS_AT_REST || !now.inode ||
        memcmp(&now, &watched->told, sizeof now) == 0)
        return false;
    watched->told = now;
    atomic_store(&watched->due, true);
    return true;
}

static gpointer keep_looking(gpointer data)
{
    ParlorRebuilds *rebuilds = data;
    for (; !atomic_load(&rebuilds->stopping); g_usleep(LOOK_EVERY_US))
        for (guint i = 0; i < rebuilds->count; i++)
            if (look_at(&rebuilds->watched[i]))
                rebuilds->waker.wake(rebuilds->waker.context);
    return NULL;
}

void parlor_rebuilds_watch(ParlorRebuilds *rebuilds, ParlorWaker waker)
{
    rebuilds->waker = waker;
    atomic_store(&rebuilds->stopping, false);
    rebuilds->thread = g_thread_new("rebuilds", keep_looking, rebuilds);
}

void parlor_rebuilds_stop(ParlorRebuilds *rebuilds)
{
    atomic_store(&rebuilds->stopping, true);
    if (rebuilds->thread)
        g_thread_join(g_steal_pointer(&rebuilds->thread));
}

const ParlorGame *parlor_rebuilds_take(ParlorRebuilds *rebuilds)
{
    for (guint i = 0; i < rebuilds->count; i++)
        if (atomic_exchange(&rebuilds->watched[i].due, false))
            return rebuilds->catalog->games->pdata[i];
    return NULL;
}

static void try_loading(const void *copy)
{
    parlor_game_load(copy, &(ParlorError){0});
}

const ParlorGame *parlor_rebuilds_load(ParlorRebuilds *rebuilds, const ParlorGame *old,
                                       ParlorError *error)
{
    g_autofree char *copy = copy_build(rebuilds, old, error);
    if (!copy || !parlor_survives(try_loading, copy, LOADING_SECONDS, _("as it was loaded"), error))
        return NULL;
    ParlorGame *fresh = load_copy(copy, old, error);
    if (fresh)
        g_ptr_array_add(rebuilds->spare, fresh);
    return fresh;
}

void parlor_rebuilds_adopt(ParlorRebuilds *rebuilds, const ParlorGame *fresh)
{
    GPtrArray *games = rebuilds->catalog->games;
    guint from = 0, to = 0;
    if (!g_ptr_array_find(rebuilds->spare, fresh, &from))
        return;
    g_ptr_array_find(games, parlor_catalog_find(rebuilds->catalog, fresh->plugin.id, NULL), &to);
    gpointer old = games->pdata[to];
    /* Other threads read the catalog. */
    g_atomic_pointer_set(&games->pdata[to], rebuilds->spare->pdata[from]);
    rebuilds->spare->pdata[from] = old;
}
