/* The state, actions and events of Liar's Dice. docs/liars-dice.md has the rules. */
#ifndef LD_STATE_H
#define LD_STATE_H

#include <parlor/rules.h>

enum {
    LD_MAX_SEATS = 8,
    LD_MAX_DICE = 5,
    LD_FACES = 6,
    LD_OFFER = 3,
    LD_MAX_ROUND = 10000,
    LD_MAX_COUNT = LD_MAX_SEATS * LD_MAX_DICE,
    LD_MAX_BIDS = LD_MAX_COUNT * LD_FACES,
};

enum {
    LD_OPTION_DICE,
    LD_OPTION_BOOSTERS,
    LD_OPTION_WILD_ONES,
    LD_OPTION_STRICT_MUZZLE,
    LD_OPTION_TIMER
};

enum {
    LD_PHASE_BOOST,
    LD_PHASE_BID,
    LD_PHASE_OVER
};

typedef enum LdBooster {
    LD_NO_BOOSTER,
    LD_REROLL,
    LD_POLISH,
    LD_LUCKY,
    LD_TWIN,
    LD_PEEK,
    LD_SHAKE,
    LD_LOWER,
    LD_FOG,
    LD_JAM,
    LD_MUZZLE,
    LD_BOOSTER_END,
} LdBooster;

typedef struct LdBid {
    uint8_t seat, count, face;
} LdBid;

typedef struct LdHand {
    uint8_t values[LD_MAX_DICE], count;
} LdHand;

typedef struct LdReveal {
    LdBid bid;
    uint8_t challenger, found, loser;
    LdHand dice[LD_MAX_SEATS];
} LdReveal;

/* Dice are numbered from 1 wherever a member names one. */
typedef struct LdPlayer {
    _Alignas(8) LdHand dice; /* makes the struct 32 bytes, which is quick to index */
    uint8_t offer[LD_OFFER], offer_count;
    uint8_t booster, booster_die;
    uint8_t fogged[LD_MAX_DICE], fogged_count;
    uint8_t peeked[LD_MAX_SEATS];
    bool jammed, muzzled;
} LdPlayer;

typedef struct LdState {
    uint16_t round;
    uint8_t seats, starting_dice;
    bool boosters, wild_ones, strict_muzzle;
    uint8_t phase, opener;
    uint8_t turn; /* PARLOR_NULL outside the bidding */
    uint8_t dice_in_play, bid_count;
    LdPlayer players[LD_MAX_SEATS];
    bool has_reveal;
    LdReveal last_reveal;
    LdBid bids[LD_MAX_BIDS];
} LdState;

/* Bids are numbered in rising order, so the legal ones are a run of numbers. */
enum {
    LD_CHALLENGE = LD_MAX_BIDS,
    LD_FIRST_BOOST,
    LD_BOOST_STRIDE = LD_MAX_DICE + 1
};

static inline ParlorAction ld_bid_action(int count, int face)
{
    return (count - 1) * LD_FACES + face - 1;
}

static inline int ld_action_count(ParlorAction bid)
{
    return (int)((unsigned)bid / LD_FACES) + 1;
}

static inline int ld_action_face(ParlorAction bid)
{
    return (int)((unsigned)bid % LD_FACES) + 1;
}

static inline ParlorAction ld_boost_action(int booster, int die)
{
    return LD_FIRST_BOOST + booster * LD_BOOST_STRIDE + die;
}

static inline int ld_action_booster(ParlorAction boost)
{
    return (boost - LD_FIRST_BOOST) / LD_BOOST_STRIDE;
}

static inline int ld_action_die(ParlorAction boost)
{
    return (boost - LD_FIRST_BOOST) % LD_BOOST_STRIDE;
}

static inline bool ld_is_in(const LdState *state, int seat)
{
    return state->players[seat].dice.count > 0;
}

/* The next seat clockwise that is still in. */
static inline int ld_next_player(const LdState *state, int seat)
{
    do
        seat = seat + 1 == state->seats ? 0 : seat + 1;
    while (!ld_is_in(state, seat));
    return seat;
}

/* NULL before the opening bid. */
static inline const LdBid *ld_last_bid(const LdState *state)
{
    return state->bid_count ? &state->bids[state->bid_count - 1] : NULL;
}

static inline bool ld_die_matches(const LdState *state, int value, int face)
{
    return value == face || (state->wild_ones && value == 1);
}

/* The dice that count as a face. In a view, hidden ones do not. */
static inline int ld_count_matches(const LdState *state, int face)
{
    /* A bit for each value that counts. The low bits of a hidden or missing die select none. */
    unsigned counting = 1u << face | (unsigned)state->wild_ones << 1, found = 0;
    for (int seat = 0; seat < state->seats; seat++)
        for (int die = 0; die < LD_MAX_DICE; die++)
            found += counting >> (state->players[seat].dice.values[die] & 31) & 1;
    return (int)found;
}

static inline bool ld_is_fogged(const LdPlayer *player, int die)
{
    for (int i = 0; i < player->fogged_count; i++)
        if (player->fogged[i] == die)
            return true;
    return false;
}

static inline uint8_t ld_throw_die(ParlorChance *chance)
{
    return (uint8_t)(1 + parlor_chance_below(chance, LD_FACES));
}

typedef enum LdEventType {
    LD_EVENT_ROLL,      /* LdRollEvent */
    LD_EVENT_OFFER,     /* LdOfferEvent, for its seat alone */
    LD_EVENT_PICK,      /* LdPickEvent */
    LD_EVENT_CHANGE,    /* LdChangeEvent, for its seat alone */
    LD_EVENT_PEEK,      /* LdPeekEvent, for its seat alone */
    LD_EVENT_BOOSTERS,  /* LdBoostersEvent */
    LD_EVENT_BID,       /* LdBid */
    LD_EVENT_CHALLENGE, /* LdChallengeEvent */
    LD_EVENT_REVEAL,    /* LdReveal */
    LD_EVENT_OUT,       /* LdOutEvent */
} LdEventType;

/* How long each takes to show. */
enum {
    LD_ROLL_MS = 1500,
    LD_BOOSTERS_MS = 1500,
    LD_BID_MS = 250,
    LD_CHALLENGE_MS = 1000,
    LD_REVEAL_MS = 5000,
    LD_OUT_MS = 1400,
};

typedef struct LdRollEvent {
    uint16_t round;
    LdHand dice[LD_MAX_SEATS];
} LdRollEvent;

typedef struct LdOfferEvent {
    uint8_t seat, offer[LD_OFFER];
} LdOfferEvent;

typedef struct LdPickEvent {
    uint8_t seat, booster, die;
} LdPickEvent;

/* A seat's dice after all boosters, as it sees them. */
typedef struct LdChangeEvent {
    uint8_t seat;
    LdHand dice;
    uint8_t thrown[LD_MAX_DICE], thrown_count;
} LdChangeEvent;

typedef struct LdPeekEvent {
    uint8_t seat, owner, die, value;
} LdPeekEvent;

typedef struct LdBoostersEvent {
    uint8_t boosters[LD_MAX_SEATS];
} LdBoostersEvent;

typedef struct LdChallengeEvent {
    uint8_t seat;
    LdBid bid;
} LdChallengeEvent;

typedef struct LdOutEvent {
    uint8_t seat;
} LdOutEvent;

#endif
