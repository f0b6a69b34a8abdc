/* How well and how long the bots play, on fixed seeds. */
#include "san_juan/games.h"
#include "support/check.h"

typedef enum Level {
    RANDOM,
    EASY,
    MEDIUM
} Level;

typedef struct Outcome {
    double wins, rounds, winning_score; /* means; the wins are those of the first level */
} Outcome;

static ParlorAction choose(Level level, const SjState *state, ParlorChance *chance)
{
    return level == RANDOM ? random_action(state, chance)
           : level == EASY ? easy_action(state)
                           : medium_action(state, &sj_medium_weights);
}

/* One seat, a different one from game to game, plays `one`, and all the rest play `others`. */
static Outcome series(Level one, Level others, int number, int games)
{
    ParlorChance chance = {(uint64_t)number + 1};
    Outcome outcome = {0};
    for (int game = 0; game < games; game++) {
        SjState state;
        deal(&state, number, &chance);
        int seat = game % state.seats;
        while (sj_rules.to_act(&state))
            sj_apply(&state, state.turn, choose(state.turn == seat ? one : others, &state, &chance),
                     &chance, NULL);
        outcome.wins += win_share(&state, seat) / games;
        outcome.rounds += (double)state.round / games;
        outcome.winning_score +=
            (double)state.players[parlor_seats_first(sj_rules.winners(&state))].score / games;
    }
    print_message("variant %2d: wins %.3f, rounds %.1f, winning score %.1f\n", number, outcome.wins,
                  outcome.rounds, outcome.winning_score);
    return outcome;
}

#define assert_between(value, low, high) \
    assert_near(value, ((low) + (high)) / 2.0, ((high) - (low)) / 2.0 + 1e-9)

static void test_easy_beats_random_with_any_options(void **unused)
{
    for (int number = 0; number < VARIANTS; number += 3)
        assert_between(series(EASY, RANDOM, number, 1000).wins, 0.98, 1);
}

static void test_medium_beats_easy_with_any_options(void **unused)
{
    for (int number = 0; number < VARIANTS; number += 3)
        assert_between(series(MEDIUM, EASY, number, 1000).wins, 0.8, 1);
}

static void test_medium_wins_more_than_its_share_at_larger_tables(void **unused)
{
    assert_between(series(MEDIUM, EASY, 1, 500).wins, 0.55, 1);
    assert_between(series(MEDIUM, EASY, 2, 500).wins, 0.45, 1);
}

static void test_medium_games_last_and_score_as_peoples_do(void **unused)
{
    for (int number = 0; number < VARIANTS; number += 3) {
        assert_between(series(MEDIUM, MEDIUM, number, 300).rounds, 11, 16);
        Outcome four = series(MEDIUM, MEDIUM, number + 2, 300);
        assert_between(four.rounds, 11, 15);
        assert_true(four.winning_score >= 30);
    }
}

static void test_a_whole_state_tells_a_bot_no_more_than_its_view(void **unused)
{
    ParlorChance chance = {1};
    for (int number = 0; number < scaled_count(1200); number++) {
        SjState state;
        deal(&state, number, &chance);
        while (sj_rules.to_act(&state)) {
            SjState view = view_of(&state, state.turn);
            for (Level level = EASY; level <= MEDIUM; level++)
                assert_int_equal(choose(level, &state, NULL), choose(level, &view, NULL));
            Level level = (Level)parlor_chance_below(&chance, MEDIUM + 1);
            sj_apply(&state, state.turn, choose(level, &state, &chance), &chance, NULL);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_easy_beats_random_with_any_options),
        cmocka_unit_test(test_medium_beats_easy_with_any_options),
        cmocka_unit_test(test_medium_wins_more_than_its_share_at_larger_tables),
        cmocka_unit_test(test_medium_games_last_and_score_as_peoples_do),
        cmocka_unit_test(test_a_whole_state_tells_a_bot_no_more_than_its_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
