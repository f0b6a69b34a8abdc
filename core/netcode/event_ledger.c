#include "netcode/event_ledger.h"

#include <math.h>
#include <stdlib.h>

static const double SAME_EVENT_SECONDS = 0.25;

/* An event that was shown on a prediction, and that the server has not yet confirmed. */
typedef struct Guess {
    ParlorTickEvent *event;
    bool repeated; /* since the last rewind */
} Guess;

struct ParlorEventLedger {
    ParlorEvents sink;
    const ParlorProtocol *protocol;
    int64_t tick, window;
    GArray *guesses;
    uint32_t received_end;
    int shown_count;
    GQueue received, to_show, shown; /* ParlorTickEvent */
};

static bool are_alike(const ParlorProtocol *protocol, const ParlorTickEvent *first,
                      const ParlorTickEvent *second)
{
    if (first->type != second->type)
        return false;
    const ParlorWire *wire = &protocol->events[first->type];
    for (int i = 0; i < wire->count; i++) {
        double a = parlor_wire_load(&wire->values[i], first->data),
               b = parlor_wire_load(&wire->values[i], second->data);
        if (wire->values[i].field.type == PARLOR_TYPE_INT && a != b && !(isnan(a) && isnan(b)))
            return false;
    }
    return true;
}

/* The index of the nearest guess that it could be, or -1. */
static int find_guess(const ParlorEventLedger *ledger, const ParlorTickEvent *event)
{
    int nearest = -1;
    int64_t least = ledger->window + 1;
    for (guint i = 0; i < ledger->guesses->len; i++) {
        const Guess *guess = &g_array_index(ledger->guesses, Guess, i);
        int64_t apart = llabs(guess->event->tick - event->tick);
        if (!guess->repeated && apart < least && are_alike(ledger->protocol, guess->event, event)) {
            nearest = (int)i;
            least = apart;
        }
    }
    return nearest;
}

static ParlorTickEvent *copy_event(const ParlorEventLedger *ledger, const ParlorTickEvent *event)
{
    return parlor_tick_event_create(ledger->protocol, event->tick, event->type, event->data);
}

static void note_predicted(ParlorEvents *sink, const ParlorEvent *emitted)
{
    ParlorEventLedger *ledger = (ParlorEventLedger *)sink;
    const ParlorProtocol *protocol = ledger->protocol;
    if (protocol->rules->events[emitted->type].awaits_server)
        return;
    g_autofree ParlorTickEvent *event =
        parlor_tick_event_create(protocol, ledger->tick, emitted->type, emitted->data);
    int index = find_guess(ledger, event);
    if (index >= 0) {
        Guess *guess = &g_array_index(ledger->guesses, Guess, index);
        guess->repeated = true;
        guess->event->tick = event->tick;
    } else if (parlor_wire_is_in_range(&protocol->events[event->type], event->data)) {
        Guess guess = {copy_event(ledger, event), true};
        g_array_append_val(ledger->guesses, guess);
        g_queue_push_tail(&ledger->to_show, g_steal_pointer(&event));
    }
}

static void clear_guess(void *guess)
{
    g_free(((Guess *)guess)->event);
}

ParlorEventLedger *parlor_ledger_create(const ParlorProtocol *protocol)
{
    ParlorEventLedger *ledger = g_new(ParlorEventLedger, 1);
    *ledger = (ParlorEventLedger){{note_predicted},
                                  protocol,
                                  .window = lround(SAME_EVENT_SECONDS * protocol->rules->tick_rate),
                                  .guesses = g_array_new(FALSE, FALSE, sizeof(Guess))};
    g_array_set_clear_func(ledger->guesses, clear_guess);
    return ledger;
}

void parlor_ledger_destroy(ParlorEventLedger *ledger)
{
    g_array_unref(ledger->guesses);
    g_queue_clear_full(&ledger->received, g_free);
    g_queue_clear_full(&ledger->to_show, g_free);
    parlor_ledger_release(ledger);
    g_free(ledger);
}

ParlorEvents *parlor_ledger_sink(ParlorEventLedger *ledger, int64_t tick)
{
    ledger->tick = tick;
    return &ledger->sink;
}

void parlor_ledger_receive(ParlorEventLedger *ledger, const ParlorSnapshot *snapshot)
{
    const GPtrArray *events = snapshot->events;
    guint fresh = MIN(snapshot->events_end - ledger->received_end, events->len);
    for (guint i = events->len - fresh; i < events->len; i++)
        g_queue_push_tail(&ledger->received, copy_event(ledger, events->pdata[i]));
    ledger->received_end = snapshot->events_end;
}

void parlor_ledger_rewind(ParlorEventLedger *ledger, int64_t tick)
{
    for (guint i = 0; i < ledger->guesses->len; i++)
        g_array_index(ledger->guesses, Guess, i).repeated = false;
    for (ParlorTickEvent *event; (event = g_queue_pop_head(&ledger->received));) {
        int index = find_guess(ledger, event);
        if (index < 0) {
            g_queue_push_tail(&ledger->to_show, event);
        } else {
            g_array_remove_index(ledger->guesses, (guint)index);
            g_free(event);
        }
    }
    for (guint i = ledger->guesses->len; i-- > 0;)
        if (g_array_index(ledger->guesses, Guess, i).event->tick + ledger->window < tick)
            g_array_remove_index(ledger->guesses, i);
}

void parlor_ledger_fill(ParlorEventLedger *ledger, ParlorBatch *batch)
{
    batch->first_event = ledger->shown_count;
    batch->event_count = (int)ledger->to_show.length;
    batch->events = g_new(ParlorEvent, ledger->to_show.length);
    ledger->shown_count += batch->event_count;
    for (int i = 0; i < batch->event_count; i++) {
        ParlorTickEvent *event = g_queue_pop_head(&ledger->to_show);
        batch->events[i] = (ParlorEvent){event->type, 0, event->data};
        g_queue_push_tail(&ledger->shown, event);
    }
}

void parlor_ledger_release(ParlorEventLedger *ledger)
{
    g_queue_clear_full(&ledger->shown, g_free);
}
