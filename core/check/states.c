#include "check/states.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "check/world.h"

static char *breach_at(const ParlorField *fields, const uint8_t *data, uint32_t offset, int64_t min,
                       int64_t max)
{
    ParlorPlace place = parlor_place_at(fields, offset);
    bool means_null = place.field && !place.is_length && place.field->bytes == 1 &&
                      data[offset] == PARLOR_NULL && !parlor_field_is_secret(place.field);
    return g_strdup_printf("%s is %s%s, and its range is %d to %d", place.name,
                           parlor_value_text(&place, data).text, means_null ? " (PARLOR_NULL)" : "",
                           (int)min, (int)max);
}

char *parlor_range_breach(const ParlorTrial *trial, ParlorSpans *spans, const ParlorField *fields,
                          const uint8_t *data, bool is_view)
{
    parlor_list_spans(spans, fields, data, trial->seats);
    for (int at = 0; at < spans->count; at++) {
        const ParlorSpan *span = &spans->of[at];
        const ParlorField *field = span->field;
        if (parlor_field_is_counted(field) && span->length == (int)field->capacity &&
            parlor_field_length(field, data + span->base, trial->seats) > field->capacity)
            return breach_at(fields, data, span->base + field->length_offset, 0, field->capacity);
        if (parlor_span_values(span) == 0)
            continue;
        int64_t min, max;
        parlor_field_range(field, trial->seats, &min, &max);
        bool may_be_null =
            (field->flags & PARLOR_FIELD_OPTIONAL) || (is_view && parlor_field_is_secret(field));
        for (int i = 0; i < span->length; i++) {
            double value = parlor_entry_load(field, data + parlor_span_offset(span, i));
            if (isnan(value) ? !may_be_null : value < (double)min || value > (double)max)
                return breach_at(fields, data, parlor_span_offset(span, i), min, max);
        }
    }
    return NULL;
}

int parlor_stray_byte(ParlorTrial *trial, const ParlorSpans *spans, const uint8_t *state)
{
    uint8_t *restrict kept = trial->marks;
    size_t bytes = trial->bytes;
    parlor_mark_spans(spans, kept, bytes);
    for (size_t i = 0; i < bytes; i++)
        kept[i] &= state[i];
    return parlor_bytes_differ(state, kept, bytes);
}

static void check_coverage(ParlorTrial *trial)
{
    const ParlorTrialWorld *real = &trial->real;
    int offset = parlor_stray_byte(trial, &trial->spans, real->state);
    if (offset < 0)
        return;
    ParlorPlace place = parlor_place_at(trial->rules->fields, (uint32_t)offset);
    if (place.field)
        parlor_found(trial, PARLOR_MISTAKE_FIELDS, &real->maker,
                     "After `%s`, %s is not zero, though it is beyond the end of its list.",
                     real->maker.function, place.name);
    else
        parlor_found(trial, PARLOR_MISTAKE_FIELDS, &real->maker,
                     "After `%s`, %s of the state is %d, but no field describes it.",
                     real->maker.function, place.name, real->state[offset]);
}

/* A client online takes these from a deal of its own. */
static void check_fixed(ParlorTrial *trial)
{
    const ParlorTrialWorld *real = &trial->real;
    for (int i = 0; i < trial->spans.count; i++) {
        const ParlorSpan *span = &trial->spans.of[i];
        if (!(span->field->flags & (PARLOR_FIELD_FIXED | PARLOR_FIELD_FROM_SETUP)))
            continue;
        int offset = parlor_spans_differ(&(ParlorSpans){(ParlorSpan *)span, 1}, real->state,
                                         trial->stranger);
        if (offset < 0)
            continue;
        ParlorPlace place = parlor_place_at(trial->rules->fields, (uint32_t)offset);
        parlor_found(trial, PARLOR_MISTAKE_FIELDS, &real->maker,
                     "%s is declared to follow from the seats and options, but it is %s after "
                     "`%s`, and %s in another deal.",
                     place.name, parlor_value_text(&place, real->state).text, real->maker.function,
                     parlor_value_text(&place, trial->stranger).text);
    }
}

void parlor_check_state(ParlorTrial *trial)
{
    const ParlorTrialWorld *real = &trial->real;
    g_autofree char *breach =
        parlor_range_breach(trial, &trial->spans, trial->rules->fields, real->state, false);
    if (breach)
        parlor_found(trial, PARLOR_MISTAKE_RANGE, &real->maker, "After `%s`, %s.",
                     real->maker.function, breach);
    if (parlor_looks_for(trial, PARLOR_MISTAKE_FIELDS)) {
        check_coverage(trial);
        check_fixed(trial);
    }
}

void parlor_hear(const ParlorTrial *trial, ParlorMessage message)
{
    g_free(parlor_format_message(trial->game->plugin.id, &message, NULL));
}

typedef struct Listener {
    ParlorLines lines;
    const ParlorTrial *trial;
} Listener;

static void hear_line(ParlorLines *lines, ParlorMessage line)
{
    parlor_hear(((Listener *)lines)->trial, line);
}

void parlor_hear_event(ParlorTrial *trial, const ParlorEvent *event)
{
    Listener listener = {{hear_line}, trial};
    if (trial->rules->tell_event)
        PARLOR_ASK(trial, trial->rules, tell_event, event, &listener.lines);
}

void parlor_hear_view(ParlorTrial *trial, const uint8_t *view, int viewer)
{
    const ParlorTurnRules *rules = trial->rules;
    Listener listener = {{hear_line}, trial};
    if (rules->tell_view)
        PARLOR_ASK(trial, rules, tell_view, view, viewer, &listener.lines);
    if (rules->tell_progress)
        parlor_hear(trial, PARLOR_ASK(trial, rules, tell_progress, view));
}

void parlor_check_events(ParlorTrial *trial)
{
    const ParlorTrialWorld *real = &trial->real;
    for (guint i = 0; i < real->events->len; i++) {
        const ParlorEvent *event = parlor_world_event(real, i);
        const ParlorEventType *type = &trial->rules->events[event->type];
        g_autofree char *breach =
            parlor_range_breach(trial, &trial->spare_spans, type->fields, event->data, true);
        if (breach)
            parlor_found(trial, PARLOR_MISTAKE_RANGE, &real->maker,
                         "In the event “%s” from `%s`, %s.", type->name, real->maker.function,
                         breach);
        parlor_hear_event(trial, event);
    }
}

void parlor_check_result(ParlorTrial *trial, const uint8_t *view)
{
    const ParlorTurnRules *rules = trial->rules;
    ParlorSeats winners = rules->winners ? PARLOR_ASK(trial, rules, winners, view) : 0;
    if (winners >> trial->seats)
        parlor_found(trial, PARLOR_MISTAKE_RANGE, NULL,
                     "`winners` returns 0x%x, with a seat that is not among the %d. It is a set: "
                     "see parlor_seat_bit().",
                     winners, trial->seats);
}

void parlor_check_tick(ParlorTrial *trial)
{
    const ParlorRealtimeRules *rules = &trial->game->realtime;
    for (int seat = 0; seat < trial->seats; seat++)
        PARLOR_ASK(trial, rules, score, trial->real.state, seat);
    parlor_hear_view(trial, trial->real.state, PARLOR_SPECTATOR);
    if (trial->move.is_deal ? !rules->reseed : !rules->predict)
        return;
    ParlorChance chance = parlor_chance_of(trial, trial->real.state, 0);
    memcpy(trial->guess, trial->move.is_deal ? trial->real.state : trial->before, trial->bytes);
    if (trial->move.is_deal)
        PARLOR_ASK(trial, rules, reseed, trial->guess, &chance);
    else
        PARLOR_ASK(trial, rules, predict, trial->guess, trial->move.inputs->bytes, NULL);
    g_autofree char *breach =
        parlor_range_breach(trial, &trial->spare_spans, rules->fields, trial->guess, false);
    if (breach)
        parlor_found(trial, PARLOR_MISTAKE_RANGE, NULL, "After `%s`, %s.",
                     trial->board->call.function, breach);
}
