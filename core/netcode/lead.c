#include "netcode/lead.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double COVERED = 0.95;      /* of the samples: the rest are stalls, not jitter */
static const double DRIFT_SECONDS = 0.5; /* an error of 10 ms changes the game's speed by 2 % */
static const double MOST_DRIFT = 0.5, LEAP_SECONDS = 0.5;

static int compare(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

void parlor_lead_note(ParlorLead *lead, double time, double tick)
{
    lead->samples[lead->sample_count++ % PARLOR_LEAD_SAMPLES] = tick / lead->tick_rate - time;
    size_t count = (size_t)MIN(lead->sample_count, PARLOR_LEAD_SAMPLES);
    double sorted[PARLOR_LEAD_SAMPLES];
    memcpy(sorted, lead->samples, sizeof sorted);
    qsort(sorted, count, sizeof *sorted, compare);
    double high = sorted[(size_t)(COVERED * (double)(count - 1))], usual = sorted[(count - 1) / 2];
    lead->wanted = high + (high - usual) / 2 + lead->margin;
    if (lead->sample_count == 1 || fabs(lead->wanted - lead->seconds) > LEAP_SECONDS)
        lead->seconds = lead->wanted;
}

void parlor_lead_move(ParlorLead *lead, double now)
{
    double passed = CLAMP(now - lead->moved_at, 0, DRIFT_SECONDS),
           drift = (lead->wanted - lead->seconds) / DRIFT_SECONDS;
    lead->seconds += passed * CLAMP(drift, -MOST_DRIFT, MOST_DRIFT);
    lead->moved_at = now;
}
