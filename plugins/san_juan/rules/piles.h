/* Lists of cards. The unused part of a pile is always zero. */
#ifndef SJ_PILES_H
#define SJ_PILES_H

#include <parlor/chance.h>
#include <string.h>

#include "rules/state.h"

static inline void sj_push(SjPile *pile, int card)
{
    pile->cards[pile->count++] = (uint8_t)card;
}

static inline int sj_pop(SjPile *pile)
{
    int top = --pile->count, card = pile->cards[top];
    pile->cards[top] = 0;
    return card;
}

static inline int sj_pop_bottom(SjPile *pile)
{
    int card = pile->cards[0];
    memmove(pile->cards, pile->cards + 1, --pile->count);
    pile->cards[pile->count] = 0;
    return card;
}

/* The pile must hold the card. Its last copy goes, and the cards after it move down. */
static inline void sj_remove(SjPile *pile, int card)
{
    uint8_t *place = pile->cards + --pile->count;
    for (uint8_t carried = 0;; place--) {
        uint8_t found = *place;
        *place = carried;
        if (found == card)
            return;
        carried = found;
    }
}

/* No card may be hidden. */
static inline SjKinds sj_kinds_in(const SjPile *pile)
{
    SjKinds kinds = 0;
    for (int i = 0; i < pile->count; i++)
        kinds |= sj_kind_bit(pile->cards[i]);
    return kinds;
}

static inline void sj_shuffle(uint8_t *items, int count, ParlorChance *chance)
{
    if (chance->next) {
        PARLOR_SHUFFLE(chance, items, count);
        return;
    }
    /* The same with a copy, which can stay in a register. */
    ParlorChance quick = {chance->fast};
    PARLOR_SHUFFLE(&quick, items, count);
    chance->fast = quick.fast;
}

/* Can a card be drawn, if need be after a reshuffle? */
static inline bool sj_can_draw(const SjState *view)
{
    return view->supply_pile.count > 0 || view->discard_pile.count > 0;
}

#endif
