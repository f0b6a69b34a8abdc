/* What the kernel still lets the sandbox do, should a script ever break out of Lua. */
#ifndef PARLOR_SCRIPT_CONFINEMENT_H
#define PARLOR_SCRIPT_CONFINEMENT_H

#include "base/error.h"

/* From now on the process can compute, read a clock and use its pipes. It cannot be undone. */
bool parlor_confine(ParlorError *error);

#endif
