#include "base/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/language.h"

const char *parlor_skip_bom(const char *text)
{
    return g_str_has_prefix(text, "\xEF\xBB\xBF") ? text + 3 : text;
}

static bool read_bytes(const char *path, size_t most_bytes, GString *bytes, ParlorError *error)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return parlor_fail(error, "%s", g_strerror(errno));
    char block[16384];
    while (bytes->len <= most_bytes && !feof(file) && !ferror(file))
        g_string_append_len(bytes, block, (gssize)fread(block, 1, sizeof block, file));
    int failure = ferror(file) ? errno : 0;
    fclose(file);
    if (failure)
        return parlor_fail(error, "%s", g_strerror(failure));
    if (bytes->len > most_bytes && most_bytes >> 20)
        return parlor_fail(error, _("the file is larger than the limit of %zu MB"),
                           most_bytes >> 20);
    if (bytes->len > most_bytes)
        return parlor_fail(error, _("the file is larger than the limit of %zu KB"),
                           most_bytes >> 10);
    return true;
}

static char *decode(const GString *bytes)
{
    /* Windows tools write UTF-16 when asked for "Unicode". */
    if (g_str_has_prefix(bytes->str, "\xFF\xFE") || g_str_has_prefix(bytes->str, "\xFE\xFF"))
        return g_convert(bytes->str, (gssize)bytes->len, "UTF-8", "UTF-16", NULL, NULL, NULL);
    return g_utf8_validate_len(bytes->str, bytes->len, NULL) ? g_strdup(parlor_skip_bom(bytes->str))
                                                             : NULL;
}

/* `fallback` is the encoding of a file that is not Unicode, or NULL to refuse one. */
static char *read_text(const char *path, size_t most_bytes, const char *fallback,
                       ParlorError *error)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    if (read_bytes(path, most_bytes, bytes, error)) {
        char *text = decode(bytes);
        if (!text && fallback && strlen(bytes->str) == bytes->len)
            text = g_convert(bytes->str, -1, "UTF-8", fallback, NULL, NULL, NULL);
        if (text)
            return text;
        parlor_fail(error, _("it is not UTF-8 or UTF-16 text"));
    }
    parlor_fail_in(error, "%s", path);
    return NULL;
}

char *parlor_read_text(const char *path, size_t most_bytes, ParlorError *error)
{
    return read_text(path, most_bytes, NULL, error);
}

char *parlor_read_exported_text(const char *path, size_t most_bytes, ParlorError *error)
{
    return read_text(path, most_bytes, "WINDOWS-1252", error);
}

bool parlor_write_file(const char *path, const void *bytes, size_t length, ParlorError *error)
{
    /* Renaming over a device or a pipe would replace it. */
    bool special =
        g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR);
    GFileSetContentsFlags flags =
        special ? G_FILE_SET_CONTENTS_NONE
                : G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING;
    g_autoptr(GError) failure = NULL;
    if (g_file_set_contents_full(path, bytes, (gssize)length, flags, 0666, &failure))
        return true;
    const char *cause = strrchr(failure->message, ':');
    return parlor_fail(error, _("cannot write %s%s"), path, cause ? cause : "");
}

bool parlor_make_folder(const char *path, ParlorError *error)
{
    return g_mkdir_with_parents(path, 0777) == 0 ||
           parlor_fail(error, _("cannot make the folder %s: %s"), path, g_strerror(errno));
}

char *parlor_unused_path(const char *folder, const char *stem, const char *ending)
{
    for (int number = 1;; number++) {
        g_autofree char *name = number == 1 ? g_strconcat(stem, ending, NULL)
                                            : g_strdup_printf("%s-%d%s", stem, number, ending);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
}
