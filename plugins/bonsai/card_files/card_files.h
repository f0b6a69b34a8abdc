/* A player's own cards, from the five files of the option `cards`. */
#ifndef BN_CARD_FILES_H
#define BN_CARD_FILES_H

#include "rules/state.h"

/* By BnCardType; ends with NULL. */
extern const char *const bn_card_file_names[];

/* Fills `cards` in the order of their ids, and returns how many. 0 is a refusal, whose message
   points into the setup. */
int bn_read_card_files(const ParlorSetup *setup, BnCard cards[BN_MAX_CARDS], ParlorMessage *why);

#endif
