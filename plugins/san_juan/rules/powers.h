/* What a seat's buildings do. The rules ask for a power, never for a kind of card. */
#ifndef SJ_POWERS_H
#define SJ_POWERS_H

#include "rules/state.h"

SJ_FOLDED SjKinds sj_working_with(const SjPlayer *player, SjPower power)
{
    return player->working & sj_kinds_with(power);
}

SJ_FOLDED bool sj_has_power(const SjPlayer *player, SjPower power)
{
    return sj_working_with(player, power) != 0;
}

/* The number of a working building with the power, or 0. */
SJ_FOLDED int sj_building_with(const SjPlayer *player, SjPower power)
{
    SjKinds kinds = sj_working_with(player, power);
    return kinds ? sj_find_building(player, sj_first_kind(kinds)) : 0;
}

static inline int sj_card_amount(const SjState *state, int seat, int card)
{
    const SjCardType *type = &sj_cards[card];
    return type->rule ? type->rule(state, seat) : type->amount;
}

static inline int sj_sum_amounts(const SjState *state, int seat, SjKinds kinds)
{
    int sum = 0;
    for (; kinds; kinds &= kinds - 1)
        sum += sj_card_amount(state, seat, sj_first_kind(kinds));
    return sum;
}

/* The same for those of the kinds that have the power, which folds into a few bit tests. Not for
   the powers that turn cards up. */
SJ_FOLDED int sj_power_of(const SjState *state, int seat, SjKinds kinds, SjPower power)
{
    int sum = 0;
#define CARD(id, key, its_power, amount, ...)      \
    if (power == (its_power) && (kinds >> (id)&1)) \
        sum += (amount) ? (amount) : sj_card_amount(state, seat, id);
#include "rules/card_rows.h"
#undef CARD
    return sum;
}

/* The sum over the seat's working buildings. */
SJ_FOLDED int sj_power(const SjState *state, int seat, SjPower power)
{
    return sj_power_of(state, seat, state->players[seat].working, power);
}

/* Ends the wait of a building that was just built, if there is one. */
static inline void sj_put_to_work(SjPlayer *player)
{
    if (player->just_built)
        player->working |=
            sj_kind_bit(player->buildings[player->just_built - 1].card) & ~SJ_PRODUCTION_KINDS;
    player->just_built = 0;
}

/* Works out `working` from the buildings and `just_built`. */
static inline void sj_derive_working(SjPlayer *player)
{
    player->working = sj_kinds_built(player) & ~SJ_PRODUCTION_KINDS;
    if (player->just_built)
        player->working &= ~sj_kind_bit(player->buildings[player->just_built - 1].card);
}

/* The player's building that turns cards up in a goldsmith's or gold mine's step, if any. */
static inline SjKinds sj_prospecting_kinds(const SjPlayer *player, SjStep step)
{
    return step == SJ_STEP_GOLDSMITH ? sj_working_with(player, SJ_TURNS_UP_FIRST)
                                     : sj_working_with(player, SJ_TURNS_UP_SECOND);
}

/* In such a step: the cards that may be taken. */
static inline SjKinds sj_finds(const SjState *view)
{
    SjKinds kinds = 0, finder = sj_prospecting_kinds(&view->players[view->turn], view->step);
    for (int won = sj_sum_amounts(view, view->turn, finder); won; won &= won - 1)
        kinds |= sj_kind_bit(view->drawn.cards[__builtin_ctz((unsigned)won)]);
    return kinds;
}

#endif
