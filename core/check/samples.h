/* Does `sample` agree with its view, and can it come to the truth? */
#ifndef PARLOR_CHECK_SAMPLES_H
#define PARLOR_CHECK_SAMPLES_H

#include "check/trial.h"

/* Would the host ever ask for a sample of this viewer's view of the state? */
bool parlor_is_sampled(ParlorTrial *trial, const uint8_t *state, int viewer);

void parlor_check_samples(ParlorTrial *trial, int viewer);

#endif
