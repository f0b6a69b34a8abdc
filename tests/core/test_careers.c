/* Profiles' ratings and statistics, from matches in a real store. */
#include <sqlite3.h>

#include "profile/careers.h"
#include "profile/people.h"
#include "support/games.h"

enum {
    ANN = PARLOR_FIRST_PERSON,
    BO = 77
};
static ParlorCatalog catalog;
static ParlorGame *dice, *soccar;
static char *path;
static ParlorStore *store;
static ParlorCareers *careers;

static int open_store(void **unused)
{
    path = scratch_database();
    store = parlor_store_create(path);
    return 0;
}

static int close_store(void **unused)
{
    g_clear_pointer(&careers, parlor_careers_destroy);
    parlor_store_destroy(store);
    remove_scratch_database(path);
    return 0;
}

/* The seats are words: a profile's id, with "!" if it left; "guest"; or a bot. */
static void finish(const ParlorGame *game, const char *seats, ParlorSeats winners, int score)
{
    g_auto(GStrv) words = g_strsplit(seats, " ", -1);
    ParlorSeatInfo infos[PARLOR_MAX_SEATS] = {0};
    ParlorSetup setup = parlor_setup_default(game);
    for (setup.seats = 0; words[setup.seats]; setup.seats++) {
        ParlorSeatInfo *info = &infos[setup.seats];
        info->profile = g_ascii_strtoll(words[setup.seats], NULL, 10);
        if (!info->profile && strcmp(words[setup.seats], "guest") != 0)
            g_strlcpy(info->bot, words[setup.seats], sizeof info->bot);
    }
    ParlorSeed seed = parlor_seed_from_number(1);
    g_autoptr(ParlorMatch) match = parlor_match_create(game, &setup, &seed, infos);
    for (int seat = 0; seat < setup.seats; seat++)
        match->record->seats[seat].left = g_str_has_suffix(words[seat], "!");
    match->record->finished = true;
    match->record->result = (ParlorResult){winners, .scores = {score}};
    ParlorError error;
    assert_true(parlor_store_save(store, &(ParlorSaveMark){0}, match->record, &error));
}

static const ParlorCareer *career_of(int64_t person, const ParlorGame *game)
{
    static const atomic_bool never;
    ParlorError error;
    parlor_careers_destroy(careers);
    careers = parlor_careers_read(store, &catalog, &never, &error);
    assert_non_null(careers);
    return parlor_career(careers, person, game);
}

static void run_sql(const char *statements)
{
    sqlite3 *database = NULL;
    sqlite3_open(path, &database);
    assert_int_equal(sqlite3_exec(database, statements, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

static void test_matches_add_up_to_a_career(void **unused)
{
    assert_null(career_of(ANN, dice));
    finish(dice, "1 medium", 1, 3);
    assert_near(career_of(ANN, dice)->rating, 1032, 1e-9);
    finish(dice, "1 easy easy", 1, 5);
    finish(dice, "1 easy", 2, 0);
    finish(dice, "1 easy", 3, 2);
    const ParlorCareer *career = career_of(ANN, dice);
    assert_memory_equal(career->tally.of, ((int[]){1, 1, 2}), sizeof career->tally.of);
    assert_int_equal(career->streak, 0);
    assert_int_equal(career->best_streak, 2);
    assert_int_equal(career->best_score, 5);
    assert_int_equal(career->total_score, 10);
    assert_near(career->best_rating, 1032 + 64 / (1 + pow(10, 232 / 400.0)), 1e-9);
    const ParlorRival *rival = &g_array_index(career->rivals, ParlorRival, 0);
    assert_string_equal(rival->name, "Bot (easy)");
    assert_int_equal(parlor_tally_games(rival->tally), 3);
    assert_null(career_of(ANN, soccar));
    assert_null(career_of(BO, dice));
}

static void test_two_people_trade_points_and_a_team_wins_together(void **unused)
{
    finish(dice, "1 77", 2, 0);
    assert_near(career_of(BO, dice)->rating, 1032, 1e-9);
    assert_near(career_of(ANN, dice)->rating, 968, 1e-9);
    finish(soccar, "1 easy 77 hard", 1 | 4, 3);
    assert_near(career_of(ANN, soccar)->rating, 1032, 1e-9);
    assert_near(career_of(BO, soccar)->rating, 1032, 1e-9);
    assert_int_equal(career_of(BO, soccar)->rivals->len, 2);
}

static void test_one_who_left_has_lost_whatever_the_bot_did(void **unused)
{
    finish(dice, "1! 77 easy", 1, 2);
    assert_int_equal(career_of(ANN, dice)->tally.of[PARLOR_OUTCOME_LOSS], 1);
    assert_int_equal(career_of(BO, dice)->tally.of[PARLOR_OUTCOME_LOSS], 1);
}

static void test_a_match_from_before_profiles_is_the_first_persons(void **unused)
{
    finish(dice, "guest medium", 1, 1);
    finish(dice, "77 guest", 2, 0);
    finish(dice, "-1 medium", 1, 1);
    assert_int_equal(career_of(ANN, dice)->steps->len, 1);
}

static void test_deleted_imported_and_damaged_matches_do_not_count(void **unused)
{
    for (int i = 0; i < 5; i++)
        finish(dice, "1 medium", 1, 1);
    run_sql("UPDATE matches SET deleted_ms = 1 WHERE id = 1;"
            "UPDATE matches SET imported = 1 WHERE id = 2;"
            "UPDATE matches SET start = '{' WHERE id = 3;"
            "UPDATE matches SET result = NULL WHERE id = 4");
    assert_near(career_of(ANN, dice)->rating, 1032, 1e-9);
    run_sql("UPDATE matches SET deleted_ms = NULL");
    assert_int_equal(career_of(ANN, dice)->steps->len, 2);
}

static void test_a_result_counts_however_it_is_laid_out(void **unused)
{
    for (int i = 0; i < 5; i++)
        finish(dice, "1 medium", 1, -12);
    run_sql("UPDATE matches SET result = replace(result, ',', ', ') WHERE id = 1;"
            "UPDATE matches SET result = replace(result, '-12', '2000000000') WHERE id = 2;"
            "UPDATE matches SET result = replace(result, '[0]', '[2]') WHERE id = 3;"
            "UPDATE matches SET result = replace(result, '-12,', '') WHERE id = 4");
    const ParlorCareer *career = career_of(ANN, dice);
    assert_int_equal(career->tally.of[PARLOR_OUTCOME_WIN], 3);
    assert_int_equal(career->steps->len, 3);
    assert_int_equal(career->total_score, 2000000000 - 24);
}

static void test_a_win_never_lowers_a_rating_nor_a_loss_raises_it(void **unused)
{
    static const char *const tables[] = {"1 easy", "1 medium medium medium", "1 77 easy guest",
                                         "1 random mine.lua"};
    static const int seats[] = {2, 4, 4, 3};
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    for (int i = 0; i < 60; i++)
        finish(dice, tables[i % 4], parlor_seat_bit(g_rand_int_range(chance, 0, seats[i % 4])), 0);
    const ParlorCareer *career = career_of(ANN, dice);
    assert_int_equal(career->steps->len, 60);
    double before = PARLOR_FIRST_RATING;
    for (guint i = 0; i < career->steps->len; i++) {
        ParlorCareerStep step = g_array_index(career->steps, ParlorCareerStep, i);
        assert_true(step.outcome == PARLOR_OUTCOME_WIN ? step.rating > before
                                                       : step.rating < before);
        before = step.rating;
    }
}

int main(void)
{
    catalog.games = g_ptr_array_new_with_free_func((GDestroyNotify)parlor_game_unload);
    g_ptr_array_add(catalog.games, dice = load_game(LIARS_DICE));
    g_ptr_array_add(catalog.games, soccar = load_game(SOCCAR));
#define TEST(name) cmocka_unit_test_setup_teardown(name, open_store, close_store)
    const struct CMUnitTest tests[] = {
        TEST(test_matches_add_up_to_a_career),
        TEST(test_two_people_trade_points_and_a_team_wins_together),
        TEST(test_one_who_left_has_lost_whatever_the_bot_did),
        TEST(test_a_match_from_before_profiles_is_the_first_persons),
        TEST(test_deleted_imported_and_damaged_matches_do_not_count),
        TEST(test_a_result_counts_however_it_is_laid_out),
        TEST(test_a_win_never_lowers_a_rating_nor_a_loss_raises_it),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    g_ptr_array_unref(catalog.games);
    return failed;
}
