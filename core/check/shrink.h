/* Looks for the shortest run that shows a mistake. */
#ifndef PARLOR_CHECK_SHRINK_H
#define PARLOR_CHECK_SHRINK_H

#include "check/child.h"
#include "check/survey.h"

typedef struct ParlorShrinking {
    const ParlorSubject *subject;
    const ParlorSurvey *survey;
    ParlorChildJob job; /* its limits */
    ParlorTrialFinding finding;
    ParlorTrialRun *run; /* shows the finding, and is replaced by better ones */
    bool is_shortest;    /* set if every shorter run from its deal was tried */
} ParlorShrinking;

bool parlor_shrink(ParlorShrinking *shrinking, ParlorError *error);

#endif
