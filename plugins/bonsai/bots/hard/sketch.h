/* The turn of one seat, in a form that is small to copy and quick to play on. */
#ifndef BN_SKETCH_H
#define BN_SKETCH_H

#include "bots/hard/inputs.h"

struct BnSketch {
    BnShape shape;
    BnGoalSet open, offered;
    int points;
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

/* Plays `meditate` or `cultivate` on a sketch of this state. */
void bn_sketch_open(BnSketch *sketch, const BnState *state, ParlorAction action);

/* Plays any later step. */
void bn_sketch_apply(BnSketch *sketch, ParlorAction action);

/* Of a turn that is opened. BN_PHASE_OVER stands for the end of the turn. */
BnPhase bn_sketch_phase(const BnSketch *sketch);

/* What a seat plays for: points and, alone, the goals that a win needs. */
float bn_merit(int points, int claimed, bool is_solo);

static inline float bn_sketch_merit(const BnSketch *sketch)
{
    return bn_merit(sketch->points, sketch->claimed, !sketch->setting.rivals);
}

static inline float bn_seat_merit(const BnState *state, int seat)
{
    const BnPlayer *player = &state->players[seat];
    return bn_merit(player->score.total, player->claimed.count, bn_is_solo(state));
}

#endif
