#include "bots/network.h"

SJ_WIDE static void add(const SjNetwork *network, const SjInputs *inputs, SjFirstLayer *layer)
{
    SjLanes *units = (SjLanes *)layer->units, sums[SJ_FIRST_VECTORS];
#pragma GCC unroll 8 /* or it becomes a copy through the stack */
    for (int i = 0; i < SJ_FIRST_VECTORS; i++)
        sums[i] = units[i];
    for (const SjInput *input = inputs->of; input < inputs->of + inputs->count; input++) {
        const SjLanes *weights = (const SjLanes *)network->from_input[input->index].units;
        float value = sj_input_value(*input);
        for (int i = 0; i < SJ_FIRST_VECTORS; i++)
            sums[i] += value * weights[i];
    }
#pragma GCC unroll 8
    for (int i = 0; i < SJ_FIRST_VECTORS; i++)
        units[i] = sums[i];
}

SJ_FOLDED void rectify(float *units, int count)
{
    for (int i = 0; i < count; i++)
        units[i] = units[i] > 0 ? units[i] : 0;
}

/* Even and odd units are summed apart, so that no addition waits for the one before. */
SJ_WIDE static void fire(const SjNetwork *network, SjFirstLayer *first, SjSecondLayer *second)
{
    rectify(first->units, SJ_FIRST_UNITS);
    SjLanes even[SJ_SECOND_VECTORS], odd[SJ_SECOND_VECTORS];
#pragma GCC unroll 4
    for (int i = 0; i < SJ_SECOND_VECTORS; i++) {
        even[i] = ((const SjLanes *)network->second_bias.units)[i];
        odd[i] = (SjLanes){0};
    }
    for (int unit = 0; unit < SJ_FIRST_UNITS; unit += 2) {
        const SjSecondLayer *weights = &network->from_first[unit];
        for (int i = 0; i < SJ_SECOND_VECTORS; i++) {
            even[i] += first->units[unit] * ((const SjLanes *)weights[0].units)[i];
            odd[i] += first->units[unit + 1] * ((const SjLanes *)weights[1].units)[i];
        }
    }
    for (int i = 0; i < SJ_SECOND_VECTORS; i++)
        ((SjLanes *)second->units)[i] = even[i] + odd[i];
    rectify(second->units, SJ_SECOND_UNITS);
}

void sj_network_add(const SjNetwork *network, const SjInputs *inputs, SjFirstLayer *sums)
{
    add(network, inputs, sums);
}

void sj_network_fire(const SjNetwork *network, SjFirstLayer *first, SjSecondLayer *second)
{
    fire(network, first, second);
}
