#include "check/views.h"

#include <math.h>
#include <string.h>

#include "check/ledger.h"
#include "check/states.h"
#include "check/world.h"

void parlor_make_views(ParlorTrial *trial)
{
    for (int viewer = PARLOR_SPECTATOR; viewer < trial->seats; viewer++) {
        uint8_t *view = memcpy(parlor_view_of(trial, viewer), trial->real.state, trial->bytes);
        if (trial->rules->hide)
            PARLOR_ASK(trial, trial->rules, hide, view, viewer);
        trial->hiders[viewer + 1] = trial->rules->hide ? trial->board->call : trial->real.maker;
    }
}

static void check_form(ParlorTrial *trial, int viewer)
{
    const ParlorField *fields = trial->rules->fields;
    const uint8_t *view = parlor_view_of(trial, viewer);
    const ParlorCulprit *hider = &trial->hiders[viewer + 1];
    g_autofree char *breach = parlor_range_breach(trial, &trial->spare_spans, fields, view, true);
    if (breach)
        parlor_found(trial, PARLOR_MISTAKE_RANGE, hider, "In the view that `hide` gives %s, %s.",
                     parlor_audience(viewer).text, breach);
    int offset = parlor_stray_byte(trial, &trial->spare_spans, view);
    if (offset < 0)
        return;
    ParlorPlace place = parlor_place_at(fields, (uint32_t)offset);
    if (place.field && parlor_field_is_secret(place.field) && view[offset] != PARLOR_NULL)
        parlor_found(trial, PARLOR_MISTAKE_LEAK, hider,
                     "The view of %s still holds the secret %s, beyond the end of its list.",
                     parlor_audience(viewer).text, place.name);
    else
        parlor_found(trial, PARLOR_MISTAKE_FIELDS, hider,
                     "In the view that `hide` gives %s, %s is not zero, though it is not in use.",
                     parlor_audience(viewer).text, place.name);
}

void parlor_check_view(ParlorTrial *trial, int viewer, ParlorSeats acting)
{
    const ParlorTurnRules *rules = trial->rules;
    const uint8_t *view = parlor_view_of(trial, viewer);
    if (rules->hide)
        check_form(trial, viewer);
    ParlorSeats seen = PARLOR_ASK(trial, rules, to_act, view);
    if (seen != acting)
        parlor_found(trial, PARLOR_MISTAKE_LEAK, NULL,
                     "Whose turn it is depends on a secret: `to_act` returns 0x%x for the state, "
                     "and 0x%x for the view of %s.",
                     acting, seen, parlor_audience(viewer).text);
    for (int seat = 0; seat < trial->seats; seat++) {
        PARLOR_ASK(trial, rules, score, view, seat);
        if (rules->is_out)
            PARLOR_ASK(trial, rules, is_out, view, seat);
    }
    if (!acting)
        parlor_check_result(trial, view);
    parlor_hear_view(trial, view, viewer);
}

/* A state or an event, and what each viewer gets of it. */
typedef struct Showing {
    const ParlorEventType *type; /* NULL for the state */
    const ParlorField *fields;
    const uint8_t *truth;
    uint8_t *const *seen; /* the spectators' is first; NULL for one who gets nothing */
    const ParlorCulprit *hiders;
    bool counts; /* at the end of a game, all may be shown */
} Showing;

static void check_watched(ParlorTrial *trial, const Showing *showing, const ParlorSighting *sight,
                          uint32_t offset)
{
    const ParlorWatch *watch = &trial->deal->watch;
    bool is_all = watch->audience == PARLOR_EVERY_SEAT;
    ParlorViewers audience =
        is_all ? parlor_all_seats(trial->seats) << 1 : parlor_viewer_bit(watch->audience);
    /* Zero often means that there is nothing to hide yet. */
    if (!*watch->name || sight->value == 0 || (sight->seers & audience) != audience ||
        (is_all && trial->seats < 2))
        return;
    g_autofree char *name = parlor_secret_name(showing->type, showing->fields, sight->home);
    if (strcmp(name, watch->name) != 0)
        return;
    const ParlorTurnRules *rules = trial->rules;
    const char *hider = showing->type ? "hide_event" : "hide";
    g_autofree char *where =
        showing->type ? g_strdup_printf(" of the event “%s”", showing->type->name) : g_strdup("");
    g_autofree char *why = g_strdup_printf(
        (showing->type ? !rules->hide_event : !rules->hide) ? "the rules have no `%s`"
        : is_all ? "`%s` hid it from no seat in any game that was tried"
                 : "`%s` did not hide it from them in any game that was tried",
        hider);
    ParlorPlace place = parlor_place_at(showing->fields, offset);
    parlor_found(trial, PARLOR_MISTAKE_LEAK, &showing->hiders[is_all ? 1 : watch->audience + 1],
                 "%s%s is declared secret, but %s sees that it is %s: %s.", place.name, where,
                 parlor_audience(watch->audience).text,
                 parlor_value_text(&place, showing->truth).text, why);
}

static void check_secret(ParlorTrial *trial, const Showing *showing, const ParlorSpan *span,
                         int index)
{
    const ParlorField *field = span->field;
    uint32_t offset = parlor_span_offset(span, index);
    bool by_seat = parlor_span_is_by_seat(span);
    ParlorSighting sight = {
        .type = showing->type,
        .fields = showing->fields,
        .home = span->home + (uint32_t)parlor_entry_offset(field, by_seat ? index : 0),
        .owner = parlor_span_owner(span, index),
        .index = by_seat ? 0 : index,
        .is_last = by_seat || index == span->length - 1,
        .value = parlor_entry_load(field, showing->truth + offset),
    };
    if (isnan(sight.value))
        return;
    for (int i = 0; i <= trial->seats; i++)
        if (showing->seen[i] && showing->seen[i][offset] == showing->truth[offset] &&
            (field->bytes == 1 ||
             memcmp(showing->seen[i] + offset, showing->truth + offset, field->bytes) == 0))
            sight.seers |= 1u << i;
    for (int seat = 0; (sight.seers & 1) && seat < trial->seats; seat++)
        if (!(sight.seers & parlor_viewer_bit(seat)) && showing->seen[seat + 1] &&
            isnan(parlor_entry_load(field, showing->seen[seat + 1] + offset)))
            parlor_found(trial, PARLOR_MISTAKE_LEAK, &showing->hiders[0],
                         "%s%s%s is hidden from seat %d, but a spectator sees it, and anyone can "
                         "be one.",
                         showing->type ? showing->type->name : "", showing->type ? ": " : "",
                         parlor_place_at(showing->fields, offset).name, seat);
    if (!showing->counts)
        return;
    check_watched(trial, showing, &sight, offset);
    if (trial->ledger)
        parlor_ledger_add(trial, &sight);
}

static void check_showing(ParlorTrial *trial, const Showing *showing, const ParlorSpans *spans)
{
    if (!parlor_looks_for(trial, PARLOR_MISTAKE_LEAK))
        return;
    for (int at = 0; at < spans->count; at++)
        if (parlor_field_is_secret(spans->of[at].field))
            for (int i = 0; i < parlor_span_values(&spans->of[at]); i++)
                check_secret(trial, showing, &spans->of[at], i);
}

static void check_event(ParlorTrial *trial, const ParlorEvent *event, bool is_over)
{
    const ParlorEventType *type = &trial->rules->events[event->type];
    uint8_t *seen[PARLOR_MAX_SEATS + 1] = {0};
    ParlorCulprit hiders[PARLOR_MAX_SEATS + 1];
    for (int i = 0; i <= trial->seats; i++) {
        seen[i] = parlor_event_seen(trial, event, i - 1);
        hiders[i] = trial->rules->hide_event ? trial->board->call : trial->real.maker;
        if (!seen[i] || parlor_bytes_differ(seen[i], event->data, type->bytes) < 0)
            continue;
        g_autofree char *breach =
            parlor_range_breach(trial, &trial->spare_spans, type->fields, seen[i], true);
        if (breach)
            parlor_found(trial, PARLOR_MISTAKE_RANGE, NULL,
                         "In the event “%s” as `hide_event` gives it to %s, %s.", type->name,
                         parlor_audience(i - 1).text, breach);
        parlor_hear_event(trial, &(ParlorEvent){event->type, event->show_ms, seen[i]});
    }
    parlor_list_spans(&trial->spare_spans, type->fields, event->data, trial->seats);
    check_showing(trial, &(Showing){type, type->fields, event->data, seen, hiders, !is_over},
                  &trial->spare_spans);
    for (int i = 0; i <= trial->seats; i++)
        g_free(seen[i]);
}

void parlor_check_secrets(ParlorTrial *trial, bool is_over)
{
    check_showing(trial,
                  &(Showing){NULL, trial->rules->fields, trial->real.state, trial->views,
                             trial->hiders, !is_over},
                  &trial->spans);
    for (guint i = 0; i < trial->real.events->len; i++)
        check_event(trial, parlor_world_event(&trial->real, i), is_over);
}
