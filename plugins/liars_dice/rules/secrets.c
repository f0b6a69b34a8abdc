/* What a seat may know, and how a bot guesses the rest. */
#include <string.h>

#include "rules/boosters.h"
#include "rules/hand.h"
#include "rules/rules.h"

static void hide_rival(LdState *state, int rival, int peeked_die)
{
    LdPlayer *player = &state->players[rival];
    for (int die = 0; die < player->dice.count; die++)
        if (die + 1 != peeked_die)
            player->dice.values[die] = PARLOR_NULL;
    memset(player->offer, PARLOR_NULL, player->offer_count);
    memset(player->fogged, PARLOR_NULL, player->fogged_count);
    memset(player->peeked, PARLOR_NULL, state->seats);
    player->booster_die = PARLOR_NULL;
    if (state->phase == LD_PHASE_BOOST && player->booster != LD_NO_BOOSTER)
        player->booster = PARLOR_NULL;
}

void ld_hide(void *copy, int seat)
{
    LdState *state = copy;
    LdPlayer *own = seat == PARLOR_SPECTATOR ? NULL : &state->players[seat];
    for (int other = 0; other < state->seats; other++)
        if (other != seat)
            hide_rival(state, other, own ? own->peeked[other] : 0);
    for (int i = 0; own && i < own->fogged_count; i++)
        own->dice.values[own->fogged[i] - 1] = PARLOR_NULL;
}

LD_RARE static void sample_booster(LdState *state, int rival, ParlorChance *chance)
{
    LdPlayer *player = &state->players[rival];
    if (player->offer_count)
        ld_draw_offer(player, chance);
    if (player->booster == PARLOR_NULL)
        player->booster = player->offer[parlor_chance_below(chance, LD_OFFER)];
    if (ld_boosters[player->booster].names_die)
        player->booster_die = (uint8_t)(1 + parlor_chance_below(chance, player->dice.count));

    int fogs = player->fogged_count;
    player->fogged_count = 0;
    while (fogs-- > 0)
        ld_fog_die(player, chance);
    if (state->phase == LD_PHASE_BID && player->booster == LD_PEEK)
        ld_peek(state, rival, chance);
}

/* All dice of a hand at once. Of their bytes, only a hidden one has its top bit set. */
static void sample_hand(LdHand *hand, ParlorChance *chance)
{
    uint64_t values = ld_hand_bytes(hand), hidden = (values >> 7 & LD_EACH_DIE) * 0xFF;
    if (hidden)
        ld_set_hand_bytes(hand, (values & ~hidden) | (ld_throw_five(chance) & hidden));
}

void ld_sample(void *view, int seat, ParlorChance *chance)
{
    LdState *state = view;
    for (int other = 0; other < state->seats; other++) {
        LdPlayer *player = &state->players[other];
        sample_hand(&player->dice, chance);
        if (other == seat)
            continue;
        player->booster_die = 0;
        memset(player->peeked, 0, sizeof player->peeked);
        if (player->offer_count || player->booster || player->fogged_count)
            sample_booster(state, other, chance);
    }
}

bool ld_may_sample(const void *view, int seat)
{
    const LdState *state = view;
    for (int other = 0; other < state->seats; other++) {
        const LdPlayer *player = &state->players[other];
        if (player->fogged_count > player->dice.count ||
            (player->booster != LD_NO_BOOSTER && !ld_is_in(state, other)) ||
            (player->booster == PARLOR_NULL && (other == seat || player->offer_count == 0)))
            return false;
    }
    return true;
}

bool ld_hide_event(int type, void *copy, int seat)
{
    switch ((LdEventType)type) {
    case LD_EVENT_ROLL: {
        LdRollEvent *roll = copy;
        for (int other = 0; other < LD_MAX_SEATS; other++)
            if (other != seat)
                memset(roll->dice[other].values, PARLOR_NULL, roll->dice[other].count);
        return true;
    }
    case LD_EVENT_PICK: {
        LdPickEvent *pick = copy;
        if (pick->seat != seat)
            pick->booster = pick->die = PARLOR_NULL;
        return true;
    }
    case LD_EVENT_OFFER:
        return ((const LdOfferEvent *)copy)->seat == seat;
    case LD_EVENT_CHANGE:
        return ((const LdChangeEvent *)copy)->seat == seat;
    case LD_EVENT_PEEK:
        return ((const LdPeekEvent *)copy)->seat == seat;
    case LD_EVENT_BOOSTERS:
    case LD_EVENT_BID:
    case LD_EVENT_CHALLENGE:
    case LD_EVENT_REVEAL:
    case LD_EVENT_OUT:
        return true;
    }
    return false;
}
