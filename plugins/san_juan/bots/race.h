/* Chooses an action by rollouts. All that are still in the race are tried on the same samples of
   the hidden cards, and one drops out when it is clearly no better than the leader. */
#ifndef SJ_RACE_H
#define SJ_RACE_H

#include <parlor/bot.h>

#include "bots/reading.h"

/* An effort counts rollouts; the action does not depend on the threads. */
ParlorAction sj_race(const SjJudge *judge, SjOpinion opinion, const ParlorTurn *turn);

#endif
