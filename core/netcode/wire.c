#include "netcode/wire.h"

#include <math.h>
#include <string.h>

#include "plugin/fields_storage.h"

static const uint32_t NULL_CODE = 0x80000000u;

/* `where` has the owner, the list and the offset of the entry that the field describes. */
static void add_value(GArray *values, const ParlorField *field, int seats, ParlorWireValue where)
{
    int64_t min, max;
    parlor_field_range(field, seats, &min, &max);
    uint32_t offset = where.field.offset;
    where.field = *field;
    where.field.offset = offset;
    if (field->per_unit) {
        min *= field->per_unit;
        max *= field->per_unit;
        where.field.per_unit = 0;
        where.field.flags &= ~(uint32_t)PARLOR_FIELD_OPTIONAL;
    }
    if (field->per_unit || field->type != PARLOR_TYPE_FLOAT)
        where.field.type = PARLOR_TYPE_INT;
    where.field.min = (int32_t)MIN(min, INT32_MAX);
    where.field.max = (int32_t)MIN(max, INT32_MAX);
    g_array_append_val(values, where);
}

static void add_length(GArray *values, const ParlorField *list, ParlorWireValue where)
{
    const ParlorField length = {list->name, PARLOR_INT(0, (int32_t)list->capacity),
                                .flags = list->flags & PARLOR_FIELD_FACT,
                                .bytes = list->length_bytes};
    where.field.offset += list->length_offset;
    where.ends_field = true;
    add_value(values, &length, 0, where);
}

static void add_fields(GArray *values, const ParlorField *fields, int seats, ParlorWireValue outer)
{
    for (const ParlorField *field = fields; field && field->name; field++) {
        if (field->flags & PARLOR_FIELD_FROM_SETUP)
            continue;
        ParlorWireValue entry = outer;
        bool counted = field->shape == PARLOR_SHAPE_LIST || field->shape == PARLOR_SHAPE_MAYBE,
             by_seat = field->shape == PARLOR_SHAPE_PER_SEAT;
        if (counted) {
            entry.counter = (int)values->len;
            add_length(values, field, outer);
        }
        int count = by_seat ? seats : (int)field->capacity;
        for (int i = 0; i < count; i++) {
            entry.field.offset = outer.field.offset + (uint32_t)parlor_entry_offset(field, i);
            entry.place = counted ? i : outer.place;
            entry.owner = by_seat && outer.owner == PARLOR_NOBODY ? i : outer.owner;
            entry.ends_field = by_seat || i == count - 1;
            if (field->type == PARLOR_TYPE_OBJECT || field->type == PARLOR_TYPE_WRAPPER)
                add_fields(values, field->members, seats, entry);
            else
                add_value(values, field, seats, entry);
        }
    }
}

ParlorWire parlor_wire_create(const ParlorField *fields, int seats)
{
    GArray *values = g_array_new(FALSE, FALSE, sizeof(ParlorWireValue));
    add_fields(values, fields, seats, (ParlorWireValue){.owner = PARLOR_NOBODY, .counter = -1});
    int count = (int)values->len;
    return (ParlorWire){(ParlorWireValue *)(void *)g_array_free(values, FALSE), count};
}

void parlor_wire_clear(ParlorWire *wire)
{
    g_clear_pointer(&wire->values, g_free);
}

double parlor_wire_load(const ParlorWireValue *value, const void *data)
{
    return parlor_entry_load(&value->field, (const uint8_t *)data + value->field.offset);
}

static bool is_allowed(const ParlorField *field, double number)
{
    return isnan(number) ? field->flags & PARLOR_FIELD_OPTIONAL
                         : number >= field->min && number <= field->max;
}

static double clamped(const ParlorField *field, double number)
{
    return number > field->max ? field->max : number >= field->min ? number : field->min;
}

/* What one of its code stands for; 0 if the code is the bits of a float. */
static double unit_of(const ParlorWireValue *value, int viewer)
{
    return value->field.type == PARLOR_TYPE_INT ? 1
           : value->owner == viewer             ? 0
                                                : value->field.precision;
}

static bool is_unused(const ParlorWireValue *value, const uint32_t *codes)
{
    return value->counter >= 0 && (uint32_t)value->place >= codes[value->counter];
}

static uint32_t code_of(const ParlorField *field, double number, double unit)
{
    if (!is_allowed(field, number))
        number = clamped(field, number);
    if (unit > 0)
        return isnan(number) ? NULL_CODE
                             : (uint32_t)(int64_t)(number / unit + copysign(0.5, number));
    float narrow = (float)number;
    uint32_t bits;
    memcpy(&bits, &narrow, sizeof bits);
    return bits;
}

void parlor_wire_encode(const ParlorWire *wire, const void *data, int viewer, uint32_t *codes)
{
    for (int i = 0; i < wire->count; i++) {
        const ParlorWireValue *value = &wire->values[i];
        codes[i] = is_unused(value, codes) ? 0
                                           : code_of(&value->field, parlor_wire_load(value, data),
                                                     unit_of(value, viewer));
    }
}

static double number_of(const ParlorField *field, uint32_t code, double unit)
{
    if (unit == 0) {
        float narrow;
        memcpy(&narrow, &code, sizeof narrow);
        return narrow;
    }
    if (code == NULL_CODE && (field->flags & PARLOR_FIELD_OPTIONAL))
        return NAN;
    double number = (int32_t)code * unit, nearest = clamped(field, number);
    /* Rounding may have carried it past an end of its range. */
    return fabs(number - nearest) < unit ? nearest : number;
}

bool parlor_wire_decode(const ParlorWire *wire, const uint32_t *codes, int viewer, void *data)
{
    for (int i = 0; i < wire->count; i++) {
        const ParlorWireValue *value = &wire->values[i];
        double number = number_of(&value->field, codes[i], unit_of(value, viewer));
        bool unused = is_unused(value, codes);
        if (unused ? codes[i] != 0 : !is_allowed(&value->field, number))
            return false;
        parlor_entry_store(&value->field, (uint8_t *)data + value->field.offset,
                           unused ? 0 : number);
    }
    return true;
}

bool parlor_wire_is_in_range(const ParlorWire *wire, const void *data)
{
    for (int i = 0; i < wire->count; i++) {
        const ParlorWireValue *value = &wire->values[i];
        if (!is_allowed(&value->field, parlor_wire_load(value, data)) &&
            (value->counter < 0 ||
             value->place < parlor_wire_load(&wire->values[value->counter], data)))
            return false;
    }
    return true;
}
