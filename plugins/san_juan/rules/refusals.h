/* Why the seat to act cannot do something, in a player's words. A message with no id means that
   nothing speaks against it. Each needs only that seat's view. */
#ifndef SJ_REFUSALS_H
#define SJ_REFUSALS_H

#include <parlor/message.h>

#include "rules/state.h"

ParlorMessage sj_why_not_role(const SjState *view, int role);

/* `over` is the number of the building to cover, or 0. */
ParlorMessage sj_why_not_build(const SjState *view, int card, int over, bool waived);

ParlorMessage sj_why_not_produce(const SjState *view, int number);
ParlorMessage sj_why_not_sell(const SjState *view, int number);

/* Any action, whatever the step. */
ParlorMessage sj_why_not(const SjState *view, ParlorAction action);

/* What the seat to act is asked to do. */
ParlorMessage sj_prompt(const SjState *view);

#endif
