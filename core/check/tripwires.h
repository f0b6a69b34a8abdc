/* Catches impure rules in the act. While the wires are set, the plugin's variables are read-only,
   and its calls of the clock, rand and the like lead to a trap. They last as long as the process.
 */
#ifndef PARLOR_CHECK_TRIPWIRES_H
#define PARLOR_CHECK_TRIPWIRES_H

#include "check/trial.h"

/* With `catches_faults` a bad access becomes a finding; otherwise it is left to a debugger. */
void parlor_tripwires_lay(ParlorTrial *trial, const ParlorElf *elf, bool catches_faults);

/* Bots may do what rules may not. */
void parlor_tripwires_set(bool on);

/* Where the plugin's file is loaded. */
uintptr_t parlor_load_address(const ParlorGame *game);

/* Zeroed room for a state. To go past its end is a crash. */
uint8_t *parlor_fenced_alloc(size_t bytes);

#endif
