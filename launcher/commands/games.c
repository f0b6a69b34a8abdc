/* parlor games */
#include "base/language.h"
#include "commands/commands.h"
#include "plugin/options.h"
#include "terminal/output.h"

enum {
    FLAG_COLUMNS = 26
};

static json_t *game_json(const ParlorGame *game)
{
    json_t *bots = json_array();
    ParlorBotTypes types = parlor_bot_types(game);
    for (int i = 0; i < types.count; i++)
        json_array_append_new(bots, json_string(types.of[i]->name));
    const ParlorPlugin *plugin = &game->plugin;
    return json_pack("{ss ss ss si si si so so}", "id", plugin->id, "name", plugin->name, "kind",
                     parlor_game_is_realtime(game) ? "realtime" : "turns", "min_seats",
                     plugin->min_seats, "max_seats", plugin->max_seats, "rules_version",
                     plugin->rules_version, "bots", bots, "options", parlor_options_json(game));
}

static void print_option(const ParlorGame *game, const ParlorOption *option)
{
    g_autofree char *initial = NULL, *values = NULL;
    if (option->type == PARLOR_OPTION_INT) {
        initial = g_strdup_printf("%s=%d", option->name, option->initial);
        values = g_strdup_printf(" (%d to %d)", option->min, option->max);
    } else if (option->type == PARLOR_OPTION_BOOL) {
        initial = g_strdup_printf("%s=%s", option->name, option->initial ? "true" : "false");
    } else if (option->type == PARLOR_OPTION_SET) {
        g_autofree char *members = g_strjoinv(",", (char **)option->choices + 1),
                        *chosen = parlor_set_text(option, option->initial);
        initial = g_strdup_printf("%s=%s", option->name, chosen);
        values = g_strdup_printf(" (%s, or %d to %d of %s)", option->choices[0], option->min,
                                 option->max, members);
    } else if (option->type == PARLOR_OPTION_FOLDER) {
        g_autofree char *files = g_strjoinv(", ", (char **)option->choices);
        initial = g_strdup_printf("%s=FOLDER", option->name);
        values = g_strdup_printf(" (%s)", files);
    } else {
        g_autofree char *choices = g_strjoinv(", ", (char **)option->choices);
        initial = g_strdup_printf("%s=%s", option->name, option->choices[option->initial]);
        values = g_strdup_printf(" (%s)", choices);
    }
    g_autofree char *flag = g_strconcat("--set ", initial, NULL),
                    *meaning =
                        g_strconcat(parlor_translate(game->plugin.id, option->help), values, NULL);
    parlor_say_term(flag, FLAG_COLUMNS, meaning);
}

static void print_game(const ParlorGame *game)
{
    printf("%s: %s, %d to %d seats%s\n  bots:", game->plugin.id, parlor_game_name(game),
           game->plugin.min_seats, game->plugin.max_seats,
           parlor_game_is_realtime(game) ? ", in real time" : "");
    ParlorBotTypes types = parlor_bot_types(game);
    for (int i = 0; i < types.count; i++)
        printf("%s %s", i ? "," : "", types.of[i]->name);
    puts("");
    for (int i = 0; i < parlor_option_count(game); i++)
        print_option(game, &game->plugin.options[i]);
}

bool parlor_command_games(const ParlorContext *context, ParlorError *error)
{
    (void)error;
    const GPtrArray *games = context->catalog->games;
    if (parlor_flag_given(&context->arguments, PARLOR_FLAG_JSON)) {
        json_t *list = json_array();
        for (guint i = 0; i < games->len; i++)
            json_array_append_new(list, game_json(games->pdata[i]));
        parlor_print_json(list);
        return true;
    }
    for (guint i = 0; i < games->len; i++)
        print_game(games->pdata[i]);
    if (games->len == 0)
        puts("No games are installed.");
    return true;
}
