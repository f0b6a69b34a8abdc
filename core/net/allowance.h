/* Rate limits: a bucket that refills steadily. */
#ifndef PARLOR_NET_ALLOWANCE_H
#define PARLOR_NET_ALLOWANCE_H

#include <math.h>
#include <stdbool.h>

/* Zero is a full bucket. */
typedef struct ParlorAllowance {
    double full_at;
} ParlorAllowance;

typedef struct ParlorRate {
    double per_second, burst;
} ParlorRate;

static inline bool parlor_allowance_has(ParlorAllowance allowance, ParlorRate rate, double now)
{
    return (allowance.full_at - now) * rate.per_second <= rate.burst - 1;
}

/* False, taking nothing, if it is empty. */
static inline bool parlor_allowance_take(ParlorAllowance *allowance, ParlorRate rate, double now)
{
    if (!parlor_allowance_has(*allowance, rate, now))
        return false;
    allowance->full_at = fmax(allowance->full_at, now) + 1 / rate.per_second;
    return true;
}

#endif
