/* What fields_write.c makes, straight as text. Building and dumping a tree of JSON values was half
   of all that a server did for a move. */
#include <math.h>

#include "plugin/fields.h"
#include "plugin/fields_storage.h"

static void append_field(GString *text, const ParlorField *field, const uint8_t *base, int seats);

static void append_whole(GString *text, int64_t number)
{
    char digits[24], *first = digits + sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--first = '-';
    g_string_append_len(text, first, digits + sizeof digits - first);
}

static void append_name(GString *text, const char *name)
{
    size_t plain = 0;
    while (name[plain] >= ' ' && name[plain] <= '~' && name[plain] != '"' && name[plain] != '\\')
        plain++;
    if (name[plain]) {
        parlor_append_json(text, json_string(name));
        return;
    }
    g_string_append_c(text, '"');
    g_string_append_len(text, name, (gssize)plain);
    g_string_append_c(text, '"');
}

static void append_entry(GString *text, const ParlorField *field, const uint8_t *entry, int seats)
{
    if (field->type == PARLOR_TYPE_OBJECT) {
        parlor_append_fields(text, field->members, entry, seats);
        return;
    }
    if (field->type == PARLOR_TYPE_WRAPPER) {
        append_field(text, field->members, entry, seats);
        return;
    }
    double value = parlor_entry_load(field, entry);
    int64_t min, max;
    parlor_field_range(field, seats, &min, &max);
    if (!isfinite(value))
        g_string_append(text, "null");
    else if (field->type == PARLOR_TYPE_FLOAT)
        parlor_append_json(text, json_real(value));
    else if (field->type == PARLOR_TYPE_BOOL)
        g_string_append(text, value != 0 ? "true" : "false");
    else if (field->type == PARLOR_TYPE_ENUM && value <= (double)max)
        append_name(text, field->names[(int)value]);
    else
        append_whole(text, (int64_t)value);
}

static void append_field(GString *text, const ParlorField *field, const uint8_t *base, int seats)
{
    int64_t length = parlor_field_length(field, base, seats);
    if (parlor_field_is_single(field)) {
        if (length)
            append_entry(text, field, base + field->offset, seats);
        else
            g_string_append(text, "null");
        return;
    }
    g_string_append_c(text, '[');
    for (int i = 0; i < length && i < (int)field->capacity; i++) {
        if (i > 0)
            g_string_append_c(text, ',');
        append_entry(text, field, base + parlor_entry_offset(field, i), seats);
    }
    g_string_append_c(text, ']');
}

void parlor_append_fields(GString *text, const ParlorField *fields, const void *data, int seats)
{
    g_string_append_c(text, '{');
    for (const ParlorField *field = fields; field && field->name; field++) {
        if (field->flags & PARLOR_FIELD_INTERNAL)
            continue;
        if (text->str[text->len - 1] != '{')
            g_string_append_c(text, ',');
        append_name(text, field->name);
        g_string_append_c(text, ':');
        append_field(text, field, data, seats);
    }
    g_string_append_c(text, '}');
}

void parlor_append_json(GString *text, json_t *json)
{
    g_autofree char *dumped =
        json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(9));
    g_string_append(text, dumped ? dumped : "null");
    json_decref(json);
}
