#include "netcode/messages.h"

#include <string.h>

#include "netcode/bits.h"

enum {
    KIND_INPUT = 1,
    KIND_SNAPSHOT = 2,
    FLAG_SKIP = 1,
    FLAG_WAITING = 1,
    FLAG_FINISHED = 2,
    FULL_AXIS = 100,
    LAST_TICK = INT32_MAX
};

ParlorProtocol parlor_protocol_create(const ParlorGame *game, int seats)
{
    const ParlorRealtimeRules *rules = &game->realtime;
    ParlorProtocol protocol = {rules, seats, .state = parlor_wire_create(rules->fields, seats)};
    while (rules->controls[protocol.control_count].name)
        protocol.control_count++;
    while (rules->events && rules->events[protocol.event_type_count].name)
        protocol.event_type_count++;
    protocol.events = g_new(ParlorWire, (size_t)protocol.event_type_count);
    for (int type = 0; type < protocol.event_type_count; type++)
        protocol.events[type] = parlor_wire_create(rules->events[type].fields, seats);
    return protocol;
}

void parlor_protocol_clear(ParlorProtocol *protocol)
{
    for (int type = 0; type < protocol->event_type_count; type++)
        parlor_wire_clear(&protocol->events[type]);
    g_free(protocol->events);
    parlor_wire_clear(&protocol->state);
}

static void write_controls(const ParlorProtocol *protocol, ParlorBitWriter *writer,
                           ParlorControls controls, ParlorControls before)
{
    for (int i = 0; i < protocol->control_count; i++) {
        bool is_button = protocol->rules->controls[i].is_button,
             changed = controls.of[i] != before.of[i];
        parlor_bits_write(writer, is_button ? controls.of[i] != 0 : changed, 1);
        if (!is_button && changed)
            parlor_bits_write(writer, (uint8_t)controls.of[i], 8);
    }
}

static ParlorControls read_controls(const ParlorProtocol *protocol, ParlorBitReader *reader,
                                    ParlorControls controls)
{
    for (int i = 0; i < protocol->control_count; i++) {
        uint32_t bit = parlor_bits_read(reader, 1);
        if (protocol->rules->controls[i].is_button) {
            controls.of[i] = (int8_t)bit;
        } else if (bit) {
            int8_t axis = (int8_t)parlor_bits_read(reader, 8);
            controls.of[i] = (int8_t)CLAMP(axis, -FULL_AXIS, FULL_AXIS);
        }
    }
    return controls;
}

GBytes *parlor_input_message_write(const ParlorProtocol *protocol,
                                   const ParlorInputMessage *message)
{
    ParlorBitWriter writer = {0};
    parlor_bits_write(&writer, KIND_INPUT, 8);
    parlor_bits_write(&writer, message->asks_to_skip ? FLAG_SKIP : 0, 8);
    parlor_bits_write(&writer, message->number, 32);
    parlor_bits_write(&writer, message->snapshot, 32);
    parlor_bits_write(&writer, message->first_tick, 32);
    parlor_bits_write(&writer, (uint32_t)message->tick_count, 8);
    for (int i = 0; i < message->tick_count; i++)
        write_controls(protocol, &writer, message->ticks[i],
                       i ? message->ticks[i - 1] : (ParlorControls){0});
    return parlor_bits_finish(&writer);
}

bool parlor_input_message_read(const ParlorProtocol *protocol, const void *bytes, size_t length,
                               ParlorInputMessage *message)
{
    ParlorBitReader reader = {bytes, length};
    uint32_t kind = parlor_bits_read(&reader, 8), flags = parlor_bits_read(&reader, 8);
    message->asks_to_skip = flags & FLAG_SKIP;
    message->number = parlor_bits_read(&reader, 32);
    message->snapshot = parlor_bits_read(&reader, 32);
    message->first_tick = parlor_bits_read(&reader, 32);
    message->tick_count = (int)parlor_bits_read(&reader, 8);
    for (int i = 0; i < message->tick_count && !reader.overrun; i++)
        message->ticks[i] =
            read_controls(protocol, &reader, i ? message->ticks[i - 1] : (ParlorControls){0});
    return kind == KIND_INPUT && flags <= FLAG_SKIP && message->number > 0 &&
           message->first_tick <= LAST_TICK && parlor_bits_are_spent(&reader);
}

ParlorTickEvent *parlor_tick_event_create(const ParlorProtocol *protocol, int64_t tick, int type,
                                          const void *data)
{
    size_t bytes = protocol->rules->events[type].bytes;
    ParlorTickEvent *event = g_malloc0(sizeof *event + bytes);
    event->tick = tick;
    event->type = type;
    if (data)
        memcpy(event->data, data, bytes);
    return event;
}

ParlorBaselines parlor_baselines_create(const ParlorProtocol *protocol, int viewer)
{
    /* The code to spare gives a state with no values an address. */
    size_t codes = (size_t)protocol->state.count * PARLOR_BASELINES + 1;
    return (ParlorBaselines){viewer, .codes = g_new(uint32_t, codes)};
}

void parlor_baselines_clear(ParlorBaselines *baselines)
{
    g_clear_pointer(&baselines->codes, g_free);
}

static uint32_t *slot_of(const ParlorProtocol *protocol, const ParlorBaselines *baselines,
                         uint32_t number)
{
    return baselines->codes + (size_t)protocol->state.count * (number % PARLOR_BASELINES);
}

/* NULL if it has none, or one that is not kept. */
static const uint32_t *baseline_of(const ParlorProtocol *protocol, const ParlorBaselines *baselines,
                                   const ParlorSnapshot *snapshot)
{
    uint32_t number = snapshot->baseline;
    bool kept = number > 0 && snapshot->number - number < PARLOR_BASELINES &&
                baselines->numbers[number % PARLOR_BASELINES] == number;
    return kept ? slot_of(protocol, baselines, number) : NULL;
}

static void write_codes(ParlorBitWriter *writer, const uint32_t *codes, const uint32_t *known,
                        int count)
{
    for (int i = 0; i < count; i++)
        parlor_bits_write_change(writer, codes[i], known ? known[i] : 0);
}

/* Free with g_free. */
static uint32_t *read_codes(ParlorBitReader *reader, const uint32_t *known, int count)
{
    uint32_t *codes = g_new(uint32_t, (size_t)count + 1);
    for (int i = 0; i < count; i++)
        codes[i] = parlor_bits_read_change(reader, known ? known[i] : 0);
    return codes;
}

static void write_events(const ParlorProtocol *protocol, ParlorBitWriter *writer, int viewer,
                         const ParlorSnapshot *snapshot, int count)
{
    parlor_bits_write_change(writer, snapshot->events_end, 0);
    parlor_bits_write_change(writer, (uint32_t)count, 0);
    for (guint i = snapshot->events->len - (guint)count; i < snapshot->events->len; i++) {
        const ParlorTickEvent *event = snapshot->events->pdata[i];
        const ParlorWire *wire = &protocol->events[event->type];
        g_autofree uint32_t *codes = g_new(uint32_t, (size_t)wire->count);
        parlor_wire_encode(wire, event->data, viewer, codes);
        parlor_bits_write_change(writer, (uint32_t)event->tick, snapshot->tick);
        parlor_bits_write_change(writer, (uint32_t)event->type, 0);
        write_codes(writer, codes, NULL, wire->count);
    }
}

static bool read_events(const ParlorProtocol *protocol, ParlorBitReader *reader, int viewer,
                        ParlorSnapshot *snapshot)
{
    snapshot->events_end = parlor_bits_read_change(reader, 0);
    uint32_t count = parlor_bits_read_change(reader, 0);
    if (count > MIN(snapshot->events_end, PARLOR_MOST_EVENTS_A_SNAPSHOT))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t tick = parlor_bits_read_change(reader, snapshot->tick),
                 type = parlor_bits_read_change(reader, 0);
        if (tick > snapshot->tick || type >= (uint32_t)protocol->event_type_count)
            return false;
        ParlorTickEvent *event = parlor_tick_event_create(protocol, tick, (int)type, NULL);
        g_ptr_array_add(snapshot->events, event);
        g_autofree uint32_t *codes = read_codes(reader, NULL, protocol->events[type].count);
        if (!parlor_wire_decode(&protocol->events[type], codes, viewer, event->data))
            return false;
    }
    return true;
}

GBytes *parlor_snapshot_write(const ParlorProtocol *protocol, ParlorBaselines *baselines,
                              const ParlorSnapshot *snapshot, int event_count)
{
    const uint32_t *known = baseline_of(protocol, baselines, snapshot);
    uint32_t *codes = slot_of(protocol, baselines, snapshot->number);
    parlor_wire_encode(&protocol->state, snapshot->state, baselines->viewer, codes);
    baselines->numbers[snapshot->number % PARLOR_BASELINES] = snapshot->number;

    ParlorBitWriter writer = {0};
    parlor_bits_write(&writer, KIND_SNAPSHOT, 8);
    parlor_bits_write(
        &writer, (snapshot->waiting ? FLAG_WAITING : 0) | (snapshot->finished ? FLAG_FINISHED : 0),
        8);
    parlor_bits_write(&writer, snapshot->number, 32);
    parlor_bits_write(&writer, snapshot->tick, 32);
    parlor_bits_write(&writer, known ? snapshot->number - snapshot->baseline : 0, 8);
    parlor_bits_write(&writer, snapshot->receipt.message, 32);
    parlor_bits_write_change(&writer, snapshot->receipt.arrival, snapshot->tick);
    parlor_bits_write_change(&writer, snapshot->receipt.input_tick, snapshot->tick);
    if (snapshot->finished)
        parlor_bits_write(&writer, snapshot->winners, protocol->seats);
    for (int seat = 0; seat < protocol->seats; seat++)
        write_controls(protocol, &writer, snapshot->controls[seat], (ParlorControls){0});
    write_codes(&writer, codes, known, protocol->state.count);
    write_events(protocol, &writer, baselines->viewer, snapshot, event_count);
    return parlor_bits_finish(&writer);
}

static bool read_head(const ParlorProtocol *protocol, ParlorBitReader *reader,
                      ParlorSnapshot *snapshot)
{
    uint32_t kind = parlor_bits_read(reader, 8), flags = parlor_bits_read(reader, 8);
    snapshot->waiting = flags & FLAG_WAITING;
    snapshot->finished = flags & FLAG_FINISHED;
    snapshot->number = parlor_bits_read(reader, 32);
    snapshot->tick = parlor_bits_read(reader, 32);
    uint32_t age = parlor_bits_read(reader, 8);
    snapshot->baseline = age ? snapshot->number - age : 0;
    snapshot->receipt.message = parlor_bits_read(reader, 32);
    snapshot->receipt.arrival = parlor_bits_read_change(reader, snapshot->tick);
    snapshot->receipt.input_tick = parlor_bits_read_change(reader, snapshot->tick);
    snapshot->winners = snapshot->finished ? parlor_bits_read(reader, protocol->seats) : 0;
    for (int seat = 0; seat < protocol->seats; seat++)
        snapshot->controls[seat] = read_controls(protocol, reader, (ParlorControls){0});
    return kind == KIND_SNAPSHOT && flags <= (FLAG_WAITING | FLAG_FINISHED) &&
           age < snapshot->number && snapshot->tick <= LAST_TICK && !reader->overrun;
}

bool parlor_snapshot_read_head(const ParlorProtocol *protocol, const void *bytes, size_t length,
                               ParlorSnapshot *snapshot)
{
    return read_head(protocol, &(ParlorBitReader){bytes, length}, snapshot);
}

ParlorReading parlor_snapshot_read(const ParlorProtocol *protocol, ParlorBaselines *baselines,
                                   const ParlorSnapshot *newest, const void *bytes, size_t length,
                                   ParlorSnapshot *snapshot)
{
    ParlorBitReader reader = {bytes, length};
    if (!read_head(protocol, &reader, snapshot))
        return PARLOR_READING_REFUSED;
    if (snapshot->number <= newest->number)
        return PARLOR_READING_STALE;
    const uint32_t *known = baseline_of(protocol, baselines, snapshot);
    g_autofree uint32_t *codes = read_codes(&reader, known, protocol->state.count);
    if ((snapshot->baseline && !known) || snapshot->tick < newest->tick ||
        !parlor_wire_decode(&protocol->state, codes, baselines->viewer, snapshot->state) ||
        !read_events(protocol, &reader, baselines->viewer, snapshot) ||
        snapshot->events_end < newest->events_end || !parlor_bits_are_spent(&reader))
        return PARLOR_READING_REFUSED;
    memcpy(slot_of(protocol, baselines, snapshot->number), codes,
           (size_t)protocol->state.count * sizeof *codes);
    baselines->numbers[snapshot->number % PARLOR_BASELINES] = snapshot->number;
    return PARLOR_READING_NEW;
}
