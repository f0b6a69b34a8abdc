/* The seeded shuffle against the generator's published outputs, and Ruby's way of reading a seed.
   test_http.py has whole deals. */
#include "http/shuffle.h"
#include "support/check.h"

static SjTwister started(const char *text)
{
    SjSeed seed;
    SjTwister twister;
    assert_true(sj_seed_read(text, &seed));
    sj_twister_start(&twister, &seed);
    return twister;
}

/* From 1. */
static uint32_t nth_output(const char *text, int nth)
{
    SjTwister twister = started(text);
    while (--nth > 0)
        sj_twister_next(&twister);
    return sj_twister_next(&twister);
}

/* The C++ standard's check of std::mt19937, whose usual seed is 5489. */
static void test_one_word_seeds_directly(void **unused)
{
    assert_int_equal(nth_output("1571", 10000), 4123659995u);
}

static void test_more_words_are_a_key(void **unused)
{
    assert_int_equal(nth_output("1234567890abcdef", 1), 1861193562u);
    assert_int_equal(nth_output("1234567890abcdef", 2), 769742058u);
    assert_int_equal(nth_output("1234567890abcdef", 3), 2032411713u);
}

/* GLib has the same generator. */
static void test_keys_of_every_length(void **unused)
{
    enum {
        MOST_WORDS = SJ_MOST_SEED_BYTES / 8
    };
    guint32 key[MOST_WORDS];
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint length = 1; length <= MOST_WORDS; length++) {
        key[length - 1] = 2654435761u * length;
        g_autofree char *word = g_strdup_printf("%08x", key[length - 1]);
        SjTwister twister = started(g_string_prepend(text, word)->str);
        g_autoptr(GRand) other =
            length == 1 ? g_rand_new_with_seed(*key) : g_rand_new_with_seed_array(key, length);
        for (int i = 0; i < 2 * SJ_TWISTER_WORDS + 1; i++)
            assert_int_equal(sj_twister_next(&twister), g_rand_int(other));
    }
    assert_false(sj_seed_read(g_string_append_c(text, '0')->str, &(SjSeed){0}));
}

static void test_a_one_on_top_is_dropped(void **unused)
{
    g_autoptr(GRand) other = g_rand_new_with_seed_array((guint32[]){42}, 1);
    assert_int_equal(nth_output("10000002a", 1), g_rand_int(other));
    assert_int_equal(nth_output("11234567890abcdef", 1), nth_output("1234567890abcdef", 1));
}

static void test_spellings(void **unused)
{
    static const struct {
        const char *text;
        uint32_t value;
    } spellings[] = {
        {"2a", 42},  {"2A", 42},  {"0x2a", 42}, {"-0X2a", 42}, {"+2a", 42},
        {" 2a", 42}, {"2_a", 42}, {"0_2a", 42}, {"2azz1", 42}, {"000000000000002a", 42},
        {"2a_", 42}, {"2__a", 2}, {"2 a", 2},   {"_2a", 0},    {"0x_2a", 0},
        {"0x", 0},   {"--2a", 0}, {"", 0},      {"種子", 0},
    };
    for (int i = 0; i < PARLOR_COUNT(spellings); i++) {
        SjSeed seed;
        assert_true(sj_seed_read(spellings[i].text, &seed));
        if (seed.count != (spellings[i].value != 0) || seed.words[0] != spellings[i].value)
            fail_msg("“%s” is read as %u", spellings[i].text, seed.words[0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_one_word_seeds_directly),
        cmocka_unit_test(test_more_words_are_a_key),
        cmocka_unit_test(test_keys_of_every_length),
        cmocka_unit_test(test_a_one_on_top_is_dropped),
        cmocka_unit_test(test_spellings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
