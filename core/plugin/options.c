#include "plugin/options.h"

#include <string.h>

#include "base/language.h"
#include "base/words.h"

int parlor_option_count(const ParlorGame *game)
{
    int count = 0;
    while (game->plugin.options && game->plugin.options[count].name)
        count++;
    return count;
}

ParlorSetup parlor_setup_default(const ParlorGame *game)
{
    const ParlorPlugin *plugin = &game->plugin;
    int usual = plugin->usual_seats ? plugin->usual_seats : 2;
    ParlorSetup setup = {
        .size = sizeof setup,
        .seats = CLAMP(usual, plugin->min_seats, plugin->max_seats),
        .rules_version = plugin->rules_version,
    };
    for (int i = 0; i < parlor_option_count(game); i++)
        setup.options[i] = plugin->options[i].initial;
    return setup;
}

bool parlor_setup_seats(const ParlorGame *game, ParlorSetup *setup, int seats, ParlorError *error)
{
    if (seats < game->plugin.min_seats || seats > game->plugin.max_seats)
        return parlor_fail_usage(error, _("%s is for %d to %d seats, not %d"), game->plugin.id,
                                 game->plugin.min_seats, game->plugin.max_seats, seats);
    setup->seats = seats;
    return true;
}

bool parlor_setup_check(const ParlorGame *game, const ParlorSetup *setup, ParlorError *error)
{
    ParlorMessage why = {0};
    if (!game->plugin.accepts || game->plugin.accepts(setup, &why))
        return true;
    g_autofree char *reason = parlor_format_message(game->plugin.id, &why, NULL);
    return parlor_fail_usage(error, "%s", reason);
}

static int find_option(const ParlorGame *game, const char *name, ParlorError *error)
{
    const char *names[PARLOR_MAX_OPTIONS];
    int count = parlor_option_count(game);
    for (int i = 0; i < count; i++)
        names[i] = game->plugin.options[i].name;
    int index = parlor_find_word(name, names, count);
    if (index < 0)
        parlor_fail_unknown(error, _("option"), name, names, count);
    return index;
}

static bool parse_value(const ParlorOption *option, const char *text, int32_t *value,
                        ParlorError *error)
{
    if (option->type == PARLOR_OPTION_INT) {
        int64_t number = 0;
        if (!parlor_parse_int(text, option->min, option->max, &number))
            return parlor_fail_usage(
                error, _("the option %s takes a whole number from %d to %d, not “%.80s”"),
                option->name, option->min, option->max, text);
        *value = (int32_t)number;
    } else if (option->type == PARLOR_OPTION_BOOL) {
        bool on = false;
        if (!parlor_parse_bool(text, &on))
            return parlor_fail_usage(error, _("the option %s takes true or false, not “%.80s”"),
                                     option->name, text);
        *value = on;
    } else {
        int count = parlor_count_words(option->choices),
            index = parlor_find_word(text, option->choices, count);
        if (index < 0)
            return parlor_fail_unknown(error, option->name, text, option->choices, count);
        *value = index;
    }
    return true;
}

bool parlor_setup_assign(const ParlorGame *game, ParlorSetup *setup, const char *assignment,
                         ParlorError *error)
{
    g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);
    if (g_strv_length(parts) != 2)
        return parlor_fail_usage(error, _("an option is set as KEY=VALUE, not “%.80s”"),
                                 assignment);
    int index = find_option(game, g_strstrip(parts[0]), error);
    return index >= 0 && parse_value(&game->plugin.options[index], g_strstrip(parts[1]),
                                     &setup->options[index], error);
}

static json_t *value_json(const ParlorOption *option, int32_t value)
{
    if (option->type == PARLOR_OPTION_CHOICE)
        return json_string(option->choices[value]);
    return option->type == PARLOR_OPTION_BOOL ? json_boolean(value) : json_integer(value);
}

/* JSON has types, so "3" keeps its quotes and is no number. */
static char *value_text(const ParlorOption *option, const json_t *value)
{
    int64_t number = 0;
    if (option->type == PARLOR_OPTION_CHOICE && json_is_string(value))
        return g_strdup(json_string_value(value));
    if (parlor_json_int(value, INT64_MIN, INT64_MAX, &number))
        return g_strdup_printf("%" G_GINT64_FORMAT, number);
    return json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
}

bool parlor_setup_read(const ParlorGame *game, ParlorSetup *setup, json_t *options,
                       ParlorError *error)
{
    if (!json_is_object(options))
        return parlor_fail_usage(error, "“options” must be an object");
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (options, name, value) {
        int index = find_option(game, name, error);
        if (index < 0)
            return false;
        if (game->plugin.options[index].type == PARLOR_OPTION_BOOL && !json_is_boolean(value))
            return parlor_fail_usage(error, "the option %s takes true or false", name);
        g_autofree char *text = value_text(&game->plugin.options[index], value);
        if (!parse_value(&game->plugin.options[index], text, &setup->options[index], error))
            return false;
    }
    return true;
}

json_t *parlor_setup_json(const ParlorGame *game, const ParlorSetup *setup)
{
    json_t *values = json_object();
    for (int i = 0; i < parlor_option_count(game); i++)
        json_object_set_new(values, game->plugin.options[i].name,
                            value_json(&game->plugin.options[i], setup->options[i]));
    return values;
}

json_t *parlor_options_json(const ParlorGame *game)
{
    static const char *const type_names[] = {"int", "bool", "choice"};
    json_t *list = json_array();
    for (const ParlorOption *option = game->plugin.options; option && option->name; option++) {
        json_t *entry = json_pack(
            "{ss ss so ss}", "name", option->name, "type", type_names[option->type], "default",
            value_json(option, option->initial), "help", option->help ? option->help : "");
        if (option->type == PARLOR_OPTION_INT)
            json_object_update_new(entry,
                                   json_pack("{si si}", "min", option->min, "max", option->max));
        if (option->type == PARLOR_OPTION_CHOICE) {
            json_t *choices = json_array();
            for (int i = 0; option->choices[i]; i++)
                json_array_append_new(choices, json_string(option->choices[i]));
            json_object_set_new(entry, "choices", choices);
        }
        json_array_append_new(list, entry);
    }
    return list;
}
