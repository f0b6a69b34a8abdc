#include "check/spans.h"

#include <math.h>
#include <string.h>

#include "base/words.h"

static void add_spans(ParlorSpans *spans, const ParlorField *fields, const uint8_t *data, int seats,
                      ParlorSpan outer)
{
    for (const ParlorField *field = fields; field && field->name; field++) {
        int64_t length = parlor_field_length(field, data + outer.base, seats);
        ParlorSpan span = {field, outer.base, outer.home, (int32_t)MIN(length, field->capacity),
                           outer.owner};
        if (spans->count == spans->room) {
            spans->room = 2 * spans->room + 64;
            spans->of = g_renew(ParlorSpan, spans->of, (size_t)spans->room);
        }
        spans->of[spans->count++] = span;
        for (int i = 0; parlor_field_is_compound(field) && i < span.length; i++) {
            size_t home = parlor_entry_offset(field, parlor_span_is_by_seat(&span) ? i : 0);
            add_spans(spans, field->members, data, seats,
                      (ParlorSpan){.base = parlor_span_offset(&span, i),
                                   .home = outer.home + (uint32_t)home,
                                   .owner = parlor_span_owner(&span, i)});
        }
    }
}

void parlor_list_spans(ParlorSpans *spans, const ParlorField *fields, const uint8_t *data,
                       int seats)
{
    spans->count = 0;
    add_spans(spans, fields, data, seats, (ParlorSpan){.owner = PARLOR_NO_OWNER});
}

static size_t value_bytes(const ParlorSpan *span)
{
    return (size_t)parlor_span_values(span) * span->field->bytes;
}

void parlor_mark_spans(const ParlorSpans *spans, uint8_t *marks, size_t bytes)
{
    memset(marks, 0, bytes);
    for (const ParlorSpan *span = spans->of; span < spans->of + spans->count; span++) {
        memset(marks + parlor_span_offset(span, 0), 0xFF, value_bytes(span));
        if (parlor_field_is_counted(span->field))
            memset(marks + span->base + span->field->length_offset, 0xFF,
                   span->field->length_bytes);
    }
}

int parlor_bytes_differ(const uint8_t *first, const uint8_t *second, size_t bytes)
{
    if (bytes == 0 || memcmp(first, second, bytes) == 0)
        return -1;
    int offset = 0;
    while (first[offset] == second[offset])
        offset++;
    return offset;
}

int parlor_spans_differ(const ParlorSpans *spans, const uint8_t *first, const uint8_t *second)
{
    for (int i = 0; i < spans->count; i++) {
        const ParlorSpan *span = &spans->of[i];
        const ParlorField *field = span->field;
        uint32_t at = span->base + field->length_offset;
        if (parlor_field_is_counted(field) &&
            memcmp(first + at, second + at, field->length_bytes) != 0)
            return (int)at;
        at = parlor_span_offset(span, 0);
        int within = parlor_bytes_differ(first + at, second + at, value_bytes(span));
        if (within >= 0)
            return (int)at + within;
    }
    return -1;
}

typedef struct Search {
    uint32_t offset;
    bool is_general, has_seat;
    GString *path;
    ParlorPlace place;
} Search;

static void enter(Search *search, const ParlorField *field, bool named)
{
    if (named)
        g_string_append_printf(search->path, search->path->len ? ".%s" : "%s", field->name);
}

static void name_gap(Search *search, const ParlorField *fields, uint32_t base, bool named)
{
    const ParlorField *before = NULL;
    for (const ParlorField *field = fields; field && field->name; field++)
        if (base + field->offset <= search->offset && (!before || field->offset > before->offset))
            before = field;
    if (before)
        enter(search, before, named);
    g_autofree char *path = g_strdup(search->path->str);
    g_string_printf(search->path, "byte %u", search->offset);
    if (*path)
        g_string_append_printf(search->path, " (%s %s)", before ? "after" : "at the start of",
                               path);
}

static void find_place(Search *search, const ParlorField *fields, uint32_t base, bool named)
{
    uint32_t at = search->offset - base;
    for (const ParlorField *field = fields; field && field->name; field++) {
        if (parlor_field_is_counted(field) && at - field->length_offset < field->length_bytes) {
            enter(search, field, named);
            g_string_prepend(search->path, field->shape == PARLOR_SHAPE_LIST ? "the length of "
                                                                             : "the presence of ");
            search->place = (ParlorPlace){field, base + field->length_offset, true};
            return;
        }
        if (at - field->offset >= field->bytes * field->capacity)
            continue;
        int index = (int)((at - field->offset) / field->bytes);
        bool is_seat = field->shape == PARLOR_SHAPE_PER_SEAT && !search->has_seat;
        enter(search, field, named);
        if (!parlor_field_is_single(field) && (is_seat || !search->is_general))
            g_string_append_printf(search->path, "[%d]", index);
        search->has_seat |= is_seat;
        uint32_t entry = base + (uint32_t)parlor_entry_offset(field, index);
        if (parlor_field_is_compound(field))
            find_place(search, field->members, entry, field->type == PARLOR_TYPE_OBJECT);
        else
            search->place = (ParlorPlace){field, entry};
        return;
    }
    name_gap(search, fields, base, named);
}

static ParlorPlace place_at(const ParlorField *fields, uint32_t offset, bool is_general)
{
    g_autoptr(GString) path = g_string_new(NULL);
    Search search = {offset, is_general, .path = path, .place.offset = offset};
    find_place(&search, fields, 0, true);
    g_strlcpy(search.place.name, path->str, sizeof search.place.name);
    return search.place;
}

ParlorPlace parlor_place_at(const ParlorField *fields, uint32_t offset)
{
    return place_at(fields, offset, false);
}

ParlorPlace parlor_general_place_at(const ParlorField *fields, uint32_t offset)
{
    return place_at(fields, offset, true);
}

ParlorValueText parlor_value_text(const ParlorPlace *place, const uint8_t *data)
{
    const ParlorField *field = place->field;
    const uint8_t *at = data + place->offset;
    double value = !field ? *at
                   : place->is_length
                       ? (double)parlor_field_length(field, at - field->length_offset, 0)
                       : parlor_entry_load(field, at);
    ParlorValueText made;
    if (isnan(value))
        g_strlcpy(made.text, field && field->type == PARLOR_TYPE_FLOAT ? "NaN" : "null",
                  sizeof made.text);
    else if (field && !place->is_length && field->type == PARLOR_TYPE_ENUM &&
             value < parlor_count_words(field->names))
        g_snprintf(made.text, sizeof made.text, "“%s”", field->names[(int)value]);
    else
        g_snprintf(made.text, sizeof made.text, "%.10g", value);
    return made;
}
