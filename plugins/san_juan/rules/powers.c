#include "rules/powers.h"

int sj_sum_power(const SjState *state, int seat, SjPower power, int without)
{
    const SjPlayer *player = &state->players[seat];
    int sum = 0;
    for (int number = 1; number <= player->building_count; number++) {
        int card = player->buildings[number - 1].card;
        if (sj_cards[card].power == power && number != without && number != player->just_built)
            sum += sj_card_amount(state, seat, card);
    }
    return sum;
}

void sj_derive_powers(SjPlayer *player)
{
    uint32_t powers = 0;
    for (int number = 1; number <= player->building_count; number++)
        if (number != player->just_built)
            powers |= 1u << sj_cards[player->buildings[number - 1].card].power;
    player->powers = powers & ~(1u << SJ_NO_POWER);
}

SjKinds sj_finds(const SjState *view)
{
    int won = sj_power(view, view->turn, sj_prospecting_power(view->step));
    SjKinds kinds = 0;
    for (; won; won &= won - 1)
        kinds |= sj_kind_bit(view->drawn.cards[__builtin_ctz((unsigned)won)]);
    return kinds;
}
