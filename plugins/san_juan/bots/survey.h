/* The towns of a position, summed up once for all seats' inputs. */
#ifndef SJ_SURVEY_H
#define SJ_SURVEY_H

#include "rules/state.h"

enum {
    SJ_GOOD_KINDS = SJ_GOODS + 1 /* and customs goods */
};

/* What a role would bring a seat, in fifths of a card, and what its privilege would add. */
typedef struct SjIncome {
    int base, privilege;
} SjIncome;

typedef struct SjTown {
    SjKinds violet;
    int productions, goods;
    int best_good, best_room; /* 1 more than the dearest kind of good, or 0 for none */
    SjIncome producing, selling;
} SjTown;

typedef struct SjSurvey {
    const SjState *view;
    ParlorSeats routine; /* who is taken to play by rules of thumb, as `medium` does */
    int next_tile;       /* or -1 */
    SjTown towns[SJ_MAX_SEATS];
} SjSurvey;

SjSurvey sj_survey(const SjState *view, ParlorSeats routine);

static inline int sj_good_kind(int card)
{
    return card < SJ_GOODS ? card : SJ_GOODS;
}

#endif
