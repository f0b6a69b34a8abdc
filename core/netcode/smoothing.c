#include "netcode/smoothing.h"

#include <math.h>
#include <string.h>

#include "plugin/fields_storage.h"

/* Of a value's size. Below it an offset would be rounded back to itself, and never end. */
static const double NEGLIGIBLE = 1e-5;

typedef struct Smoothed {
    const ParlorWireValue *value;
    double kept; /* of its offset, in a tick */
} Smoothed;

struct ParlorSmoothing {
    const ParlorProtocol *protocol;
    int viewer;
    GArray *smoothed;
    uint8_t *shown, *before;
};

ParlorSmoothing *parlor_smoothing_create(const ParlorProtocol *protocol, int viewer)
{
    const ParlorRealtimeRules *rules = protocol->rules;
    ParlorSmoothing *smoothing = g_new(ParlorSmoothing, 1);
    *smoothing = (ParlorSmoothing){protocol, viewer, g_array_new(FALSE, FALSE, sizeof(Smoothed)),
                                   g_malloc0(rules->state_bytes), g_malloc0(rules->state_bytes)};
    for (int i = 0; i < protocol->state.count; i++) {
        const ParlorWireValue *value = &protocol->state.values[i];
        if (value->field.smoothing > 0) {
            Smoothed smoothed = {value, exp(-1.0 / rules->tick_rate / value->field.smoothing)};
            g_array_append_val(smoothing->smoothed, smoothed);
        }
    }
    return smoothing;
}

void parlor_smoothing_destroy(ParlorSmoothing *smoothing)
{
    g_array_unref(smoothing->smoothed);
    g_free(smoothing->shown);
    g_free(smoothing->before);
    g_free(smoothing);
}

void parlor_smoothing_cut(ParlorSmoothing *smoothing, const void *state)
{
    memcpy(smoothing->shown, state, smoothing->protocol->rules->state_bytes);
}

static void add_offset(ParlorSmoothing *smoothing, Smoothed smoothed, const void *expected)
{
    const ParlorField *field = &smoothed.value->field;
    double number = parlor_wire_load(smoothed.value, smoothing->shown),
           offset = smoothed.kept * (parlor_wire_load(smoothed.value, smoothing->before) -
                                     parlor_wire_load(smoothed.value, expected));
    if (fabs(offset) > NEGLIGIBLE * fmax(1, fabs(number)))
        parlor_entry_store(field, smoothing->shown + field->offset,
                           CLAMP(number + offset, field->min, field->max));
}

const void *parlor_smoothing_draw(ParlorSmoothing *smoothing, const void *expected,
                                  const void *predicted, const void *confirmed)
{
    const ParlorProtocol *protocol = smoothing->protocol;
    memcpy(smoothing->before, smoothing->shown, protocol->rules->state_bytes);
    parlor_smoothing_cut(smoothing, predicted);
    for (guint i = 0; i < smoothing->smoothed->len; i++)
        add_offset(smoothing, g_array_index(smoothing->smoothed, Smoothed, i), expected);
    if (protocol->rules->present)
        protocol->rules->present(smoothing->shown,
                                 &(ParlorOutlook){sizeof(ParlorOutlook), smoothing->viewer,
                                                  smoothing->before, predicted, confirmed});
    if (!parlor_wire_is_in_range(&protocol->state, smoothing->shown))
        parlor_smoothing_cut(smoothing, confirmed);
    return smoothing->shown;
}
