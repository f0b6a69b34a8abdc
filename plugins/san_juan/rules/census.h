/* Counts the cards of a state or a view against the deck. */
#ifndef SJ_CENSUS_H
#define SJ_CENSUS_H

#include "rules/state.h"

/* For each kind, its copies less those that show outside the supply. A position that a script set
   can make that negative. The cathedral on the table is not counted as showing. */
void sj_count_unseen(const SjState *view, int unseen[SJ_KINDS]);

#endif
