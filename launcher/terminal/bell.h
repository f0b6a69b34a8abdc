/* Lets a terminal wait for other threads and for typing at once. */
#ifndef PARLOR_TERMINAL_BELL_H
#define PARLOR_TERMINAL_BELL_H

#include "base/error.h"
#include "base/worker.h"
#include "terminal/lines.h"

typedef struct ParlorBell {
    int descriptor;
} ParlorBell;

bool parlor_bell_open(ParlorBell *bell, ParlorError *error);
void parlor_bell_close(ParlorBell *bell);
ParlorWaker parlor_bell_waker(ParlorBell *bell);

/* Until it rings or the time is up; or, if `input` is not NULL, until that has read more. */
void parlor_bell_wait(const ParlorBell *bell, double seconds, ParlorLineReader *input);

#endif
