/* Turns an order into the rules' steps, and plays on until the client is needed. After a failure
   these have answered, and the match must not be saved. */
#ifndef SJ_HTTP_MOVES_H
#define SJ_HTTP_MOVES_H

#include "http/game.h"
#include "http/order.h"

/* For the seat to act. The order is for the phase that the game is in. */
bool sj_play_order(const SjGame *game, const SjOrder *order);

/* The seat's steps that leave no choice, for as long as it is to act. */
bool sj_play_forced_steps(const SjGame *game, int seat);

/* Those of the human player, and all steps of the others. */
bool sj_play_automatically(const SjGame *game);

#endif
