#include "netcode/timeline.h"

#include <math.h>
#include <string.h>

/* A stall of 500 ms on a slow line, with room to spare. */
static const double REACH_SECONDS = 1.25;

static size_t slot_of(const ParlorTimeline *timeline, int64_t tick)
{
    return (size_t)(tick % (timeline->reach + 1));
}

ParlorTimeline *parlor_timeline_create(const ParlorProtocol *protocol, ParlorEventLedger *ledger,
                                       int viewer)
{
    ParlorTimeline *timeline = g_new(ParlorTimeline, 1);
    size_t reach = (size_t)ceil(REACH_SECONDS * protocol->rules->tick_rate);
    *timeline = (ParlorTimeline){protocol,
                                 ledger,
                                 viewer,
                                 (int64_t)reach,
                                 .states = g_malloc0_n(reach + 1, protocol->rules->state_bytes),
                                 .controls = g_new0(ParlorControls, reach + 1)};
    return timeline;
}

void parlor_timeline_destroy(ParlorTimeline *timeline)
{
    g_free(timeline->states);
    g_free(timeline->controls);
    g_free(timeline);
}

void *parlor_timeline_state(const ParlorTimeline *timeline, int64_t tick)
{
    return timeline->states + slot_of(timeline, tick) * timeline->protocol->rules->state_bytes;
}

ParlorControls parlor_timeline_controls(const ParlorTimeline *timeline, int64_t tick)
{
    return timeline->controls[slot_of(timeline, tick)];
}

static void set_input(ParlorTimeline *timeline, int seat, ParlorControls controls)
{
    const ParlorProtocol *protocol = timeline->protocol;
    parlor_input_unpack(protocol->rules, controls.of, protocol->control_count,
                        parlor_input_of(protocol->rules, &timeline->inputs, seat));
}

void parlor_timeline_advance(ParlorTimeline *timeline, ParlorControls controls)
{
    const ParlorRealtimeRules *rules = timeline->protocol->rules;
    const void *before = parlor_timeline_state(timeline, timeline->tick++);
    void *state = parlor_timeline_state(timeline, timeline->tick);
    timeline->controls[slot_of(timeline, timeline->tick)] = controls;
    memcpy(state, before, rules->state_bytes);
    if (timeline->waiting || rules->pace(state) == PARLOR_PACE_OVER)
        return;
    if (timeline->viewer != PARLOR_SPECTATOR)
        set_input(timeline, timeline->viewer, controls);
    (rules->predict ? rules->predict : rules->step)(
        state, timeline->inputs.bytes, parlor_ledger_sink(timeline->ledger, timeline->tick));
    /* Only the server ends a match. And a state that it sent may be in range, but lead out. */
    if (rules->pace(state) == PARLOR_PACE_OVER ||
        !parlor_wire_is_in_range(&timeline->protocol->state, state))
        memcpy(state, before, rules->state_bytes);
}

/* Only what is the viewer's or nobody's counts. */
static bool are_apart(const ParlorTimeline *timeline, const void *predicted, const void *corrected)
{
    const ParlorWire *wire = &timeline->protocol->state;
    double squared = 0;
    for (int i = 0; i < wire->count; i++) {
        const ParlorWireValue *value = &wire->values[i];
        double tolerance = value->field.tolerance;
        if ((value->owner != PARLOR_NOBODY && value->owner != timeline->viewer) ||
            (tolerance == 0 && !(value->field.flags & PARLOR_FIELD_FACT)))
            continue;
        double ours = parlor_wire_load(value, predicted),
               theirs = parlor_wire_load(value, corrected);
        squared += isnan(ours) && isnan(theirs) ? 0 : (ours - theirs) * (ours - theirs);
        if (!(squared <= tolerance * tolerance))
            return true;
        if (value->ends_field)
            squared = 0;
    }
    return false;
}

void parlor_timeline_replay(ParlorTimeline *timeline, const ParlorSnapshot *snapshot, int64_t tick)
{
    int64_t known = timeline->tick;
    timeline->base = timeline->tick = snapshot->tick;
    timeline->waiting = snapshot->waiting;
    memcpy(parlor_timeline_state(timeline, snapshot->tick), snapshot->state,
           timeline->protocol->rules->state_bytes);
    for (int seat = 0; seat < timeline->protocol->seats; seat++)
        set_input(timeline, seat, snapshot->controls[seat]);
    parlor_ledger_rewind(timeline->ledger, snapshot->tick);
    ParlorControls held = snapshot->controls[MAX(timeline->viewer, 0)];
    for (int64_t next = timeline->base + 1; next <= tick; next++)
        parlor_timeline_advance(timeline,
                                next <= known ? parlor_timeline_controls(timeline, next) : held);
}

bool parlor_timeline_correct(ParlorTimeline *timeline, const ParlorSnapshot *snapshot)
{
    bool was_running = !timeline->waiting,
         was_wrong =
             are_apart(timeline, parlor_timeline_state(timeline, snapshot->tick), snapshot->state);
    const void *present = parlor_timeline_state(timeline, timeline->tick);
    g_autofree void *predicted = g_memdup2(present, timeline->protocol->rules->state_bytes);
    parlor_timeline_replay(timeline, snapshot, timeline->tick);
    return was_running && (was_wrong || are_apart(timeline, predicted, present));
}
