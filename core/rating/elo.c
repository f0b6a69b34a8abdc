#include "rating/elo.h"

#include <math.h>

#define ELO_PER_LOGIT (400 / G_LN10)
#define Z_95 1.959964

/* With no games, a rating is 0 give or take 1000. It ties groups together that have not met. */
#define VAGUE_PRECISION (ELO_PER_LOGIT * ELO_PER_LOGIT / 1e6)

/* How many games the assumption of a fair coin's spread is worth, against the spread seen. */
#define CAUTIOUS_GAMES 7

enum {
    MOST_STEPS = 200
};

typedef struct Fit {
    const ParlorResults *results;
    int count;
    double *strengths; /* in logits */
    double *leverage;  /* of each meeting: how much of one rating it alone decides, 0 to 1 */
    double *inverse;   /* of the information */
} Fit;

static double *new_matrix(int count)
{
    return g_new0(double, (size_t)count *(size_t)count);
}

/* Gauss-Jordan in place; a positive definite matrix needs no pivoting. */
static void invert(double *matrix, int count)
{
    for (int k = 0; k < count; k++) {
        double *pivot_row = &matrix[(ptrdiff_t)k * count], pivot = pivot_row[k];
        pivot_row[k] = 1;
        for (int j = 0; j < count; j++)
            pivot_row[j] /= pivot;
        for (int i = 0; i < count; i++) {
            if (i == k)
                continue;
            double *row = &matrix[(ptrdiff_t)i * count], factor = row[k];
            row[k] = 0;
            for (int j = 0; j < count; j++)
                row[j] -= factor * pivot_row[j];
        }
    }
}

static double variance_of_difference(const double *covariance, int count, int a, int b)
{
    return covariance[a * count + a] + covariance[b * count + b] - 2 * covariance[a * count + b];
}

static double expected_share(const Fit *fit, int a, int b)
{
    return parlor_elo_share(ELO_PER_LOGIT * (fit->strengths[a] - fit->strengths[b]));
}

static int games_between(const Fit *fit, int a, int b)
{
    return parlor_score_games(parlor_results_between(fit->results, a, b));
}

/* Each meeting gets its leverage in imagined draws, which keeps a clean sweep finite. */
static double information(const Fit *fit, int a, int b)
{
    double share = expected_share(fit, a, b);
    return (games_between(fit, a, b) + fit->leverage[a * fit->count + b]) * share * (1 - share);
}

/* The variance of a meeting's points, with a pair of games as one observation. */
static double spread(const Fit *fit, int a, int b)
{
    const ParlorScore *score = parlor_results_between(fit->results, a, b);
    double share = expected_share(fit, a, b), leverage = fit->leverage[a * fit->count + b];
    double games = parlor_score_games(score), squares = 0, paired = 0;
    if (games == 0)
        return 0;
    for (int half_points = 0; half_points < PARLOR_PAIR_SCORES; half_points++) {
        squares += score->pairs[half_points] * pow(half_points / 2.0 - 2 * share, 2);
        paired += 2.0 * score->pairs[half_points];
    }
    double single = score->wins * pow(1 - share, 2) + score->draws * pow(0.5 - share, 2) +
                    score->losses * pow(share, 2);
    squares += single * (1 - paired / games);
    /* The imagined games are half wins and half losses here: a sweep shows no spread of its own. */
    squares += leverage * (pow(1 - share, 2) + pow(share, 2)) / 2;
    double cautious = CAUTIOUS_GAMES * leverage, fitted = leverage * (1 + paired / games);
    return (games + leverage) * (squares + cautious * share * (1 - share)) /
           (games + leverage - fitted + cautious);
}

static void sum_meetings(const Fit *fit, double (*weigh)(const Fit *, int, int), double *matrix)
{
    int count = fit->count;
    for (int a = 0; a < count; a++) {
        matrix[a * count + a] = VAGUE_PRECISION;
        for (int b = 0; b < count; b++) {
            if (b == a)
                continue;
            double weight = weigh(fit, a, b);
            matrix[a * count + b] = -weight;
            matrix[a * count + a] += weight;
        }
    }
}

static void invert_information(Fit *fit)
{
    sum_meetings(fit, information, fit->inverse);
    invert(fit->inverse, fit->count);
}

static void find_leverage(Fit *fit)
{
    invert_information(fit);
    for (int a = 0; a < fit->count; a++)
        for (int b = 0; b < fit->count; b++)
            fit->leverage[a * fit->count + b] =
                information(fit, a, b) * variance_of_difference(fit->inverse, fit->count, a, b);
}

/* One step of Newton's method, of at most one logit. Returns its full length. */
static double improve(Fit *fit)
{
    int count = fit->count;
    g_autofree double *step = g_new0(double, (size_t)count);
    invert_information(fit);
    for (int a = 0; a < count; a++) {
        double slope = -VAGUE_PRECISION * fit->strengths[a];
        for (int b = 0; b < count; b++) {
            const ParlorScore *score = parlor_results_between(fit->results, a, b);
            double share = expected_share(fit, a, b);
            slope += parlor_score_games(score) * (parlor_score_share(score) - share) +
                     fit->leverage[a * count + b] * (0.5 - share);
        }
        for (int b = 0; b < count; b++)
            step[b] += fit->inverse[b * count + a] * slope;
    }
    double longest = 0;
    for (int a = 0; a < count; a++)
        longest = fmax(longest, fabs(step[a]));
    for (int a = 0; a < count; a++)
        fit->strengths[a] += step[a] / fmax(1, longest);
    return longest;
}

static bool has_played(const ParlorResults *results, int player)
{
    ParlorScore total = parlor_results_total(results, player);
    return parlor_score_games(&total) > 0;
}

/* The strengths average 0 already. This measures their errors from that average too. */
static void centre_errors(Fit *fit)
{
    int count = fit->count, active = 0;
    g_autofree double *mean = g_new0(double, (size_t)count);
    for (int a = 0; a < count; a++) {
        if (!has_played(fit->results, a))
            continue;
        active++;
        for (int b = 0; b < count; b++)
            mean[b] += fit->inverse[a * count + b];
    }
    for (int a = 0; active && a < count; a++)
        for (int b = 0; b < count; b++)
            fit->inverse[a * count + b] -= mean[b] / active;
}

/* The sandwich estimate, which holds for draws and for games that share their chance. */
static double *find_covariance(Fit *fit)
{
    int count = fit->count;
    g_autofree double *filling = new_matrix(count), *half = new_matrix(count);
    double *covariance = new_matrix(count);
    sum_meetings(fit, spread, filling);
    centre_errors(fit);
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++)
            for (int k = 0; k < count; k++)
                half[a * count + b] += fit->inverse[a * count + k] * filling[b * count + k];
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++)
            for (int k = 0; k < count; k++)
                covariance[a * count + b] += ELO_PER_LOGIT * ELO_PER_LOGIT * half[a * count + k] *
                                             fit->inverse[b * count + k];
    return covariance;
}

static ParlorRating with_interval(double elo, double variance)
{
    double reach = Z_95 * sqrt(fmax(variance, 0));
    return (ParlorRating){elo, elo - reach, elo + reach};
}

static int rank_class(const ParlorResults *results, int player)
{
    return 2 * results->entrants[player].disqualified + !has_played(results, player);
}

static bool ranks_above(const ParlorResults *results, const ParlorRatings *ratings, int a, int b)
{
    int classes = rank_class(results, a) - rank_class(results, b);
    /* Equals keep their order, whatever the rounding. */
    return classes ? classes < 0 : ratings->of[a].elo > ratings->of[b].elo + 1e-6;
}

ParlorRatings *parlor_rate(const ParlorResults *results)
{
    int count = results->count;
    g_autofree double *strengths = g_new0(double, (size_t)count);
    g_autofree double *leverage = new_matrix(count), *inverse = new_matrix(count);
    Fit fit = {results, count, strengths, leverage, inverse};
    find_leverage(&fit);
    for (int steps = 0; steps < MOST_STEPS && improve(&fit) > 1e-7;)
        steps++;

    ParlorRatings *ratings = g_new(ParlorRatings, 1);
    *ratings = (ParlorRatings){count, g_new(ParlorRating, (size_t)count), g_new(int, (size_t)count),
                               find_covariance(&fit)};
    for (int player = 0; player < count; player++) {
        ratings->of[player] = with_interval(ELO_PER_LOGIT * strengths[player],
                                            ratings->covariance[player * count + player]);
        int place = player;
        for (; place > 0 && ranks_above(results, ratings, player, ratings->order[place - 1]);
             place--)
            ratings->order[place] = ratings->order[place - 1];
        ratings->order[place] = player;
    }
    return ratings;
}

void parlor_ratings_destroy(ParlorRatings *ratings)
{
    if (!ratings)
        return;
    g_free(ratings->of);
    g_free(ratings->order);
    g_free(ratings->covariance);
    g_free(ratings);
}

ParlorRating parlor_rating_lead(const ParlorRatings *ratings, int player, int rival)
{
    return with_interval(
        ratings->of[player].elo - ratings->of[rival].elo,
        variance_of_difference(ratings->covariance, ratings->count, player, rival));
}

double parlor_elo_share(double lead)
{
    return 1 / (1 + exp(-lead / ELO_PER_LOGIT));
}
