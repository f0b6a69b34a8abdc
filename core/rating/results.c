#include "rating/results.h"

#include "base/words.h"

static bool is_taken(const ParlorResults *results, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (g_str_equal(results->entrants[i].name, name))
            return true;
    return false;
}

ParlorResults *parlor_results_create(int count, const char *const *names, const char *const *bots)
{
    ParlorResults *results = g_new0(ParlorResults, 1);
    results->count = count;
    results->entrants = g_new0(ParlorEntrant, (size_t)count);
    results->scores = g_new0(ParlorScore, (size_t)count * (size_t)count);
    for (int i = 0; i < count; i++) {
        g_autofree char *plain = parlor_printable(names[i]);
        char *name = g_strdup(plain);
        for (int number = 2; is_taken(results, i, name); number++) {
            g_free(name);
            name = g_strdup_printf("%s #%d", plain, number);
        }
        results->entrants[i].name = name;
        results->entrants[i].bot = bots && bots[i] ? g_utf8_make_valid(bots[i], -1) : NULL;
    }
    return results;
}

ParlorResults *parlor_results_copy(const ParlorResults *results)
{
    size_t count = (size_t)results->count;
    ParlorResults *copy = g_memdup2(results, sizeof *results);
    copy->entrants = g_memdup2(results->entrants, count * sizeof *copy->entrants);
    copy->scores = g_memdup2(results->scores, count * count * sizeof *copy->scores);
    for (size_t i = 0; i < count; i++) {
        copy->entrants[i].name = g_strdup(results->entrants[i].name);
        copy->entrants[i].bot = g_strdup(results->entrants[i].bot);
    }
    return copy;
}

void parlor_results_destroy(ParlorResults *results)
{
    if (!results)
        return;
    for (int i = 0; i < results->count; i++) {
        g_free(results->entrants[i].name);
        g_free(results->entrants[i].bot);
    }
    g_free(results->entrants);
    g_free(results->scores);
    g_free(results);
}

static ParlorScore *score_of(const ParlorResults *results, int player, int rival)
{
    return &results->scores[player * results->count + rival];
}

static void count_outcome(ParlorScore *score, int half_points)
{
    score->wins += half_points == PARLOR_OUTCOME_WIN;
    score->draws += half_points == PARLOR_OUTCOME_DRAW;
    score->losses += half_points == PARLOR_OUTCOME_LOSS;
}

void parlor_results_add(ParlorResults *results, int player, int rival, ParlorOutcome outcome)
{
    g_assert(player != rival);
    results->games++;
    count_outcome(score_of(results, player, rival), (int)outcome);
    count_outcome(score_of(results, rival, player), PARLOR_OUTCOME_WIN - (int)outcome);
}

void parlor_results_pair(ParlorResults *results, int player, int rival, ParlorOutcome first,
                         ParlorOutcome second)
{
    int half_points = (int)first + (int)second;
    score_of(results, player, rival)->pairs[half_points]++;
    score_of(results, rival, player)->pairs[PARLOR_PAIR_SCORES - 1 - half_points]++;
}

const ParlorScore *parlor_results_between(const ParlorResults *results, int player, int rival)
{
    return score_of(results, player, rival);
}

ParlorScore parlor_results_total(const ParlorResults *results, int player)
{
    ParlorScore total = {0};
    for (int rival = 0; rival < results->count; rival++) {
        const ParlorScore *score = score_of(results, player, rival);
        total.wins += score->wins;
        total.draws += score->draws;
        total.losses += score->losses;
        for (int i = 0; i < PARLOR_PAIR_SCORES; i++)
            total.pairs[i] += score->pairs[i];
    }
    return total;
}

double parlor_score_share(const ParlorScore *score)
{
    int games = parlor_score_games(score);
    return games ? (score->wins + score->draws / 2.0) / games : 0.5;
}
