#include "check/telltales.h"

#include <math.h>
#include <string.h>

#include "check/actions.h"
#include "check/samples.h"
#include "check/states.h"
#include "check/world.h"

enum {
    FIRST_WORLDS = 3, /* in which to find a suspect */
    MOST_WORLDS = 400,
    PROOFS = 24, /* two coins agree so often once in 16 million */
    MOST_SUSPECTS = 256,
    FEW_VALUES = 3,
    IN_THE_VIEW = -1
};

typedef struct Value {
    const ParlorField *field;
    uint32_t offset;
} Value;

typedef struct Suspect {
    int event; /* its index among the move's, or IN_THE_VIEW */
    Value shown, secret;
    int owner;
    double real, first_other;
    int unlike_real, unlike_first_other; /* worlds in which they agreed on another value */
    bool has_third_value;
} Suspect;

typedef struct Inquiry {
    ParlorTrial *trial;
    int viewer;
    const uint8_t *view; /* the real one; the other world's is the trial's `guessed_view` */
    ParlorChance chance;
    Suspect suspects[MOST_SUSPECTS];
    int count;
} Inquiry;

static double value_in(const uint8_t *data, Value value)
{
    return parlor_entry_load(value.field, data + value.offset);
}

/* What follows from a wrong sample must not be taken for a leak. */
static bool is_sound(ParlorTrial *trial, const uint8_t *sample, const uint8_t *view, int viewer)
{
    g_autofree char *breach =
        parlor_range_breach(trial, &trial->spare_spans, trial->rules->fields, sample, false);
    if (breach)
        return false;
    PARLOR_ASK(trial, trial->rules, hide, memcpy(trial->guessed_view, sample, trial->bytes),
               viewer);
    return memcmp(trial->guessed_view, view, trial->bytes) == 0;
}

static bool allows_the_move(ParlorTrial *trial, const uint8_t *state)
{
    const ParlorTurnRules *rules = trial->rules;
    ParlorTrialChoices choices;
    if (!parlor_seats_have(PARLOR_ASK(trial, rules, to_act, state), trial->move.seat))
        return false;
    choices.count = PARLOR_ASK(trial, rules, legal, state, trial->move.seat, choices.of);
    return parlor_action_index(choices.of, choices.count, trial->move.action) >= 0;
}

/* False if the move is not legal there. */
static bool imagine(Inquiry *inquiry)
{
    ParlorTrial *trial = inquiry->trial;
    const ParlorTurnRules *rules = trial->rules;
    uint8_t *state = memcpy(trial->other.state, trial->before, trial->bytes);
    if (rules->hide && !trial->move.is_deal) {
        PARLOR_ASK(trial, rules, hide, state, inquiry->viewer);
        const uint8_t *view = memcpy(trial->guess, state, trial->bytes);
        PARLOR_ASK(trial, rules, sample, state, inquiry->viewer, &inquiry->chance);
        if (!is_sound(trial, state, view, inquiry->viewer) || !allows_the_move(trial, state))
            return false;
    }
    parlor_world_advance(&trial->other, &inquiry->chance);
    memcpy(trial->guessed_view, state, trial->bytes);
    if (rules->hide)
        PARLOR_ASK(trial, rules, hide, trial->guessed_view, inquiry->viewer);
    return true;
}

/* The other world's event in that place as the viewer gets it, if it is of the same type. */
static uint8_t *other_event(const Inquiry *inquiry, int index)
{
    ParlorTrial *trial = inquiry->trial;
    if ((guint)index >= trial->other.events->len)
        return NULL;
    const ParlorEvent *event = parlor_world_event(&trial->other, (guint)index);
    return event->type == parlor_world_event(&trial->real, (guint)index)->type
               ? parlor_event_seen(trial, event, inquiry->viewer)
               : NULL;
}

/* A player can preview and undo such a step, so it must tell them nothing. */
static void check_quiet_step(Inquiry *inquiry)
{
    ParlorTrial *trial = inquiry->trial;
    if (!imagine(inquiry) || (trial->other.step & PARLOR_STEP_REVEALED) ||
        memcmp(inquiry->view, trial->guessed_view, trial->bytes) == 0)
        return;
    parlor_list_spans(&trial->spare_spans, trial->rules->fields, inquiry->view, trial->seats);
    int offset = parlor_spans_differ(&trial->spare_spans, inquiry->view, trial->guessed_view);
    if (offset >= 0)
        parlor_found(trial, PARLOR_MISTAKE_LEAK, &trial->real.maker,
                     "After this action seat %d sees %s, which depends on a secret or on chance, "
                     "but `apply` does not return PARLOR_STEP_REVEALED: it could look, and undo.",
                     inquiry->viewer, parlor_place_at(trial->rules->fields, (uint32_t)offset).name);
}

static bool is_hidden(const uint8_t *view, Value secret)
{
    return isnan(value_in(view, secret));
}

/* Adds each hidden secret that has the shown value in both worlds. */
static void match_secrets(Inquiry *inquiry, Suspect suspect)
{
    const ParlorTrial *trial = inquiry->trial;
    bool is_plain_event =
        suspect.event != IN_THE_VIEW && !parlor_field_is_secret(suspect.shown.field);
    for (int at = 0; at < trial->spans.count; at++) {
        const ParlorSpan *span = &trial->spans.of[at];
        for (int i = 0; parlor_field_is_secret(span->field) && i < parlor_span_values(span); i++) {
            suspect.secret = (Value){span->field, parlor_span_offset(span, i)};
            suspect.owner = parlor_span_owner(span, i);
            /* Cards are often shown on their way to a pile that is face down. */
            if (inquiry->count < MOST_SUSPECTS &&
                (suspect.owner == PARLOR_NO_OWNER ? is_plain_event
                                                  : suspect.owner != inquiry->viewer) &&
                value_in(trial->real.state, suspect.secret) == suspect.real &&
                value_in(trial->other.state, suspect.secret) == suspect.first_other &&
                is_hidden(inquiry->view, suspect.secret))
                inquiry->suspects[inquiry->count++] = suspect;
        }
    }
}

static void find_suspects_in(Inquiry *inquiry, int event, const ParlorField *fields,
                             const uint8_t *real, const uint8_t *other)
{
    ParlorSpans *spans = &inquiry->trial->spare_spans;
    parlor_list_spans(spans, fields, real, inquiry->trial->seats);
    for (int at = 0; at < spans->count; at++) {
        const ParlorSpan *span = &spans->of[at];
        if (event == IN_THE_VIEW && parlor_field_is_secret(span->field))
            continue;
        for (int i = 0; i < parlor_span_values(span); i++) {
            Suspect suspect = {event, {span->field, parlor_span_offset(span, i)}};
            suspect.real = value_in(real, suspect.shown);
            suspect.first_other = value_in(other, suspect.shown);
            if (islessgreater(suspect.real, suspect.first_other))
                match_secrets(inquiry, suspect);
        }
    }
}

static void find_suspects(Inquiry *inquiry)
{
    ParlorTrial *trial = inquiry->trial;
    if (memcmp(inquiry->view, trial->guessed_view, trial->bytes) != 0)
        find_suspects_in(inquiry, IN_THE_VIEW, trial->rules->fields, inquiry->view,
                         trial->guessed_view);
    for (guint i = 0; i < trial->real.events->len; i++) {
        const ParlorEvent *event = parlor_world_event(&trial->real, i);
        const ParlorEventType *type = &trial->rules->events[event->type];
        g_autofree uint8_t *real = parlor_event_seen(trial, event, inquiry->viewer);
        g_autofree uint8_t *other = real ? other_event(inquiry, (int)i) : NULL;
        if (other && parlor_bytes_differ(real, other, type->bytes) >= 0)
            find_suspects_in(inquiry, (int)i, type->fields, real, other);
    }
}

static void convict(const Inquiry *inquiry, const Suspect *suspect)
{
    ParlorTrial *trial = inquiry->trial;
    const ParlorField *fields = trial->rules->fields;
    ParlorPlace secret = parlor_place_at(fields, suspect->secret.offset);
    if (suspect->event == IN_THE_VIEW) {
        parlor_found(trial, PARLOR_MISTAKE_LEAK, &trial->real.maker,
                     "%s is hidden from %s, but %s in its view gives it away: the two are equal, "
                     "however the secret falls. If the rules do show it, leave it in the view.",
                     secret.name, parlor_audience(inquiry->viewer).text,
                     parlor_place_at(fields, suspect->shown.offset).name);
        return;
    }
    const ParlorEvent *event = parlor_world_event(&trial->real, (guint)suspect->event);
    const ParlorEventType *type = &trial->rules->events[event->type];
    g_free(parlor_event_seen(trial, event, inquiry->viewer));
    parlor_found(trial, PARLOR_MISTAKE_LEAK, trial->rules->hide_event ? NULL : &trial->real.maker,
                 "%s is hidden from %s, but %s of the event “%s” gives it away: the two are equal, "
                 "however the secret falls. If the rules do show it, leave it in the view.",
                 secret.name, parlor_audience(inquiry->viewer).text,
                 parlor_place_at(type->fields, suspect->shown.offset).name, type->name);
}

/* Late in a game a secret may have two values left, and fair play tell which. Some flag or count
   then equals it by accident. */
static bool may_be_deduced(const ParlorTrial *trial, const Suspect *suspect)
{
    int64_t min, max;
    parlor_field_range(suspect->secret.field, trial->seats, &min, &max);
    return max - min >= FEW_VALUES && !suspect->has_third_value;
}

/* False if the other world clears it. */
static bool still_suspect(const Inquiry *inquiry, Suspect *suspect)
{
    const ParlorTrial *trial = inquiry->trial;
    bool in_view = suspect->event == IN_THE_VIEW;
    g_autofree uint8_t *event = in_view ? NULL : other_event(inquiry, suspect->event);
    if (!in_view && !event)
        return true;
    double shown = value_in(in_view ? trial->guessed_view : event, suspect->shown);
    if (shown != value_in(trial->other.state, suspect->secret) ||
        !is_hidden(trial->guessed_view, suspect->secret) ||
        (suspect->owner == PARLOR_NO_OWNER &&
         memcmp(inquiry->view, trial->guessed_view, trial->bytes) != 0))
        return false;
    suspect->unlike_real += shown != suspect->real;
    suspect->unlike_first_other += shown != suspect->first_other;
    suspect->has_third_value |= shown != suspect->real && shown != suspect->first_other;
    if (suspect->unlike_real >= PROOFS && suspect->unlike_first_other >= PROOFS &&
        !may_be_deduced(trial, suspect))
        convict(inquiry, suspect);
    return true;
}

void parlor_check_telltales(ParlorTrial *trial, int viewer)
{
    const ParlorTrialMove *move = &trial->move;
    bool reveals = trial->real.step & PARLOR_STEP_REVEALED;
    if (!move->is_deal && trial->rules->hide && !parlor_is_sampled(trial, trial->before, viewer))
        return;
    Inquiry inquiry;
    inquiry.trial = trial;
    inquiry.viewer = viewer;
    inquiry.view = parlor_view_of(trial, viewer);
    inquiry.chance = parlor_chance_of(trial, trial->real.state, PARLOR_EVERY_SEAT + 1 + viewer);
    inquiry.count = 0;
    if (!reveals && viewer == move->seat) {
        check_quiet_step(&inquiry);
        return;
    }
    if (!trial->rules->hide)
        return;
    for (int i = 0; i < (reveals ? FIRST_WORLDS : 1) && inquiry.count == 0; i++)
        if (imagine(&inquiry))
            find_suspects(&inquiry);
    if (!parlor_looks_for(trial, PARLOR_MISTAKE_LEAK))
        return;
    for (int world = 0; world < MOST_WORLDS && inquiry.count > 0; world++) {
        if (!imagine(&inquiry))
            continue;
        int kept = 0;
        for (int i = 0; i < inquiry.count; i++)
            if (still_suspect(&inquiry, &inquiry.suspects[i]))
                inquiry.suspects[kept++] = inquiry.suspects[i];
        inquiry.count = kept;
    }
}
