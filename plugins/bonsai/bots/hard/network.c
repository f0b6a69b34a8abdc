#include "bots/hard/network.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bots/hard/vectors.h"

enum {
    BLOCK = sizeof(uint64_t),
    GROUP = 64,
    LANES = 16,
};

/* Given plain loops, GCC adds two rows at a time and one unit at a time, several times slower. */
typedef uint16_t Lanes __attribute__((vector_size(2 * LANES), aligned(2), may_alias));

_Static_assert(BN_INPUTS % BLOCK == 0, "inputs are compared a block at a time");
_Static_assert(BN_WIDE % LANES == 0, "rows are added in whole vectors");
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "blocks and files have the low byte first");

const char *bn_network_name(int seats)
{
    return seats == 1 ? "hard_solo.weights" : "hard_table.weights";
}

static bool are_in_range(const int16_t *weights, int count)
{
    for (int i = 0; i < count; i++)
        if (abs(weights[i]) > BN_MAX_WEIGHT)
            return false;
    return true;
}

bool bn_network_read(BnNetwork *network, const char *folder, int seats)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, bn_network_name(seats));
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool sound = fread(network, sizeof *network, 1, file) == 1 && fgetc(file) == EOF;
    fclose(file);
    for (int unit = 0; unit < BN_NARROW && sound; unit++)
        sound = are_in_range(network->narrow[unit], BN_WIDE);
    return sound && are_in_range(network->output, BN_NARROW);
}

void bn_forecaster_start(BnForecaster *forecaster, const BnNetwork *network)
{
    *forecaster = (BnForecaster){network};
    memcpy(forecaster->sums, network->wide_biases, sizeof forecaster->sums);
    for (int input = 0; input < BN_INPUTS; input++)
        for (int unit = 0; unit < BN_WIDE; unit++)
            forecaster->sums[unit] =
                (int16_t)(forecaster->sums[unit] + network->rows[input][0][unit]);
}

/* A bit for each input that differs, of the next 64 at most. */
BN_INLINE uint64_t differences(const uint8_t *old, const uint8_t *new, int count)
{
    uint64_t bits = 0;
    for (int first = 0; first < count && first < GROUP; first += BLOCK) {
        uint64_t before, after;
        memcpy(&before, old + first, BLOCK);
        memcpy(&after, new + first, BLOCK);
        /* A level has four bits, so this leaves one bit in each byte that differs. The product
           gathers them in its top byte. */
        uint64_t marks = ((before ^ after) + 0x0F0F0F0F0F0F0F0F) >> 4 & 0x0101010101010101;
        bits |= marks * 0x0102040810204080 >> 56 << first;
    }
    return bits;
}

BN_INLINE void update_sums(BnForecaster *forecaster, const BnInputs *inputs)
{
    const uint8_t *old = (const uint8_t *)&forecaster->inputs, *new = (const uint8_t *)inputs;
    const BnNetwork *network = forecaster->network;
    Lanes sums[BN_WIDE / LANES], *kept = (Lanes *)forecaster->sums;
    for (int part = 0; part < BN_WIDE / LANES; part++)
        sums[part] = kept[part];
    for (int first = 0; first < BN_INPUTS; first += GROUP)
        for (uint64_t bits = differences(old + first, new + first, BN_INPUTS - first); bits;
             bits &= bits - 1) {
            int input = first + __builtin_ctzll(bits);
            const Lanes *gone = (const Lanes *)network->rows[input][old[input]],
                        *come = (const Lanes *)network->rows[input][new[input]];
            for (int part = 0; part < BN_WIDE / LANES; part++)
                sums[part] += come[part] - gone[part];
        }
    for (int part = 0; part < BN_WIDE / LANES; part++)
        kept[part] = sums[part];
    forecaster->inputs = *inputs;
}

BN_INLINE int16_t activity(int sum)
{
    return (int16_t)(sum < 0 ? 0 : sum < BN_MAX_ACTIVITY ? sum : BN_MAX_ACTIVITY);
}

BN_INLINE int dot(const int16_t *a, const int16_t *b, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

BN_INLINE float forecast(BnForecaster *restrict forecaster, const BnInputs *inputs)
{
    const BnNetwork *network = forecaster->network;
    update_sums(forecaster, inputs);
    for (int unit = 0; unit < BN_WIDE; unit++)
        forecaster->wide[unit] = activity(forecaster->sums[unit]);
    int sums[BN_NARROW];
    for (int unit = 0; unit < BN_NARROW; unit++)
        sums[unit] = dot(forecaster->wide, network->narrow[unit], BN_WIDE);
    for (int unit = 0; unit < BN_NARROW; unit++)
        forecaster->narrow[unit] = activity(sums[unit] / BN_UNIT + network->narrow_biases[unit]);
    int sum = dot(forecaster->narrow, network->output, BN_NARROW) + network->output_bias * BN_UNIT;
    return (float)sum * ((float)BN_POINTS_PER_UNIT / BN_UNIT / BN_UNIT);
}

BN_WITH_VECTORS static float forecast_with_vectors(BnForecaster *forecaster, const BnInputs *inputs)
{
    return forecast(forecaster, inputs);
}

float bn_forecast_portably(BnForecaster *forecaster, const BnInputs *inputs)
{
    return forecast(forecaster, inputs);
}

float bn_forecast(BnForecaster *forecaster, const BnInputs *inputs)
{
    return (bn_has_vectors() ? forecast_with_vectors : bn_forecast_portably)(forecaster, inputs);
}
