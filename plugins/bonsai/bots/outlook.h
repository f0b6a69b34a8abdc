/* How good a seat's position is between turns: its score, and a weighted sum of its prospects. */
#ifndef BN_OUTLOOK_H
#define BN_OUTLOOK_H

#include "rules/state.h"

/* A name with a plural stands for a run of terms. */
typedef enum BnTerm {
    BN_TERM_TURN,                               /* each one still to come */
    BN_TERM_TILES,                              /* in the supply, by kind */
    BN_TERM_SURPLUS = BN_TERM_TILES + BN_KINDS, /* tiles that one Cultivate cannot place */
    BN_TERM_LOAD,                               /* the square of those that it can */
    BN_TERM_TILE_BONUS,                         /* Parchment points on the supply */
    BN_TERM_GROWTHS,                            /* the first card, by kind */
    BN_TERM_MORE_GROWTH = BN_TERM_GROWTHS + BN_KINDS,
    BN_TERM_TOOL,
    BN_TERM_MORE_TOOLS,
    BN_TERM_PARCHMENTS,                              /* points a piece, by subject */
    BN_TERM_WOOD = BN_TERM_PARCHMENTS + BN_SUBJECTS, /* in the tree */
    BN_TERM_UNBLOCKED,
    BN_TERM_ROOM, /* free cells beside wood */
    BN_TERM_LEAF_WITHOUT_CELL,
    BN_TERM_FLOWER_CELL,
    BN_TERM_FRUIT_CELL,
    BN_TERM_FRUIT_WITHOUT_CELL,
    BN_TERM_FORK,        /* a leaf that would make a cell for a fruit */
    BN_TERM_GOAL_TRUSTS, /* a near goal's share, by colour */
    BN_TERM_GOAL_PACES = BN_TERM_GOAL_TRUSTS + BN_COLORS, /* turns a missing tile, by colour */
    BN_TERM_GOAL_STOCK = BN_TERM_GOAL_PACES + BN_COLORS,  /* how far a tile in supply counts */
    BN_TERM_GOAL_BONUS,                                   /* on the points of any goal */
    BN_TERM_GOAL_RIVAL,                                   /* the share lost to a nearer seat */
    BN_TERMS,
} BnTerm;

/* Each weight slides from `early` to `late` as the turns run out. */
typedef struct BnWeights {
    struct {
        float early, late;
    } of[BN_TERMS];
} BnWeights;

/* weights.c */
extern const BnWeights bn_solo_weights, bn_table_weights;

/* About how many turns the seat has after the one that it is in, or has just ended. */
float bn_turns_to_come(const BnState *state, int seat, bool has_ended);

/* In points. It never looks at the deck or the board. */
float bn_outlook(const BnState *state, int seat, float turns, const BnWeights *weights);

#endif
