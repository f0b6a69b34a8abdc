/* Turns predicted states into drawn ones: a correction goes into an offset, which decays. */
#ifndef PARLOR_NETCODE_SMOOTHING_H
#define PARLOR_NETCODE_SMOOTHING_H

#include "netcode/messages.h"

typedef struct ParlorSmoothing ParlorSmoothing;

ParlorSmoothing *parlor_smoothing_create(const ParlorProtocol *protocol, int viewer);
void parlor_smoothing_destroy(ParlorSmoothing *smoothing);

/* Forgets the offsets: the state is drawn where it is. */
void parlor_smoothing_cut(ParlorSmoothing *smoothing, const void *state);

/* The next tick as it should be drawn. `expected` is the tick before it as it is predicted now; any
   distance from there to where it was drawn is the offset. The result lasts until the next call. */
const void *parlor_smoothing_draw(ParlorSmoothing *smoothing, const void *expected,
                                  const void *predicted, const void *confirmed);

#endif
