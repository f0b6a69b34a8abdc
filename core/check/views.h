/* What each seat and the spectators get of the real state and its events. */
#ifndef PARLOR_CHECK_VIEWS_H
#define PARLOR_CHECK_VIEWS_H

#include "check/trial.h"

/* Makes the trial's views. */
void parlor_make_views(ParlorTrial *trial);

/* Is it in range, and can the rules answer questions about it? */
void parlor_check_view(ParlorTrial *trial, int viewer, ParlorSeats acting);

/* Who sees which secrets, in the views and in the events? */
void parlor_check_secrets(ParlorTrial *trial, bool is_over);

#endif
