/* What the networks are told about one seat. A change here needs `scripts/train san_juan`. */
#ifndef SJ_INPUTS_H
#define SJ_INPUTS_H

#include "bots/survey.h"

enum {
    SJ_INPUTS = 384,
    SJ_MOST_INPUTS = 104, /* of a town, or of a hand */
    SJ_INPUT_ONE = 48
};

typedef struct SjInput {
    uint16_t index;
    int16_t value; /* SJ_INPUT_ONE stands for 1 */
} SjInput;

/* Those that are not 0. Inputs with the same index add up. */
typedef struct SjInputs {
    int count;
    SjInput of[SJ_MOST_INPUTS];
} SjInputs;

static inline float sj_input_value(SjInput input)
{
    return (float)input.value * (1.0f / SJ_INPUT_ONE);
}

/* All that is public: the seat's town, its place in the round, and its rivals in brief. */
void sj_town_inputs(const SjSurvey *survey, int seat, SjInputs *inputs);

/* A hand that the seat might hold. Any of its cards may be hidden. */
void sj_hand_inputs(const SjSurvey *survey, int seat, const uint8_t *cards, int count,
                    SjInputs *inputs);

void sj_hidden_hand_inputs(int count, SjInputs *inputs);

#endif
