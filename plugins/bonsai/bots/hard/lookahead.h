/* Chooses among the best plans for a turn, by playing each a few turns on with the same guesses at
   the deck. */
#ifndef BN_LOOKAHEAD_H
#define BN_LOOKAHEAD_H

#include <parlor/bot.h>

#include "bots/hard/network.h"

/* An iteration of the turn's effort plays one plan on with one deck. */
ParlorAction bn_look_ahead(const BnNetwork *network, const ParlorTurn *turn);

#endif
