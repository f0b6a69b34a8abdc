/* Deals the cards of a rollout so that a seat draws the same ones whatever the others do. Rollouts
   of two actions then differ by the actions, and much less by luck. */
#ifndef SJ_DEALER_H
#define SJ_DEALER_H

#include "rules/state.h"

typedef struct SjDealer {
    SjPile cards;
    uint8_t to_hand[SJ_MAX_SEATS], to_look_at[SJ_MAX_SEATS]; /* places in `cards` */
} SjDealer;

/* Takes the supply and the discards out of a sample, and leaves blanks in their place. */
SjDealer sj_take_over_dealing(SjState *sample);

/* Call it after each action: fills in the blanks that were drawn. Goods stay blank. */
void sj_fill_draws(SjDealer *dealer, SjState *state);

#endif
