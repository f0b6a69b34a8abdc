/* The kinds of card. A card is just its kind, in a byte; PARLOR_NULL is one that is hidden. */
#ifndef SJ_CARDS_H
#define SJ_CARDS_H

#include <parlor/fields.h>

/* SJ_INDIGO_PLANT, SJ_SUGAR_MILL and so on. */
typedef enum SjCard {
#define CARD(id, ...) id,
#include "rules/card_rows.h"
#undef CARD
    SJ_KINDS
} SjCard;

enum {
    SJ_GOODS = SJ_SILVER_SMELTER + 1, /* a good has the number of the building that makes it */
    SJ_EDITIONS = 2,
    SJ_TILES = 5
};

/* All but production buildings are violet. */
typedef enum SjClass {
    SJ_CLASS_VIOLET,
    SJ_CLASS_PRODUCTION,
    SJ_CLASS_MONUMENT,
    SJ_CLASS_GRAND, /* costs 6 or more, and scores by its rule */
} SjClass;

/* Where the rules ask a building what it does, and what its amount then means. */
typedef enum SjPower {
    SJ_NO_POWER,
    SJ_DOUBLES_PRIVILEGE,   /* further privileges */
    SJ_CHEAPENS_PRODUCTION, /* cards off the price */
    SJ_CHEAPENS_VIOLET,
    SJ_BUILDS_OVER,
    SJ_WORTH_WHEN_COVERED, /* cards off the price, in place of its cost */
    SJ_PAYS_WITH_GOODS,    /* goods for one building */
    SJ_DRAWS_FOR_BUILDING, /* cards, as are all draws */
    SJ_DRAWS_AFTER_BUILDING,
    SJ_DRAWS_AFTER_BUILDER_PHASE,
    SJ_PRODUCES_MORE, /* goods */
    SJ_DRAWS_AFTER_PRODUCING,
    SJ_SELLS_MORE,
    SJ_STORES_SOLD_GOOD,
    SJ_DRAWS_AFTER_SELLING,
    SJ_DRAWS_AFTER_TRADER_PHASE,
    SJ_GETS_COUNCIL_GOOD, /* what the good sells for */
    SJ_KEEPS_MORE,        /* cards */
    SJ_DISCARDS_FROM_HAND,
    SJ_TURNS_UP_FIRST, /* cards; `rule` gives those of `drawn` that are won, one bit each */
    SJ_TURNS_UP_SECOND,
    SJ_SWAPS, /* cards */
    SJ_TUCKS_EACH_ROUND,
    SJ_TUCKS_ONCE,
    SJ_RAISES_HAND_LIMIT, /* cards */
    SJ_LOWERS_RIVAL_LIMITS,
    SJ_SCORES,      /* points */
    SJ_SCORES_LAST, /* one point for so many others */
} SjPower;

struct SjState;

/* Arrays hold the first edition's value, then the second's. Texts are message ids. */
typedef struct SjCardType {
    const char *key;
    uint8_t power, amount; /* SjPower */
    const char *name;
    uint8_t cost[SJ_EDITIONS], points;
    uint8_t copies;             /* in the base deck; 0 for a new building */
    uint8_t extra[SJ_EDITIONS]; /* copies that come with the new buildings */
    uint8_t family;             /* SjClass */
    int (*rule)(const struct SjState *state, int seat);   /* for an amount that varies */
    const char *brief[SJ_EDITIONS], *effect[SJ_EDITIONS]; /* the second only where it differs */
    const char *good;                                     /* the name of what it can hold */
} SjCardType;

extern const SjCardType sj_cards[SJ_KINDS];
extern const char *const sj_card_keys[SJ_KINDS + 1];

/* Cards drawn for a good, by tile and good. */
extern const uint8_t sj_tile_prices[SJ_TILES][SJ_GOODS];

/* A set of kinds, one bit each. */
typedef uint64_t SjKinds;
#define SJ_PRODUCTION_KINDS (((SjKinds)1 << SJ_GOODS) - 1)

static inline SjKinds sj_kind_bit(int card)
{
    return (SjKinds)1 << card;
}

/* For a constant power this folds into a constant, so asking by power costs nothing. */
#define SJ_FOLDED static inline __attribute__((always_inline))

SJ_FOLDED SjKinds sj_kinds_with(SjPower power)
{
    SjKinds kinds = 0;
#define CARD(id, key, its_power, ...) kinds |= (SjKinds)(power == (its_power)) << (id);
#include "rules/card_rows.h"
#undef CARD
    return kinds;
}

static inline int sj_first_kind(SjKinds kinds)
{
    return __builtin_ctzll(kinds);
}

static inline bool sj_is_production(int card)
{
    return card < SJ_GOODS;
}

/* `edition` is 1 or 2, here and everywhere. */
static inline int sj_cost(int card, int edition)
{
    return sj_cards[card].cost[edition - 1];
}

/* 0 for a kind that is not in play. The cathedral counts, though it is never in the deck. */
static inline int sj_copies(int card, int edition, bool new_buildings)
{
    return sj_cards[card].copies + (new_buildings ? sj_cards[card].extra[edition - 1] : 0);
}

static inline bool sj_is_new_building(int card)
{
    return sj_cards[card].copies == 0;
}

/* At most 32 characters. */
static inline const char *sj_brief(int card, int edition)
{
    const char *const *brief = sj_cards[card].brief;
    return brief[edition - 1] ? brief[edition - 1] : brief[0];
}

static inline const char *sj_effect(int card, int edition)
{
    const char *const *effect = sj_cards[card].effect;
    return effect[edition - 1] ? effect[edition - 1] : effect[0];
}

#endif
