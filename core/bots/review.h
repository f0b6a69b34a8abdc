/* A finished turn-based match, looked at again: each seat's chance of winning as it went, and the
   moves that lost most. Both come from games that the usual bot plays on, so they sharpen with
   every round. Any one thread may work on a review. */
#ifndef PARLOR_BOTS_REVIEW_H
#define PARLOR_BOTS_REVIEW_H

#include <stdatomic.h>

#include "match/match.h"

enum {
    PARLOR_MOST_ODDS = 160, /* a longer match gets them at even steps */
    PARLOR_MOST_SLIPS = 5,
    PARLOR_SLIP_TEXT = 160
};

typedef struct ParlorOdds {
    int tick;
    float of[PARLOR_MAX_SEATS]; /* shares of the win */
} ParlorOdds;

/* Judged on what its seat could see, so bad luck is no slip. */
typedef struct ParlorSlip {
    int tick, seat; /* just before it */
    float loss;     /* of the chance of winning, against the best bot's move */
    char played[PARLOR_SLIP_TEXT], better[PARLOR_SLIP_TEXT];
} ParlorSlip;

typedef struct ParlorVerdict {
    int rounds; /* games for each point */
    ParlorOdds odds[PARLOR_MOST_ODDS + 1];
    int odds_count;
    ParlorSlip slips[PARLOR_MOST_SLIPS]; /* the worst first */
    int slip_count;
} ParlorVerdict;

typedef struct ParlorReview ParlorReview;

/* False for a real-time game, and for a game with one seat, which has nobody to beat. */
bool parlor_may_review(const ParlorMatch *match);

/* The match must outlive it. Once `cancelled` is set, all calls end soon and their work is void. */
ParlorReview *parlor_review_create(const ParlorMatch *match, const atomic_bool *cancelled);
void parlor_review_destroy(ParlorReview *review);

/* Plays one more game from each point. */
void parlor_review_round(ParlorReview *review);

/* Asks the best bot about each choice, so that later rounds can weigh those where it differs. */
void parlor_review_find_doubts(ParlorReview *review);

void parlor_review_verdict(const ParlorReview *review, ParlorVerdict *verdict);

#endif
