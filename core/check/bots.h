/* Asks the deal's bot in each seat of the real game, as the host would. */
#ifndef PARLOR_CHECK_BOTS_H
#define PARLOR_CHECK_BOTS_H

#include "check/actions.h"

void parlor_bots_open(ParlorTrial *trial);
void parlor_bots_close(ParlorTrial *trial);

/* Have they had all the time that one bot is given? */
bool parlor_bots_are_spent(const ParlorTrial *trial);

/* Adds the real world's events to their histories. */
void parlor_bots_witness(ParlorTrial *trial);

/* The index of its answer. */
int parlor_bots_think(ParlorTrial *trial, int seat, const ParlorTrialChoices *choices);

/* Fills in the controls of every seat. */
void parlor_bots_drive(ParlorTrial *trial, ParlorStride *stride);

#endif
