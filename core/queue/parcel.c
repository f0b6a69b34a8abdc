#include "queue/parcel.h"

#include <stdlib.h>

#include "base/files.h"
#include "bots/outside.h"
#include "bots/script_wire.h"
#include "queue/subjects.h"
#include "tournament/sources.h"

enum {
    MOST_FILES = 1000, /* of one bot */
    MOST_DEPTH = 8,
    MOST_THREADS = 256
};

/* As in require(name), require("a." .. name) or pcall(require, "a"). */
#define COMPUTED_REQUIRE \
    "\\brequire\\s*\\(\\s*(?:[^\"'\\s]|([\"'])[^\"']*\\1\\s*\\.\\.)|[(=]\\s*require\\s*[,)\\n]"

typedef struct Packing {
    char *folder; /* of the bot, with a slash after it */
    json_t *files;
    size_t *bytes; /* of all bots */
    bool computes_names;
} Packing;

bool parlor_parcel_check(const ParlorPlan *plan, ParlorError *error)
{
    for (int i = 0; i < plan->count; i++)
        if (g_str_has_prefix(plan->bots[i].word, PARLOR_EXEC_PREFIX))
            return parlor_fail_usage(
                error,
                "a worker runs no exec: bot, as that has no sandbox; so “%.80s” "
                "cannot play on a cluster",
                plan->bots[i].word);
    return true;
}

static bool is_lua(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending && g_ascii_strcasecmp(ending, ".lua") == 0;
}

/* With every link followed, as `require` has it. */
static bool is_inside(const char *path, const char *folder)
{
    g_autofree char *real = realpath(path, NULL), *real_folder = realpath(folder, NULL);
    g_autofree char *prefix = real_folder ? g_build_filename(real_folder, "/", NULL) : NULL;
    return real && prefix && g_str_has_prefix(real, prefix);
}

static bool pack_file(Packing *packing, const char *given, ParlorError *error)
{
    g_autofree char *path = g_canonicalize_filename(given, NULL);
    const char *name = path + MIN(strlen(packing->folder), strlen(path));
    bool is_module = json_object_size(packing->files) > 0;
    if (json_object_get(packing->files, name) || !g_utf8_validate(name, -1, NULL) ||
        (is_module && !is_inside(path, packing->folder)))
        return true;
    g_autofree char *text = parlor_read_exported_text(path, PARLOR_MOST_SCRIPT_BYTES, error);
    if (!text)
        return false;
    *packing->bytes += strlen(text);
    if (json_object_size(packing->files) == MOST_FILES ||
        *packing->bytes > PARLOR_MOST_PARCEL_BYTES)
        return parlor_fail(error,
                           "%s has too much to send to workers: the limits are %d files for a bot, "
                           "and %d MB for all",
                           packing->folder, MOST_FILES, PARLOR_MOST_PARCEL_BYTES >> 20);
    packing->computes_names |= g_regex_match_simple(COMPUTED_REQUIRE, text, 0, 0);
    json_object_set_new(packing->files, name, json_string(text));
    return true;
}

static bool pack_folder(Packing *packing, const char *path, int depth, ParlorError *error)
{
    g_autoptr(GDir) folder = depth < MOST_DEPTH ? g_dir_open(path, 0, NULL) : NULL;
    bool packed = true;
    for (const char *name; packed && folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        /* No module's name leads through a dot. */
        if (!strchr(name, '.') && g_file_test(inner, G_FILE_TEST_IS_DIR))
            packed =
                !is_inside(inner, packing->folder) || pack_folder(packing, inner, depth + 1, error);
        else if (*name != '.' && is_lua(name) && g_file_test(inner, G_FILE_TEST_IS_REGULAR))
            packed = pack_file(packing, inner, error);
    }
    return packed;
}

/* The files that it names or, if it works a name out, all that it could mean. */
static bool pack_bot(json_t *bot, const char *word, size_t *bytes, ParlorError *error)
{
    g_autofree char *parent = g_path_get_dirname(word), *name = g_path_get_basename(word),
                    *folder = g_build_filename(parent, "/", NULL);
    g_autoptr(ParlorSources) sources = parlor_sources_find(word);
    Packing packing = {folder, json_object()};
    packing.bytes = bytes;
    json_object_set_new(bot, "bot", json_string(name));
    json_object_set_new(bot, "files", packing.files);
    bool packed = pack_file(&packing, word, error);
    for (guint i = 0; packed && i < sources->paths->len; i++)
        packed = pack_file(&packing, sources->paths->pdata[i], error);
    return packed && (!packing.computes_names || pack_folder(&packing, folder, 0, error));
}

GBytes *parlor_parcel_pack(const ParlorPlan *plan, ParlorError *error)
{
    g_autoptr(json_t) json = parlor_plan_json(plan);
    size_t bytes = 0;
    bool packed = parlor_parcel_check(plan, error);
    for (int i = 0; packed && i < plan->count; i++)
        packed = !g_path_is_absolute(plan->bots[i].word) ||
                 pack_bot(json_array_get(json_object_get(json, "bots"), (size_t)i),
                          plan->bots[i].word, &bytes, error);
    char *text = packed ? json_dumps(json, JSON_COMPACT) : NULL;
    g_autoptr(GBytes) parcel = text ? g_bytes_new_take(text, strlen(text)) : NULL;
    if (parcel && g_bytes_get_size(parcel) > PARLOR_MOST_PARCEL_BYTES) {
        parlor_fail(error, "the bots’ files are past the limit of %d MB for a cluster",
                    PARLOR_MOST_PARCEL_BYTES >> 20);
        return NULL;
    }
    return g_steal_pointer(&parcel);
}

static bool stays_inside(const char *name)
{
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    for (int i = 0; parts[i]; i++)
        if (!*parts[i] || strcmp(parts[i], "..") == 0 || i > MOST_DEPTH)
            return false;
    return is_lua(name);
}

static bool unpack_file(const char *folder, const char *name, const json_t *text,
                        ParlorError *error)
{
    if (!stays_inside(name) || !json_is_string(text))
        return parlor_fail(error, "“%.80s” is not a Lua file in a bot’s folder", name);
    g_autofree char *path = g_build_filename(folder, name, NULL),
                    *parent = g_path_get_dirname(path);
    return parlor_make_folder(parent, error) &&
           parlor_write_file(path, json_string_value(text), json_string_length(text), error);
}

static bool unpack_bot(ParlorPlanBot *bot, json_t *files, const ParlorGame *game,
                       const char *folder, ParlorError *error)
{
    char *word = NULL;
    if (!files) {
        const ParlorBotType *type = parlor_find_bot(game, bot->word, error);
        if (!type)
            return false;
        word = g_strdup(type->name);
    } else if (!json_object_get(files, bot->word) || json_object_size(files) > MOST_FILES) {
        return parlor_fail(error, "the bot “%.80s” has no file, or too many", bot->word);
    } else {
        const char *name = NULL;
        json_t *text = NULL;
        json_object_foreach (files, name, text)
            if (!unpack_file(folder, name, text, error))
                return false;
        word = g_build_filename(folder, bot->word, NULL);
    }
    g_autoptr(ParlorSources) sources = parlor_sources_find(word);
    g_free(bot->word);
    g_free(bot->digest);
    *bot = (ParlorPlanBot){word, bot->name, g_strdup(sources->digest)};
    /* A sandbox that does not work here would lose the bot all its games. A file that does not load
       is named after itself. */
    const ParlorBotType *type = parlor_choose_bot(game, word, error);
    g_autofree char *file = g_path_get_basename(word);
    return type && (strcmp(type->name, bot->name) == 0 || !g_str_has_prefix(file, type->name) ||
                    parlor_fail(error, "the bot “%.80s” does not load here", bot->name));
}

static bool check_limits(ParlorBotLimits limits, ParlorError *error)
{
    return (limits.move_ms >= 0 && limits.move_ms <= PARLOR_MOST_MOVE_MS && limits.effort >= 0 &&
            limits.effort <= PARLOR_MOST_EFFORT && limits.threads >= 0 &&
            limits.threads <= MOST_THREADS) ||
           parlor_fail(error, "its limits for bots are out of range");
}

ParlorPlan *parlor_parcel_unpack(const GByteArray *parcel, const ParlorCatalog *catalog,
                                 const char *folder, ParlorError *error)
{
    g_autoptr(json_t) json =
        parlor_letter_json(&(ParlorLetter){.text = (const char *)parcel->data, parcel->len});
    g_autoptr(ParlorPlan) plan = parlor_plan_read(json, error);
    const ParlorGame *game = plan ? parlor_catalog_find(catalog, plan->game, error) : NULL;
    bool sound = game && parlor_parcel_check(plan, error) && check_limits(plan->limits, error);
    for (int i = 0; sound && i < plan->count; i++) {
        g_autofree char *own = g_strdup_printf("%s/%d", folder, i);
        json_t *bot = json_array_get(json_object_get(json, "bots"), (size_t)i);
        sound = unpack_bot(&plan->bots[i], json_object_get(bot, "files"), game, own, error);
    }
    return sound ? g_steal_pointer(&plan) : NULL;
}
