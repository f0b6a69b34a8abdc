/* The opening that a seed gives in the Rails implementation. */
#ifndef SJ_HTTP_DEAL_H
#define SJ_HTTP_DEAL_H

#include <parlor/options.h>

#include "http/shuffle.h"
#include "rules/state.h"

typedef struct SjDeal {
    SjState state;
    uint64_t later_chance; /* for reshuffles, so that a seed and its moves fix the whole game */
} SjDeal;

/* The players' ids, from 1, by seat. */
void sj_seat_players(const SjSeed *seed, int seats, uint8_t players[SJ_MAX_SEATS]);

void sj_deal_from_seed(const SjSeed *seed, const ParlorSetup *setup, SjDeal *deal);

#endif
