/* The state of a game. In a view a hidden card or tile is PARLOR_NULL, and lists keep their
   lengths. A building's `number` counts from 1, as in actions, and 0 means none. */
#ifndef SJ_STATE_H
#define SJ_STATE_H

#include "rules/cards.h"
#include "rules/roles.h"

enum {
    SJ_MAX_SEATS = 4,
    SJ_MAX_CARDS = 143,
    SJ_FULL_TOWN = 12,
    SJ_MAX_ROUND = 100,
    SJ_OPENING_HAND = 4,
    SJ_HAND_LIMIT = 7
};

enum {
    SJ_OPTION_EDITION,
    SJ_OPTION_NEW_BUILDINGS,
    SJ_OPTION_DRAFT_START
};

/* A role's phase has the role's number. */
typedef enum SjPhase {
    SJ_PHASE_BUILDER,
    SJ_PHASE_PRODUCER,
    SJ_PHASE_TRADER,
    SJ_PHASE_COUNCILLOR,
    SJ_PHASE_PROSPECTOR,
    SJ_PHASE_CHOOSE_ROLE,
    SJ_PHASE_ROUND_START,
    SJ_PHASE_GAME_OVER,
} SjPhase;

/* What the seat to act is asked. */
typedef enum SjStep {
    SJ_STEP_ROLE,
    SJ_STEP_BUILD,     /* build, waive or pass */
    SJ_STEP_PAY,       /* pay or spend, `owed` times */
    SJ_STEP_PRODUCE,   /* or pass */
    SJ_STEP_SELL,      /* or pass */
    SJ_STEP_KEEP,      /* `owed` cards of `drawn` */
    SJ_STEP_GOLDSMITH, /* take from `drawn` if a card is won, otherwise pass */
    SJ_STEP_GOLD_MINE, /* the same */
    SJ_STEP_IDLE,      /* only pass: a councillor or prospector with nothing to choose */
    SJ_STEP_SWAP,      /* or pass, as are the next two */
    SJ_STEP_CHAPEL,
    SJ_STEP_BANK,
    SJ_STEP_DISCARD, /* `owed` cards: for the archive, the hand limit or the draft start */
    SJ_STEP_NONE,    /* the game is over */
} SjStep;

typedef struct SjPile {
    uint8_t count;
    uint8_t cards[SJ_MAX_CARDS];
} SjPile;

typedef struct SjBuilding {
    uint8_t card;
    bool has_good;
    uint8_t good; /* the face-down card, or PARLOR_NULL */
    SjPile under;
} SjBuilding;

typedef struct SjPlayer {
    SjKinds working; /* its violet buildings, but for one that is `just_built` */
    uint16_t score;
    bool bank_used;
    uint8_t just_built; /* the number of a building from this phase, which does not work yet */
    uint8_t building_count;
    SjPile hand; /* new cards come last, and the others keep their order */
    SjBuilding buildings[SJ_FULL_TOWN];
} SjPlayer;

typedef struct SjState {
    uint8_t seats, edition;
    bool new_buildings, draft_start;

    uint8_t round, governor;
    uint8_t phase; /* SjPhase */
    uint8_t pick_count, picks[SJ_MAX_SEATS];
    bool library_used;
    bool cathedral; /* it lies on the table */
    uint8_t tiles[SJ_TILES], tiles_seen;

    /* This phase. */
    uint8_t chooser; /* PARLOR_NULL outside a role's phase */
    bool doubled;    /* the chooser's library counts */
    bool any_sold;

    /* This turn. */
    uint8_t turn;
    uint8_t step; /* SjStep */
    uint8_t owed;
    uint8_t used;   /* goods produced, sold or spent, or cards swapped */
    uint8_t earned; /* cards to draw for the goods sold */
    bool waived;

    SjPile supply_pile, discard_pile, drawn, removed;
    SjPlayer players[SJ_MAX_SEATS];
} SjState;

static inline int sj_next_seat(const SjState *state, int seat)
{
    return seat + 1 == state->seats ? 0 : seat + 1;
}

static inline int sj_picks_a_round(const SjState *state)
{
    return state->seats == 2 ? 3 : state->seats;
}

/* Who makes a pick of this round, counted from 0. */
static inline int sj_picker(const SjState *state, int pick)
{
    int seat = state->governor + pick;
    return seat < state->seats ? seat : seat - state->seats;
}

/* Only in a role's phase. */
static inline int sj_chooser(const SjState *state)
{
    return state->chooser;
}

static inline bool sj_in_role_phase(const SjState *state)
{
    return state->phase <= SJ_PHASE_PROSPECTOR;
}

/* Who took the role this round, or -1. */
static inline int sj_role_holder(const SjState *state, int role)
{
    for (int pick = 0; pick < state->pick_count; pick++)
        if (state->picks[pick] == role)
            return sj_picker(state, pick);
    return -1;
}

/* The number of the player's first building of a kind, or 0. */
static inline int sj_find_building(const SjPlayer *player, int card)
{
    for (int i = 0; i < player->building_count; i++)
        if (player->buildings[i].card == card)
            return i + 1;
    return 0;
}

static inline SjKinds sj_kinds_built(const SjPlayer *player)
{
    SjKinds kinds = 0;
    for (int i = 0; i < player->building_count; i++)
        kinds |= sj_kind_bit(player->buildings[i].card);
    return kinds;
}

/* Can the producer put a good on it? */
static inline bool sj_has_room(const SjBuilding *building)
{
    return sj_is_production(building->card) && !building->has_good;
}

static inline int sj_goods_held(const SjPlayer *player)
{
    int goods = 0;
    for (int i = 0; i < player->building_count; i++)
        goods += player->buildings[i].has_good;
    return goods;
}

#endif
