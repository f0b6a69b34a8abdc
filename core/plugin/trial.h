/* Tries a plugin's code in a copy of this process, where a crash or an endless loop does no harm.
 */
#ifndef PARLOR_PLUGIN_TRIAL_H
#define PARLOR_PLUGIN_TRIAL_H

#include "base/error.h"

/* Waits for it. Nothing that `run` changes is kept, and it has no other thread. The limit is in
   seconds of CPU time, so a busy machine does not fail it. `when` ends the error's sentence. */
bool parlor_survives(void (*run)(const void *context), const void *context, int seconds,
                     const char *when, ParlorError *error);

#endif
