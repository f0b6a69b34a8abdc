#include "bots/script_files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/files.h"
#include "base/language.h"
#include "bots/script_wire.h"

enum {
    LONGEST_MODULE_NAME = 200,
    MOST_FILES = 1000
};

/* 0 if there is no such file. */
static json_int_t stamp_of(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return 0;
    uint64_t saved_ns = (uint64_t)file.st_ctim.tv_sec * 1000000000 + (uint64_t)file.st_ctim.tv_nsec;
    return (json_int_t)((saved_ns + 31 * (uint64_t)file.st_size + 997 * file.st_ino) >> 1 | 1);
}

static bool note_file(json_t *files, const char *path)
{
    json_int_t stamp = stamp_of(path);
    json_object_set_new_nocheck(files, path, json_integer(stamp));
    return stamp != 0;
}

bool parlor_script_files_changed(json_t *files)
{
    bool changed = false;
    const char *path = NULL;
    json_t *noted = NULL;
    json_object_foreach (files, path, noted) {
        json_int_t stamp = stamp_of(path);
        changed |= stamp != json_integer_value(noted);
        json_integer_set(noted, stamp);
    }
    return changed;
}

static char *read_script(const char *path, ParlorError *error)
{
    /* A pipe or a device would never end. */
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        parlor_fail(error, _("%s is not a plain file"), path);
        return NULL;
    }
    char start[4] = {0};
    FILE *file = fopen(path, "rbe");
    bool compiled = file && fread(start, 1, sizeof start, file) == sizeof start &&
                    memcmp(start, "\033Lua", sizeof start) == 0;
    if (file)
        fclose(file);
    if (compiled) {
        parlor_fail(error, _("%s is bytecode; only Lua source text is run"), path);
        return NULL;
    }
    return parlor_read_exported_text(path, PARLOR_MOST_SCRIPT_BYTES, error);
}

/* "a.b" and "a/b" are both a/b.lua. NULL for a name that could lead anywhere else. */
static char *module_file(const char *module)
{
    g_auto(GStrv) parts = g_strsplit_set(module, "./\\", -1);
    for (int i = 0; parts[i]; i++)
        if (!*parts[i])
            return NULL;
    g_autofree char *stem = g_strjoinv("/", parts);
    return strlen(stem) <= LONGEST_MODULE_NAME ? g_strconcat(stem, ".lua", NULL) : NULL;
}

/* With every link followed. */
static bool is_inside(const char *path, const char *folder)
{
    g_autofree char *real = realpath(path, NULL), *real_folder = realpath(folder, NULL);
    g_autofree char *prefix = real_folder ? g_build_filename(real_folder, "/", NULL) : NULL;
    return real && prefix && g_str_has_prefix(real, prefix);
}

char *parlor_script_read(const ParlorGame *game, const char *bot_path, const char *module,
                         json_t *files, char **shown, ParlorError *error)
{
    if (!*module) {
        note_file(files, bot_path);
        *shown = g_path_get_basename(bot_path);
        return read_script(bot_path, error);
    }
    *shown = module_file(module);
    if (json_object_size(files) >= MOST_FILES) {
        parlor_fail(error, _("a bot may look for %d files at most"), MOST_FILES);
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(bot_path);
    g_autofree char *own = g_build_filename(folder, *shown, NULL),
                    *helper = g_build_filename(game->assets, "lua", *shown, NULL);
    /* A bot that is named after its game means the game's helpers, not itself. */
    bool exists = *shown && strcmp(own, bot_path) != 0 && note_file(files, own);
    if (!*shown || (exists && !is_inside(own, folder)))
        parlor_fail(error, _("“%.80s” is outside the bot’s folder"), module);
    else if (exists || g_file_test(helper, G_FILE_TEST_EXISTS))
        return read_script(exists ? own : helper, error);
    else
        parlor_fail(error, _("there is no %s in the bot’s folder, or among the game’s helpers"),
                    *shown);
    return NULL;
}
