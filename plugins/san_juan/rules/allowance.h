/* How much a seat may do. A view is enough. */
#ifndef SJ_ALLOWANCE_H
#define SJ_ALLOWANCE_H

#include "rules/state.h"

/* Of the seat to act in a producer or trader phase: how many more goods its role and buildings
   allow, whether or not it has the room or the goods. */
int sj_goods_left(const SjState *view);

/* The tile that is face up, or -1 outside a trader phase. */
static inline int sj_current_tile(const SjState *view)
{
    return view->phase == SJ_PHASE_TRADER && view->tiles[0] < SJ_TILES ? view->tiles[0] : -1;
}

/* Cards drawn for the good on a building of this kind. */
static inline int sj_sale_price(int card, int tile)
{
    return sj_is_production(card) ? sj_tile_prices[tile][card] : sj_cards[card].amount;
}

int sj_hand_limit(const SjState *view, int seat);

#endif
