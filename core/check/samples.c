#include "check/samples.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "check/states.h"

enum {
    /* A guess that is right once in 300 is missed by so many less than once in a million. */
    MOST_SAMPLES = 4096
};

/* A client online then holds each view that it is sent against a sample. */
static bool client_samples(const ParlorTurnRules *rules)
{
    return rules->may_sample && rules->complete;
}

bool parlor_is_sampled(ParlorTrial *trial, const uint8_t *state, int viewer)
{
    const ParlorTurnRules *rules = trial->rules;
    if (!rules->hide || client_samples(rules))
        return rules->hide != NULL;
    return viewer != PARLOR_SPECTATOR && PARLOR_ASK(trial, rules, to_act, state) &&
           !(rules->is_out && PARLOR_ASK(trial, rules, is_out, state, viewer));
}

static void draw(ParlorTrial *trial, int viewer, uint8_t *sample, ParlorChance *chance)
{
    memcpy(sample, parlor_view_of(trial, viewer), trial->bytes);
    PARLOR_ASK(trial, trial->rules, sample, sample, viewer, chance);
}

/* Hides `guessed_view`, and returns where it then differs from the real view, or -1. */
static int hide_again(ParlorTrial *trial, int viewer)
{
    const uint8_t *view = parlor_view_of(trial, viewer);
    PARLOR_ASK(trial, trial->rules, hide, trial->guessed_view, viewer);
    if (memcmp(view, trial->guessed_view, trial->bytes) == 0)
        return -1;
    parlor_list_spans(&trial->spare_spans, trial->rules->fields, view, trial->seats);
    return parlor_spans_differ(&trial->spare_spans, view, trial->guessed_view);
}

static bool check_agreement(ParlorTrial *trial, int viewer, const ParlorCulprit *sampler)
{
    const ParlorField *fields = trial->rules->fields;
    g_autofree char *breach =
        parlor_range_breach(trial, &trial->spare_spans, fields, trial->guess, false);
    if (breach)
        return parlor_found(trial, PARLOR_MISTAKE_SAMPLE, sampler,
                            "After `sample` has filled in the view of %s, %s.",
                            parlor_audience(viewer).text, breach);
    memcpy(trial->guessed_view, trial->guess, trial->bytes);
    int offset = hide_again(trial, viewer);
    if (offset < 0)
        return true;
    ParlorPlace place = parlor_place_at(fields, (uint32_t)offset);
    return parlor_found(trial, PARLOR_MISTAKE_SAMPLE, sampler,
                        "`sample` contradicts the view of %s: there %s is %s, but in the sample it "
                        "would see %s.",
                        parlor_audience(viewer).text, place.name,
                        parlor_value_text(&place, parlor_view_of(trial, viewer)).text,
                        parlor_value_text(&place, trial->guessed_view).text);
}

static bool check_completion(ParlorTrial *trial, int viewer, const ParlorCulprit *sampler)
{
    const ParlorTurnRules *rules = trial->rules;
    ParlorMessage why = {0};
    memcpy(trial->guessed_view, trial->guess, trial->bytes);
    memset(trial->marks, 1, trial->bytes);
    if (!PARLOR_ASK(trial, rules, complete, trial->guessed_view, trial->marks, &why)) {
        g_autofree char *reason = parlor_format_message(trial->game->plugin.id, &why, NULL);
        return parlor_found(trial, PARLOR_MISTAKE_SAMPLE, sampler,
                            "`complete` refuses what `sample` makes of the view of %s: %s",
                            parlor_audience(viewer).text, reason);
    }
    ParlorCulprit completer = trial->board->call;
    int offset = hide_again(trial, viewer);
    return offset < 0 ||
           parlor_found(trial, PARLOR_MISTAKE_SAMPLE, &completer,
                        "`complete` changes %s in a sample of the view of %s, so a client would "
                        "refuse that view.",
                        parlor_place_at(rules->fields, (uint32_t)offset).name,
                        parlor_audience(viewer).text);
}

typedef struct Blank {
    uint32_t offset, bytes;
} Blank;

static GArray *wrong_guesses(const ParlorTrial *trial, int viewer)
{
    GArray *wrong = g_array_new(FALSE, FALSE, sizeof(Blank));
    const uint8_t *view = parlor_view_of(trial, viewer), *truth = trial->real.state;
    for (int at = 0; at < trial->spans.count; at++) {
        const ParlorSpan *span = &trial->spans.of[at];
        for (int i = 0; parlor_field_is_secret(span->field) && i < parlor_span_values(span); i++) {
            Blank blank = {parlor_span_offset(span, i), span->field->bytes};
            if (memcmp(trial->guess + blank.offset, truth + blank.offset, blank.bytes) != 0 &&
                memcmp(view + blank.offset, truth + blank.offset, blank.bytes) != 0)
                g_array_append_val(wrong, blank);
        }
    }
    return wrong;
}

/* A guess that never changes is fine only if it is right. */
static void check_variety(ParlorTrial *trial, int viewer, ParlorChance *chance,
                          const ParlorCulprit *sampler)
{
    g_autoptr(GArray) stuck = wrong_guesses(trial, viewer);
    uint8_t *next = trial->guessed_view;
    for (int drawn = 1; drawn < MOST_SAMPLES && stuck->len > 0; drawn++) {
        draw(trial, viewer, next, chance);
        guint kept = 0;
        for (guint i = 0; i < stuck->len; i++) {
            Blank blank = g_array_index(stuck, Blank, i);
            if (memcmp(next + blank.offset, trial->guess + blank.offset, blank.bytes) == 0)
                g_array_index(stuck, Blank, kept++) = blank;
        }
        g_array_set_size(stuck, kept);
    }
    if (stuck->len == 0)
        return;
    ParlorPlace place =
        parlor_place_at(trial->rules->fields, g_array_index(stuck, Blank, 0).offset);
    parlor_found(trial, PARLOR_MISTAKE_SAMPLE, sampler,
                 "`sample` never varies: for %s it makes %s %s in all of %d samples, though it is "
                 "really %s.",
                 parlor_audience(viewer).text, place.name,
                 parlor_value_text(&place, trial->guess).text, MOST_SAMPLES,
                 parlor_value_text(&place, trial->real.state).text);
}

void parlor_check_samples(ParlorTrial *trial, int viewer)
{
    const ParlorTurnRules *rules = trial->rules;
    if (!parlor_is_sampled(trial, trial->real.state, viewer))
        return;
    if (client_samples(rules) &&
        !PARLOR_ASK(trial, rules, may_sample, parlor_view_of(trial, viewer), viewer)) {
        parlor_found(trial, PARLOR_MISTAKE_SAMPLE, NULL,
                     "`may_sample` refuses a real view of %s, so a client would too.",
                     parlor_audience(viewer).text);
        return;
    }
    ParlorChance chance = parlor_chance_of(trial, trial->real.state, viewer), again = chance;
    draw(trial, viewer, trial->guess, &chance);
    ParlorCulprit sampler = trial->board->call;
    if (!check_agreement(trial, viewer, &sampler) ||
        (client_samples(rules) && !check_completion(trial, viewer, &sampler)))
        return;
    draw(trial, viewer, trial->guessed_view, &again);
    parlor_list_spans(&trial->spare_spans, rules->fields, trial->guess, trial->seats);
    int offset = parlor_spans_differ(&trial->spare_spans, trial->guess, trial->guessed_view);
    if (offset >= 0)
        parlor_found(trial, PARLOR_MISTAKE_UNREPEATABLE, &sampler,
                     "`sample`, called twice with the same view and chance, makes %s different.",
                     parlor_place_at(rules->fields, (uint32_t)offset).name);
    if (parlor_looks_for(trial, PARLOR_MISTAKE_SAMPLE))
        check_variety(trial, viewer, &chance, &sampler);
}
