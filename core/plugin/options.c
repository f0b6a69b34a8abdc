#include "plugin/options.h"

#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "plugin/option_files.h"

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

static bool check_set(const ParlorOption *option, int32_t value, ParlorError *error)
{
    int count = __builtin_popcount((uint32_t)value);
    if (count == 0 || (count >= option->min && count <= option->max))
        return true;
    return parlor_fail_usage(error, _("the option %s takes %d to %d choices, or “%s”, not %d"),
                             option->name, option->min, option->max, option->choices[0], count);
}

bool parlor_setup_check(const ParlorGame *game, const ParlorSetup *setup, ParlorError *error)
{
    for (int i = 0; i < parlor_option_count(game); i++)
        if (game->plugin.options[i].type == PARLOR_OPTION_SET &&
            !check_set(&game->plugin.options[i], setup->options[i], error))
            return false;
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

static bool parse_set(const ParlorOption *option, const char *text, int32_t *value,
                      ParlorError *error)
{
    const char *const *members = option->choices + 1;
    int count = parlor_count_words(members);
    int32_t chosen = 0;
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    if (g_strv_length(words) <= 1) {
        const char *word = words[0] ? g_strstrip(words[0]) : "";
        int index = parlor_find_word(word, option->choices, count + 1);
        if (index < 0)
            return parlor_fail_unknown(error, option->name, word, option->choices, count + 1);
        chosen = (1 << index) >> 1;
    } else {
        for (char **word = words; *word; word++) {
            int index = parlor_find_word(g_strstrip(*word), members, count);
            if (index < 0)
                return parlor_fail_unknown(error, option->name, *word, members, count);
            if (chosen >> index & 1)
                return parlor_fail_usage(error, _("the option %s names “%s” twice"), option->name,
                                         members[index]);
            chosen |= 1 << index;
        }
    }
    if (!check_set(option, chosen, error))
        return false;
    *value = chosen;
    return true;
}

static bool parse_value(const ParlorOption *option, const char *text, int32_t *value,
                        ParlorError *error)
{
    if (option->type == PARLOR_OPTION_SET)
        return parse_set(option, text, value, error);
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
    if (index >= 0 && game->plugin.options[index].type == PARLOR_OPTION_FOLDER)
        return parlor_setup_read_folder(game, setup, index, parts[1], error);
    return index >= 0 && parse_value(&game->plugin.options[index], g_strstrip(parts[1]),
                                     &setup->options[index], error);
}

char *parlor_set_text(const ParlorOption *option, int32_t value)
{
    GString *text = g_string_new(value ? NULL : option->choices[0]);
    for (int i = 0; option->choices[i + 1]; i++)
        if (value >> i & 1)
            g_string_append_printf(text, text->len ? ",%s" : "%s", option->choices[i + 1]);
    return g_string_free(text, FALSE);
}

static json_t *value_json(const ParlorOption *option, int32_t value)
{
    if (option->type == PARLOR_OPTION_FOLDER)
        return json_null();
    if (option->type == PARLOR_OPTION_SET) {
        g_autofree char *text = parlor_set_text(option, value);
        return json_string(text);
    }
    if (option->type == PARLOR_OPTION_CHOICE)
        return json_string(option->choices[value]);
    return option->type == PARLOR_OPTION_BOOL ? json_boolean(value) : json_integer(value);
}

static char *joined_words(const json_t *list)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *word = json_string_value(json_array_get(list, i));
        g_string_append_printf(text, i ? ",%s" : "%s", word ? word : "");
    }
    return g_string_free(text, FALSE);
}

/* JSON has types, so "3" keeps its quotes and is no number. */
static char *value_text(const ParlorOption *option, const json_t *value)
{
    int64_t number = 0;
    if (option->type == PARLOR_OPTION_SET && json_is_array(value))
        return joined_words(value);
    if ((option->type == PARLOR_OPTION_CHOICE || option->type == PARLOR_OPTION_SET) &&
        json_is_string(value))
        return g_strdup(json_string_value(value));
    if (parlor_json_int(value, INT64_MIN, INT64_MAX, &number))
        return g_strdup_printf("%" G_GINT64_FORMAT, number);
    return json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
}

static bool read_value(const ParlorGame *game, ParlorSetup *setup, int index, json_t *value,
                       ParlorError *error)
{
    const ParlorOption *option = &game->plugin.options[index];
    if (option->type == PARLOR_OPTION_FOLDER)
        return parlor_setup_read_files(game, setup, index, value, error);
    if (option->type == PARLOR_OPTION_BOOL && !json_is_boolean(value))
        return parlor_fail_usage(error, _("the option %s takes true or false"), option->name);
    g_autofree char *text = value_text(option, value);
    return parse_value(option, text, &setup->options[index], error);
}

static bool read_values(const ParlorGame *game, ParlorSetup *setup, json_t *options,
                        bool takes_paths, ParlorError *error)
{
    if (!json_is_object(options))
        return parlor_fail_usage(error, _("“options” must be an object"));
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (options, name, value) {
        int index = find_option(game, name, error);
        if (index < 0)
            return false;
        bool is_path = takes_paths && json_is_string(value) &&
                       game->plugin.options[index].type == PARLOR_OPTION_FOLDER;
        if (is_path ? !parlor_setup_read_folder(game, setup, index, json_string_value(value), error)
                    : !read_value(game, setup, index, value, error))
            return false;
    }
    return true;
}

bool parlor_setup_read(const ParlorGame *game, ParlorSetup *setup, json_t *options,
                       ParlorError *error)
{
    return read_values(game, setup, options, false, error);
}

bool parlor_setup_read_local(const ParlorGame *game, ParlorSetup *setup, json_t *options,
                             ParlorError *error)
{
    return read_values(game, setup, options, true, error);
}

json_t *parlor_setup_json(const ParlorGame *game, const ParlorSetup *setup)
{
    json_t *values = json_object();
    for (int i = 0; i < parlor_option_count(game); i++) {
        const ParlorOption *option = &game->plugin.options[i];
        json_object_set_new(values, option->name,
                            option->type == PARLOR_OPTION_FOLDER
                                ? parlor_setup_files_json(game, setup, i)
                                : value_json(option, setup->options[i]));
    }
    return values;
}

static json_t *words_json(const char *const *words)
{
    json_t *list = json_array();
    for (; *words; words++)
        json_array_append_new(list, json_string(*words));
    return list;
}

json_t *parlor_options_json(const ParlorGame *game)
{
    static const char *const type_names[] = {"int", "bool", "choice", "set", "folder"};
    json_t *list = json_array();
    for (const ParlorOption *option = game->plugin.options; option && option->name; option++) {
        json_t *entry = json_pack(
            "{ss ss so ss}", "name", option->name, "type", type_names[option->type], "default",
            value_json(option, option->initial), "help", option->help ? option->help : "");
        if (option->type == PARLOR_OPTION_INT || option->type == PARLOR_OPTION_SET)
            json_object_update_new(entry,
                                   json_pack("{si si}", "min", option->min, "max", option->max));
        if (option->type == PARLOR_OPTION_CHOICE)
            json_object_set_new(entry, "choices", words_json(option->choices));
        if (option->type == PARLOR_OPTION_SET)
            json_object_update_new(entry,
                                   json_pack("{so ss}", "choices", words_json(option->choices + 1),
                                             "none", option->choices[0]));
        if (option->type == PARLOR_OPTION_FOLDER)
            json_object_set_new(entry, "files", words_json(option->choices));
        json_array_append_new(list, entry);
    }
    return list;
}
