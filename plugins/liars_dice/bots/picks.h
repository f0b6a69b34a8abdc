/* What a booster is worth to `hard`: a sum of learned terms for the booster at this table, and for
   the hand that it leaves. Each is a change in the chance of not losing the round. */
#ifndef LD_PICKS_H
#define LD_PICKS_H

#include "rules/state.h"

#define LD_PICKS_FILE "boosters.bin"

enum {
    LD_PICK_TERMS = 6,
    LD_TERM_ROWS = LD_BOOSTER_END,
    LD_TERM_COLUMNS = LD_FACES,
    LD_TABLE_SIZES = 2, /* two players, or more */
    LD_PICK_WEIGHTS = LD_TABLE_SIZES * LD_PICK_TERMS * LD_TERM_ROWS * LD_TERM_COLUMNS,
    /* The file has a signed byte for each weight, in these parts of 1. */
    LD_PICK_SCALE = 400,
};

typedef struct LdGroup {
    int size, value;
} LdGroup;

/* The commonest value, and the highest of equals. Hidden dice do not count. */
LdGroup ld_best_group(const LdHand *hand);

/* The weights that apply to a seat's booster, and to the hand that it then has. */
void ld_pick_terms(const LdState *view, int seat, int booster, const LdHand *hand,
                   int terms[LD_PICK_TERMS]);

float ld_pick_value(const int8_t *weights, const LdState *view, int seat, ParlorAction pick);

#endif
