#include "tournament/sources.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/files.h"
#include "base/language.h"
#include "bots/outside.h"

enum {
    MOST_FILES = 256,
    MOST_SCRIPT_BYTES = 16 << 20
};

static bool add_path(GPtrArray *paths, const char *path)
{
    if (paths->len == MOST_FILES || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL))
        return false;
    g_ptr_array_add(paths, g_strdup(path));
    return true;
}

static void add_lua(GPtrArray *paths, const char *folder, const char *path)
{
    ParlorError unread;
    g_autofree char *text =
        add_path(paths, path) ? parlor_read_exported_text(path, MOST_SCRIPT_BYTES, &unread) : NULL;
    if (!text)
        return;
    g_autoptr(GRegex) require =
        g_regex_new("\\brequire\\s*\\(?\\s*[\"']([^\"'\\n]+)[\"']", 0, 0, NULL);
    g_autoptr(GMatchInfo) found = NULL;
    for (g_regex_match(require, text, 0, &found); g_match_info_matches(found);
         g_match_info_next(found, NULL)) {
        g_autofree char *name = g_match_info_fetch(found, 1);
        g_autofree char *module =
            g_strdup_printf("%s/%s.lua", folder, g_strdelimit(name, ".", '/'));
        add_lua(paths, folder, module);
    }
}

/* Other arguments may be files that the bot writes, such as its log. */
static void add_command(GPtrArray *paths, const char *command)
{
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(command, NULL, &words, NULL))
        return;
    for (int i = 0; words[i]; i++)
        if ((i == 0 && strchr(words[i], '/')) ||
            g_regex_match_simple("\\.(py|js|mjs|ts|rb|pl|php|sh|lua|jl|r|jar)$", words[i],
                                 G_REGEX_CASELESS | G_REGEX_RAW, 0))
            add_path(paths, words[i]);
}

static char *stamp_of(const GPtrArray *paths)
{
    GString *stamp = g_string_new(NULL);
    for (guint i = 0; i < paths->len; i++) {
        struct stat status;
        if (stat(paths->pdata[i], &status) == 0)
            g_string_append_printf(stamp, "%lld %lld.%ld ", (long long)status.st_size,
                                   (long long)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    }
    return g_string_free(stamp, FALSE);
}

static char *digest_of(const GPtrArray *paths)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint i = 0; i < paths->len; i++) {
        FILE *file = fopen(paths->pdata[i], "rbe");
        if (!file)
            continue;
        guchar block[16384];
        while (!feof(file) && !ferror(file))
            g_checksum_update(sum, block, (gssize)fread(block, 1, sizeof block, file));
        fclose(file);
    }
    return g_strdup(paths->len ? g_checksum_get_string(sum) : "");
}

ParlorSources *parlor_sources_find(const char *word)
{
    ParlorSources *sources = g_new(ParlorSources, 1);
    sources->paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = g_path_get_dirname(word);
    if (g_str_has_prefix(word, PARLOR_EXEC_PREFIX))
        add_command(sources->paths, word + strlen(PARLOR_EXEC_PREFIX));
    else if (g_path_is_absolute(word))
        add_lua(sources->paths, folder, word);
    sources->stamp = stamp_of(sources->paths);
    sources->digest = digest_of(sources->paths);
    return sources;
}

void parlor_sources_destroy(ParlorSources *sources)
{
    if (!sources)
        return;
    g_ptr_array_unref(sources->paths);
    g_free(sources->digest);
    g_free(sources->stamp);
    g_free(sources);
}

bool parlor_sources_changed(ParlorSources *sources)
{
    g_autofree char *stamp = stamp_of(sources->paths);
    if (strcmp(stamp, sources->stamp) == 0)
        return false;
    g_autofree char *digest = digest_of(sources->paths);
    if (strcmp(digest, sources->digest) != 0)
        return true;
    g_free(sources->stamp);
    sources->stamp = g_steal_pointer(&stamp);
    return false;
}

bool parlor_fail_changed(ParlorError *error, const char *word)
{
    return parlor_fail_usage(error, _("the bot %s has changed since it began"), word);
}

bool parlor_same_sources(const char *word, const char *before, const char *now, ParlorError *error)
{
    if (strcmp(before, now) == 0)
        return true;
    if (!g_str_has_prefix(word, PARLOR_EXEC_PREFIX))
        return parlor_fail_changed(error, word);
    return parlor_fail_usage(error, _("the bot %s has changed, or it began in another folder"),
                             word);
}
