/* A real-time match as a client sees it: just ahead of the server, and corrected by its snapshots.
   It has no thread, socket or clock; its owner carries the messages and says what time it is. */
#ifndef PARLOR_NETCODE_PREDICTION_H
#define PARLOR_NETCODE_PREDICTION_H

#include "table/batch.h"

typedef struct ParlorPrediction ParlorPrediction;

typedef struct ParlorNetFigures {
    double ping_seconds;
    int64_t snapshots, corrections, bytes_in;
} ParlorNetFigures;

/* For one connection. A spectator only fills in the ticks between snapshots. */
ParlorPrediction *parlor_prediction_create(const ParlorGame *game, const ParlorSetup *setup,
                                           int seat);
void parlor_prediction_destroy(ParlorPrediction *prediction);

/* False, changing nothing, if the message is malformed or out of range. */
bool parlor_prediction_receive(ParlorPrediction *prediction, const void *bytes, size_t length,
                               double now, ParlorError *error);

/* The player's input from now on. A button that is let go before the next tick still counts. */
void parlor_prediction_drive(ParlorPrediction *prediction, const void *input);

/* Asks to skip the interlude, which happens once all the people have asked. */
void parlor_prediction_skip(ParlorPrediction *prediction);

/* Runs the ticks that are due. Returns the seconds until the next one. */
double parlor_prediction_update(ParlorPrediction *prediction, double now);

/* The next message for the server, or NULL. */
GBytes *parlor_prediction_take_message(ParlorPrediction *prediction);

/* Each tick as it should be drawn, with its corrections smoothed and each event once. The first is
   a jump. The events' data lasts until the next receive or update. */
ParlorBatch *parlor_prediction_take_batch(ParlorPrediction *prediction);

/* How far the time is from the last batch to the next, from 0 to 1. */
float parlor_prediction_between(const ParlorPrediction *prediction, double now);

/* The latest predicted state with no smoothing, for a bot. NULL before the first snapshot. */
const void *parlor_prediction_state(const ParlorPrediction *prediction);

ParlorNetFigures parlor_prediction_figures(const ParlorPrediction *prediction);

#endif
