/* A new game. */
#include "card_files/card_files.h"
#include "rules/rules.h"

bool bn_accepts(const ParlorSetup *setup, ParlorMessage *why)
{
    BnCard cards[BN_MAX_CARDS];
    return !setup->options[BN_OPTION_CARDS] || bn_read_card_files(setup, cards, why) > 0;
}

/* `chosen` has a bit for each colour, or none to have them drawn. */
static void choose_colors(BnState *state, int chosen, ParlorChance *chance)
{
    for (int missing = chosen ? 0 : BN_MIN_COLORS; missing > 0;) {
        int bit = 1 << parlor_chance_below(chance, BN_COLORS);
        missing -= !(chosen & bit);
        chosen |= bit;
    }
    for (int color = 0; color < BN_COLORS; color++)
        if (chosen >> color & 1)
            state->colors[state->color_count++] = (uint8_t)color;
}

void bn_setup(void *zeroed, const ParlorSetup *setup, ParlorChance *chance, ParlorEvents *events)
{
    BnState *state = zeroed;
    state->seats = (uint8_t)setup->seats;
    state->turns_left = PARLOR_NULL;
    state->tokonoma = setup->options[BN_OPTION_TOKONOMA];
    state->target = (uint16_t)setup->options[BN_OPTION_TARGET];
    if (setup->options[BN_OPTION_CARDS])
        state->own_card_count =
            (uint8_t)bn_read_card_files(setup, state->own_cards, &(ParlorMessage){0});

    for (int seat = 0; seat < state->seats; seat++) {
        BnPlayer *player = &state->players[seat];
        for (int kind = 0; kind <= (bn_is_solo(state) ? BN_LEAF : seat); kind++)
            player->supply[kind] = 1;
        bn_derive_all(state, player);
    }
    for (int position = 0; position < BN_POSITIONS; position++)
        state->board[position] = BN_NO_CARD;
    bn_shuffle_unseen(state, BN_MAX_CARDS, chance);
    choose_colors(state, setup->options[BN_OPTION_GOALS], chance);
    bn_refill(state, events);
    parlor_emit(events, BN_EVENT_TURN, &(BnSeatEvent){0}, 0);
}
