/* Scores, as if the game ended now. They need no secret. */
#ifndef SJ_SCORE_H
#define SJ_SCORE_H

#include "rules/state.h"

typedef struct SjScoreRow {
    const char *name; /* a message id */
    int card;         /* the building that earns it, or PARLOR_NULL */
    int points;
} SjScoreRow;

/* The printed points; then, if there are any, the cards under buildings; then each building that
   scores by its rule, the palace last. */
typedef struct SjScore {
    int row_count;
    SjScoreRow rows[SJ_FULL_TOWN + 2];
    int printed, tucked; /* the first two rows again */
    int total;
    int tie_break; /* hand cards and goods */
} SjScore;

SjScore sj_score(const SjState *view, int seat);
ParlorSeats sj_winners(const void *view);

static inline int sj_largest_town(const SjState *view)
{
    int most = 0;
    for (int seat = 0; seat < view->seats; seat++)
        if (view->players[seat].building_count > most)
            most = view->players[seat].building_count;
    return most;
}

/* Call it when the buildings of a seat, or the cards under them, have changed. */
void sj_derive_scores(SjState *view, int changed);

#endif
