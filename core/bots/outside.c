#include "bots/outside.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/paths.h"
#include "base/words.h"
#include "bots/script_files.h"
#include "bots/tether.h"
#include "plugin/options.h"

enum {
    MOST_COMMAND_BYTES = 4096,
    MOST_LISTED = 200 /* from one folder */
};

/* It has neither `think` nor `drive`. */
typedef struct OutsideType {
    ParlorBotType type;
    const char *source;
} OutsideType;

/* What running a file for a game has shown. */
typedef struct Probe {
    json_t *files;
    const ParlorBotType *type;
    const char *refusal; /* interned; or NULL */
    bool is_offered;     /* also if it is malformed, so that playing it shows why */
} Probe;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static GHashTable *types, *probes;

static const ParlorBotType *outside_type(const char *source, const char *name)
{
    g_autofree char *safe = parlor_printable(name);
    if (strlen(safe) >= PARLOR_NAME_BYTES)
        parlor_copy_text(safe, safe, PARLOR_NAME_BYTES);
    g_autofree char *key = g_strconcat(safe, "\n", source, NULL), *help = parlor_printable(source);
    pthread_mutex_lock(&lock);
    if (!types)
        types = g_hash_table_new(g_str_hash, g_str_equal);
    OutsideType *known = g_hash_table_lookup(types, key);
    if (!known) {
        known = g_new(OutsideType, 1);
        *known =
            (OutsideType){{g_intern_string(safe), g_intern_string(safe), g_intern_string(help)},
                          g_intern_string(source)};
        g_hash_table_insert(types, g_steal_pointer(&key), known);
    }
    pthread_mutex_unlock(&lock);
    return &known->type;
}

const char *parlor_bot_source(const ParlorBotType *type)
{
    return type->think || type->drive ? NULL : ((const OutsideType *)type)->source;
}

const char *parlor_bot_word(const ParlorBotType *type)
{
    const char *source = parlor_bot_source(type);
    return source ? source : type->name;
}

static bool is_lua_file(const char *word)
{
    const char *ending = strrchr(word, '.');
    return ending && g_ascii_strcasecmp(ending, ".lua") == 0;
}

/* A file that fails as it runs is still a bot: that is a fault, which loses its games. */
static Probe run_probe(const ParlorGame *game, const char *path)
{
    g_autofree char *stem = g_path_get_basename(path);
    *strrchr(stem, '.') = '\0';
    ParlorBriefing briefing = {path, stem, game, parlor_setup_default(game), PARLOR_SPECTATOR};
    ParlorTether *tether = parlor_script_tether(&briefing);
    tether->start(tether);
    Probe probe = {g_steal_pointer(&tether->files),
                   outside_type(path, tether->title ? tether->title
                                      : *stem       ? stem
                                                    : "bot"),
                   tether->malformed || tether->unfit ? g_intern_string(tether->fault) : NULL,
                   !tether->unfit};
    parlor_tether_destroy(tether);
    return probe;
}

static void free_probe(gpointer probe)
{
    json_decref(((Probe *)probe)->files);
    g_free(probe);
}

/* Its `files` are not the caller's to use. */
static Probe probe_file(const ParlorGame *game, const char *path)
{
    g_autofree char *key = g_strconcat(game->plugin.id, "\n", path, NULL);
    pthread_mutex_lock(&lock);
    if (!probes)
        probes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_probe);
    const Probe *known = g_hash_table_lookup(probes, key);
    Probe probe = known && !parlor_script_files_changed(known->files) ? *known : (Probe){0};
    if (!probe.type)
        g_hash_table_remove(probes, key);
    pthread_mutex_unlock(&lock);
    if (probe.type)
        return probe;
    probe = run_probe(game, path);
    pthread_mutex_lock(&lock);
    g_hash_table_replace(probes, g_steal_pointer(&key), g_memdup2(&probe, sizeof probe));
    pthread_mutex_unlock(&lock);
    return probe;
}

/* Where a game's bots are kept: the user's first. Ends with NULL. */
static char **bot_folders(const ParlorGame *game)
{
    g_autofree char *assets = parlor_assets_folder();
    char *own = parlor_home_path("bots");
    char *folders[] = {g_build_filename(own, game->plugin.id, NULL), own,
                       g_build_filename(game->assets, "bots", NULL),
                       g_build_filename(assets, "bots", NULL), NULL};
    return g_memdup2(folders, sizeof folders);
}

/* A bare name that is not here may be in one of the folders. */
static char *find_file(const ParlorGame *game, const char *word)
{
    g_auto(GStrv) folders = bot_folders(game);
    for (int i = 0; folders[i] && !strchr(word, '/') && access(word, F_OK) != 0; i++) {
        g_autofree char *path = g_build_filename(folders[i], word, NULL);
        if (access(path, F_OK) == 0)
            return g_canonicalize_filename(path, NULL);
    }
    return g_canonicalize_filename(word, NULL);
}

static const ParlorBotType *choose_file(const ParlorGame *game, const char *word,
                                        ParlorError *error)
{
    g_autofree char *path = find_file(game, word);
    int failure = access(path, R_OK) != 0                 ? errno
                  : g_file_test(path, G_FILE_TEST_IS_DIR) ? EISDIR
                                                          : 0;
    if (failure) {
        parlor_fail_usage(error, _("the bot %s cannot be read: %s"), word, g_strerror(failure));
        return NULL;
    }
    Probe probe = probe_file(game, path);
    if (!probe.refusal)
        return probe.type;
    parlor_fail_usage(error, _("the bot %s cannot play: %s"), word, probe.refusal);
    return NULL;
}

/* A word that is no bot's name may be a file's. */
static const ParlorBotType *choose_name(const ParlorGame *game, const char *word,
                                        ParlorError *error)
{
    const ParlorBotType *type = parlor_find_bot(game, word, error);
    if (type)
        return type;
    g_autofree char *with_ending = g_strconcat(word, ".lua", NULL);
    g_autofree char *script = find_file(game, with_ending);
    if (g_file_test(script, G_FILE_TEST_IS_REGULAR))
        parlor_fail_usage(error, _("unknown bot “%s”; did you mean “%s”?"), word, with_ending);
    else if (g_file_test(word, G_FILE_TEST_IS_REGULAR))
        parlor_fail_usage(
            error, _("%s is not a .lua file; to run a program, write \"exec:COMMAND\""), word);
    return NULL;
}

const ParlorBotType *parlor_choose_bot(const ParlorGame *game, const char *word, ParlorError *error)
{
    if (!g_str_has_prefix(word, PARLOR_EXEC_PREFIX))
        return is_lua_file(word) ? choose_file(game, word, error) : choose_name(game, word, error);
    const char *command = word + strlen(PARLOR_EXEC_PREFIX);
    if (command[strspn(command, " \t")] && strlen(command) <= MOST_COMMAND_BYTES)
        return outside_type(word, word);
    parlor_fail_usage(error,
                      _("exec: takes a command of up to %d bytes, as in \"exec:python3 bot.py\""),
                      MOST_COMMAND_BYTES);
    return NULL;
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void list_folder(const ParlorGame *game, const char *path, GPtrArray *bots)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));)
        if (*name != '.' && is_lua_file(name))
            g_ptr_array_add(files, g_build_filename(whole, name, NULL));
    g_ptr_array_sort(files, compare_paths);
    for (guint i = 0; i < MIN(files->len, MOST_LISTED); i++) {
        Probe probe = probe_file(game, files->pdata[i]);
        if (probe.is_offered)
            g_ptr_array_add(bots, (gpointer)probe.type);
    }
}

GPtrArray *parlor_lua_bots(const ParlorGame *game)
{
    GPtrArray *bots = g_ptr_array_new();
    g_auto(GStrv) folders = bot_folders(game);
    for (int i = 0; folders[i]; i++)
        list_folder(game, folders[i], bots);
    return bots;
}

void parlor_seat_bot(ParlorSeatInfo *seat, const ParlorBotType *type)
{
    g_strlcpy(seat->bot, type->name, sizeof seat->bot);
    seat->source = parlor_bot_source(type);
}

const ParlorBotType *parlor_seated_bot(const ParlorGame *game, const ParlorSeatInfo *seat)
{
    return seat->source && *seat->bot ? outside_type(seat->source, seat->bot)
                                      : parlor_named_or_usual_bot(game, seat->bot);
}
