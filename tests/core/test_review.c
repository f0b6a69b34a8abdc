/* A review finds a planted blunder. */
#include "bots/review.h"
#include "support/games.h"

static ParlorGame *dice;

static void act(ParlorMatch *match, const char *text)
{
    play_text(match, parlor_seats_first(parlor_match_to_act(match)), text);
}

static void judge(const ParlorMatch *match, ParlorVerdict *verdict)
{
    atomic_bool cancelled = false;
    ParlorReview *review = parlor_review_create(match, &cancelled);
    parlor_review_find_doubts(review);
    for (int round = 0; round < 300; round++)
        parlor_review_round(review);
    parlor_review_verdict(review, verdict);
    parlor_review_destroy(review);
}

static void test_a_hopeless_bid_is_marked_and_the_line_falls_with_it(void **unused)
{
    g_autoptr(ParlorMatch) match = duel(dice, "easy", "boosters=false");
    int fool = parlor_seats_first(parlor_match_to_act(match));
    act(match, "bid 10 6");
    act(match, "challenge");
    parlor_match_concede(match, parlor_seat_bit(fool));
    static ParlorVerdict verdict;
    judge(match, &verdict);

    assert_int_equal(verdict.odds_count, 3);
    for (int i = 0; i < verdict.odds_count; i++)
        assert_near(verdict.odds[i].of[0] + verdict.odds[i].of[1], 1, 1e-5);
    assert_near(verdict.odds[0].of[fool], 0.5, 0.15);
    assert_true(verdict.odds[1].of[fool] < verdict.odds[0].of[fool] - 0.05);
    assert_near(verdict.odds[2].of[fool], 0, 0);
    assert_int_equal(verdict.slip_count, 1);
    assert_int_equal(verdict.slips[0].tick, 0);
    assert_int_equal(verdict.slips[0].seat, fool);
    assert_says(verdict.slips[0].played, "10");
}

int main(void)
{
    dice = load_game(LIARS_DICE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_hopeless_bid_is_marked_and_the_line_falls_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
