/* Reading and checking described structs. Errors start with the place, as in players[1].dice[0]. */
#include <math.h>
#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "plugin/fields.h"
#include "plugin/fields_storage.h"

typedef struct Walk {
    int seats;
    bool is_view;
    uint8_t *data;
    uint8_t *given; /* marks what a position names; NULL for a view */
    GString *path;
    ParlorError *error;
} Walk;

static bool may_be_null(const Walk *walk, const ParlorField *field)
{
    return (field->flags & PARLOR_FIELD_OPTIONAL) ||
           (walk->is_view && (field->flags & PARLOR_FIELD_SECRET));
}

static void enter_member(const Walk *walk, const char *name)
{
    if (walk->path->len > 0)
        g_string_append_c(walk->path, '.');
    g_string_append(walk->path, name);
}

/* Every value is entered, and printf would take longer than checking it. */
static void enter_entry(const Walk *walk, int index)
{
    char text[16], *start = text + sizeof text;
    *--start = ']';
    do
        *--start = (char)('0' + index % 10);
    while (index /= 10);
    *--start = '[';
    g_string_append_len(walk->path, start, text + sizeof text - start);
}

static bool fail_value(const Walk *walk, const ParlorField *field)
{
    int64_t min, max;
    parlor_field_range(field, walk->seats, &min, &max);
    if (field->type == PARLOR_TYPE_BOOL)
        return parlor_fail(walk->error, "%s must be true or false", walk->path->str);
    if (field->type == PARLOR_TYPE_ENUM)
        return parlor_fail(walk->error, "%s must be a name such as “%s”", walk->path->str,
                           field->names[0]);
    const char *kind = field->type == PARLOR_TYPE_SEAT  ? "seat"
                       : field->type == PARLOR_TYPE_INT ? "whole number"
                                                        : "number";
    return parlor_fail(walk->error, "%s must be a %s from %d to %d", walk->path->str, kind,
                       (int)min, (int)max);
}

static bool check_value(const Walk *walk, const ParlorField *field, double value)
{
    int64_t min, max;
    parlor_field_range(field, walk->seats, &min, &max);
    bool valid =
        isnan(value) ? may_be_null(walk, field) : value >= (double)min && value <= (double)max;
    return valid || fail_value(walk, field);
}

static bool fail_length(const Walk *walk, const ParlorField *field)
{
    if (field->shape == PARLOR_SHAPE_PER_SEAT)
        return parlor_fail(walk->error, "%s must be a list with one entry for each of the %d seats",
                           walk->path->str, walk->seats);
    return parlor_fail(walk->error, "%s must be a list of %s %u entries", walk->path->str,
                       field->shape == PARLOR_SHAPE_LIST ? "at most" : "exactly", field->capacity);
}

static bool check_members(const Walk *walk, const ParlorField *fields, const uint8_t *base,
                          bool named)
{
    for (const ParlorField *field = fields; field && field->name; field++) {
        size_t outer = walk->path->len;
        if (named)
            enter_member(walk, field->name);
        int64_t length = parlor_field_length(field, base, walk->seats);
        if (length > field->capacity)
            return fail_length(walk, field);
        /* The rules have yet to work these out when a position is read. */
        bool pending = walk->given && (field->flags & PARLOR_FIELD_DERIVED);
        for (int i = 0; i < length && !pending; i++) {
            size_t inner = walk->path->len;
            if (!parlor_field_is_single(field))
                enter_entry(walk, i);
            const uint8_t *entry = base + parlor_entry_offset(field, i);
            if (parlor_field_is_compound(field)
                    ? !check_members(walk, field->members, entry, field->type == PARLOR_TYPE_OBJECT)
                    : !check_value(walk, field, parlor_entry_load(field, entry)))
                return false;
            g_string_truncate(walk->path, inner);
        }
        g_string_truncate(walk->path, outer);
    }
    return true;
}

bool parlor_fields_check(const ParlorField *fields, const void *data, int seats, bool is_view,
                         ParlorError *error)
{
    g_autoptr(GString) path = g_string_new(NULL);
    return check_members(&(Walk){seats, is_view, .path = path, .error = error}, fields, data, true);
}

static void mark_given(const Walk *walk, const uint8_t *at, size_t bytes)
{
    if (walk->given)
        memset(walk->given + (at - walk->data), 1, bytes);
}

static bool parse_value(const Walk *walk, const ParlorField *field, const json_t *json,
                        double *value)
{
    int64_t number = 0;
    if (json_is_null(json)) {
        *value = NAN;
    } else if (field->type == PARLOR_TYPE_ENUM && json_is_string(json)) {
        int count = parlor_count_words(field->names);
        *value = parlor_find_word(json_string_value(json), field->names, count);
        if (*value < 0)
            return parlor_fail_unknown(walk->error, walk->path->str, json_string_value(json),
                                       field->names, count);
    } else if (field->type == PARLOR_TYPE_BOOL && json_is_boolean(json)) {
        *value = json_is_true(json);
    } else if (field->type == PARLOR_TYPE_FLOAT && json_is_number(json)) {
        *value = json_number_value(json);
    } else if ((field->type == PARLOR_TYPE_INT || field->type == PARLOR_TYPE_SEAT) &&
               parlor_json_int(json, INT64_MIN, INT64_MAX, &number)) {
        *value = (double)number;
    } else {
        return fail_value(walk, field);
    }
    return check_value(walk, field, *value);
}

static bool read_object(const Walk *walk, const ParlorField *fields, uint8_t *base, json_t *json);
static bool read_field(const Walk *walk, const ParlorField *field, uint8_t *base, json_t *json);

static bool read_entry(const Walk *walk, const ParlorField *field, uint8_t *entry, json_t *json)
{
    if (field->type == PARLOR_TYPE_OBJECT)
        return read_object(walk, field->members, entry, json);
    if (field->type == PARLOR_TYPE_WRAPPER)
        return read_field(walk, field->members, entry, json);
    double value = 0;
    if (!parse_value(walk, field, json, &value))
        return false;
    if (walk->given && (field->flags & PARLOR_FIELD_FIXED) &&
        value != parlor_entry_load(field, entry))
        return parlor_fail(walk->error, "%s is chosen when the game starts, and cannot be set",
                           walk->path->str);
    parlor_entry_store(field, entry, value);
    mark_given(walk, entry, field->bytes);
    return true;
}

/* Empties a list. In the objects that will fill it, an optional member starts as null. */
static void renew_entries(const ParlorField *field, uint8_t *base, int length)
{
    memset(base + field->offset, 0, (size_t)field->bytes * field->capacity);
    for (int i = 0; i < length; i++)
        for (const ParlorField *member = field->members; member && member->name; member++)
            if (member->shape == PARLOR_SHAPE_VALUE && (member->flags & PARLOR_FIELD_OPTIONAL) &&
                !parlor_field_is_compound(member))
                parlor_entry_store(member, base + parlor_entry_offset(field, i) + member->offset,
                                   NAN);
}

static void set_length(const Walk *walk, const ParlorField *field, uint8_t *base, int length)
{
    parlor_field_set_length(field, base, length);
    mark_given(walk, base + field->length_offset, field->length_bytes);
}

static bool read_field(const Walk *walk, const ParlorField *field, uint8_t *base, json_t *json)
{
    if (field->shape == PARLOR_SHAPE_MAYBE) {
        int length = !json_is_null(json);
        if (length != parlor_field_length(field, base, walk->seats))
            renew_entries(field, base, length);
        set_length(walk, field, base, length);
        if (length == 0)
            return true;
    }
    if (parlor_field_is_single(field))
        return read_entry(walk, field, base + field->offset, json);

    int64_t length = (int64_t)json_array_size(json);
    bool varies = field->shape == PARLOR_SHAPE_LIST;
    if (!json_is_array(json) || (varies ? length > field->capacity
                                        : length != parlor_field_length(field, base, walk->seats)))
        return fail_length(walk, field);
    if (varies) {
        renew_entries(field, base, (int)length);
        set_length(walk, field, base, (int)length);
    }
    for (int i = 0; i < length; i++) {
        size_t outer = walk->path->len;
        enter_entry(walk, i);
        if (!read_entry(walk, field, base + parlor_entry_offset(field, i),
                        json_array_get(json, (size_t)i)))
            return false;
        g_string_truncate(walk->path, outer);
    }
    return true;
}

static const ParlorField *find_member(const Walk *walk, const ParlorField *fields, const char *name)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const ParlorField *field = fields; field->name; field++) {
        if (field->flags & PARLOR_FIELD_INTERNAL)
            continue;
        if (strcmp(field->name, name) == 0)
            return field;
        g_ptr_array_add(names, (gpointer)field->name);
    }
    parlor_fail_unknown(walk->error, "field", name, (const char *const *)names->pdata,
                        (int)names->len);
    if (walk->path->len)
        parlor_fail_in(walk->error, "%s", walk->path->str);
    return NULL;
}

static bool read_object(const Walk *walk, const ParlorField *fields, uint8_t *base, json_t *json)
{
    if (!json_is_object(json))
        return parlor_fail(walk->error, "%s must be an object",
                           walk->path->len ? walk->path->str : "the state");
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (json, name, value) {
        const ParlorField *field = find_member(walk, fields, name);
        if (!field)
            return false;
        if (walk->given && (field->flags & PARLOR_FIELD_DERIVED))
            continue;
        size_t outer = walk->path->len;
        enter_member(walk, name);
        if (!read_field(walk, field, base, value))
            return false;
        g_string_truncate(walk->path, outer);
    }
    return true;
}

static bool read_and_check(Walk walk, const ParlorField *fields, json_t *json)
{
    g_autoptr(GString) path = g_string_new(NULL);
    walk.path = path;
    /* The second pass finds members that a new entry of a list left out. */
    return read_object(&walk, fields, walk.data, json) &&
           check_members(&walk, fields, walk.data, true);
}

bool parlor_fields_read_view(const ParlorField *fields, void *data, int seats, json_t *json,
                             ParlorError *error)
{
    return read_and_check((Walk){seats, true, data, .error = error}, fields, json);
}

bool parlor_fields_check_fixed(const ParlorField *fields, const void *data, const void *original,
                               ParlorError *error)
{
    for (const ParlorField *field = fields; field->name; field++)
        if ((field->flags & PARLOR_FIELD_FIXED) && field->shape == PARLOR_SHAPE_VALUE &&
            memcmp((const uint8_t *)data + field->offset, (const uint8_t *)original + field->offset,
                   field->bytes) != 0)
            return parlor_fail(error, "%s is not what the game started with", field->name);
    return true;
}

bool parlor_game_set_position(const ParlorGame *game, void *state, int seats, json_t *json,
                              ParlorError *error)
{
    const ParlorTurnRules *rules = &game->rules;
    g_autofree uint8_t *position = g_memdup2(state, rules->state_bytes);
    g_autofree uint8_t *given = g_malloc0(rules->state_bytes);
    if (!read_and_check((Walk){seats, false, position, given, .error = error}, rules->fields, json))
        return false;
    ParlorMessage why = {0};
    if (rules->complete && !rules->complete(position, given, &why)) {
        g_autofree char *reason = parlor_format_message(game->plugin.id, &why, NULL);
        return parlor_fail(error, "%s", reason);
    }
    if (!parlor_fields_check(rules->fields, position, seats, false, error))
        return false;
    memcpy(state, position, rules->state_bytes);
    return true;
}
