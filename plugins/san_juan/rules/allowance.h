/* How much a seat may do. A view is enough. */
#ifndef SJ_ALLOWANCE_H
#define SJ_ALLOWANCE_H

#include "rules/powers.h"

/* What the current role gives a seat: cards off the price, goods, or cards to draw. Building number
   `without`, which is about to be covered, does not help. */
static inline int sj_role_amount(const SjState *view, int seat, int without)
{
    const SjRoleType *role = &sj_roles[view->phase];
    if (seat != sj_chooser(view))
        return role->base;
    int more = view->doubled ? sj_power_without(view, seat, SJ_DOUBLES_PRIVILEGE, without) : 0;
    return role->base + role->bonus * (1 + more);
}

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

/* Would a library double the pick that the seat to act is about to make? */
static inline bool sj_library_ready(const SjState *view)
{
    return sj_has_power(&view->players[view->turn], SJ_DOUBLES_PRIVILEGE) &&
           !(view->library_used && view->turn == view->governor);
}

static inline bool sj_may_save_library(const SjState *view)
{
    return view->seats == 2 && view->pick_count == 0 && sj_library_ready(view);
}

#endif
