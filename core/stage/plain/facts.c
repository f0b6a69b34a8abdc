#include "stage/plain/facts.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "plugin/fields_storage.h"

enum {
    MOST_CHIPS = 64, /* of a list */
    MOST_BOARD_SIDE = 25,
    MOST_HIDDEN_IN_A_ROW = 8,
    MOST_INLINE_MEMBERS = 10,
    MOST_CHANGES = 5
};

typedef struct Reader {
    const ParlorGame *game;
    const uint8_t *view;
    int seats;
    const char *const *names;
    ParlorFacts facts;
} Reader;

static bool is_plain(const ParlorField *field)
{
    return field->type != PARLOR_TYPE_OBJECT && field->type != PARLOR_TYPE_WRAPPER;
}

static int length_of(const Reader *reader, const ParlorField *field, const uint8_t *base)
{
    return (int)MIN(parlor_field_length(field, base, reader->seats), field->capacity);
}

static void append(char text[PARLOR_FACT_TEXT], const char *separator, const char *more)
{
    if (*text && *more)
        g_strlcat(text, separator, PARLOR_FACT_TEXT);
    if (g_strlcat(text, more, PARLOR_FACT_TEXT) < PARLOR_FACT_TEXT)
        return;
    memcpy(text + parlor_copy_text(text, text, PARLOR_FACT_TEXT - strlen("…")), "…", sizeof "…");
}

static void append_name(const Reader *reader, char text[PARLOR_FACT_TEXT], const char *separator,
                        const char *name)
{
    g_autofree char *label = parlor_label_of(name);
    append(text, separator, parlor_translate(reader->game->plugin.id, label));
}

static void write_number(const ParlorField *field, double value, char text[PARLOR_FACT_TEXT])
{
    if (field->per_unit && field->max >= 60) {
        int seconds = (int)fmin(ceil(value), INT32_MAX);
        g_snprintf(text, PARLOR_FACT_TEXT, "%d:%02d", seconds / 60, seconds % 60);
        return;
    }
    int decimals = field->type != PARLOR_TYPE_FLOAT ? 0
                   : field->per_unit                ? 1
                   : fabs(value) >= 100             ? 0
                   : field->max > 1                 ? 1
                                                    : 2;
    double unit = pow(10, decimals), rounded = round(value * unit) / unit;
    g_snprintf(text, PARLOR_FACT_TEXT, "%s%.*f", rounded < 0 ? "−" : "", decimals, fabs(rounded));
}

static void read_plain(const Reader *reader, const ParlorField *field, const uint8_t *entry,
                       ParlorChip *chip)
{
    double value = parlor_entry_load(field, entry);
    int64_t min, max;
    parlor_field_range(field, reader->seats, &min, &max);
    bool named = value >= 0 && value <= (double)max;
    chip->hidden = isnan(value) && (field->flags & PARLOR_FIELD_SECRET);
    chip->blank = isnan(value) ? !chip->hidden : value == 0 && field->type != PARLOR_TYPE_SEAT;
    if (!isfinite(value)) {
        append(chip->text, "", chip->hidden ? "?" : "–");
    } else if (field->type == PARLOR_TYPE_BOOL) {
        append(chip->text, "", chip->blank ? _("No") : _("Yes"));
    } else if (field->type == PARLOR_TYPE_ENUM && named) {
        const char *name = field->names[(int)value];
        chip->blank = g_strv_contains((const char *[]){"none", "empty", "nothing", NULL}, name);
        append_name(reader, chip->text, "", name);
    } else if (field->type == PARLOR_TYPE_SEAT && named) {
        chip->seat = (int)value;
        append(chip->text, "", reader->names[chip->seat]);
    } else {
        write_number(field, value, chip->text);
    }
}

static ParlorChip chip_of(const Reader *reader, const ParlorField *field, const uint8_t *entry);

/* All of a field in one chip. */
static ParlorChip chip_of_all(const Reader *reader, const ParlorField *field, const uint8_t *base)
{
    int length = length_of(reader, field, base);
    if (length == 1 && parlor_field_is_single(field))
        return chip_of(reader, field, base + field->offset);
    ParlorChip all = {.seat = PARLOR_SPECTATOR, .blank = length == 0};
    for (int i = 0; i < MIN(length, MOST_CHIPS); i++)
        append(all.text, field->type == PARLOR_TYPE_FLOAT || !is_plain(field) ? ", " : " ",
               chip_of(reader, field, base + parlor_entry_offset(field, i)).text);
    return all;
}

/* What a member adds to the few words on its object; they are none if it is "no" or nothing. */
static ParlorChip phrase_of(const Reader *reader, const ParlorField *member, const uint8_t *object)
{
    ParlorChip value = chip_of_all(reader, member, object), phrase = value;
    bool is_number = member->type == PARLOR_TYPE_INT || member->type == PARLOR_TYPE_FLOAT;
    if (member->type == PARLOR_TYPE_ENUM && !value.hidden && !value.blank)
        return value;
    *phrase.text = '\0';
    if ((member->flags & PARLOR_FIELD_INTERNAL) ||
        (value.blank && !(is_number && g_ascii_isdigit(*value.text))))
        return phrase;
    if (strcmp(member->name, "seat") != 0)
        append_name(reader, phrase.text, "", member->name);
    if (member->type != PARLOR_TYPE_BOOL || value.hidden || !parlor_field_is_single(member))
        append(phrase.text, " ", value.text);
    return phrase;
}

static void add_phrases(const Reader *reader, const ParlorField *members, const uint8_t *object,
                        ParlorChip *chip)
{
    for (const ParlorField *member = members; member && member->name; member++) {
        ParlorChip phrase = phrase_of(reader, member, object);
        append(chip->text, " · ", phrase.text);
        chip->seat = chip->seat == PARLOR_SPECTATOR && *phrase.text ? phrase.seat : chip->seat;
    }
}

static ParlorChip chip_of(const Reader *reader, const ParlorField *field, const uint8_t *entry)
{
    ParlorChip chip = {.seat = PARLOR_SPECTATOR};
    if (field->type == PARLOR_TYPE_WRAPPER)
        chip = chip_of_all(reader, field->members, entry);
    else if (field->type == PARLOR_TYPE_OBJECT)
        add_phrases(reader, field->members, entry, &chip);
    else
        read_plain(reader, field, entry, &chip);
    chip.blank |= !*chip.text;
    chip.offset = (uint32_t)(entry - reader->view);
    chip.bytes = field->bytes;
    return chip;
}

static void add_chip(Reader *reader, ParlorChip chip)
{
    if (!*chip.text)
        append(chip.text, "", "–");
    g_array_append_val(reader->facts.chips, chip);
}

static void add_remark(Reader *reader, const char *format, int number, bool hidden)
{
    ParlorChip chip = {.seat = PARLOR_SPECTATOR, .hidden = hidden, .blank = !hidden};
    g_snprintf(chip.text, sizeof chip.text, format, number);
    add_chip(reader, chip);
}

static void add_list(Reader *reader, const ParlorField *field, const uint8_t *base)
{
    int length = length_of(reader, field, base), at = 0;
    for (int shown = 0; at < length && shown < MOST_CHIPS; shown++) {
        int run = 0;
        while (at + run < length &&
               chip_of(reader, field, base + parlor_entry_offset(field, at + run)).hidden)
            run++;
        if (run > MOST_HIDDEN_IN_A_ROW) {
            add_remark(reader, "? × %d", run, true);
            at += run;
            continue;
        }
        ParlorChip chip = chip_of(reader, field, base + parlor_entry_offset(field, at));
        chip.seat = field->shape == PARLOR_SHAPE_PER_SEAT ? at : chip.seat;
        add_chip(reader, chip);
        at++;
    }
    if (at < length)
        add_remark(reader, _("and %d more"), length - at, false);
}

/* Rows of an array of arrays, or a square that is named like a board; otherwise 0. */
static int board_columns(const ParlorField *field)
{
    static const char *const names[] = {"board", "grid", "cells", "squares", "map", NULL};
    const ParlorField *row = field->type == PARLOR_TYPE_WRAPPER ? field->members : NULL;
    if (field->shape != PARLOR_SHAPE_ARRAY)
        return 0;
    if (row && row->shape == PARLOR_SHAPE_ARRAY && is_plain(row))
        return MAX(row->capacity, field->capacity) <= MOST_BOARD_SIDE ? (int)row->capacity : 0;
    uint32_t side = (uint32_t)sqrt(field->capacity);
    return is_plain(field) && g_strv_contains(names, field->name) && side > 2 &&
                   side <= MOST_BOARD_SIDE && side * side == field->capacity
               ? (int)side
               : 0;
}

static void add_cells(Reader *reader, const ParlorField *field, const uint8_t *base)
{
    for (int i = 0; i < (int)field->capacity; i++) {
        const uint8_t *entry = base + parlor_entry_offset(field, i);
        if (is_plain(field))
            add_chip(reader, chip_of(reader, field, entry));
        else
            add_cells(reader, field->members, entry);
    }
}

static bool is_small_object(const ParlorField *field)
{
    int count = 0;
    for (const ParlorField *member = field->members; member->name; member++, count++)
        if (!is_plain(member) || !parlor_field_is_single(member))
            return false;
    return count <= MOST_INLINE_MEMBERS;
}

static void finish_fact(Reader *reader, ParlorFact fact)
{
    if ((int)reader->facts.chips->len == fact.first) {
        add_chip(reader, (ParlorChip){.seat = PARLOR_SPECTATOR, .blank = true});
        fact.is_single = true;
    }
    fact.count = (int)reader->facts.chips->len - fact.first;
    g_array_append_val(reader->facts.facts, fact);
}

static ParlorFact begin_fact(const Reader *reader, ParlorFact fact, const ParlorField *field,
                             const uint8_t *at)
{
    fact.field = field;
    fact.offset = (uint32_t)(at - reader->view);
    fact.first = (int)reader->facts.chips->len;
    return fact;
}

static void add_members(Reader *reader, const ParlorField *members, const uint8_t *object,
                        ParlorFact within);
static void add_field(Reader *reader, const ParlorField *field, const uint8_t *base,
                      ParlorFact fact);

/* `fact` has its label and owner. */
static void add_entry(Reader *reader, const ParlorField *field, const uint8_t *entry,
                      ParlorFact fact)
{
    if (field->type == PARLOR_TYPE_WRAPPER) {
        add_field(reader, field->members, entry, fact);
        return;
    }
    if (field->type == PARLOR_TYPE_OBJECT && (!*fact.label || !is_small_object(field))) {
        add_members(reader, field->members, entry, fact);
        return;
    }
    fact = begin_fact(reader, fact, field, entry);
    fact.is_single = is_plain(field);
    if (fact.is_single)
        add_chip(reader, chip_of(reader, field, entry));
    for (const ParlorField *member = field->members; !fact.is_single && member->name; member++) {
        ParlorChip phrase = phrase_of(reader, member, entry);
        if (*phrase.text)
            add_chip(reader, phrase);
    }
    finish_fact(reader, fact);
}

static void add_field(Reader *reader, const ParlorField *field, const uint8_t *base,
                      ParlorFact fact)
{
    int length = length_of(reader, field, base);
    if (parlor_field_is_single(field) && length > 0) {
        add_entry(reader, field, base + field->offset, fact);
        return;
    }
    fact = begin_fact(reader, fact, field, base + field->offset);
    fact.columns = board_columns(field);
    fact.is_single =
        field->type == PARLOR_TYPE_FLOAT && field->shape == PARLOR_SHAPE_ARRAY && length <= 4;
    if (fact.columns)
        add_cells(reader, field, base);
    else if (fact.is_single)
        add_chip(reader, chip_of_all(reader, field, base));
    else
        add_list(reader, field, base);
    finish_fact(reader, fact);
}

static void add_members(Reader *reader, const ParlorField *members, const uint8_t *object,
                        ParlorFact within)
{
    bool at_top = !*within.label && within.owner == PARLOR_SPECTATOR;
    for (const ParlorField *field = members; field->name; field++) {
        if ((field->flags & PARLOR_FIELD_INTERNAL) || (at_top && strcmp(field->name, "seats") == 0))
            continue;
        ParlorFact fact = within;
        bool by_seat = at_top && field->shape == PARLOR_SHAPE_PER_SEAT;
        if (!by_seat || field->type != PARLOR_TYPE_OBJECT)
            append_name(reader, fact.label, " · ", field->name);
        if (!by_seat)
            add_field(reader, field, object, fact);
        for (fact.owner = 0; by_seat && fact.owner < reader->seats; fact.owner++)
            add_entry(reader, field, object + parlor_entry_offset(field, fact.owner), fact);
    }
}

ParlorFacts parlor_facts_of(const ParlorGame *game, const void *view, int seats,
                            const char *const *names)
{
    Reader reader = {game,
                     view,
                     seats,
                     names,
                     {g_array_new(FALSE, FALSE, sizeof(ParlorFact)),
                      g_array_new(FALSE, FALSE, sizeof(ParlorChip))}};
    add_members(&reader, game->rules.fields, view, (ParlorFact){.owner = PARLOR_SPECTATOR});
    return reader.facts;
}

void parlor_facts_clear(ParlorFacts *facts)
{
    g_clear_pointer(&facts->facts, g_array_unref);
    g_clear_pointer(&facts->chips, g_array_unref);
}

static const ParlorFact *find_twin(const ParlorFacts *facts, const ParlorFact *fact)
{
    for (guint i = 0; i < facts->facts->len; i++) {
        const ParlorFact *other = &g_array_index(facts->facts, ParlorFact, i);
        if (other->field == fact->field && other->offset == fact->offset)
            return other;
    }
    return NULL;
}

static bool are_alike(const ParlorChip *a, const ParlorChip *b)
{
    return a->seat == b->seat && strcmp(a->text, b->text) == 0;
}

void parlor_facts_compare(ParlorFacts *facts, const ParlorFacts *before)
{
    for (guint i = 0; i < facts->facts->len; i++) {
        const ParlorFact *fact = &g_array_index(facts->facts, ParlorFact, i),
                         *twin = find_twin(before, fact);
        const ParlorChip *old = twin ? parlor_chips_of(before, twin) : NULL;
        ParlorChip *chips = parlor_chips_of(facts, fact);
        /* A card that only moves up in a list has not changed. */
        bool slides = fact->field->shape == PARLOR_SHAPE_LIST;
        for (int at = 0, next = 0, count = twin ? twin->count : 0; at < fact->count; at++) {
            int found = slides ? next : at;
            while (slides && found < count && !are_alike(&chips[at], &old[found]))
                found++;
            chips[at].changed = found >= count || !are_alike(&chips[at], &old[found]);
            next = chips[at].changed ? next : found + 1;
        }
    }
}

char *parlor_tell_changes(const ParlorFacts *before, const ParlorFacts *after,
                          const char *const *names)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0, told = 0; i < after->facts->len && told < MOST_CHANGES; i++) {
        const ParlorFact *fact = &g_array_index(after->facts, ParlorFact, i),
                         *twin = find_twin(before, fact);
        if (!twin || !fact->is_single || !twin->is_single ||
            are_alike(parlor_chips_of(after, fact), parlor_chips_of(before, twin)))
            continue;
        g_string_append(text, told++ ? "\n" : "");
        if (fact->owner != PARLOR_SPECTATOR)
            g_string_append_printf(text, "%s · ", names[fact->owner]);
        g_string_append_printf(text, "%s: %s → %s", fact->label,
                               parlor_chips_of(before, twin)->text,
                               parlor_chips_of(after, fact)->text);
    }
    return g_string_free(text, text->len == 0);
}

ParlorChip parlor_event_chip(const ParlorGame *game, const ParlorEvent *event, int seats,
                             const char *const *names)
{
    const ParlorEventType *type = &game->rules.events[event->type];
    Reader reader = {game, event->data, seats, names};
    ParlorChip data = {.seat = PARLOR_SPECTATOR}, chip = {0};
    add_phrases(&reader, type->fields, event->data, &data);
    append_name(&reader, chip.text, "", type->name);
    append(chip.text, ": ", data.text);
    chip.seat = data.seat;
    return chip;
}
