/* An outside bot in a seat. Its process starts with the first question, on the thread that asks. */
#ifndef PARLOR_BOTS_OUTSIDER_H
#define PARLOR_BOTS_OUTSIDER_H

#include "bots/tether.h"
#include "match/match.h"

typedef struct ParlorOutsider ParlorOutsider;

/* NULL for a registered bot. The setup's files and `cancelled`, which may be NULL, must outlive it.
   The limits' `stop` takes that one's place. */
ParlorOutsider *parlor_outsider_create(const ParlorBotType *type, const ParlorPlay *play, int seat,
                                       ParlorBotLimits limits, const atomic_bool *cancelled);
void parlor_outsider_destroy(ParlorOutsider *outsider);

/* Returns its fault, or NULL. After one it gives that again, until it is reloaded. If the wait is
   cancelled, the reply is left as it was. */
const char *parlor_outsider_ask(ParlorOutsider *outsider, ParlorQuestion question,
                                ParlorChance *chance, ParlorTetherReply *reply);

/* Tells it how the match ended. What it does then is no fault, and only goes to its log. */
void parlor_outsider_finish(ParlorOutsider *outsider, ParlorQuestion question);

/* If a Lua bot's files have been saved, starts the new one. If that fails, the old one stays, and
   the console says why. True if there is a new bot. */
bool parlor_outsider_reload(ParlorOutsider *outsider);

#endif
