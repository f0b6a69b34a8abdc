#include "plugin/fields_storage.h"

#include <math.h>
#include <string.h>

#include "base/words.h"

static uint32_t load_bits(const uint8_t *at, uint32_t bytes)
{
    uint16_t half = 0;
    uint32_t word = 0;
    if (bytes == 1)
        return *at;
    memcpy(bytes == 2 ? (void *)&half : (void *)&word, at, bytes);
    return bytes == 2 ? half : word;
}

static void store_bits(uint8_t *at, uint32_t bytes, uint32_t bits)
{
    uint16_t half = (uint16_t)bits;
    if (bytes == 1)
        *at = (uint8_t)bits;
    else
        memcpy(at, bytes == 2 ? (void *)&half : (void *)&bits, bytes);
}

static uint32_t null_bits(const ParlorField *field)
{
    uint32_t ones = UINT32_MAX >> (32 - 8 * field->bytes);
    return field->min < 0 ? ones / 2 + 1 : ones;
}

int64_t parlor_field_length(const ParlorField *field, const uint8_t *base, int seats)
{
    if (parlor_field_is_counted(field))
        return load_bits(base + field->length_offset, field->length_bytes);
    return field->shape == PARLOR_SHAPE_PER_SEAT ? seats : (int64_t)field->capacity;
}

void parlor_field_set_length(const ParlorField *field, uint8_t *base, int length)
{
    store_bits(base + field->length_offset, field->length_bytes, (uint32_t)length);
}

void parlor_field_range(const ParlorField *field, int seats, int64_t *min, int64_t *max)
{
    *min = field->min;
    *max = field->max;
    if (field->type == PARLOR_TYPE_BOOL)
        *max = 1;
    if (field->type == PARLOR_TYPE_SEAT)
        *max = seats - 1;
    if (field->type == PARLOR_TYPE_ENUM)
        *max = parlor_count_words(field->names) - 1;
}

double parlor_entry_load(const ParlorField *field, const uint8_t *entry)
{
    if (field->type == PARLOR_TYPE_FLOAT && !field->per_unit) {
        float value;
        memcpy(&value, entry, sizeof value);
        return value;
    }
    uint32_t bits = load_bits(entry, field->bytes), null = null_bits(field);
    if (bits == null && (field->flags & (PARLOR_FIELD_SECRET | PARLOR_FIELD_OPTIONAL)))
        return NAN;
    if (field->per_unit)
        return (double)bits / field->per_unit;
    return field->min < 0 && bits >= null ? bits - 2.0 * null : bits;
}

void parlor_entry_store(const ParlorField *field, uint8_t *entry, double value)
{
    if (field->type == PARLOR_TYPE_FLOAT && !field->per_unit) {
        float narrow = (float)value;
        memcpy(entry, &narrow, sizeof narrow);
        return;
    }
    double whole = field->per_unit ? round(value * field->per_unit) : value;
    store_bits(entry, field->bytes, isnan(value) ? null_bits(field) : (uint32_t)(int64_t)whole);
}
