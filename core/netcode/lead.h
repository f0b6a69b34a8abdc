/* A client's clock: which of the server's ticks to simulate at a local time.

   Each sample says how far ahead of local time it had to be for one message to be in time. The
   clock drifts towards a lead that would have done for nearly all recent ones. Samples do not
   depend on the lead that was in use, so there is no loop that could swing. */
#ifndef PARLOR_NETCODE_LEAD_H
#define PARLOR_NETCODE_LEAD_H

#include <stdbool.h>
#include <stdint.h>

enum {
    PARLOR_LEAD_SAMPLES = 90 /* three seconds */
};

/* Starts zeroed but for its rate and margin. */
typedef struct ParlorLead {
    double tick_rate;
    double margin; /* seconds, on top of what the samples ask for */
    double samples[PARLOR_LEAD_SAMPLES];
    int64_t sample_count;
    double wanted, seconds, moved_at;
} ParlorLead;

/* At that local time the clock should have been at that tick. */
void parlor_lead_note(ParlorLead *lead, double time, double tick);

/* Lets it drift, for the time that has passed. */
void parlor_lead_move(ParlorLead *lead, double now);

static inline bool parlor_lead_is_known(const ParlorLead *lead)
{
    return lead->sample_count > 0;
}

static inline double parlor_lead_tick_at(const ParlorLead *lead, double time)
{
    return (time + lead->seconds) * lead->tick_rate;
}

static inline double parlor_lead_time_of(const ParlorLead *lead, int64_t tick)
{
    return (double)tick / lead->tick_rate - lead->seconds;
}

#endif
