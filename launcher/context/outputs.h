/* Files that a command is told to write. */
#ifndef PARLOR_CONTEXT_OUTPUTS_H
#define PARLOR_CONTEXT_OUTPUTS_H

#include "base/error.h"

/* Call it before the work. Fails if the file cannot be written, or if that would replace one of
   another kind, as when its name was forgotten before a bot's. A file is of the right kind if it
   is empty, or if its name has that `ending` or its contents that `start`. NULL passes. */
bool parlor_check_output(const char *path, const char *ending, const char *start,
                         ParlorError *error);

#endif
