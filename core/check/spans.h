/* A described struct as a flat list of the values that are in use, and their names. */
#ifndef PARLOR_CHECK_SPANS_H
#define PARLOR_CHECK_SPANS_H

#include <glib.h>

#include "plugin/fields_storage.h"

enum {
    PARLOR_NO_OWNER = -1
};

/* The entries of one field in one place. */
typedef struct ParlorSpan {
    const ParlorField *field;
    uint32_t base;  /* the offset of the struct that holds the field */
    uint32_t home;  /* the same, as if that were the first of each list but the seats' */
    int32_t length; /* never more than there is room for */
    int32_t owner;  /* the seat whose entry of a per-seat list holds it */
} ParlorSpan;

typedef struct ParlorSpans {
    ParlorSpan *of;
    int count, room;
} ParlorSpans;

/* Replaces the list. It has a span for objects too. */
void parlor_list_spans(ParlorSpans *spans, const ParlorField *fields, const uint8_t *data,
                       int seats);

/* How many plain values: none in a span of objects. */
static inline int parlor_span_values(const ParlorSpan *span)
{
    return parlor_field_is_compound(span->field) ? 0 : span->length;
}

static inline uint32_t parlor_span_offset(const ParlorSpan *span, int index)
{
    return span->base + (uint32_t)parlor_entry_offset(span->field, index);
}

static inline bool parlor_span_is_by_seat(const ParlorSpan *span)
{
    return span->owner == PARLOR_NO_OWNER && span->field->shape == PARLOR_SHAPE_PER_SEAT;
}

static inline int parlor_span_owner(const ParlorSpan *span, int index)
{
    return parlor_span_is_by_seat(span) ? index : span->owner;
}

static inline bool parlor_field_is_secret(const ParlorField *field)
{
    return (field->flags & PARLOR_FIELD_SECRET) != 0;
}

/* Sets the bytes that the spans describe to 0xFF, and the others to 0. */
void parlor_mark_spans(const ParlorSpans *spans, uint8_t *marks, size_t bytes);

/* The first offset in use at which two structs differ, or -1. `spans` are those of the first. */
int parlor_spans_differ(const ParlorSpans *spans, const uint8_t *first, const uint8_t *second);

/* The first offset at which they differ at all, or -1. */
int parlor_bytes_differ(const uint8_t *first, const uint8_t *second, size_t bytes);

typedef struct ParlorPlace {
    const ParlorField *field; /* NULL if no field describes the byte */
    uint32_t offset;          /* of the whole value */
    bool is_length;
    char name[256]; /* "players[1].dice[0]", or "byte 7, after `turn`," */
} ParlorPlace;

ParlorPlace parlor_place_at(const ParlorField *fields, uint32_t offset);

/* With only the seat's index: "players[1].dice". */
ParlorPlace parlor_general_place_at(const ParlorField *fields, uint32_t offset);

typedef struct ParlorValueText {
    char text[64];
} ParlorValueText;

ParlorValueText parlor_value_text(const ParlorPlace *place, const uint8_t *data);

#endif
