/* Events say what happened. Scenes animate them, logs tell them and bots remember them. */
#ifndef PARLOR_EVENTS_H
#define PARLOR_EVENTS_H

#include <parlor/fields.h>

enum {
    PARLOR_MARK_ROUND = 1, /* a part of the game begins */
    PARLOR_MARK_GOAL,      /* the first seat that its line names has achieved something */
};

/* A table of these ends with {0}. An event's type is its index there. */
typedef struct ParlorEventType {
    const char *name; /* in scripts and on the wire */
    uint32_t bytes;   /* of its data, a flat struct */
    const ParlorField *fields;
    bool awaits_server; /* in a real-time game online, it is never shown on a prediction */
    uint8_t mark;       /* 0, or how the replay viewer marks it, with its first line of the log */
    uint32_t spare[8];
} ParlorEventType;

typedef struct ParlorEvent {
    int32_t type;
    /* Clocks and bots wait this long where a person watches. Only events that spectators see
       take time, so that a pause gives no secret away. */
    int32_t show_ms;
    const void *data;
} ParlorEvent;

typedef struct ParlorEvents ParlorEvents;
struct ParlorEvents {
    void (*emit)(ParlorEvents *events, const ParlorEvent *event);
};

/* Emits the whole truth; the rules' `hide_event` redacts it for each seat. The data is copied.
   `events` is NULL when nobody is watching. */
static inline void parlor_emit(ParlorEvents *events, int type, const void *data, int show_ms)
{
    if (events)
        events->emit(events, &(ParlorEvent){type, show_ms, data});
}

#endif
