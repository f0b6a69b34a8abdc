#include "match/match.h"
#include "support/check.h"

static void test_real_chance_is_the_chacha20_stream(void **unused)
{
    /* The published keystream of the all-zero key and nonce, in its first and second block. */
    ParlorSecureChance stream = parlor_secure_chance(&(ParlorSeed){0});
    uint32_t words[17];
    for (int i = 0; i < PARLOR_COUNT(words); i++)
        words[i] = parlor_chance_bits(&stream.chance);
    assert_int_equal(words[0], 0xADE0B876);
    assert_int_equal(words[1], 0x903DF1A0);
    assert_int_equal(words[16], 0xBEE7079F);
}

static void assert_pairs_are_even(ParlorChance *chance)
{
    enum {
        DRAWS = 360000
    };
    int pairs[36] = {0};
    for (int i = 0; i < DRAWS; i++) {
        int first = parlor_chance_below(chance, 6);
        pairs[first * 6 + parlor_chance_below(chance, 6)]++;
    }
    double chi_square = 0, expected = DRAWS / 36.0;
    for (int i = 0; i < 36; i++)
        chi_square += pow(pairs[i] - expected, 2) / expected;
    assert_near(chi_square, 35, 25);
}

static void test_both_generators_throw_fair_dice(void **unused)
{
    ParlorSeed seed = parlor_seed_from_number(1);
    ParlorSecureChance secure = parlor_secure_chance(&seed);
    ParlorChance fast = parlor_seed_fast_chance(&seed, "test", 0);
    assert_pairs_are_even(&secure.chance);
    assert_pairs_are_even(&fast);
}

static uint32_t count_up(ParlorChance *chance)
{
    return (uint32_t)chance->fast++;
}

static void test_a_draw_that_would_be_biased_is_repeated(void **unused)
{
    ParlorChance counting = {0, count_up};
    parlor_chance_below(&counting, 6);
    assert_int_equal(counting.fast, 2);
}

static void test_a_person_is_seated_anywhere_equally_often(void **unused)
{
    int times[4] = {0};
    for (uint64_t number = 0; number < 4000; number++) {
        ParlorSeatInfo seats[4] = {{.name = "person"}};
        ParlorSeed seed = parlor_seed_from_number(number);
        parlor_draw_seating(&(ParlorGame){0}, &seed, seats, 4);
        for (int seat = 0; seat < 4; seat++)
            times[seat] += seats[seat].name[0] != '\0';
    }
    for (int seat = 0; seat < 4; seat++)
        assert_near(times[seat], 1000, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_real_chance_is_the_chacha20_stream),
        cmocka_unit_test(test_both_generators_throw_fair_dice),
        cmocka_unit_test(test_a_draw_that_would_be_biased_is_repeated),
        cmocka_unit_test(test_a_person_is_seated_anywhere_equally_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
