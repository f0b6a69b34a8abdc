/* The game in a player's words. A `const char *` here is a message id, for PARLOR_TERM. */
#ifndef BN_WORDS_H
#define BN_WORDS_H

#include "rules/state.h"

const char *bn_kind_word(int kind);          /* "leaf" */
const char *bn_one_tile_words(int kind);     /* "a leaf"; also for BN_ANY */
const char *bn_color_word(int color);        /* "green" */
const char *bn_card_type_word(int type);     /* "Master" */
const char *bn_subject_words(int subject);   /* "Master card" */
const char *bn_position_words(int position); /* "a leaf and a fruit" */

/* What a card does, without its type: "Take a leaf and a fruit". */
ParlorMessage bn_card_text(const BnCard *card);

/* What a goal asks: "5 leaves that touch". */
ParlorMessage bn_goal_text(BnGoal goal);

/* A sentence for any fault but BN_FITS. */
ParlorMessage bn_fault_text(BnFault fault, int kind);

/* Why the seat in turn cannot place the kind anywhere now: its supply, or the turn's allowance.
   Before it has chosen its action, Cultivate is assumed. There is no id if it can. */
ParlorMessage bn_why_not_kind(const BnState *view, int kind);

/* The same, and then why the tile does not fit its cell. */
ParlorMessage bn_why_not_place(const BnState *view, BnTile tile);

#endif
