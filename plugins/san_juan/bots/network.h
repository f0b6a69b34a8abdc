/* A small network with sparse inputs and two hidden layers. Its sums run lane by lane in a fixed
   order, so every processor gets the same bits. */
#ifndef SJ_NETWORK_H
#define SJ_NETWORK_H

#include "bots/inputs.h"

enum {
    SJ_FIRST_UNITS = 64,
    SJ_SECOND_UNITS = 32,
    SJ_OUTPUTS = 2 * SJ_ROLES
};

/* The function is compiled with and without AVX2, and the loader picks. */
#ifdef __x86_64__
#define SJ_WIDE __attribute__((target_clones("avx2", "default")))
#else
#define SJ_WIDE
#endif

typedef float SjLanes __attribute__((vector_size(32), aligned(4), may_alias));

enum {
    SJ_LANES = sizeof(SjLanes) / sizeof(float),
    SJ_FIRST_VECTORS = SJ_FIRST_UNITS / SJ_LANES,
    SJ_SECOND_VECTORS = SJ_SECOND_UNITS / SJ_LANES
};

typedef struct SjFirstLayer {
    _Alignas(SJ_LANES * sizeof(float)) float units[SJ_FIRST_UNITS];
} SjFirstLayer;

typedef struct SjSecondLayer {
    _Alignas(SJ_LANES * sizeof(float)) float units[SJ_SECOND_UNITS];
} SjSecondLayer;

typedef struct SjNetwork {
    SjFirstLayer from_input[SJ_INPUTS];
    SjSecondLayer from_first[SJ_FIRST_UNITS], second_bias;
    SjSecondLayer to_output[SJ_OUTPUTS];
} SjNetwork;

/* Adds the inputs' weights to the sums of the first layer. */
void sj_network_add(const SjNetwork *network, const SjInputs *inputs, SjFirstLayer *sums);

/* Rectifies the first layer's sums in place, and works out the second layer. */
void sj_network_fire(const SjNetwork *network, SjFirstLayer *first, SjSecondLayer *second);

SJ_FOLDED float sj_dot(const SjSecondLayer *left, const SjSecondLayer *right)
{
    const SjLanes *a = (const SjLanes *)left->units, *b = (const SjLanes *)right->units;
    SjLanes sum = a[0] * b[0];
    for (int i = 1; i < SJ_SECOND_VECTORS; i++)
        sum += a[i] * b[i];
    return ((sum[0] + sum[4]) + (sum[1] + sum[5])) + ((sum[2] + sum[6]) + (sum[3] + sum[7]));
}

static inline float sj_network_output(const SjNetwork *network, const SjSecondLayer *second,
                                      int output)
{
    return sj_dot(&network->to_output[output], second);
}

#endif
