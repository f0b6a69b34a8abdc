/* The state of a game. A view is the same, with BN_NO_CARD for each card of the deck. */
#ifndef BN_STATE_H
#define BN_STATE_H

#include <parlor/rules.h>

#include "rules/cards.h"

enum {
    BN_MAX_SEATS = 4,
    BN_COLORS = 5,
    BN_MIN_COLORS = 3,
    BN_TIERS = 3,
    BN_GOALS = BN_COLORS * BN_TIERS,
    BN_BASE_LIMIT = 5,
    BN_TOOL_ROOM = 2,
    BN_MAX_SUPPLY = 200, /* of a kind; only a position that was set comes near it */
    BN_MAX_PASSES = 99,
    BN_IDLE_ROUNDS = 3, /* draw the game */
    BN_SOLO_GOALS = 3,  /* are needed to win alone */
    BN_MAX_TARGET = 300,
};

enum {
    BN_OPTION_GOALS,
    BN_OPTION_TOKONOMA,
    BN_OPTION_TARGET,
    BN_OPTION_CARDS,
};

typedef enum BnPhase {
    BN_PHASE_START,
    BN_PHASE_TAKE,
    BN_PHASE_PLACE,
    BN_PHASE_GOAL,
    BN_PHASE_DISCARD,
    BN_PHASE_OVER,
} BnPhase;

/* The one action of a turn. */
typedef enum BnActivity {
    BN_UNDECIDED,
    BN_MEDITATING,
    BN_CULTIVATING,
} BnActivity;

typedef enum BnColor {
    BN_BROWN,
    BN_GREEN,
    BN_ORANGE,
    BN_PINK,
    BN_BLUE,
} BnColor;

typedef enum BnOutcome {
    BN_PLAYING,
    BN_WON, /* by one seat, also in the solo game */
    BN_DRAWN,
    BN_SOLO_LOST,
} BnOutcome;

typedef struct BnGoal {
    uint8_t color, tier;
} BnGoal;

typedef struct BnGoalList {
    uint8_t count;
    BnGoal goals[BN_GOALS];
} BnGoalList;

typedef struct BnScore {
    int32_t leaves, flowers, fruit, parchments, goals, total;
} BnScore;

/* A player's cards, summed up. */
typedef struct BnHoldings {
    uint16_t rates[BN_SUBJECTS]; /* Parchment points for each piece, by BnSubject */
    uint8_t cards[BN_CARD_TYPES];
    uint8_t growth[BN_KINDS];
} BnHoldings;

typedef struct BnPlayer {
    BnScore score; /* derived, as are `tally`, `holdings`, `limit` and `met` */
    BnTally tally;
    BnHoldings holdings;
    BnCardId cards[BN_MAX_CARDS]; /* in the order of taking */
    uint8_t card_count;
    uint8_t supply[BN_KINDS];
    uint8_t limit; /* of the supply, at the end of a turn */
    BnGoalList claimed, renounced, met;
    BnTree tree;
} BnPlayer;

/* What is still open in the turn in progress. */
typedef struct BnProgress {
    uint8_t activity;
    bool has_acted;                  /* has pruned, taken a card or placed: this is no pass */
    bool wood_or_leaf;               /* the position's choice, which comes first */
    uint8_t free_choices;            /* a Master's tiles of any kind */
    uint8_t allowance[BN_KINDS + 1]; /* the placements left, by BnKind with BN_ANY */
} BnProgress;

typedef struct BnState {
    uint8_t seats, turn, phase;
    uint8_t turns_left; /* with this one; PARLOR_NULL while the deck has cards */
    uint8_t passes;
    bool tokonoma;
    uint16_t target; /* of the solo game */
    BnProgress progress;
    uint8_t color_count, colors[BN_COLORS]; /* of the goals in play */
    uint8_t deck_count, discard_count, own_card_count;
    BnCardId board[BN_POSITIONS];
    BnCardId deck[BN_MAX_CARDS];     /* the top one first */
    BnCardId discards[BN_MAX_CARDS]; /* of the solo game */
    BnPlayer players[BN_MAX_SEATS];
    BnCard own_cards[BN_MAX_CARDS]; /* if there are any, they replace the built-in ones */
} BnState;

/* All cards of this game, also those that need more seats. */
static inline const BnCard *bn_card_list(const BnState *state, int *count)
{
    *count = state->own_card_count ? state->own_card_count : BN_BUILT_IN_CARDS;
    return state->own_card_count ? state->own_cards : bn_built_in_cards;
}

/* NULL if there is no such card, as for BN_NO_CARD. */
static inline const BnCard *bn_card(const BnState *state, int id)
{
    if (!state->own_card_count)
        return id < BN_BUILT_IN_CARDS ? &bn_built_in_cards[id] : NULL;
    for (int i = 0; i < state->own_card_count; i++)
        if (state->own_cards[i].id == id)
            return &state->own_cards[i];
    return NULL;
}

/* In a set of cards, by their index in the game's list. 0 if there is no such card. */
static inline uint64_t bn_card_bit(const BnState *state, int id)
{
    int count = 0;
    const BnCard *card = bn_card(state, id);
    return card ? (uint64_t)1 << (card - bn_card_list(state, &count)) : 0;
}

static inline bool bn_is_solo(const BnState *state)
{
    return state->seats == 1;
}

static inline bool bn_is_last_round(const BnState *state)
{
    return state->turns_left != PARLOR_NULL;
}

static inline int bn_supply_size(const BnPlayer *player)
{
    const uint8_t *supply = player->supply;
    return supply[BN_WOOD] + supply[BN_LEAF] + supply[BN_FLOWER] + supply[BN_FRUIT];
}

static inline void bn_add_to_supply(BnPlayer *player, const uint8_t tiles[BN_KINDS])
{
    for (int kind = 0; kind < BN_KINDS; kind++) {
        int sum = player->supply[kind] + tiles[kind];
        player->supply[kind] = (uint8_t)(sum < BN_MAX_SUPPLY ? sum : BN_MAX_SUPPLY);
    }
}

/* Does the turn allow one more tile of the kind, whatever the supply holds? */
static inline bool bn_is_allowed(const BnProgress *progress, int kind)
{
    return progress->allowance[kind] || progress->allowance[BN_ANY];
}

/* Charges a tile to its own kind first. */
static inline void bn_use_allowance(BnProgress *progress, int kind)
{
    progress->allowance[progress->allowance[kind] ? kind : BN_ANY]--;
}

#endif
