/* parlor new */
#include "authoring/authoring.h"
#include "authoring/lua_types.h"
#include "authoring/new_plugin.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/words.h"
#include "bots/script_wire.h"
#include "bots/types.h"

static bool write_new_file(const char *path, const char *text, ParlorError *error)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
        return parlor_fail(error, "%s is already there; choose another name", path);
    g_autofree char *folder = g_path_get_dirname(path);
    return parlor_make_folder(folder, error) && parlor_write_file(path, text, strlen(text), error);
}

/* The game's own, or one for any game of its kind. */
static char *read_starter(const ParlorGame *game, ParlorError *error)
{
    g_autofree char *assets = parlor_assets_folder();
    g_autofree char *own = g_build_filename(game->assets, "lua", "starter.lua", NULL);
    g_autofree char *general = g_build_filename(
        assets, "lua", parlor_game_is_realtime(game) ? "starter_tick.lua" : "starter_act.lua",
        NULL);
    return parlor_read_text(g_file_test(own, G_FILE_TEST_EXISTS) ? own : general,
                            PARLOR_MOST_SCRIPT_BYTES, error);
}

/* So that two new bots can be told apart. */
static void name_after_file(GString *text, const char *path)
{
    g_autofree char *file = g_path_get_basename(path), *stem = parlor_printable(file);
    *strrchr(stem, '.') = '\0';
    g_autofree char *name = g_strdup_printf("name = \"%s\"", g_strdelimit(stem, "\\\"", ' '));
    g_string_replace(text, "name = \"Starter\"", name, 1);
}

static void add_library(json_t *libraries, const char *assets)
{
    g_autofree char *folder = g_build_filename(assets, "lua", NULL);
    json_array_append_new(libraries, json_string(folder));
}

/* Shows editors the annotations and helpers. A file that is there stays. */
static void write_editor_settings(const ParlorCatalog *catalog, const char *bot_path)
{
    g_autofree char *assets = parlor_assets_folder(), *folder = g_path_get_dirname(bot_path);
    json_t *libraries = json_array();
    add_library(libraries, assets);
    for (guint i = 0; i < catalog->games->len; i++)
        add_library(libraries, ((const ParlorGame *)catalog->games->pdata[i])->assets);
    g_autoptr(json_t) json =
        json_pack("{ss so}", "runtime.version", "Lua 5.4", "workspace.library", libraries);
    g_autofree char *text = json_dumps(json, JSON_INDENT(2)),
                    *path = g_build_filename(folder, ".luarc.json", NULL);
    write_new_file(path, text, &(ParlorError){0});
}

static char *bot_path(const ParlorContext *context, const ParlorGame *game)
{
    if (parlor_word_count(context) < 3) {
        g_autofree char *bots = parlor_home_path("bots");
        g_autofree char *folder = g_build_filename(bots, game->plugin.id, NULL);
        return parlor_unused_path(folder, "mine", ".lua");
    }
    const char *word = parlor_word(context, 2), *ending = strrchr(word, '.');
    if (g_str_has_suffix(word, "/"))
        return parlor_unused_path(word, "mine", ".lua");
    return g_strconcat(word, ending && g_ascii_strcasecmp(ending, ".lua") == 0 ? "" : ".lua", NULL);
}

static void print_next_steps(const ParlorGame *game, const char *path)
{
    g_autofree char *safe = parlor_printable(path), *word = parlor_shell_word(safe);
    g_autofree char *program = parlor_program_word(), *bots = parlor_home_path("bots");
    const char *id = game->plugin.id, *rival = parlor_bot_levels(game).of[0]->name;
    /* Those that fill the table beyond two seats. */
    g_autoptr(GString) others = g_string_new(NULL);
    for (int seat = 2; seat < game->plugin.min_seats; seat++)
        g_string_append_printf(others, " %s", rival);
    printf("Wrote %s. Saving it reloads it in a running game.\n\n", safe);
    printf("Play against it:   %s play %s %s%s\n", program, id, word, others->str);
    printf("Watch it:          %s play %s %s %s%s --watch\n", program, id, word, rival,
           others->str);
    printf("How strong is it?  %s match %s %s %s%s\n", program, id, word, rival, others->str);
    printf("\nThe launcher offers the bots that are in %s.\n", bots);
}

static bool new_bot(const ParlorContext *context, const ParlorGame *game, ParlorError *error)
{
    g_autofree char *starter = read_starter(game, error), *path = bot_path(context, game);
    if (!starter)
        return false;
    g_autoptr(GString) text = g_string_new(starter);
    name_after_file(text, path);
    if (!write_new_file(path, text->str, error))
        return false;
    write_editor_settings(context->catalog, path);
    print_next_steps(game, path);
    return true;
}

static bool new_types(const ParlorContext *context, const ParlorGame *game, ParlorError *error)
{
    g_autofree char *text = parlor_lua_types(game);
    return parlor_word_count(context) < 3 ? fputs(text, stdout) >= 0
                                          : write_new_file(parlor_word(context, 2), text, error);
}

bool parlor_command_new(const ParlorContext *context, ParlorError *error)
{
    static const char *const kinds[] = {"bot", "types", "plugin"};
    int kind = parlor_find_word(parlor_word(context, 0), kinds, PARLOR_COUNT(kinds));
    if (kind < 0)
        return parlor_fail_unknown(error, "kind", parlor_word(context, 0), kinds,
                                   PARLOR_COUNT(kinds));
    if (kind == 2)
        return parlor_word_count(context) == 2
                   ? parlor_new_plugin(context, parlor_word(context, 1), error)
                   : parlor_fail_usage(error, "`parlor new plugin` takes one folder");
    if (parlor_flag_given(&context->arguments, PARLOR_FLAG_REALTIME))
        return parlor_fail_usage(error, "--realtime is for `parlor new plugin`");
    const ParlorGame *game = parlor_catalog_find(context->catalog, parlor_word(context, 1), error);
    return game && (kind == 0 ? new_bot : new_types)(context, game, error);
}
