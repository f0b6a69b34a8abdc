/* How `hard` plays without searching, in its rollouts and in training. */
#ifndef SJ_HUNCH_H
#define SJ_HUNCH_H

#include <parlor/chance.h>

#include "bots/dealer.h"
#include "bots/judge.h"

/* A legal action of the seat to act. It reads only what that seat may know. */
ParlorAction sj_hunch(SjBelief belief, const SjState *view);

/* What `medium` would do. */
ParlorAction sj_routine_action(const SjState *view);

/* Plays the hunch; if that is to pay or discard, then all that is owed. A routine seat plays
   `medium`'s action instead. */
void sj_follow_hunch(SjBelief belief, SjState *state, ParlorChance *chance);

/* Plays the action on a copy of a whole state, and then hunches until that many picks have come up.
   Returns the prospect there of the seat that acted. `dealer` is NULL unless one has taken
   over from the state. */
float sj_roll_out(SjBelief belief, const SjState *state, const SjDealer *dealer,
                  ParlorAction action, int picks, ParlorChance chance);

#endif
