#include "plugin/inspect.h"

#include <parlor/scene.h>
#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "plugin/elf.h"
#include "plugin/fields_storage.h"

enum {
    LONGEST_ID = 32,
    DEEPEST_FIELD = 8
};

static bool is_integer_size(uint32_t bytes)
{
    return bytes == 1 || bytes == 2 || bytes == 4;
}

static bool fits_the_netcode(const ParlorField *field)
{
    if (field->type != PARLOR_TYPE_FLOAT || field->per_unit)
        return field->precision == 0 && field->tolerance == 0 && field->smoothing == 0;
    double farthest = MAX(-(double)field->min, field->max);
    return field->tolerance >= 0 && field->smoothing >= 0 &&
           (field->precision == 0 || farthest < (double)field->precision * INT32_MAX);
}

static bool fits_its_type(const ParlorField *field)
{
    if (!fits_the_netcode(field))
        return false;
    if (parlor_field_is_compound(field))
        return field->members && field->members[0].name;
    if (field->per_unit)
        return field->type == PARLOR_TYPE_FLOAT && field->per_unit > 0 && field->min >= 0 &&
               is_integer_size(field->bytes);
    if (field->type == PARLOR_TYPE_FLOAT)
        return field->bytes == sizeof(float);
    if (field->type == PARLOR_TYPE_ENUM && (!field->names || !field->names[0]))
        return false;
    return field->type <= PARLOR_TYPE_SEAT && is_integer_size(field->bytes) &&
           field->min <= field->max;
}

static bool inspect_fields(const ParlorField *fields, uint32_t bytes, int seats, int depth,
                           ParlorError *error)
{
    if (depth > DEEPEST_FIELD)
        return parlor_fail(error, "its fields nest deeper than %d", DEEPEST_FIELD);
    for (const ParlorField *field = fields; field && field->name; field++) {
        if (field->offset + (uint64_t)field->bytes * field->capacity > bytes ||
            (parlor_field_is_counted(field) &&
             (!is_integer_size(field->length_bytes) ||
              (uint64_t)field->length_offset + field->length_bytes > bytes)))
            return parlor_fail(error, "its field “%s” lies outside its struct", field->name);
        if (field->shape == PARLOR_SHAPE_PER_SEAT && field->capacity < (uint32_t)seats)
            return parlor_fail(error, "its field “%s” has no room for %d seats", field->name,
                               seats);
        if (!fits_its_type(field))
            return parlor_fail(error, "its field “%s” does not fit its type", field->name);
        if (!inspect_fields(field->members, field->bytes, seats, depth + 1, error))
            return false;
    }
    return true;
}

static bool inspect_controls(const ParlorRealtimeRules *rules, ParlorError *error)
{
    if (rules->tick_rate < 1 || rules->tick_rate > PARLOR_MAX_TICK_RATE)
        return parlor_fail(error, "its tick rate is %d; the limit is 1 to %d", rules->tick_rate,
                           PARLOR_MAX_TICK_RATE);
    if (rules->input_bytes > PARLOR_MAX_INPUT_BYTES)
        return parlor_fail(error, "its input has more than %d bytes", PARLOR_MAX_INPUT_BYTES);
    for (int i = 0; rules->controls[i].name; i++) {
        const ParlorControl *control = &rules->controls[i];
        if (i == PARLOR_MAX_CONTROLS)
            return parlor_fail(error, "it has more than %d controls", PARLOR_MAX_CONTROLS);
        if (control->offset + (control->is_button ? sizeof(bool) : sizeof(float)) >
            rules->input_bytes)
            return parlor_fail(error, "its control “%s” lies outside its input", control->name);
    }
    return true;
}

static bool inspect_rules(const ParlorGame *game, ParlorError *error)
{
    const ParlorTurnRules *rules = &game->rules;
    const ParlorRealtimeRules *realtime = &game->realtime;
    const int seats = game->plugin.max_seats;
    const bool ticks = parlor_game_is_realtime(game);
    const struct {
        const char *name;
        bool present;
    } needed[] = {
        {"fields", rules->fields != NULL},
        {"setup", rules->setup != NULL},
        {"to_act", rules->to_act || ticks},
        {"legal", rules->legal || ticks},
        {"apply", rules->apply || ticks},
        {"score", rules->score != NULL},
        {"write_action", rules->write_action || ticks},
        {"sample", rules->sample || !rules->hide},
        {"controls", (realtime->controls && realtime->controls[0].name) || !ticks},
        {"step", realtime->step || !ticks},
        {"pace", realtime->pace || !ticks},
    };
    for (int i = 0; i < PARLOR_COUNT(needed); i++)
        if (!needed[i].present)
            return parlor_fail(error, "its rules lack “%s”, or their size is too small",
                               needed[i].name);
    if (rules->state_bytes == 0 || rules->state_bytes > PARLOR_MAX_STATE_BYTES)
        return parlor_fail(error, "its state has %u bytes; the limit is 1 to %d",
                           rules->state_bytes, PARLOR_MAX_STATE_BYTES);
    for (const ParlorEventType *type = rules->events; type && type->name; type++) {
        if (type->bytes > PARLOR_MAX_STATE_BYTES)
            return parlor_fail(error, "its event “%s” has more than %d bytes", type->name,
                               PARLOR_MAX_STATE_BYTES);
        if (!inspect_fields(type->fields, type->bytes, seats, 0, error))
            return false;
    }
    return inspect_fields(rules->fields, rules->state_bytes, seats, 0, error) &&
           (!ticks || inspect_controls(realtime, error));
}

static bool initial_set_is_valid(const ParlorOption *option)
{
    int members = option->choices ? parlor_count_words(option->choices) - 1 : 0,
        count = __builtin_popcount((uint32_t)option->initial);
    return members > 0 && members <= PARLOR_MAX_SET_MEMBERS && option->min <= members &&
           (uint32_t)option->initial >> members == 0 &&
           (count == 0 || (count >= option->min && count <= option->max));
}

static bool initial_is_valid(const ParlorOption *option)
{
    if (option->type == PARLOR_OPTION_SET)
        return initial_set_is_valid(option);
    if (option->type == PARLOR_OPTION_FOLDER)
        return option->choices && option->choices[0] && option->initial == 0;
    if (option->type == PARLOR_OPTION_INT)
        return option->initial >= option->min && option->initial <= option->max;
    int values = option->type == PARLOR_OPTION_BOOL ? 2 : 0;
    if (option->type == PARLOR_OPTION_CHOICE && option->choices)
        values = parlor_count_words(option->choices);
    return option->initial >= 0 && option->initial < values;
}

bool parlor_inspect_game(const ParlorGame *game, ParlorError *error)
{
    const ParlorPlugin *plugin = &game->plugin;
    if (!plugin->turns && !plugin->realtime)
        return parlor_fail(error, "it has no rules, or its size is too small");
    if (plugin->turns && plugin->realtime)
        return parlor_fail(error, "it has both turn-based and real-time rules");
    size_t id_length = plugin->id ? strlen(plugin->id) : 0;
    if (id_length == 0 || id_length > LONGEST_ID ||
        strspn(plugin->id, "abcdefghijklmnopqrstuvwxyz0123456789_") != id_length)
        return parlor_fail(error, "its id must be 1 to %d lower-case letters, digits or _",
                           LONGEST_ID);
    if (!plugin->name || !g_utf8_validate(plugin->name, -1, NULL))
        return parlor_fail(error, "it has no name in UTF-8");
    if (plugin->min_seats < 1 || plugin->min_seats > plugin->max_seats ||
        plugin->max_seats > PARLOR_MAX_SEATS)
        return parlor_fail(error, "its seats must be a range within 1 to %d", PARLOR_MAX_SEATS);
    for (int i = 0; plugin->options && plugin->options[i].name; i++) {
        if (i == PARLOR_MAX_OPTIONS)
            return parlor_fail(error, "it has more than %d options", PARLOR_MAX_OPTIONS);
        if (!initial_is_valid(&plugin->options[i]))
            return parlor_fail(error, "its option “%s” starts out of range",
                               plugin->options[i].name);
    }
    for (const ParlorBotType *bot = plugin->bots; bot && bot->name; bot++)
        if (plugin->turns ? !bot->think : !bot->drive)
            return parlor_fail(error, "its bot “%s” lacks “%s”", bot->name,
                               plugin->turns ? "think" : "drive");
    for (const ParlorPage *page = plugin->pages; page && page->name; page++)
        if (!page->draw)
            return parlor_fail(error, "its page “%s” lacks “draw”", page->name);
    for (int i = 0; plugin->bindings && plugin->bindings[i].name; i++)
        if (i == PARLOR_MAX_BINDINGS)
            return parlor_fail(error, "it has more than %d bindings", PARLOR_MAX_BINDINGS);
    return inspect_rules(game, error);
}

bool parlor_inspect_elf(const char *path, ParlorError *error)
{
    g_autoptr(ParlorElf) elf = parlor_elf_read(path, error);
    if (!elf)
        return false;
    for (guint i = 0; i < elf->exports->len; i++) {
        const ParlorElfSymbol *symbol = &g_array_index(elf->exports, ParlorElfSymbol, i);
        if (strcmp(symbol->name, "parlor_plugin") == 0)
            return (symbol->is_variable && symbol->bytes >= offsetof(ParlorPlugin, id)) ||
                   parlor_fail(error, _("its symbol parlor_plugin is not a ParlorPlugin"));
    }
    /* Without a table of sections, only dlsym can tell. */
    return elf->exports->len + elf->imports->len == 0 ||
           parlor_fail(error, _("it is not a Parlor plugin: it has no symbol parlor_plugin"));
}

/* A name is "file", "file#element", or "parlor:" and one of the host's icons. */
static bool has_asset(const ParlorGame *game, const char *name, ParlorError *error)
{
    if (!name || g_str_has_prefix(name, "parlor:"))
        return true;
    g_autofree char *file = g_strndup(name, strcspn(name, "#"));
    g_autofree char *path = g_build_filename(game->assets, file, NULL);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;
    if (!g_file_test(game->assets, G_FILE_TEST_IS_DIR))
        return parlor_fail(error, _("its assets are missing: there is no folder %s"), game->assets);
    return parlor_fail(error, _("its asset %s is missing"), path);
}

bool parlor_inspect_assets(const ParlorGame *game, ParlorError *error)
{
    const ParlorPlugin *plugin = &game->plugin;
    bool whole = has_asset(game, plugin->cover, error) && has_asset(game, plugin->banner, error);
    for (const ParlorTeam *team = plugin->teams; team && team->name; team++)
        whole = whole && has_asset(game, team->icon, error);
    for (const ParlorPage *page = plugin->pages; page && page->name; page++)
        whole = whole && has_asset(game, page->icon, error);
    for (const ParlorHelpPage *page = plugin->help; page && page->title; page++) {
        whole = whole && has_asset(game, page->picture, error);
        for (const ParlorHelpItem *item = page->items; item && item->title; item++)
            whole = whole && has_asset(game, item->icon, error);
    }
    return whole;
}
