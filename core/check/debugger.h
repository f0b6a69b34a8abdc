/* Plays a run in this very process, so that a debugger stops where the mistake is made. */
#ifndef PARLOR_CHECK_DEBUGGER_H
#define PARLOR_CHECK_DEBUGGER_H

#include "check/trial.h"

bool parlor_is_debugged(void);

/* It stops at a crash or a forbidden call, inside a hang, or else just before the call to blame. */
_Noreturn void parlor_play_for_debugger(const ParlorSubject *subject, const ParlorTrialRun *run,
                                        const ParlorTrialFinding *finding, int call_ms);

#endif
