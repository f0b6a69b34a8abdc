/* Elo ratings with 95 % intervals. docs/tournaments.md has the method. */
#ifndef PARLOR_RATING_ELO_H
#define PARLOR_RATING_ELO_H

#include "rating/results.h"

typedef struct ParlorRating {
    double elo, low, high;
} ParlorRating;

/* Always finite. Those who have played average 0. One who has not gets 0; it, and groups that have
   never met, get intervals that are thousands wide. */
typedef struct ParlorRatings {
    int count;
    ParlorRating *of;
    int *order;         /* the players, best first; then the idle; then the disqualified */
    double *covariance; /* count by count */
} ParlorRatings;

/* Its time grows with the cube of the number of players. */
ParlorRatings *parlor_rate(const ParlorResults *results);
void parlor_ratings_destroy(ParlorRatings *ratings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorRatings, parlor_ratings_destroy)

/* How far the player is ahead. This may be clear even where the two intervals overlap. */
ParlorRating parlor_rating_lead(const ParlorRatings *ratings, int player, int rival);

/* The share of the points that goes with a lead. */
double parlor_elo_share(double lead);

#endif
