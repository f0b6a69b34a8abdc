/* The Zen cards, and the tiles that come with each position of the board. */
#ifndef BN_CARDS_H
#define BN_CARDS_H

#include "rules/tree.h"

enum {
    BN_POSITIONS = 4,       /* 0 is next to the deck */
    BN_CHOICE_POSITION = 1, /* gives wood or a leaf */
    BN_MAX_CARDS = 64,
    BN_BUILT_IN_CARDS = 47,
    BN_MAX_CARD_TILES = 3,
    BN_MAX_CARD_POINTS = 99,
    BN_NO_CARD = 0xFFFF, /* an empty position, or a card of the deck in a view */
};

typedef uint16_t BnCardId;

typedef enum BnCardType {
    BN_GROWTH,
    BN_HELPER,
    BN_MASTER,
    BN_PARCHMENT,
    BN_TOOL,
    BN_CARD_TYPES,
} BnCardType;

/* What a Parchment counts. The first four equal their BnKind. */
typedef enum BnSubject {
    BN_PER_WOOD,
    BN_PER_LEAF,
    BN_PER_FLOWER,
    BN_PER_FRUIT,
    BN_PER_GROWTH,
    BN_PER_HELPER,
    BN_PER_MASTER,
    BN_SUBJECTS,
} BnSubject;

typedef struct BnCard {
    BnCardId id;
    uint8_t type;
    uint8_t min_seats; /* the solo game counts as two */
    /* BnKinds: one on a Growth card; two on a Helper and up to three on a Master, also BN_ANY. */
    uint8_t tile_count, tiles[BN_MAX_CARD_TILES];
    uint8_t subject, points; /* of a Parchment */
} BnCard;

/* Each is at the index of its id. */
extern const BnCard bn_built_in_cards[BN_BUILT_IN_CARDS];

/* How many of each kind come with a position, apart from the choice at BN_CHOICE_POSITION. */
extern const uint8_t bn_position_tiles[BN_POSITIONS][BN_KINDS];

static inline bool bn_card_is_face_down(const BnCard *card)
{
    return card->type != BN_GROWTH && card->type != BN_TOOL;
}

static inline bool bn_card_is_used(const BnCard *card, int seats)
{
    return card->min_seats <= (seats < 2 ? 2 : seats);
}

#endif
