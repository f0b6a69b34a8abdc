/* What a seat's buildings do. The rules ask for a power, never for a kind of card. */
#ifndef SJ_POWERS_H
#define SJ_POWERS_H

#include "rules/state.h"

static inline bool sj_has_power(const SjPlayer *player, SjPower power)
{
    return player->powers >> power & 1;
}

/* The number of the next working building with the power after building `after`, or 0. */
static inline int sj_next_with_power(const SjPlayer *player, SjPower power, int after)
{
    if (sj_has_power(player, power))
        for (int number = after + 1; number <= player->building_count; number++)
            if (sj_cards[player->buildings[number - 1].card].power == power &&
                number != player->just_built)
                return number;
    return 0;
}

static inline int sj_card_amount(const SjState *state, int seat, int card)
{
    const SjCardType *type = &sj_cards[card];
    return type->rule ? type->rule(state, seat) : type->amount;
}

int sj_sum_power(const SjState *state, int seat, SjPower power, int without);

/* The sum over the seat's working buildings, leaving out building number `without`. */
static inline int sj_power_without(const SjState *state, int seat, SjPower power, int without)
{
    return sj_has_power(&state->players[seat], power) ? sj_sum_power(state, seat, power, without)
                                                      : 0;
}

static inline int sj_power(const SjState *state, int seat, SjPower power)
{
    return sj_power_without(state, seat, power, 0);
}

/* Call it when the buildings or `just_built` have changed. */
void sj_derive_powers(SjPlayer *player);

static inline SjPower sj_prospecting_power(SjStep step)
{
    return step == SJ_STEP_GOLDSMITH ? SJ_TURNS_UP_FIRST : SJ_TURNS_UP_SECOND;
}

/* In a goldsmith's or gold mine's step: the cards that may be taken. */
SjKinds sj_finds(const SjState *view);

#endif
