#include "authoring/new_plugin.h"

#include <glib/gstdio.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/words.h"

enum {
    LONGEST_ID = 32,
    MOST_TEMPLATE_BYTES = 1 << 20
};

typedef struct Project {
    const char *id, *name;
    const char *prefix; /* Parlor's, for between CMake's quotes */
    GPtrArray *made;    /* files and folders, in that order */
} Project;

/* "My Game" from "my-game". */
static char *name_from(const char *folder_name)
{
    g_autofree char *valid = g_utf8_make_valid(folder_name, -1);
    g_autofree char *text = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    GString *name = g_string_new(NULL);
    bool starts_word = true;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (g_unichar_isalnum(letter)) {
            g_string_append(name, starts_word && name->len ? " " : "");
            g_string_append_unichar(name, starts_word ? g_unichar_totitle(letter) : letter);
        }
        starts_word = !g_unichar_isalnum(letter);
    }
    return g_string_free(name, FALSE);
}

/* "my_game" from "My Game". */
static char *id_from(const char *name, const char *folder_name, ParlorError *error)
{
    static const char *const letters = "abcdefghijklmnopqrstuvwxyz0123456789_";
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    g_autofree char *id = strspn(folder_name, letters) == strlen(folder_name)
                              ? g_strdup(folder_name)
                              : g_strdelimit(g_ascii_strdown(ascii, -1), " ", '_');
    if (*name && strlen(id) <= LONGEST_ID && strspn(id, letters) == strlen(id))
        return g_steal_pointer(&id);
    parlor_fail_usage(error,
                      "the folder’s name is the game’s id, so it needs 1 to %d Latin letters, "
                      "digits or _, not “%.80s”",
                      LONGEST_ID, folder_name);
    return NULL;
}

static char *quoted_prefix(const char *assets)
{
    g_autofree char *prefix = g_canonicalize_filename("../..", assets);
    GString *text = g_string_new(NULL);
    for (const char *at = prefix; *at; at++)
        g_string_append_printf(text, "%s%c", strchr("\\\"$;", *at) ? "\\" : "", *at);
    return g_string_free(text, FALSE);
}

static gboolean fill_blank(const GMatchInfo *match, GString *result, gpointer data)
{
    const Project *project = data;
    g_autofree char *blank = g_match_info_fetch(match, 0);
    g_string_append(result, strcmp(blank, "my_game") == 0   ? project->id
                            : strcmp(blank, "My Game") == 0 ? project->name
                                                            : project->prefix);
    return FALSE;
}

static bool copy_file(Project *project, const char *from, const char *to, ParlorError *error)
{
    g_autofree char *text = parlor_read_text(from, MOST_TEMPLATE_BYTES, error);
    if (!text)
        return false;
    g_autoptr(GRegex) blanks = g_regex_new("my_game|My Game|@PREFIX@", G_REGEX_RAW, 0, NULL);
    g_autofree char *filled =
        g_regex_replace_eval(blanks, text, -1, 0, 0, fill_blank, project, NULL);
    g_ptr_array_add(project->made, g_strdup(to));
    return parlor_write_file(to, filled, strlen(filled), error);
}

static bool copy_folder(Project *project, const char *from, const char *to, ParlorError *error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GDir) folder = g_dir_open(from, 0, &failure);
    if (!folder)
        return parlor_fail(error,
                           "Parlor’s templates are missing; they are in the package parlor-dev. %s",
                           failure->message);
    if (!g_file_test(to, G_FILE_TEST_IS_DIR)) {
        if (!parlor_make_folder(to, error))
            return false;
        g_ptr_array_add(project->made, g_strdup(to));
    }
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *source = g_build_filename(from, name, NULL);
        g_autofree char *copy = g_build_filename(to, name, NULL);
        bool is_folder = g_file_test(source, G_FILE_TEST_IS_DIR);
        if (!(is_folder ? copy_folder : copy_file)(project, source, copy, error))
            return false;
    }
    return true;
}

/* A fresh repository counts as empty. */
static bool check_empty(const char *path, ParlorError *error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GDir) folder = g_dir_open(path, 0, &failure);
    if (!folder)
        return failure->code == G_FILE_ERROR_NOENT || parlor_fail(error, "%s", failure->message);
    for (const char *name; (name = g_dir_read_name(folder));)
        if (strcmp(name, ".git") != 0)
            return parlor_fail(error, "%s is not empty; choose a new folder", path);
    return true;
}

static char *safe_word(const char *folder, const char *inside)
{
    g_autofree char *path = g_build_filename(folder, inside, NULL), *safe = parlor_printable(path);
    return parlor_shell_word(safe);
}

static void print_next_steps(const ParlorContext *context, const char *folder, const char *id)
{
    g_autofree char *program = parlor_program_word(), *file = g_strdup_printf("build/%s.so", id);
    g_autofree char *source = safe_word(folder, NULL), *build = safe_word(folder, "build"),
                    *plugin = safe_word(folder, file);
    printf("Wrote the game “%s” in %s. Its README.md says what each file does.\n\n", id, source);
    printf("Build it:  cmake -S %s -B %s && cmake --build %s\n", source, build, build);
    printf("Check it:  %s check %s\n", program, plugin);
    printf("Play it:   %s play %s --plugin %s\n", context->graphics ? program : "parlor", id,
           plugin);
}

bool parlor_new_plugin(const ParlorContext *context, const char *folder, ParlorError *error)
{
    g_autofree char *path = g_canonicalize_filename(folder, NULL),
                    *folder_name = g_path_get_basename(path), *name = name_from(folder_name),
                    *id = id_from(name, folder_name, error);
    if (!id || !check_empty(folder, error))
        return false;
    const ParlorGame *namesake = parlor_catalog_find(context->catalog, id, NULL);
    if (namesake)
        return parlor_fail_usage(error, "the id “%s” is taken by %s; choose another folder name",
                                 id, namesake->path);
    bool realtime = parlor_flag_given(&context->arguments, PARLOR_FLAG_REALTIME);
    g_autofree char *assets = parlor_assets_folder(), *prefix = quoted_prefix(assets);
    g_autofree char *template =
        g_build_filename(assets, "templates", realtime ? "realtime" : "turns", NULL);
    g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
    if (!copy_folder(&(Project){id, name, prefix, made}, template, folder, error)) {
        for (guint i = made->len; i-- > 0;)
            g_remove(made->pdata[i]);
        return false;
    }
    print_next_steps(context, folder, id);
    return true;
}
