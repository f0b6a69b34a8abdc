/* What `parlor check` prints. */
#ifndef PARLOR_COMMANDS_CHECK_REPORT_H
#define PARLOR_COMMANDS_CHECK_REPORT_H

#include "check/check.h"
#include "commands/commands.h"

/* As text, or with --json as JSON. */
void parlor_report_check(const ParlorContext *context, const ParlorCheck *check);

#endif
