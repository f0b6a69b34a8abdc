/* Finds leaks by playing the move in other worlds, which looked the same to a viewer before it:
   a value in sight that always equals a secret gives that secret away. */
#ifndef PARLOR_CHECK_TELLTALES_H
#define PARLOR_CHECK_TELLTALES_H

#include "check/trial.h"

void parlor_check_telltales(ParlorTrial *trial, int viewer);

#endif
