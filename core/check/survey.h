/* Plays many games, with all the seat counts and options, until one shows a mistake. */
#ifndef PARLOR_CHECK_SURVEY_H
#define PARLOR_CHECK_SURVEY_H

#include "check/trial.h"

typedef struct ParlorSurvey {
    ParlorSetup setup;      /* the defaults, and what the user chose */
    bool seats_are_fixed;   /* by the user */
    uint32_t fixed_options; /* a bit for each */
    uint64_t seed;
    int games; /* at random; 0 for as many as a few seconds allow */
} ParlorSurvey;

void parlor_survey(ParlorTrial *trial, const ParlorSurvey *survey);

#endif
