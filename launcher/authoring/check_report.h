/* What `parlor check` prints. */
#ifndef PARLOR_AUTHORING_CHECK_REPORT_H
#define PARLOR_AUTHORING_CHECK_REPORT_H

#include "authoring/authoring.h"
#include "check/check.h"

/* As text, or with --json as JSON. */
void parlor_report_check(const ParlorContext *context, const ParlorCheck *check);

#endif
