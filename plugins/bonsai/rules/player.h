/* What follows from a player's cards and tree: allowance, supply limit, score, and who wins. */
#ifndef BN_PLAYER_H
#define BN_PLAYER_H

#include "rules/state.h"

/* What Cultivate would allow: the Seishi and the Growth cards, by BnKind with BN_ANY. */
void bn_cultivate_allowance(const BnPlayer *player, uint8_t allowance[BN_KINDS + 1]);

/* What a Parchment scores, or would score, for the player. */
int bn_parchment_points(const BnPlayer *player, const BnCard *card);

/* The change in the total, Parchments included, if a tile went on a cell where it fits. */
int bn_placement_points(const BnPlayer *player, BnTile tile);

/* Adds a card to the player's, with what it does to the limit and the score. */
void bn_take_card(BnPlayer *player, const BnCard *card);

/* These work out derived members again: after a claim, a change to the tree, or any change. */
void bn_derive_score(BnPlayer *player);
void bn_derive_from_tree(BnPlayer *player);
void bn_derive_all(const BnState *state, BnPlayer *player);

/* Has everyone passed for so long that the game is a draw? */
bool bn_is_stalled(const BnState *state);

BnOutcome bn_outcome(const BnState *state);

/* The highest total, and among equals the latest seat. */
int bn_leader(const BnState *state);

#endif
