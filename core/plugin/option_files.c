#include "plugin/option_files.h"

#include <string.h>

#include "base/files.h"
#include "base/language.h"
#include "base/words.h"
#include "plugin/options.h"

json_t *parlor_setup_files_json(const ParlorGame *game, const ParlorSetup *setup, int index)
{
    if (setup->options[index] == 0)
        return json_null();
    const char *const *names = game->plugin.options[index].choices;
    json_t *files = json_object();
    for (int i = 0; names[i]; i++)
        json_object_set_new(files, names[i], json_string(parlor_setup_file(setup, index, i)));
    return files;
}

ParlorSetup parlor_setup_copy(const ParlorSetup *setup)
{
    if (setup->files)
        g_ref_string_acquire((char *)setup->files);
    return *setup;
}

void parlor_setup_clear(ParlorSetup *setup)
{
    if (setup->files)
        g_ref_string_release((char *)setup->files);
    setup->files = NULL;
}

static bool check_files(const ParlorOption *option, json_t *files, ParlorError *error)
{
    int count = parlor_count_words(option->choices);
    if (!json_is_object(files))
        return parlor_fail_usage(error, _("the option %s takes the text of each file by its name"),
                                 option->name);
    for (int i = 0; i < count; i++)
        if (!json_is_string(json_object_get(files, option->choices[i])))
            return parlor_fail_usage(error, _("the option %s lacks the text of %s"), option->name,
                                     option->choices[i]);
    return json_object_size(files) == (size_t)count ||
           parlor_fail_usage(error, _("the option %s takes only %d files"), option->name, count);
}

/* Appends the texts, and returns the option's value. */
static int32_t pack(const ParlorOption *option, const json_t *files, GString *packed)
{
    int32_t value = json_is_null(files) ? 0 : (int32_t)packed->len + 1;
    for (int i = 0; value && option->choices[i]; i++) {
        const json_t *text = json_object_get(files, option->choices[i]);
        g_string_append(packed, parlor_skip_bom(json_string_value(text)));
        g_string_append_c(packed, '\0');
    }
    return value;
}

bool parlor_setup_read_files(const ParlorGame *game, ParlorSetup *setup, int index, json_t *files,
                             ParlorError *error)
{
    const ParlorOption *options = game->plugin.options;
    if (!json_is_null(files) && !check_files(&options[index], files, error))
        return false;
    /* All folder options share the space, so all are packed afresh. */
    g_autoptr(GString) packed = g_string_new(NULL);
    int32_t values[PARLOR_MAX_OPTIONS];
    memcpy(values, setup->options, sizeof values);
    for (int i = 0; i < parlor_option_count(game); i++) {
        if (options[i].type != PARLOR_OPTION_FOLDER)
            continue;
        g_autoptr(json_t) texts =
            i == index ? json_incref(files) : parlor_setup_files_json(game, setup, i);
        values[i] = pack(&options[i], texts, packed);
    }
    if (packed->len > PARLOR_MAX_FILE_BYTES)
        return parlor_fail_usage(
            error, _("the files of the option %s are together larger than the limit of %d KB"),
            options[index].name, PARLOR_MAX_FILE_BYTES >> 10);
    parlor_setup_clear(setup);
    setup->files = packed->len ? g_ref_string_new_len(packed->str, (gssize)packed->len) : NULL;
    memcpy(setup->options, values, sizeof values);
    return true;
}

/* The path with the name as it is, unless only another letter case of it is there. */
static char *find_file(const char *folder, const char *name)
{
    g_autofree char *exact = g_build_filename(folder, name, NULL);
    g_autoptr(GDir) listing =
        g_file_test(exact, G_FILE_TEST_EXISTS) ? NULL : g_dir_open(folder, 0, NULL);
    for (const char *entry; listing && (entry = g_dir_read_name(listing));)
        if (g_ascii_strcasecmp(entry, name) == 0)
            return g_build_filename(folder, entry, NULL);
    return g_steal_pointer(&exact);
}

static char *read_file(const char *folder, const char *name, ParlorError *error)
{
    g_autofree char *path = find_file(folder, name);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        parlor_fail(error,
                    g_file_test(path, G_FILE_TEST_EXISTS) ? _("%s: it is not a plain file")
                                                          : _("%s: the file is missing"),
                    path);
        return NULL;
    }
    return parlor_read_exported_text(path, PARLOR_MAX_FILE_BYTES, error);
}

bool parlor_setup_read_folder(const ParlorGame *game, ParlorSetup *setup, int index,
                              const char *path, ParlorError *error)
{
    const ParlorOption *option = &game->plugin.options[index];
    if (*path && !g_file_test(path, G_FILE_TEST_IS_DIR))
        return parlor_fail_usage(error, _("the option %s takes a folder, and “%s” is none"),
                                 option->name, path);
    g_autoptr(json_t) files = *path ? json_object() : json_null();
    for (int i = 0; *path && option->choices[i]; i++) {
        g_autofree char *text = read_file(path, option->choices[i], error);
        if (!text) {
            error->usage = true;
            return false;
        }
        json_object_set_new(files, option->choices[i], json_string(text));
    }
    return parlor_setup_read_files(game, setup, index, files, error);
}
