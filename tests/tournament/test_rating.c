/* Ratings and the sequential test, on simulated games between players of known strength. */
#include <parlor/chance.h>

#include "rating/sprt.h"
#include "rating/standings.h"
#include "support/check.h"

enum {
    MOST = 8
};

static const char *const names[MOST] = {"a", "b", "c", "d", "e", "f", "g", "h"};

typedef struct World {
    const char *title;
    int count, games;
    double elo[MOST]; /* they average 0 */
    double draws;     /* of the most that the lead allows */

    /* How often the second game of a pair repeats the first one's luck. Below 0 the luck stays with
       the seat, and so changes sides. 0 for games that are not paired. */
    double shared_luck;
    bool gauntlet;

    /* Each run scales the ratings by 1 give or take this. With so few losses to count, coverage
       jumps from one strength to the next. */
    double stretch;
} World;

static double uniform(ParlorChance *chance)
{
    return parlor_chance_bits(chance) * 0x1p-32;
}

static ParlorOutcome outcome_of(const World *world, double share, double luck)
{
    double band = world->draws * fmin(share, 1 - share);
    return luck < share - band   ? PARLOR_OUTCOME_WIN
           : luck < share + band ? PARLOR_OUTCOME_DRAW
                                 : PARLOR_OUTCOME_LOSS;
}

static void play_pair(const World *world, ParlorResults *results, int a, int b,
                      ParlorChance *chance)
{
    double share = 1 / (1 + pow(10, (world->elo[b] - world->elo[a]) / 400));
    double luck = uniform(chance), next = uniform(chance);
    if (uniform(chance) < fabs(world->shared_luck))
        next = world->shared_luck > 0 ? luck : 1 - luck;
    ParlorOutcome first = outcome_of(world, share, luck), second = outcome_of(world, share, next);
    parlor_results_add(results, a, b, first);
    parlor_results_add(results, a, b, second);
    if (world->shared_luck != 0)
        parlor_results_pair(results, a, b, first, second);
}

static ParlorResults *simulate(const World *world, ParlorChance *chance)
{
    ParlorResults *results = parlor_results_create(world->count, names, NULL);
    for (int a = 0; a < (world->gauntlet ? 1 : world->count); a++)
        for (int b = a + 1; b < world->count; b++)
            for (int game = 0; game < world->games; game += 2)
                play_pair(world, results, a, b, chance);
    return results;
}

static bool covers(ParlorRating rating, double truth)
{
    return rating.low <= truth && truth <= rating.high;
}

static void test_intervals_cover_the_truth_95_times_in_100(void **unused)
{
    static const World worlds[] = {
        {"two, single games", 2, 100, {40, -40}},
        {"two, far apart", 2, 200, {200, -200}, .shared_luck = -0.5},
        {"two, the deal mostly decides", 2, 400, {10, -10}, .shared_luck = -0.8},
        {"two, the same game twice", 2, 200, {30, -30}, .shared_luck = 1},
        {"four, many draws", 4, 100, {150, 20, -50, -120}, .draws = 0.6},
        {"four, paired", 4, 100, {300, 100, -100, -300}, 0.1, -0.6},
        {"eight, few games", 8, 6, {200, 120, 60, 10, -10, -60, -120, -200}, 0.1, -0.4},
        {"two, nearly a sweep", 2, 100, {325, -325}, .shared_luck = -0.5, .stretch = 0.4},
        {"two, 10 games", 2, 10, {150, -150}, .shared_luck = -0.5},
        {"three, one hopeless", 3, 100, {400, 150, -550}, .shared_luck = -0.5, .stretch = 0.4},
        {"a gauntlet", 4, 100, {50, 150, -20, -180}, 0.1, -0.5, true},
    };
    int runs = scaled_count(2000);
    ParlorChance chance = {.fast = 1};
    for (int i = 0; i < PARLOR_COUNT(worlds); i++) {
        World stretched = worlds[i], *world = &stretched;
        double covered = 0, leads_covered = 0;
        for (int run = 0; run < runs; run++) {
            double scale = 1 + world->stretch * (2 * uniform(&chance) - 1);
            for (int player = 0; player < world->count; player++)
                world->elo[player] = scale * worlds[i].elo[player];
            g_autoptr(ParlorResults) results = simulate(world, &chance);
            g_autoptr(ParlorRatings) ratings = parlor_rate(results);
            for (int player = 0; player < world->count; player++)
                covered += covers(ratings->of[player], world->elo[player]);
            leads_covered +=
                covers(parlor_rating_lead(ratings, 0, 1), world->elo[0] - world->elo[1]);
        }
        print_message("%-30s ratings %.1f %%, a lead %.1f %%\n", world->title,
                      100 * covered / world->count / runs, 100 * leads_covered / runs);
        double tolerance = 0.01 + 3 * sqrt(0.95 * 0.05 / runs);
        assert_near(covered / world->count / runs, 0.95, tolerance);
        assert_near(leads_covered / runs, 0.95, tolerance);
    }
}

static void add_games(ParlorResults *results, int player, int rival, int wins, int losses)
{
    for (int game = 0; game < wins + losses; game++)
        parlor_results_add(results, player, rival,
                           game < wins ? PARLOR_OUTCOME_WIN : PARLOR_OUTCOME_LOSS);
}

static void test_three_wins_in_four_are_191_elo(void **unused)
{
    g_autoptr(ParlorResults) results = parlor_results_create(2, names, NULL);
    add_games(results, 1, 0, 7500, 2500);
    g_autoptr(ParlorRatings) ratings = parlor_rate(results);
    ParlorRating lead = parlor_rating_lead(ratings, 1, 0);
    assert_near(lead.elo, 190.85, 0.1);
    assert_near(lead.high - lead.elo, 1.96 * 173.72 / sqrt(10000 * 0.75 * 0.25), 0.05);
    assert_near(ratings->of[0].elo, -95.42, 0.1);
    assert_int_equal(ratings->order[0], 1);
    g_autofree char *verdict = parlor_comparison_text(results, ratings, 0, 1);
    assert_string_equal(verdict, "a is weaker than b, by 191 Elo (183 to 199).");
}

static void test_sweeps_strangers_and_idlers_get_finite_ratings(void **unused)
{
    g_autoptr(ParlorResults) results = parlor_results_create(6, names, NULL);
    add_games(results, 1, 2, 100000, 0);
    add_games(results, 2, 3, 20, 0);
    add_games(results, 4, 5, 600, 400);
    results->entrants[4].disqualified = true;
    g_autoptr(ParlorRatings) ratings = parlor_rate(results);
    for (int player = 0; player < 6; player++)
        assert_true(ratings->of[player].low > -5000 && ratings->of[player].high < 5000);
    assert_true(parlor_rating_lead(ratings, 1, 2).low > 1000);
    assert_true(parlor_rating_lead(ratings, 2, 3).low > 0);
    assert_true(parlor_rating_lead(ratings, 4, 5).low > 40);
    assert_true(covers(parlor_rating_lead(ratings, 2, 4), 1000));
    assert_true(covers(ratings->of[0], 1000) && covers(ratings->of[0], -1000));
    assert_int_equal(ratings->order[0], 1);
    assert_int_equal(ratings->order[4], 0);
    assert_int_equal(ratings->order[5], 4);
}

static void test_names_become_unique_and_printable(void **unused)
{
    const char *const given[] = {"easy", "easy #2", "easy", "\033[2J\xff"};
    g_autoptr(ParlorResults) results = parlor_results_create(4, given, given);
    g_autoptr(ParlorRatings) ratings = parlor_rate(results);
    g_autoptr(json_t) standings = parlor_standings_json(results, ratings);
    json_t *third = json_array_get(standings, 2);
    assert_string_equal(json_string_value(json_object_get(third, "name")), "easy #3");
    assert_string_equal(json_string_value(json_object_get(third, "bot")), "easy");
    assert_int_equal(json_array_size(standings), 4);
    g_autofree char *table = parlor_standings_text(results, ratings);
    assert_null(strchr(table, '\033'));
}

typedef struct Verdicts {
    double share[PARLOR_SPRT_EQUAL + 1], mean_games;
} Verdicts;

static Verdicts test_often(double lead, int runs)
{
    const World world = {"", 2, .elo = {lead}, .shared_luck = -0.5};
    ParlorChance chance = {.fast = 2};
    Verdicts verdicts = {0};
    for (int run = 0; run < runs; run++) {
        g_autoptr(ParlorResults) results = parlor_results_create(2, names, NULL);
        ParlorSprt verdict = PARLOR_SPRT_OPEN;
        while (verdict == PARLOR_SPRT_OPEN && results->games < 20000) {
            play_pair(&world, results, 0, 1, &chance);
            verdict = parlor_sprt(parlor_results_between(results, 0, 1));
        }
        verdicts.share[verdict] += 1.0 / runs;
        verdicts.mean_games += (double)results->games / runs;
    }
    print_message("lead %4.0f: stronger %.3f, weaker %.3f, equal %.3f after %.0f games\n", lead,
                  verdicts.share[PARLOR_SPRT_STRONGER], verdicts.share[PARLOR_SPRT_WEAKER],
                  verdicts.share[PARLOR_SPRT_EQUAL], verdicts.mean_games);
    return verdicts;
}

static void test_the_sequential_test_keeps_its_error_rates(void **unused)
{
    int runs = scaled_count(500);
    double noise = 2 * sqrt(0.05 * 0.95 / runs);
    Verdicts equals = test_often(0, runs), at_margin = test_often(PARLOR_SPRT_MARGIN_ELO, runs);
    assert_true(equals.share[PARLOR_SPRT_EQUAL] > 0.95 - noise);
    assert_true(at_margin.share[PARLOR_SPRT_STRONGER] > 0.95 - noise);
    Verdicts behind = test_often(-100, runs), swept = test_often(2000, runs);
    assert_true(behind.share[PARLOR_SPRT_WEAKER] > 0.99);
    assert_true(behind.mean_games < 200 && swept.mean_games < 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_intervals_cover_the_truth_95_times_in_100),
        cmocka_unit_test(test_three_wins_in_four_are_191_elo),
        cmocka_unit_test(test_sweeps_strangers_and_idlers_get_finite_ratings),
        cmocka_unit_test(test_names_become_unique_and_printable),
        cmocka_unit_test(test_the_sequential_test_keeps_its_error_rates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
