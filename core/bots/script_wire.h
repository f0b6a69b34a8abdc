/* What Parlor and its sandbox say to each other over the sandbox's standard input and output. Both
   are of one build on one machine, so structs go as they are. Parlor trusts none of it. */
#ifndef PARLOR_BOTS_SCRIPT_WIRE_H
#define PARLOR_BOTS_SCRIPT_WIRE_H

#include <parlor/realtime.h>
#include <signal.h>

#include "bots/console.h"
#include "match/record.h"

/* Asks a script that is late where it is. The second one does not wait for a Lua instruction. */
#define PARLOR_WHERE_SIGNAL SIGUSR1

enum {
    PARLOR_MOST_SCRIPT_BYTES = 4 << 20, /* of one file */
    PARLOR_MOST_REPLY_BYTES = 128 << 10,
};

typedef enum ParlorParcelKind {
    PARLOR_PARCEL_BRIEFING, /* to it: JSON. It answers with its name */
    PARLOR_PARCEL_QUESTION, /* to it: ParlorScriptCall, the view, and each new event's type and data
                             */
    PARLOR_PARCEL_SOURCE,   /* to it: a file's name, a zero byte, and its text */
    PARLOR_PARCEL_REFUSAL,  /* to it: why there is no such file */
    PARLOR_PARCEL_REQUIRE,  /* from it: a module's name, or none for the bot's own file */
    PARLOR_PARCEL_PRINT,
    PARLOR_PARCEL_ANSWER, /* from it: an action, or ParlorScriptInput */
    PARLOR_PARCEL_FAULT,
    PARLOR_PARCEL_MALFORMED, /* from it, like a fault: its own file does not compile */
    PARLOR_PARCEL_UNFIT,     /* the same: the file returns no bot for this game */
    PARLOR_PARCEL_WHERE,     /* from it: a traceback */
} ParlorParcelKind;

typedef struct ParlorParcel {
    uint32_t kind, bytes; /* that follow */
} ParlorParcel;

typedef struct ParlorScriptCall {
    uint64_t seed;
    double asked_at, seconds; /* by parlor_now, which all processes share */
    int32_t new_events;
    int32_t is_last;
    ParlorResult result;
} ParlorScriptCall;

typedef struct ParlorScriptInput {
    int8_t controls[PARLOR_MAX_CONTROLS];
    ParlorMark marks[PARLOR_MOST_MARKS]; /* only those in use are sent */
} ParlorScriptInput;

#endif
