/* Who has beaten whom: the results of games between two players at a time. */
#ifndef PARLOR_RATING_RESULTS_H
#define PARLOR_RATING_RESULTS_H

#include <glib.h>
#include <stdbool.h>

/* Its value is the half points that it earns. */
typedef enum ParlorOutcome {
    PARLOR_OUTCOME_LOSS,
    PARLOR_OUTCOME_DRAW,
    PARLOR_OUTCOME_WIN,
} ParlorOutcome;

enum {
    PARLOR_PAIR_SCORES = 2 * PARLOR_OUTCOME_WIN + 1
};

typedef struct ParlorScore {
    int wins, draws, losses;

    /* Those of the games that came in pairs with the same chance, by the pair's half points. */
    int pairs[PARLOR_PAIR_SCORES];
} ParlorScore;

typedef struct ParlorEntrant {
    char *name; /* printable, and unique */
    char *bot;  /* the word that chose it, or NULL */
    int faults;
    bool disqualified; /* it is then ranked last */
} ParlorEntrant;

typedef struct ParlorResults {
    int count, games;
    ParlorEntrant *entrants;
    ParlorScore *scores; /* count by count */
} ParlorResults;

/* A name that is taken gets a number, as in "easy #2". `bots` may be NULL. */
ParlorResults *parlor_results_create(int count, const char *const *names, const char *const *bots);
ParlorResults *parlor_results_copy(const ParlorResults *results);
void parlor_results_destroy(ParlorResults *results);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorResults, parlor_results_destroy)

/* The outcome is the player's. */
void parlor_results_add(ParlorResults *results, int player, int rival, ParlorOutcome outcome);

/* Says that two games which were added had the same chance, and so are not independent. */
void parlor_results_pair(ParlorResults *results, int player, int rival, ParlorOutcome first,
                         ParlorOutcome second);

const ParlorScore *parlor_results_between(const ParlorResults *results, int player, int rival);
ParlorScore parlor_results_total(const ParlorResults *results, int player);

static inline int parlor_score_games(const ParlorScore *score)
{
    return score->wins + score->draws + score->losses;
}

/* From 0 to 1, with a draw as a half; a half if there are no games. */
double parlor_score_share(const ParlorScore *score);

#endif
