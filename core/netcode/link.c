#include "netcode/link.h"

enum {
    /* Enough for a stall of 500 ms on a round trip of 250. Past it, one is sent a second. */
    MOST_UNACKNOWLEDGED = 24,
    LEAST_INPUTS_AHEAD = 16
};

typedef struct Input {
    uint32_t tick;
    ParlorControls controls;
} Input;

typedef struct Sent {
    uint32_t number, tick, events_end;
} Sent;

struct ParlorLink {
    const ParlorProtocol *protocol;
    ParlorBaselines baselines;

    Input *ahead; /* a ring, by tick */
    uint32_t ahead_count;
    Input held;
    ParlorReceipt receipt;
    uint32_t driven_at; /* the tick at which a new input last came */
    bool asks_to_skip;

    Sent sent[PARLOR_BASELINES], last_sent, acknowledged;
    bool has_the_end;
};

ParlorLink *parlor_link_create(const ParlorProtocol *protocol, int seat,
                               const ParlorSnapshot *present)
{
    ParlorLink *link = g_new0(ParlorLink, 1);
    link->protocol = protocol;
    link->baselines = parlor_baselines_create(protocol, seat);
    link->ahead_count = (uint32_t)MAX(protocol->rules->tick_rate, LEAST_INPUTS_AHEAD);
    link->ahead = g_new0(Input, link->ahead_count);
    link->acknowledged.events_end = present->events_end;
    return link;
}

void parlor_link_destroy(ParlorLink *link)
{
    parlor_baselines_clear(&link->baselines);
    g_free(link->ahead);
    g_free(link);
}

int parlor_link_seat(const ParlorLink *link)
{
    return link->baselines.viewer;
}

static void keep_input(ParlorLink *link, Input input, uint32_t tick)
{
    if (input.tick > tick + link->ahead_count)
        return;
    /* One that comes too late for its own tick still says what the player holds now. */
    if (input.tick > tick)
        link->ahead[input.tick % link->ahead_count] = input;
    else if (input.tick > link->held.tick)
        link->held = input;
    if (input.tick > link->receipt.input_tick) {
        link->receipt.input_tick = input.tick;
        link->driven_at = tick;
    }
}

bool parlor_link_receive(ParlorLink *link, const void *bytes, size_t length, uint32_t tick)
{
    ParlorInputMessage message;
    if (!parlor_input_message_read(link->protocol, bytes, length, &message) ||
        message.snapshot > link->last_sent.number)
        return false;
    for (int i = 0; i < message.tick_count; i++)
        keep_input(link, (Input){message.first_tick + (uint32_t)i, message.ticks[i]}, tick);
    if (message.number <= link->receipt.message)
        return true;
    if (link->receipt.message == 0)
        link->driven_at = tick;
    link->receipt.message = message.number;
    link->receipt.arrival = tick + 1;
    link->asks_to_skip = message.asks_to_skip;
    const Sent *sent = &link->sent[message.snapshot % PARLOR_BASELINES];
    if (sent->number == message.snapshot && sent->number > link->acknowledged.number)
        link->acknowledged = *sent;
    /* No later snapshot would make up for the loss of the last. */
    link->has_the_end &= message.snapshot == link->last_sent.number;
    return true;
}

bool parlor_link_is_driving(const ParlorLink *link, uint32_t tick)
{
    return link->receipt.message > 0 &&
           tick - link->driven_at <= (uint32_t)link->protocol->rules->tick_rate;
}

ParlorControls parlor_link_take_controls(ParlorLink *link, uint32_t tick)
{
    if (link->ahead[tick % link->ahead_count].tick == tick)
        link->held = link->ahead[tick % link->ahead_count];
    return link->held.controls;
}

bool parlor_link_asks_to_skip(const ParlorLink *link, uint32_t since)
{
    return link->asks_to_skip && link->acknowledged.tick >= since;
}

static bool is_due(const ParlorLink *link, const ParlorSnapshot *latest)
{
    if (latest->finished || link->last_sent.number == 0)
        return !link->has_the_end;
    bool lags = link->last_sent.number - link->acknowledged.number >= MOST_UNACKNOWLEDGED;
    return latest->tick - link->last_sent.tick >=
           (lags ? (uint32_t)link->protocol->rules->tick_rate : 1);
}

GBytes *parlor_link_take_message(ParlorLink *link, const ParlorSnapshot *latest)
{
    if (!is_due(link, latest))
        return NULL;
    ParlorSnapshot snapshot = *latest;
    snapshot.number = link->last_sent.number + 1;
    snapshot.baseline = link->acknowledged.number;
    snapshot.receipt = link->receipt;
    link->last_sent = (Sent){snapshot.number, snapshot.tick, snapshot.events_end};
    link->sent[snapshot.number % PARLOR_BASELINES] = link->last_sent;
    link->has_the_end = snapshot.finished;
    uint32_t unseen = snapshot.events_end - link->acknowledged.events_end;
    return parlor_snapshot_write(link->protocol, &link->baselines, &snapshot,
                                 (int)MIN(unseen, snapshot.events->len));
}
