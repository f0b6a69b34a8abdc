/* The built-in players. */
#ifndef SJ_BOTS_H
#define SJ_BOTS_H

#include <parlor/bot.h>

#include "bots/weights.h"

ParlorAction sj_easy_think(void *bot, const ParlorTurn *turn);
ParlorAction sj_medium_think(void *bot, const ParlorTurn *turn);

void *sj_hard_create(const ParlorBotSetup *setup);
void sj_hard_destroy(void *bot);
ParlorAction sj_hard_think(void *bot, const ParlorTurn *turn);

/* These two bots' choices among the legal actions of the seat to act. They read only what that seat
   may know, so they serve as playout policies on a whole state too. */
ParlorAction sj_easy_action(const SjState *view, const ParlorAction *legal, int count);
ParlorAction sj_medium_action(const SjState *view, const SjWeights *weights,
                              const ParlorAction *legal, int count);

#endif
