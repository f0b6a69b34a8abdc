/* How much a seat may do. A view is enough. */
#ifndef SJ_ALLOWANCE_H
#define SJ_ALLOWANCE_H

#include "rules/powers.h"

/* What the current role gives a seat: cards off the price, goods, or cards to draw. `working` are
   those of its buildings that may help. */
SJ_FOLDED int sj_role_amount(const SjState *view, SjRole role, int seat, SjKinds working)
{
    const SjRoleType *type = &sj_roles[role];
    if (seat != view->chooser)
        return type->base;
    int more = view->doubled ? sj_power_of(view, seat, working, SJ_DOUBLES_PRIVILEGE) : 0;
    return type->base + type->bonus * (1 + more);
}

/* The same for the seat to act. */
static inline int sj_turn_amount(const SjState *view)
{
    return sj_role_amount(view, view->phase, view->turn, view->players[view->turn].working);
}

/* Of the seat to act in a producer or trader phase: how many more goods its role and buildings
   allow, whether or not it has the room or the goods. */
static inline int sj_goods_left(const SjState *view)
{
    int more = view->phase == SJ_PHASE_PRODUCER ? sj_power(view, view->turn, SJ_PRODUCES_MORE)
                                                : sj_power(view, view->turn, SJ_SELLS_MORE);
    return sj_turn_amount(view) + more - view->used;
}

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

static inline int sj_hand_limit(const SjState *view, int seat)
{
    const SjPlayer *player = &view->players[seat];
    if (sj_has_power(player, SJ_RAISES_HAND_LIMIT) || sj_has_power(player, SJ_LOWERS_RIVAL_LIMITS))
        return SJ_HAND_LIMIT + sj_power(view, seat, SJ_RAISES_HAND_LIMIT);
    for (int rival = 0; rival < view->seats; rival++)
        if (sj_has_power(&view->players[rival], SJ_LOWERS_RIVAL_LIMITS))
            return SJ_HAND_LIMIT - sj_power(view, rival, SJ_LOWERS_RIVAL_LIMITS);
    return SJ_HAND_LIMIT;
}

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
