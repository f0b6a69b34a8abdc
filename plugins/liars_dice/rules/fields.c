/* The names and ranges of the state and the events, as scripts and bots see them. */
#include "rules/boosters.h"
#include "rules/rules.h"

#define FACE PARLOR_INT(1, LD_FACES)
#define DIE_OR_ZERO PARLOR_INT(0, LD_MAX_DICE)
#define BOOSTER PARLOR_ENUM(ld_booster_names)
#define SECRET .flags = PARLOR_FIELD_SECRET

static const char *const phase_names[] = {"boost", "bid", "over", NULL};

static const ParlorField hand[] = {{PARLOR_LIST(LdHand, values, count), FACE}, {0}};
static const ParlorField secret_hand[] = {{PARLOR_LIST(LdHand, values, count), FACE, SECRET}, {0}};

static const ParlorField bid[] = {
    {PARLOR_VALUE(LdBid, seat), PARLOR_SEAT},
    {PARLOR_VALUE(LdBid, count), PARLOR_INT(1, LD_MAX_COUNT)},
    {PARLOR_VALUE(LdBid, face), FACE},
    {0},
};

static const ParlorField reveal[] = {
    {PARLOR_VALUE(LdReveal, bid), PARLOR_OBJECT(bid)},
    {PARLOR_VALUE(LdReveal, challenger), PARLOR_SEAT},
    {PARLOR_VALUE(LdReveal, found), PARLOR_INT(0, LD_MAX_COUNT)},
    {PARLOR_VALUE(LdReveal, loser), PARLOR_SEAT},
    {PARLOR_PER_SEAT(LdReveal, dice), PARLOR_WRAPPER(hand)},
    {0},
};

static const ParlorField player[] = {
    {PARLOR_VALUE(LdPlayer, dice), PARLOR_WRAPPER(secret_hand)},
    {PARLOR_LIST(LdPlayer, offer, offer_count), BOOSTER, SECRET},
    {PARLOR_VALUE(LdPlayer, booster), BOOSTER, SECRET},
    {PARLOR_VALUE(LdPlayer, booster_die), DIE_OR_ZERO, SECRET},
    {PARLOR_LIST(LdPlayer, fogged, fogged_count), PARLOR_INT(1, LD_MAX_DICE), SECRET},
    {PARLOR_PER_SEAT(LdPlayer, peeked), DIE_OR_ZERO, SECRET},
    {PARLOR_VALUE(LdPlayer, jammed), PARLOR_BOOL, .flags = PARLOR_FIELD_DERIVED},
    {PARLOR_VALUE(LdPlayer, muzzled), PARLOR_BOOL, .flags = PARLOR_FIELD_DERIVED},
    {0},
};

const ParlorField ld_state_fields[] = {
    {PARLOR_VALUE(LdState, round), PARLOR_INT(1, LD_MAX_ROUND)},
    {PARLOR_VALUE(LdState, phase), PARLOR_ENUM(phase_names)},
    {PARLOR_VALUE(LdState, opener), PARLOR_SEAT},
    {PARLOR_VALUE(LdState, turn), PARLOR_SEAT,
     .flags = PARLOR_FIELD_DERIVED | PARLOR_FIELD_OPTIONAL},
    {PARLOR_VALUE(LdState, dice_in_play), PARLOR_INT(1, LD_MAX_COUNT),
     .flags = PARLOR_FIELD_DERIVED},
    {PARLOR_LIST(LdState, bids, bid_count), PARLOR_OBJECT(bid)},
    {PARLOR_MAYBE(LdState, last_reveal, has_reveal), PARLOR_OBJECT(reveal)},
    {PARLOR_VALUE(LdState, seats), PARLOR_INT(2, LD_MAX_SEATS), .flags = PARLOR_FIELD_FIXED},
    {PARLOR_VALUE(LdState, starting_dice), PARLOR_INT(1, LD_MAX_DICE), .flags = PARLOR_FIELD_FIXED},
    {PARLOR_VALUE(LdState, boosters), PARLOR_BOOL, .flags = PARLOR_FIELD_FIXED},
    {PARLOR_VALUE(LdState, wild_ones), PARLOR_BOOL},
    {PARLOR_VALUE(LdState, strict_muzzle), PARLOR_BOOL},
    {PARLOR_PER_SEAT(LdState, players), PARLOR_OBJECT(player)},
    {0},
};

static const ParlorField roll[] = {
    {PARLOR_VALUE(LdRollEvent, round), PARLOR_INT(1, LD_MAX_ROUND)},
    {PARLOR_PER_SEAT(LdRollEvent, dice), PARLOR_WRAPPER(secret_hand)},
    {0},
};

static const ParlorField offer[] = {
    {PARLOR_VALUE(LdOfferEvent, seat), PARLOR_SEAT},
    {PARLOR_ARRAY(LdOfferEvent, offer), BOOSTER, SECRET},
    {0},
};

static const ParlorField pick[] = {
    {PARLOR_VALUE(LdPickEvent, seat), PARLOR_SEAT},
    {PARLOR_VALUE(LdPickEvent, booster), BOOSTER, SECRET},
    {PARLOR_VALUE(LdPickEvent, die), DIE_OR_ZERO, SECRET},
    {0},
};

static const ParlorField change[] = {
    {PARLOR_VALUE(LdChangeEvent, seat), PARLOR_SEAT},
    {PARLOR_VALUE(LdChangeEvent, dice), PARLOR_WRAPPER(secret_hand)},
    {PARLOR_LIST(LdChangeEvent, thrown, thrown_count), PARLOR_INT(1, LD_MAX_DICE), SECRET},
    {0},
};

static const ParlorField peek[] = {
    {PARLOR_VALUE(LdPeekEvent, seat), PARLOR_SEAT},
    {PARLOR_VALUE(LdPeekEvent, owner), PARLOR_SEAT},
    {PARLOR_VALUE(LdPeekEvent, die), PARLOR_INT(1, LD_MAX_DICE), SECRET},
    {PARLOR_VALUE(LdPeekEvent, value), FACE, SECRET},
    {0},
};

static const ParlorField boosters[] = {{PARLOR_PER_SEAT(LdBoostersEvent, boosters), BOOSTER}, {0}};

static const ParlorField challenge[] = {
    {PARLOR_VALUE(LdChallengeEvent, seat), PARLOR_SEAT},
    {PARLOR_VALUE(LdChallengeEvent, bid), PARLOR_OBJECT(bid)},
    {0},
};

static const ParlorField out[] = {{PARLOR_VALUE(LdOutEvent, seat), PARLOR_SEAT}, {0}};

const ParlorEventType ld_event_types[] = {
    [LD_EVENT_ROLL] = {"roll", sizeof(LdRollEvent), roll, .mark = PARLOR_MARK_ROUND},
    [LD_EVENT_OFFER] = {"offer", sizeof(LdOfferEvent), offer},
    [LD_EVENT_PICK] = {"pick", sizeof(LdPickEvent), pick},
    [LD_EVENT_CHANGE] = {"change", sizeof(LdChangeEvent), change},
    [LD_EVENT_PEEK] = {"peek", sizeof(LdPeekEvent), peek},
    [LD_EVENT_BOOSTERS] = {"boosters", sizeof(LdBoostersEvent), boosters},
    [LD_EVENT_BID] = {"bid", sizeof(LdBid), bid},
    [LD_EVENT_CHALLENGE] = {"challenge", sizeof(LdChallengeEvent), challenge},
    [LD_EVENT_REVEAL] = {"reveal", sizeof(LdReveal), reveal},
    [LD_EVENT_OUT] = {"out", sizeof(LdOutEvent), out},
    {0},
};
