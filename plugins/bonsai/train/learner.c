#include "train/learner.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bots/hard/vectors.h"

enum {
    MEMORY = 1 << 13, /* lessons */
    BATCH = 256,
    LESSONS_A_BATCH = 128, /* so each is studied about twice */
};

static const float FORGETTING = 0.005f; /* of the running means, with each batch */
static const float RARE = 0.02f;        /* a level that is rarer learns no faster for it */

typedef struct Lesson {
    BnInputs inputs;
    float gain;
} Lesson;

/* A weight of the upper layers, with its gradient in this batch and the mean square of those. */
typedef struct Weight {
    float value, slope, square;
} Weight;

struct BnLearner {
    BnNetwork network;
    float rows[BN_INPUTS][BN_LEVELS][BN_WIDE], wide_biases[BN_WIDE];
    float narrow[BN_NARROW][BN_WIDE], narrow_squares[BN_NARROW][BN_WIDE];
    Weight narrow_biases[BN_NARROW], output[BN_NARROW], output_bias;
    float wide_squares[BN_WIDE];
    float shares[BN_INPUTS][BN_LEVELS]; /* of the lessons that reach a level */
    int tops[BN_INPUTS];                /* the highest level so far */

    /* Of the batch. */
    _Alignas(BnNetwork) float row_slopes[BN_INPUTS][BN_LEVELS][BN_WIDE];
    float wide_slopes[BN_WIDE], wide_noise[BN_WIDE];
    float narrow_slopes[BN_NARROW][BN_WIDE];
    int counts[BN_INPUTS][BN_LEVELS];

    long noted, studied;
    Lesson lessons[MEMORY];
};

static void add_scaled(float *restrict sum, const float *restrict term, float factor)
{
    for (int unit = 0; unit < BN_WIDE; unit++)
        sum[unit] += factor * term[unit];
}

/* Rounds to the nearest; the offset keeps the number positive for the cast. */
static int16_t whole(float value)
{
    return (int16_t)((int)(value * BN_UNIT + 32768.5f) - 32768);
}

static float bounded(float weight)
{
    const float most = (float)BN_MAX_WEIGHT / BN_UNIT;
    return weight < -most ? -most : weight > most ? most : weight;
}

static void round_off(int16_t *restrict rounded, const float *restrict row)
{
    for (int unit = 0; unit < BN_WIDE; unit++)
        rounded[unit] = whole(row[unit]);
}

/* A count that is higher than any so far is taken for the highest. */
static void extend(BnLearner *learner)
{
    for (int input = BN_SORT_INPUTS; input < BN_INPUTS; input++) {
        int16_t(*rows)[BN_WIDE] = learner->network.rows[input];
        for (int level = learner->tops[input] + 1; level < BN_LEVELS; level++)
            memcpy(rows[level], rows[level - 1], sizeof rows[level]);
    }
}

static void publish(BnLearner *learner)
{
    BnNetwork *network = &learner->network;
    for (int input = 0; input < BN_INPUTS; input++)
        for (int level = 1; level <= learner->tops[input]; level++)
            round_off(network->rows[input][level], learner->rows[input][level]);
    extend(learner);
    round_off(network->wide_biases, learner->wide_biases);
    for (int unit = 0; unit < BN_NARROW; unit++) {
        round_off(network->narrow[unit], learner->narrow[unit]);
        network->narrow_biases[unit] = whole(learner->narrow_biases[unit].value);
        network->output[unit] = whole(learner->output[unit].value);
    }
    network->output_bias = whole(learner->output_bias.value);
}

BnLearner *bn_learner_create(ParlorChance *chance)
{
    BnLearner *learner = aligned_alloc(_Alignof(BnLearner), sizeof *learner);
    if (!learner)
        return NULL;
    memset(learner, 0, sizeof *learner);
    for (int input = BN_SORT_INPUTS; input < BN_INPUTS; input++) {
        learner->tops[input] = 1;
        for (int unit = 0; unit < BN_WIDE; unit++)
            learner->rows[input][1][unit] = parlor_chance_between(chance, -0.08f, 0.08f);
    }
    for (int unit = 0; unit < BN_NARROW; unit++) {
        for (int from = 0; from < BN_WIDE; from++)
            learner->narrow[unit][from] = parlor_chance_between(chance, -0.2f, 0.2f);
        learner->narrow_biases[unit].value = 0.3f;
        learner->output[unit].value = unit % 2 ? 0.15f : -0.15f;
    }
    learner->output_bias.value = 1;
    publish(learner);
    return learner;
}

const BnNetwork *bn_learner_network(const BnLearner *learner)
{
    return &learner->network;
}

static void raise_top(BnLearner *learner, int input)
{
    int top = ++learner->tops[input];
    if (input >= BN_SORT_INPUTS)
        memcpy(learner->rows[input][top], learner->rows[input][top - 1], sizeof(float[BN_WIDE]));
}

void bn_learner_note(BnLearner *learner, const BnInputs *inputs, float gain)
{
    learner->lessons[learner->noted++ % MEMORY] = (Lesson){*inputs, gain};
    for (int input = 0; input < BN_INPUTS; input++)
        while (((const uint8_t *)inputs)[input] > learner->tops[input])
            raise_top(learner, input);
}

/* ---- Gradients ---- */

static void add_slopes(BnLearner *learner, BnForecaster *forecaster, const Lesson *lesson)
{
    float error = (bn_forecast(forecaster, &lesson->inputs) - lesson->gain) / BN_POINTS_PER_UNIT;
    float wide[BN_WIDE], blame[BN_WIDE] = {0};
    for (int unit = 0; unit < BN_WIDE; unit++)
        wide[unit] = (float)forecaster->wide[unit] / BN_UNIT;
    learner->output_bias.slope += error;
    for (int unit = 0; unit < BN_NARROW; unit++) {
        if (!forecaster->narrow[unit])
            continue;
        float share = error * learner->output[unit].value;
        learner->output[unit].slope += error * (float)forecaster->narrow[unit] / BN_UNIT;
        learner->narrow_biases[unit].slope += share;
        add_scaled(learner->narrow_slopes[unit], wide, share);
        add_scaled(blame, learner->narrow[unit], share);
    }
    for (int unit = 0; unit < BN_WIDE; unit++) {
        blame[unit] *= (float)(forecaster->wide[unit] > 0);
        learner->wide_slopes[unit] += blame[unit];
        learner->wide_noise[unit] += blame[unit] * blame[unit];
    }
    const uint8_t *levels = (const uint8_t *)&lesson->inputs;
    for (int input = 0; input < BN_INPUTS; input++)
        if (levels[input]) {
            learner->counts[input][levels[input]]++;
            add_scaled(learner->row_slopes[input][levels[input]], blame, 1);
        }
}

/* ---- Steps ---- */

typedef struct Pace {
    float rate, forgetting;
} Pace;

/* A count learns as a row of flags, "at least 1", "at least 2" and so on, so that a lesson also
   teaches the levels near its own. Each flag is centred and scaled by how often it is set. */
static void step_input(BnLearner *learner, int input, const float *rates, float forgetting)
{
    float(*slopes)[BN_WIDE] = learner->row_slopes[input];
    int *counts = learner->counts[input], top = learner->tops[input];
    bool is_count = input >= BN_SORT_INPUTS;
    for (int level = top - 1; level >= 1 && is_count; level--) {
        add_scaled(slopes[level], slopes[level + 1], 1);
        counts[level] += counts[level + 1];
    }
    float below[BN_WIDE] = {0}; /* the change of the level below */
    for (int level = 1; level <= top; level++) {
        float *share = &learner->shares[input][level], change[BN_WIDE];
        *share += forgetting * ((float)counts[level] / BATCH - *share);
        float scale = -1 / sqrtf(*share * (1 - *share) + RARE);
        add_scaled(slopes[level], learner->wide_slopes, -*share);
        for (int unit = 0; unit < BN_WIDE; unit++)
            change[unit] = scale * rates[unit] * slopes[level][unit];
        add_scaled(learner->wide_biases, change, -*share);
        add_scaled(below, change, 1);
        add_scaled(learner->rows[input][level], is_count ? below : change, 1);
        memset(slopes[level], 0, sizeof slopes[level]);
        counts[level] = 0;
    }
}

static void step_wide_layer(BnLearner *learner, Pace pace)
{
    float rates[BN_WIDE];
    for (int unit = 0; unit < BN_WIDE; unit++) {
        float *square = &learner->wide_squares[unit], slope = learner->wide_slopes[unit];
        *square += pace.forgetting * (learner->wide_noise[unit] + slope * slope / 4 - *square);
        rates[unit] = pace.rate / sqrtf(*square + 1e-6f);
        learner->wide_biases[unit] -= rates[unit] * slope;
    }
    for (int input = 0; input < BN_INPUTS; input++)
        step_input(learner, input, rates, pace.forgetting);
    memset(learner->wide_slopes, 0, sizeof learner->wide_slopes);
    memset(learner->wide_noise, 0, sizeof learner->wide_noise);
}

/* RMSProp. */
static void descend(float *value, float *slope, float *square, Pace pace)
{
    *square += pace.forgetting * (*slope * *slope + 1e-8f - *square);
    *value = bounded(*value - pace.rate * *slope / sqrtf(*square));
    *slope = 0;
}

static void step_weight(Weight *weight, Pace pace)
{
    descend(&weight->value, &weight->slope, &weight->square, pace);
}

static void step_upper_layers(BnLearner *learner, Pace pace)
{
    for (int unit = 0; unit < BN_NARROW; unit++) {
        for (int from = 0; from < BN_WIDE; from++)
            descend(&learner->narrow[unit][from], &learner->narrow_slopes[unit][from],
                    &learner->narrow_squares[unit][from], pace);
        step_weight(&learner->narrow_biases[unit], pace);
        step_weight(&learner->output[unit], pace);
    }
    step_weight(&learner->output_bias, pace);
}

BN_INLINE void study(BnLearner *learner, float rate, ParlorChance *chance)
{
    int known = (int)(learner->noted < MEMORY ? learner->noted : MEMORY);
    while ((learner->studied + 1) * LESSONS_A_BATCH <= learner->noted) {
        Lesson batch[BATCH];
        for (int i = 0; i < BATCH; i++)
            batch[i] = learner->lessons[parlor_chance_below(chance, known)];
        BnForecaster forecaster;
        bn_forecaster_start(&forecaster, &learner->network);
        for (int i = 0; i < BATCH; i++)
            add_slopes(learner, &forecaster, &batch[i]);
        Pace pace = {rate, fmaxf(FORGETTING, 1 / (float)++learner->studied)};
        step_wide_layer(learner, pace);
        step_upper_layers(learner, (Pace){rate / 2, pace.forgetting});
        publish(learner);
    }
}

/* No sum changes its order, so the weights come out the same. */
BN_WITH_VECTORS __attribute__((flatten)) static void
study_with_vectors(BnLearner *learner, float rate, ParlorChance *chance)
{
    study(learner, rate, chance);
}

void bn_learner_study(BnLearner *learner, float rate, ParlorChance *chance)
{
    if (bn_has_vectors())
        study_with_vectors(learner, rate, chance);
    else
        study(learner, rate, chance);
}
