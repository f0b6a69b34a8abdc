#include "rating/sprt.h"

#include <math.h>

#include "rating/elo.h"

#define FALSE_WINNER_RATE 0.025
#define FALSE_EQUAL_RATE 0.05

/* The likelihood ratio against "the true share is at most `share`", or with `reversed` the rival's.
   It is the wealth of a gambler who bets on each pair at those odds, so if the claim is true it
   ever reaches 1/rate with a chance of at most rate. Mixing stakes finds a large lead in a few
   games, and still finds a small one. */
static double evidence(const ParlorScore *score, double share, bool reversed)
{
    static const double stakes[] = {0.9, 0.5, 0.25, 0.12, 0.06};
    const double overwhelming = 50;
    double wealth = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(stakes); i++) {
        double growth = 0;
        for (int half_points = 0; half_points < PARLOR_PAIR_SCORES; half_points++) {
            double got = half_points / (PARLOR_PAIR_SCORES - 1.0);
            growth += score->pairs[half_points] *
                      log1p(stakes[i] * ((reversed ? 1 - got : got) / share - 1));
        }
        wealth += exp(fmin(growth, overwhelming));
    }
    return wealth / (int)G_N_ELEMENTS(stakes);
}

ParlorSprt parlor_sprt(const ParlorScore *score)
{
    if (evidence(score, 0.5, false) >= 1 / FALSE_WINNER_RATE)
        return PARLOR_SPRT_STRONGER;
    if (evidence(score, 0.5, true) >= 1 / FALSE_WINNER_RATE)
        return PARLOR_SPRT_WEAKER;
    double behind = parlor_elo_share(-PARLOR_SPRT_MARGIN_ELO);
    bool close = evidence(score, behind, false) >= 1 / FALSE_EQUAL_RATE &&
                 evidence(score, behind, true) >= 1 / FALSE_EQUAL_RATE;
    return close ? PARLOR_SPRT_EQUAL : PARLOR_SPRT_OPEN;
}
