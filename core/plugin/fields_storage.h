/* How a described value lies in memory. `base` is the struct; `entry` is one value of a field. */
#ifndef PARLOR_PLUGIN_FIELDS_STORAGE_H
#define PARLOR_PLUGIN_FIELDS_STORAGE_H

#include <parlor/fields.h>

static inline size_t parlor_entry_offset(const ParlorField *field, int index)
{
    return field->offset + (size_t)index * field->bytes;
}

static inline bool parlor_field_is_single(const ParlorField *field)
{
    return field->shape == PARLOR_SHAPE_VALUE || field->shape == PARLOR_SHAPE_MAYBE;
}

/* Does another member say how many entries it has? */
static inline bool parlor_field_is_counted(const ParlorField *field)
{
    return field->shape == PARLOR_SHAPE_LIST || field->shape == PARLOR_SHAPE_MAYBE;
}

static inline bool parlor_field_is_compound(const ParlorField *field)
{
    return field->type == PARLOR_TYPE_OBJECT || field->type == PARLOR_TYPE_WRAPPER;
}

/* How many entries are in use. In a damaged state this may be more than there is room for. */
int64_t parlor_field_length(const ParlorField *field, const uint8_t *base, int seats);
void parlor_field_set_length(const ParlorField *field, uint8_t *base, int length);

void parlor_field_range(const ParlorField *field, int seats, int64_t *min, int64_t *max);

/* For a field that is not compound. Null is NaN. */
double parlor_entry_load(const ParlorField *field, const uint8_t *entry);
void parlor_entry_store(const ParlorField *field, uint8_t *entry, double value);

#endif
