/* The two binary messages of a real-time match. docs/netcode.md gives their layout. */
#ifndef PARLOR_NETCODE_MESSAGES_H
#define PARLOR_NETCODE_MESSAGES_H

#include "netcode/wire.h"
#include "plugin/controls.h"

enum {
    PARLOR_MOST_TICKS_A_MESSAGE = 255,
    PARLOR_MOST_EVENTS_A_SNAPSHOT = 255,
    PARLOR_BASELINES = 32
};

/* What both ends work out from the game and its set-up. */
typedef struct ParlorProtocol {
    const ParlorRealtimeRules *rules;
    int seats, control_count, event_type_count;
    ParlorWire state, *events;
} ParlorProtocol;

ParlorProtocol parlor_protocol_create(const ParlorGame *game, int seats);
void parlor_protocol_clear(ParlorProtocol *protocol);

/* One seat's input for one tick, as `parlor_input_pack` writes it. */
typedef struct ParlorControls {
    int8_t of[PARLOR_MAX_CONTROLS];
} ParlorControls;

typedef struct ParlorInputMessage {
    uint32_t number;   /* from 1 */
    uint32_t snapshot; /* the newest that has arrived, or 0 */
    bool asks_to_skip;
    uint32_t first_tick;
    int tick_count;
    ParlorControls ticks[PARLOR_MOST_TICKS_A_MESSAGE];
} ParlorInputMessage;

GBytes *parlor_input_message_write(const ParlorProtocol *protocol,
                                   const ParlorInputMessage *message);

/* Axes are clamped. */
bool parlor_input_message_read(const ParlorProtocol *protocol, const void *bytes, size_t length,
                               ParlorInputMessage *message);

/* An event with its tick and its data, in one block. Free with g_free. */
typedef struct ParlorTickEvent {
    int64_t tick;
    int type;
    alignas(max_align_t) uint8_t data[];
} ParlorTickEvent;

/* With no `data` it is zeroed. */
ParlorTickEvent *parlor_tick_event_create(const ParlorProtocol *protocol, int64_t tick, int type,
                                          const void *data);

/* What the server has had from one client. */
typedef struct ParlorReceipt {
    uint32_t message;    /* the newest, or 0 */
    uint32_t arrival;    /* the first tick that it was in time for */
    uint32_t input_tick; /* of the newest input */
} ParlorReceipt;

typedef struct ParlorSnapshot {
    uint32_t number;   /* from 1, on each link */
    uint32_t baseline; /* the one that its state is a change from, or 0 */
    uint32_t tick;
    bool waiting; /* for people to arrive: ticks pass, and the state stands still */
    bool finished;
    ParlorSeats winners;
    ParlorReceipt receipt;
    ParlorControls controls[PARLOR_MAX_SEATS]; /* in that tick */
    void *state;
    uint32_t events_end; /* how many events the match has had */
    GPtrArray *events;   /* ParlorTickEvent: the last of those */
} ParlorSnapshot;

/* The codes of a link's last snapshots, which both of its ends keep. */
typedef struct ParlorBaselines {
    int viewer;
    uint32_t numbers[PARLOR_BASELINES];
    uint32_t *codes;
} ParlorBaselines;

ParlorBaselines parlor_baselines_create(const ParlorProtocol *protocol, int viewer);
void parlor_baselines_clear(ParlorBaselines *baselines);

/* Sends the last `event_count` of its events, and keeps it as a baseline. A baseline that is too
   old is not used. */
GBytes *parlor_snapshot_write(const ParlorProtocol *protocol, ParlorBaselines *baselines,
                              const ParlorSnapshot *snapshot, int event_count);

/* All that comes before the state. It needs no baseline. */
bool parlor_snapshot_read_head(const ParlorProtocol *protocol, const void *bytes, size_t length,
                               ParlorSnapshot *snapshot);

typedef enum ParlorReading {
    PARLOR_READING_REFUSED,
    PARLOR_READING_STALE, /* a repeat, or overtaken */
    PARLOR_READING_NEW,
} ParlorReading;

/* `snapshot` comes with a state to write over and an empty array of events. A new one, which must
   not go back from `newest`, is kept as a baseline. */
ParlorReading parlor_snapshot_read(const ParlorProtocol *protocol, ParlorBaselines *baselines,
                                   const ParlorSnapshot *newest, const void *bytes, size_t length,
                                   ParlorSnapshot *snapshot);

#endif
