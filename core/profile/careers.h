/* Each person's rating and statistics in each game. They are worked out from the stored matches,
   so deleting one takes it out. docs/playing.md has the method. */
#ifndef PARLOR_PROFILE_CAREERS_H
#define PARLOR_PROFILE_CAREERS_H

#include <stdatomic.h>

#include "plugin/catalog.h"
#include "rating/results.h"
#include "store/store.h"

enum {
    PARLOR_FIRST_RATING = 1000,
    PARLOR_PROVISIONAL_GAMES = 10 /* in these a rating moves twice as fast */
};

typedef struct ParlorOutcomes {
    int of[PARLOR_OUTCOME_WIN + 1]; /* by ParlorOutcome */
} ParlorOutcomes;

static inline int parlor_tally_games(ParlorOutcomes tally)
{
    return tally.of[PARLOR_OUTCOME_LOSS] + tally.of[PARLOR_OUTCOME_DRAW] +
           tally.of[PARLOR_OUTCOME_WIN];
}

typedef struct ParlorRival {
    int64_t person; /* a profile, or 0 */
    char *name;     /* of anyone else, for the player to read */
    bool is_bot;
    ParlorOutcomes tally; /* of the matches in which this rival was on another side */
} ParlorRival;

typedef struct ParlorCareerStep {
    int64_t ended_ms;
    double rating; /* after the match */
    ParlorOutcome outcome;
} ParlorCareerStep;

typedef struct ParlorCareer {
    double rating, best_rating;
    ParlorOutcomes tally;
    int streak, best_streak; /* of wins */
    int best_score;
    int64_t total_score;
    GArray *steps;  /* ParlorCareerStep, the oldest first */
    GArray *rivals; /* ParlorRival, the most often met first */
} ParlorCareer;

static inline const ParlorCareerStep *parlor_last_step(const ParlorCareer *career)
{
    return &g_array_index(career->steps, ParlorCareerStep, career->steps->len - 1);
}

typedef struct ParlorCareers ParlorCareers;

/* Waits for the disk, and ends early if `stop` is set. Games that are not installed are left out.
 */
ParlorCareers *parlor_careers_read(ParlorStore *store, const ParlorCatalog *catalog,
                                   const atomic_bool *stop, ParlorError *error);
void parlor_careers_destroy(ParlorCareers *careers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorCareers, parlor_careers_destroy)

/* NULL if the person has finished no match of it, or `careers` is NULL. */
const ParlorCareer *parlor_career(const ParlorCareers *careers, int64_t person,
                                  const ParlorGame *game);

/* The fixed rating of one of parlor_bot_levels. */
double parlor_level_rating(int level);

#endif
