/* Fits a network to lessons, by gradient descent on the most recent ones. */
#ifndef BN_LEARNER_H
#define BN_LEARNER_H

#include <parlor/chance.h>

#include "bots/hard/network.h"

typedef struct BnLearner BnLearner;

/* NULL if there is no memory. `free` frees it. */
BnLearner *bn_learner_create(ParlorChance *chance);

/* It changes with each call of bn_learner_study. */
const BnNetwork *bn_learner_network(const BnLearner *learner);

/* That a position with these inputs gains so much more merit. */
void bn_learner_note(BnLearner *learner, const BnInputs *inputs, float gain);

/* Takes as many steps as the new lessons are worth. */
void bn_learner_study(BnLearner *learner, float rate, ParlorChance *chance);

#endif
