/* Temporal-difference learning from games that the judge's hunches play against each other and
 * against `medium`. */
#ifndef SJ_SELF_PLAY_H
#define SJ_SELF_PLAY_H

#include "bots/judge.h"

/* Starts from random weights. False if there is no memory. */
bool sj_train(SjJudge *judge, uint64_t seed, int games);

#endif
