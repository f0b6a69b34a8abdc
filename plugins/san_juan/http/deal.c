#include "http/deal.h"

#include "rules/piles.h"
#include "rules/rules.h"

void sj_seat_players(const SjSeed *seed, int seats, uint8_t players[SJ_MAX_SEATS])
{
    for (int seat = 0; seat < SJ_MAX_SEATS; seat++)
        players[seat] = (uint8_t)(seat + 1);
    SjTwister twister;
    sj_twister_start(&twister, seed);
    sj_twister_shuffle(&twister, players, seats);
}

/* The supply and all hands, in the order of their ids. */
static SjPile sorted_deck(const SjState *state)
{
    int copies[SJ_KINDS] = {0};
    for (int i = 0; i < state->supply_pile.count; i++)
        copies[state->supply_pile.cards[i]]++;
    for (int seat = 0; seat < state->seats; seat++)
        for (int i = 0; i < state->players[seat].hand.count; i++)
            copies[state->players[seat].hand.cards[i]]++;
    SjPile deck = {0};
    for (int card = 0; card < SJ_KINDS; card++)
        while (copies[card]-- > 0)
            sj_push(&deck, card);
    return deck;
}

/* The rules deal first, and so say which cards are in play and how many each seat gets. */
void sj_deal_from_seed(const SjSeed *seed, const ParlorSetup *setup, SjDeal *deal)
{
    *deal = (SjDeal){0};
    SjState *state = &deal->state;
    sj_rules.setup(state, setup, &(ParlorChance){0}, NULL);

    SjTwister twister;
    sj_twister_start(&twister, seed);
    for (int tile = 0; tile < SJ_TILES; tile++)
        state->tiles[tile] = (uint8_t)tile;
    sj_twister_shuffle(&twister, state->tiles, SJ_TILES);
    state->supply_pile = sorted_deck(state);
    sj_twister_shuffle(&twister, state->supply_pile.cards, state->supply_pile.count);
    for (int seat = 0; seat < state->seats; seat++) {
        SjPile *hand = &state->players[seat].hand;
        for (int i = 0; i < hand->count; i++)
            hand->cards[i] = (uint8_t)sj_pop_bottom(&state->supply_pile);
    }
    deal->later_chance = (uint64_t)sj_twister_next(&twister) << 32;
    deal->later_chance |= sj_twister_next(&twister);
}
