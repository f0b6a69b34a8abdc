/* Completes or refuses a position that a script has set. Nothing is rolled and no booster fires. */
#include <string.h>

#include "rules/boosters.h"
#include "rules/rules.h"

static bool check_pick(const LdPlayer *player, int seat, ParlorMessage *why)
{
    if (player->offer_count != LD_OFFER)
        return parlor_refuse(
            why, PARLOR_MESSAGE("Seat {0} needs an offer of three boosters.", PARLOR_NUMBER(seat)));
    if (ld_boosters[player->booster].names_die && player->booster_die == 0)
        return parlor_refuse(
            why, PARLOR_MESSAGE("The booster of seat {0} must name a die.", PARLOR_NUMBER(seat)));
    return true;
}

static bool check_offer(const LdPlayer *player, int seat, ParlorMessage *why)
{
    for (int i = 0; i < player->offer_count; i++) {
        if (player->offer[i] == LD_NO_BOOSTER)
            return parlor_refuse(why, PARLOR_MESSAGE("The offer of seat {0} has “none” in it.",
                                                     PARLOR_NUMBER(seat)));
        if (memchr(player->offer, player->offer[i], (size_t)i))
            return parlor_refuse(why, PARLOR_MESSAGE("Seat {0} is offered the same booster twice.",
                                                     PARLOR_NUMBER(seat)));
    }
    return true;
}

static bool check_die_number(const LdState *state, int owner, int die, ParlorMessage *why)
{
    return die <= state->players[owner].dice.count ||
           parlor_refuse(why, PARLOR_MESSAGE("Seat {0} has no die {1}.", PARLOR_NUMBER(owner),
                                             PARLOR_NUMBER(die)));
}

static bool check_die_numbers(const LdState *state, int seat, ParlorMessage *why)
{
    const LdPlayer *player = &state->players[seat];
    for (int i = 0; i < player->fogged_count; i++) {
        if (!check_die_number(state, seat, player->fogged[i], why))
            return false;
        if (i > 0 && player->fogged[i] <= player->fogged[i - 1])
            return parlor_refuse(
                why, PARLOR_MESSAGE("The fogged dice of seat {0} must be in rising order.",
                                    PARLOR_NUMBER(seat)));
    }
    if (player->peeked[seat])
        return parlor_refuse(
            why, PARLOR_MESSAGE("Seat {0} cannot peek at its own dice.", PARLOR_NUMBER(seat)));
    for (int owner = 0; owner < state->seats; owner++)
        if (!check_die_number(state, owner, player->peeked[owner], why))
            return false;
    return check_die_number(state, seat, player->booster_die, why);
}

static bool complete_player(LdState *state, int seat, ParlorMessage *why)
{
    LdPlayer *player = &state->players[seat];
    if (player->dice.count > state->starting_dice)
        return parlor_refuse(
            why, PARLOR_MESSAGE("Seat {0} has more dice than the {1} that this game starts with.",
                                PARLOR_NUMBER(seat), PARLOR_NUMBER(state->starting_dice)));
    if (!check_offer(player, seat, why) || !check_die_numbers(state, seat, why))
        return false;
    player->jammed = player->muzzled = false;
    if (!ld_is_in(state, seat) || state->phase == LD_PHASE_OVER) {
        *player = (LdPlayer){.dice = player->dice};
    } else if (state->phase == LD_PHASE_BID) {
        memset(player->offer, 0, sizeof player->offer);
        player->offer_count = 0;
    } else {
        return check_pick(player, seat, why);
    }
    return true;
}

static bool complete_bids(LdState *state, ParlorMessage *why)
{
    state->turn = state->opener;
    ParlorAction last = -1;
    for (int i = 0; i < state->bid_count; i++) {
        LdBid bid = state->bids[i];
        ParlorArgument number = PARLOR_NUMBER(i + 1);
        if (bid.seat != state->turn)
            return parlor_refuse(why, PARLOR_MESSAGE("Bid {0} is out of turn: seat {1} was to bid.",
                                                     number, PARLOR_NUMBER(state->turn)));
        if (ld_bid_action(bid.count, bid.face) <= last)
            return parlor_refuse(
                why, PARLOR_MESSAGE("Bid {0} does not beat the one before it.", number));
        if (bid.count > state->dice_in_play)
            return parlor_refuse(
                why, PARLOR_MESSAGE("Bid {0} is for more dice than are in play.", number));
        if (bid.face < ld_lowest_face(state))
            return parlor_refuse(why,
                                 PARLOR_MESSAGE("Bid {0} is for ones, which are wild.", number));
        last = ld_bid_action(bid.count, bid.face);
        state->turn = (uint8_t)ld_next_player(state, state->turn);
    }
    ld_derive_restraints(state);
    return true;
}

static bool check_boost_phase(const LdState *state, ParlorMessage *why)
{
    if (!state->boosters)
        return parlor_refuse(why, PARLOR_PLAIN("A game without boosters has no phase “boost”."));
    if (state->bid_count)
        return parlor_refuse(why, PARLOR_PLAIN("There are no bids in phase “boost”."));
    if (!ld_rules.to_act(state))
        return parlor_refuse(why,
                             PARLOR_PLAIN("In phase “boost” some seat must still have to pick."));
    return true;
}

bool ld_complete(void *position, const void *given, ParlorMessage *why)
{
    (void)given;
    LdState *state = position;
    int players = 0, dice = 0;
    for (int seat = 0; seat < state->seats; seat++) {
        if (!complete_player(state, seat, why))
            return false;
        players += ld_is_in(state, seat);
        dice += state->players[seat].dice.count;
    }
    state->dice_in_play = (uint8_t)dice;
    state->turn = PARLOR_NULL;
    /* Each round costs a die, so this keeps the round in its range to the end. */
    if (state->round + dice > LD_MAX_ROUND)
        return parlor_refuse(why, PARLOR_MESSAGE("With these dice the round is at most {0}.",
                                                 PARLOR_NUMBER(LD_MAX_ROUND - dice)));

    if (state->phase == LD_PHASE_OVER) {
        memset(state->bids, 0, sizeof state->bids);
        state->bid_count = 0;
        return players == 1 ||
               parlor_refuse(why, PARLOR_PLAIN("A game is over when exactly one seat has dice."));
    }
    if (players < 2)
        return parlor_refuse(why,
                             PARLOR_PLAIN("At least two seats need dice until the game is over."));
    if (!ld_is_in(state, state->opener))
        return parlor_refuse(
            why, PARLOR_MESSAGE("The opener, seat {0}, is out.", PARLOR_NUMBER(state->opener)));
    return state->phase == LD_PHASE_BID ? complete_bids(state, why) : check_boost_phase(state, why);
}
