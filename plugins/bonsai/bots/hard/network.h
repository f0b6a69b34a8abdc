/* The network that foretells how much merit a seat will still gain. Its sums are whole numbers, so
   they come out the same in any order and with any instructions. */
#ifndef BN_NETWORK_H
#define BN_NETWORK_H

#include "bots/hard/inputs.h"

enum {
    BN_WIDE = 96, /* the units of the two layers */
    BN_NARROW = 24,
    BN_UNIT = 1024, /* stands for 1 */
    /* These two keep every sum within 32 bits. */
    BN_MAX_ACTIVITY = 8 * BN_UNIT - 1,
    BN_MAX_WEIGHT = 2 * BN_UNIT - 1,
    BN_POINTS_PER_UNIT = 32,
};

/* Its file holds it as it is. */
typedef struct BnNetwork {
    /* What each level of each input adds. A row fills whole cache lines. */
    _Alignas(64) int16_t rows[BN_INPUTS][BN_LEVELS][BN_WIDE];
    int16_t wide_biases[BN_WIDE];
    int16_t narrow[BN_NARROW][BN_WIDE], narrow_biases[BN_NARROW];
    int16_t output[BN_NARROW], output_bias;
} BnNetwork;

/* Remembers the last inputs, so that the next cost only as much as they differ. */
typedef struct BnForecaster {
    const BnNetwork *network;
    BnInputs inputs;
    int16_t sums[BN_WIDE];
    int16_t wide[BN_WIDE], narrow[BN_NARROW]; /* the activities */
} BnForecaster;

/* The name of the file in the assets: there is one for the solo game and one for a table. */
const char *bn_network_name(int seats);

/* False if the file is missing, or holds no such network. */
bool bn_network_read(BnNetwork *network, const char *folder, int seats);

void bn_forecaster_start(BnForecaster *forecaster, const BnNetwork *network);

/* In points. */
float bn_forecast(BnForecaster *forecaster, const BnInputs *inputs);

/* The same without vector instructions, whatever the processor has. */
float bn_forecast_portably(BnForecaster *forecaster, const BnInputs *inputs);

#endif
