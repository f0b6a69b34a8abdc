/* Where the ball will go if nobody touches it. */
#ifndef SC_FORECAST_H
#define SC_FORECAST_H

#include "sim/world.h"

enum {
    SC_SLICE_TICKS = 4,
    SC_SLICES = 6 * SC_TICK_RATE / SC_SLICE_TICKS,
};

#define SC_SLICE_SECONDS (SC_SLICE_TICKS * SC_DT)

typedef struct ScSlice {
    ParlorVec3 pos, vel;
} ScSlice;

typedef struct ScForecast {
    uint32_t tick;   /* of the first slice */
    int count;       /* it ends early at a goal */
    float goal_side; /* the sign of y at that goal, or 0 */
    ScSlice slices[SC_SLICES];
} ScForecast;

/* Keeps a forecast that still holds. Returns true if the ball has left it. Start from zeroes. */
bool sc_update_forecast(ScForecast *forecast, const ScWorld *world);

/* The first slice after a tick. */
static inline int sc_slice_after(const ScForecast *forecast, uint32_t tick)
{
    return (int)((tick - forecast->tick) / SC_SLICE_TICKS) + 1;
}

static inline uint32_t sc_slice_tick(const ScForecast *forecast, int slice)
{
    return forecast->tick + (uint32_t)slice * SC_SLICE_TICKS;
}

#endif
