/* The turn of one seat, in a form that is small to copy and quick to play on. */
#ifndef BN_SKETCH_H
#define BN_SKETCH_H

#include "bots/hard/inputs.h"

struct BnSketch {
    BnShape shape;
    BnGoalSet open, offered;
    int points;
    float rival_points, untold_rival_gain; /* their means */
    BnHoldings holdings;
    BnProgress progress;
    uint8_t supply[BN_KINDS], limit, claimed;
    bool is_placing;
    bool has_untold_rates; /* Parchments that give more than the built-in ones */
    BnSetting setting;
    uint8_t rival_nearness[BN_GOALS];
};

/* Of the seat in turn. The state is a whole one, such as a sample. */
void bn_sketch(BnSketch *sketch, const BnState *state);

/* Of any seat: only its tree, supply, cards and goals, with no setting and no turn. */
void bn_sketch_waiting(BnSketch *sketch, const BnState *state, int seat);

/* Plays `meditate` or `cultivate` on a sketch of this state. */
void bn_sketch_open(BnSketch *sketch, const BnState *state, ParlorAction action);

/* Plays any later step. */
void bn_sketch_apply(BnSketch *sketch, ParlorAction action);

/* Of a turn that is opened. BN_PHASE_OVER stands for the end of the turn. */
BnPhase bn_sketch_phase(const BnSketch *sketch);

/* Has the seat in turn no other after this one? */
static inline bool bn_is_last_turn(const BnState *state)
{
    return bn_is_last_round(state) && state->turns_left <= state->seats;
}

/* What a seat plays for: its lead over the rivals' mean. Alone it is the points, with a bonus for
   the goals that a win needs. */
float bn_sketch_merit(const BnSketch *sketch);
float bn_seat_merit(const BnState *state, int seat);

#endif
