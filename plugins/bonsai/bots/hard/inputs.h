/* What the network is told of a position: small counts. A change here needs new weights. */
#ifndef BN_INPUTS_H
#define BN_INPUTS_H

#include "bots/hard/shape.h"

enum {
    BN_LEVELS = 16 /* every input is below this */
};

/* The mean of the other seats. */
typedef struct BnRivals {
    uint8_t growth[BN_KINDS], held[BN_CARD_TYPES], rates[BN_SUBJECTS];
    uint8_t supply[BN_KINDS], supply_size, spare_room, load, stock_points;
    uint8_t tiles[BN_KINDS], leaf_cells, flower_cells, fruit_cells;
} BnRivals;

/* What no step after the first of a turn changes, as it will be when the turn is over. Cards are
   told by what they do, so a player's own are understood. */
typedef struct BnSetting {
    uint8_t cards[BN_POSITIONS], parchments[BN_POSITIONS]; /* sorts; 0 if not known */
    uint8_t deck, rounds, half_rounds, is_final, rival_count;
    uint8_t types_to_come[BN_CARD_TYPES], parchments_to_come[BN_SUBJECTS];
    uint8_t growth[BN_KINDS], held[BN_CARD_TYPES], rates[BN_SUBJECTS];
    BnRivals rivals;
} BnSetting;

typedef struct BnInputs {
    BnSetting setting;
    uint8_t supply[BN_KINDS], supply_size, spare_room, excess;
    uint8_t placeable[BN_KINDS], placeable_in_all, free_placement; /* in this turn */
    uint8_t load;                                                  /* in the next Cultivate */
    uint8_t tiles[BN_KINDS], spaces[BN_SPACES], leaves_without_cell, fruit_without_cell;
    uint8_t leaves_with_cell, flowers_with_cell, fruit_with_cell;
    uint8_t claimed;
    uint8_t nearness[BN_GOALS], rival_nearness[BN_GOALS]; /* 0 for a goal that is not open */
    uint8_t stocked_nearness[BN_COLORS];                  /* of the best one, with the supply */
    uint8_t by_group, bridges;
    struct {
        uint8_t flowers, flower_cells, leaf_cells, nearness;
    } blossom[2]; /* the more promising flank first */
    uint8_t blossom_in_reach;
    uint8_t outward[2], downward[2]; /* nearness, by BnFlank */
} BnInputs;

enum {
    BN_INPUTS = sizeof(BnInputs),
    BN_SORT_INPUTS = 2 * BN_POSITIONS, /* the first ones, whose levels have no order */
};

typedef struct BnSketch BnSketch;

/* The setting's parts, for the seat in turn of a whole state. `after` has had the turn's first
   step, or is the same state. Neither the order of the deck nor a card that the step turned up
   counts. */
void bn_describe_table(BnSketch *sketch, const BnState *state);
void bn_describe_cards(BnSketch *sketch, const BnState *state, const BnState *after);

void bn_describe(const BnSketch *sketch, BnInputs *inputs);

/* A guess at what Parchments will still bring beyond the highest rates that the inputs can tell. */
float bn_untold_gain(const BnSketch *sketch, const BnInputs *inputs);

#endif
