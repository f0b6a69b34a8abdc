/* Runs a job in a child process, and makes a finding of a crash or a hang. */
#ifndef PARLOR_CHECK_CHILD_H
#define PARLOR_CHECK_CHILD_H

#include "check/board.h"

typedef struct ParlorChildJob {
    ParlorTrialBoard *board;
    void (*work)(void *context);
    void *context;
    int call_ms; /* of CPU time or sleep, so that a busy machine makes no hang; a bot gets more */
    GString *output; /* if set, it gets the end of what the child wrote */

    /* Called now and then. False ends the child, with no finding. May be NULL. */
    bool (*goes_on)(const ParlorTrialBoard *board);
} ParlorChildJob;

/* False only if there could be no child. The outcome is on the board. */
bool parlor_run_in_child(const ParlorChildJob *job, ParlorError *error);

#endif
