#include <math.h>

#include "plugin/fields.h"
#include "plugin/fields_storage.h"

static json_t *field_json(const ParlorField *field, const uint8_t *base, int seats);

static json_t *entry_json(const ParlorField *field, const uint8_t *entry, int seats)
{
    if (field->type == PARLOR_TYPE_OBJECT)
        return parlor_fields_json(field->members, entry, seats);
    if (field->type == PARLOR_TYPE_WRAPPER)
        return field_json(field->members, entry, seats);
    double value = parlor_entry_load(field, entry);
    if (!isfinite(value))
        return json_null();
    if (field->type == PARLOR_TYPE_FLOAT)
        return json_real(value);
    if (field->type == PARLOR_TYPE_BOOL)
        return json_boolean(value != 0);
    int64_t min, max;
    parlor_field_range(field, seats, &min, &max);
    if (field->type == PARLOR_TYPE_ENUM && value <= (double)max)
        return json_string(field->names[(int)value]);
    return json_integer((json_int_t)value);
}

static json_t *field_json(const ParlorField *field, const uint8_t *base, int seats)
{
    int64_t length = parlor_field_length(field, base, seats);
    if (parlor_field_is_single(field))
        return length ? entry_json(field, base + field->offset, seats) : json_null();
    json_t *list = json_array();
    for (int i = 0; i < length && i < (int)field->capacity; i++)
        json_array_append_new(list, entry_json(field, base + parlor_entry_offset(field, i), seats));
    return list;
}

json_t *parlor_fields_json(const ParlorField *fields, const void *data, int seats)
{
    json_t *object = json_object();
    for (const ParlorField *field = fields; field && field->name; field++)
        if (!(field->flags & PARLOR_FIELD_INTERNAL))
            json_object_set_new(object, field->name, field_json(field, data, seats));
    return object;
}

json_t *parlor_event_json(const ParlorGame *game, const ParlorEvent *event, int seats)
{
    const ParlorEventType *type = &game->rules.events[event->type];
    json_t *object = json_pack("{ss}", "type", type->name);
    json_object_update_new(object, parlor_fields_json(type->fields, event->data, seats));
    return object;
}
