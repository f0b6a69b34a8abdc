#include "bots/dealer.h"
#include "rules/piles.h"

static void take_cards(SjDealer *dealer, SjPile *pile)
{
    memcpy(dealer->cards.cards + dealer->cards.count, pile->cards, pile->count);
    dealer->cards.count += pile->count;
    memset(pile->cards, PARLOR_NULL, pile->count);
}

SjDealer sj_take_over_dealing(SjState *sample)
{
    SjDealer dealer = {0};
    take_cards(&dealer, &sample->supply_pile);
    take_cards(&dealer, &sample->discard_pile);
    for (int seat = 0, runs = 2 * sample->seats; seat < sample->seats; seat++) {
        dealer.to_hand[seat] = (uint8_t)(dealer.cards.count * 2 * seat / runs);
        dealer.to_look_at[seat] = (uint8_t)(dealer.cards.count * (2 * seat + 1) / runs);
    }
    return dealer;
}

/* A long run goes on into the next one. That deals a card twice, which an estimate can bear. */
static void fill(const SjPile *cards, uint8_t *place, SjPile *pile)
{
    for (uint8_t *blank; pile->count && (blank = memchr(pile->cards, PARLOR_NULL, pile->count));) {
        *blank = cards->cards[*place];
        *place = *place + 1 < cards->count ? *place + 1 : 0;
    }
}

void sj_fill_draws(SjDealer *dealer, SjState *state)
{
    fill(&dealer->cards, &dealer->to_look_at[state->turn], &state->drawn);
    for (int seat = 0; seat < state->seats; seat++)
        fill(&dealer->cards, &dealer->to_hand[seat], &state->players[seat].hand);
}
