#include "rules/allowance.h"

int sj_goods_left(const SjState *view)
{
    SjPower more = view->phase == SJ_PHASE_PRODUCER ? SJ_PRODUCES_MORE : SJ_SELLS_MORE;
    return sj_role_amount(view, view->turn, 0) + sj_power(view, view->turn, more) - view->used;
}

int sj_hand_limit(const SjState *view, int seat)
{
    const SjPlayer *player = &view->players[seat];
    if (sj_has_power(player, SJ_RAISES_HAND_LIMIT) || sj_has_power(player, SJ_LOWERS_RIVAL_LIMITS))
        return SJ_HAND_LIMIT + sj_power(view, seat, SJ_RAISES_HAND_LIMIT);
    for (int rival = 0; rival < view->seats; rival++)
        if (sj_has_power(&view->players[rival], SJ_LOWERS_RIVAL_LIMITS))
            return SJ_HAND_LIMIT - sj_power(view, rival, SJ_LOWERS_RIVAL_LIMITS);
    return SJ_HAND_LIMIT;
}
