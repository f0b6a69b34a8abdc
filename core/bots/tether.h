/* One process of an outside bot. A fault ends it. */
#ifndef PARLOR_BOTS_TETHER_H
#define PARLOR_BOTS_TETHER_H

#include "bots/child.h"
#include "bots/limits.h"
#include "match/record.h"
#include "plugin/controls.h"

enum {
    PARLOR_START_SECONDS = 2,
    PARLOR_MOST_OUTPUT_BYTES = 64 << 10, /* printed in one call */
};

/* What a bot is told once. */
typedef struct ParlorBriefing {
    const char *source, *name;
    const ParlorGame *game;
    ParlorSetup setup;
    int seat; /* PARLOR_SPECTATOR only to learn what a Lua file is */
    uint64_t seed;
    ParlorBotLimits limits;
    const atomic_bool *cancelled; /* may be NULL */
} ParlorBriefing;

/* A decision, a tick, or the end. */
typedef struct ParlorQuestion {
    const void *view;
    const ParlorEvent *history; /* it only ever grows */
    int history_count;
    uint64_t seed;
    ParlorTime time;
    const ParlorResult *result; /* at the end */
} ParlorQuestion;

typedef struct ParlorTetherReply {
    ParlorAction action; /* not yet checked */
    ParlorSeatInput input;
    double seconds;
} ParlorTetherReply;

typedef struct ParlorTether ParlorTether;
struct ParlorTether {
    /* Both are false after a fault or a cancelled wait. */
    bool (*start)(ParlorTether *tether);
    bool (*ask)(ParlorTether *tether, const ParlorQuestion *question, ParlorTetherReply *reply);

    const ParlorBriefing *briefing;
    ParlorChild child;
    char *fault;
    int events_sent;
    size_t printed;   /* bytes, in this call */
    GString *unended; /* the line that is being printed */
    GQueue last_lines;

    GString *history; /* of a program: the events so far, as JSON */
    bool has_answered;

    json_t *files;         /* of a script: the path of each that it asked for, and its stamp then */
    char *title;           /* what it calls itself, or NULL */
    bool malformed, unfit; /* its fault is that it does not compile, or is no bot for this game */
};

/* The briefing must outlive it. */
ParlorTether *parlor_script_tether(const ParlorBriefing *briefing);
ParlorTether *parlor_program_tether(const ParlorBriefing *briefing);
void parlor_tether_destroy(ParlorTether *tether);

/* For the two kinds. */

ParlorTether *parlor_tether_create(const ParlorBriefing *briefing);

/* Ends the process, and returns false. */
bool parlor_tether_fail(ParlorTether *tether, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Adds to its log. False if that is too much. */
bool parlor_tether_print(ParlorTether *tether, const void *bytes, size_t length);

/* Waits for more in the child's inbox or log. Being late is left to the caller; on any other news
   but PARLOR_CHILD_SPOKE the tether has ended. */
ParlorChildNews parlor_tether_wait(ParlorTether *tether, ParlorDeadline *deadline);

#endif
