/* Who must act and what they may do, and the texts of those actions. */
#ifndef PARLOR_CHECK_ACTIONS_H
#define PARLOR_CHECK_ACTIONS_H

#include "check/trial.h"

typedef struct ParlorTrialChoices {
    int count;
    ParlorAction of[2 * PARLOR_MAX_ACTIONS]; /* so that a list that is too long can be told */
} ParlorTrialChoices;

/* These two ask the real state, and find a stall. */
ParlorSeats parlor_real_to_act(ParlorTrial *trial);
void parlor_real_choices(ParlorTrial *trial, int seat, ParlorTrialChoices *choices);

/* It is checked the first time, and lasts. */
const char *parlor_action_text(ParlorTrial *trial, ParlorAction action);

/* For each seat that must act: do the texts tell its actions apart, and does its view know them? */
void parlor_check_choices(ParlorTrial *trial, ParlorSeats acting);

#endif
