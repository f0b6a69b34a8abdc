/* Where the process that runs a plugin writes what it is doing, so that it outlives a crash. */
#ifndef PARLOR_CHECK_BOARD_H
#define PARLOR_CHECK_BOARD_H

#include <stdatomic.h>

#include "check/mistakes.h"
#include "check/run.h"

enum {
    PARLOR_MOST_NOTES = 8,
    PARLOR_FINDING_TEXT = 640
};

/* One call of one of the plugin's functions. A forked process has the same addresses. */
typedef struct ParlorCulprit {
    const char *function;
    uintptr_t address;
    uint64_t serial; /* among the calls of its process */
    bool is_bots;
} ParlorCulprit;

typedef struct ParlorTrialFinding {
    ParlorMistake kind;
    const char *rule; /* the same for two findings of one mistake; NULL while there is none */
    ParlorCulprit culprit;
    uintptr_t variable; /* the address of a global that was written */
    bool stops_debugger;
    char text[PARLOR_FINDING_TEXT];
} ParlorTrialFinding;

typedef struct ParlorTrialBoard {
    atomic_uint pulse; /* goes up with each call */
    ParlorCulprit call;
    ParlorTrialFinding finding;
    bool finished;

    ParlorTrialRun *run;
    int skipped; /* the number of a script's first move that could not be played, or 0 */
    int64_t games, moves;

    int note_count;
    char notes[PARLOR_MOST_NOTES][PARLOR_FINDING_TEXT];
} ParlorTrialBoard;

/* Zeroed memory that child processes share. */
void *parlor_shared_alloc(size_t bytes);
void parlor_shared_free(void *memory, size_t bytes);

ParlorTrialBoard *parlor_board_create(void);
void parlor_board_destroy(ParlorTrialBoard *board);

/* Something that may be a mistake, and may be the rules. */
void parlor_board_note(ParlorTrialBoard *board, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
