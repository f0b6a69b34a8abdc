/* The deck, which is the only secret: shuffling it, turning cards up, hiding and guessing it. */
#include <string.h>

#include "rules/rules.h"

enum {
    REFILL_MS = 400,
    LAST_ROUND_MS = 600,
};

static uint64_t card_bits(const BnState *state, const BnCardId *ids, int count)
{
    uint64_t bits = 0;
    for (int i = 0; i < count; i++)
        bits |= bn_card_bit(state, ids[i]);
    return bits;
}

void bn_shuffle_unseen(BnState *state, int count, ParlorChance *chance)
{
    uint64_t seen = card_bits(state, state->board, BN_POSITIONS) |
                    card_bits(state, state->discards, state->discard_count);
    for (int seat = 0; seat < state->seats; seat++)
        seen |= card_bits(state, state->players[seat].cards, state->players[seat].card_count);

    /* Tokonoma sets the Parchments aside, and keeps the lower half of the rest free of them. */
    BnCardId rest[BN_MAX_CARDS], upper[BN_MAX_CARDS];
    int all = 0, rest_count = 0, upper_count = 0, others_in_game = 0;
    const BnCard *cards = bn_card_list(state, &all);
    for (int i = 0; i < all; i++) {
        if (!bn_card_is_used(&cards[i], state->seats))
            continue;
        bool is_aside = state->tokonoma && cards[i].type == BN_PARCHMENT;
        others_in_game += !is_aside;
        if (!(seen >> i & 1))
            *(is_aside ? &upper[upper_count++] : &rest[rest_count++]) = cards[i].id;
    }
    PARLOR_SHUFFLE(chance, rest, rest_count);
    int unseen = rest_count + upper_count, lower = state->tokonoma ? others_in_game / 2 : unseen;
    count = count < unseen ? count : unseen;
    lower = lower < count ? lower : count;
    lower = lower < rest_count ? lower : rest_count;
    memcpy(upper + upper_count, rest + lower, (size_t)(rest_count - lower) * sizeof *rest);
    if (count > lower)
        PARLOR_SHUFFLE(chance, upper, unseen - lower);
    memcpy(state->deck, upper, (size_t)(count - lower) * sizeof *upper);
    memcpy(state->deck + count - lower, rest, (size_t)lower * sizeof *rest);
    state->deck_count = (uint8_t)count;
}

BnCardId bn_draw_card(BnState *state)
{
    BnCardId card = state->deck[0];
    memmove(state->deck, state->deck + 1, --state->deck_count * sizeof card);
    state->deck[state->deck_count] = 0;
    return card;
}

void bn_refill(BnState *state, ParlorEvents *events)
{
    BnRefillEvent refill;
    int gap = BN_POSITIONS - 1;
    for (int position = gap; position >= 0; position--)
        if (state->board[position] != BN_NO_CARD) {
            refill.board[gap] = state->board[position];
            refill.from[gap--] = (uint8_t)position;
        }
    for (; gap >= 0; gap--) {
        refill.from[gap] = state->deck_count ? BN_FROM_DECK : PARLOR_NULL;
        refill.board[gap] = state->deck_count ? bn_draw_card(state) : BN_NO_CARD;
    }
    refill.deck_count = state->deck_count;
    memcpy(state->board, refill.board, sizeof state->board);
    parlor_emit(events, BN_EVENT_REFILL, &refill, REFILL_MS);
    if (!state->deck_count && !bn_is_last_round(state)) {
        state->turns_left = state->seats + 1;
        parlor_emit(events, BN_EVENT_LAST_ROUND, &(BnSeatEvent){state->turn}, LAST_ROUND_MS);
    }
}

void bn_hide(void *copy, int seat)
{
    (void)seat;
    BnState *state = copy;
    for (int i = 0; i < state->deck_count; i++)
        state->deck[i] = BN_NO_CARD;
}

void bn_sample(void *view, int seat, ParlorChance *chance)
{
    (void)seat;
    BnState *state = view;
    bn_shuffle_unseen(state, state->deck_count, chance);
}

static bool are_cards(const BnState *state, const BnCardId *ids, int count)
{
    for (int i = 0; i < count; i++)
        if (ids[i] != BN_NO_CARD && !bn_card(state, ids[i]))
            return false;
    return true;
}

static bool has_its_tiles(const BnCard *card)
{
    if (card->type == BN_GROWTH)
        return card->tile_count == 1 && card->tiles[0] != BN_ANY;
    return card->type != BN_MASTER || card->tile_count > 0;
}

bool bn_may_sample(const void *view, int seat)
{
    (void)seat;
    const BnState *state = view;
    bool sound = are_cards(state, state->board, BN_POSITIONS) &&
                 are_cards(state, state->discards, state->discard_count);
    for (int owner = 0; owner < state->seats; owner++)
        sound &= are_cards(state, state->players[owner].cards, state->players[owner].card_count);
    for (int i = 0; i < state->own_card_count; i++)
        sound &= has_its_tiles(&state->own_cards[i]);
    return sound;
}
