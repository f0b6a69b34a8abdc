/* The card table against the published game's figures. */
#include "rules/cards.h"
#include "support/check.h"

/* The kinds that share a first-edition cost, points, and copies in the base deck. */
static const struct {
    int cost, points, copies;
    const char *keys;
} groups[] = {
    {1, 1, 10, "indigo_plant"},
    {2, 1, 8, "sugar_mill"},
    {3, 2, 8, "tobacco_storage"},
    {4, 2, 8, "coffee_roaster"},
    {5, 3, 8, "silver_smelter"},
    {1, 1, 3, "smithy gold_mine archive"},
    {2, 1, 3, "poor_house black_market trading_post well market_stand crane"},
    {3, 2, 3, "chapel tower aqueduct carpenter prefecture"},
    {4, 2, 3, "market_hall quarry"},
    {5, 3, 3, "library"},
    {3, 3, 3, "statue"},
    {4, 4, 3, "victory_column"},
    {5, 5, 3, "hero"},
    {6, 0, 2, "guild_hall city_hall triumphal_arch palace"},
    {1, 1, 0, "guard_room office_building hut"},
    {2, 1, 0, "tavern"},
    {3, 2, 0, "park customs_office"},
    {4, 2, 0, "bank harbor"},
    {5, 3, 0, "goldsmith"},
    {6, 0, 0, "residence"},
    {7, 0, 0, "cathedral"},
};

static void test_costs_points_and_copies(void **unused)
{
    int card = 0;
    for (int group = 0; group < PARLOR_COUNT(groups); group++) {
        g_auto(GStrv) keys = g_strsplit(groups[group].keys, " ", -1);
        for (char **key = keys; *key; key++, card++) {
            assert_string_equal(sj_card_keys[card], *key);
            assert_int_equal(sj_cost(card, 1), groups[group].cost);
            assert_int_equal(sj_cost(card, 2), groups[group].cost + (card == SJ_PREFECTURE));
            assert_int_equal(sj_cards[card].points, groups[group].points);
            assert_int_equal(sj_copies(card, 1, false), groups[group].copies);
            assert_int_equal(sj_copies(card, 2, false), groups[group].copies);
        }
    }
    assert_int_equal(card, SJ_KINDS);
}

static int extra_copies(int card, int edition)
{
    if (card == (edition == 1 ? SJ_HUT : SJ_SUGAR_MILL))
        return 0;
    if (card <= SJ_SILVER_SMELTER || card == SJ_CATHEDRAL)
        return 1;
    return card == SJ_RESIDENCE ? 2 : card >= SJ_GUARD_ROOM ? 3 : 0;
}

static void test_the_new_buildings_add_their_copies(void **unused)
{
    for (int edition = 1; edition <= SJ_EDITIONS; edition++) {
        int base = 0, all = 0;
        for (int card = 0; card < SJ_KINDS; card++) {
            assert_int_equal(sj_copies(card, edition, true) - sj_copies(card, edition, false),
                             extra_copies(card, edition));
            base += sj_copies(card, edition, false);
            all += sj_copies(card, edition, true);
        }
        assert_int_equal(base, 110);
        assert_int_equal(all, edition == 1 ? 142 : 144);
    }
}

static void test_every_card_has_its_class_and_its_words(void **unused)
{
    for (int card = 0; card < SJ_KINDS; card++) {
        const SjCardType *type = &sj_cards[card];
        assert_int_equal(type->family == SJ_CLASS_PRODUCTION, card < 5);
        assert_int_equal(type->family == SJ_CLASS_MONUMENT,
                         card == SJ_STATUE || card == SJ_VICTORY_COLUMN || card == SJ_HERO);
        assert_int_equal(type->family == SJ_CLASS_GRAND, sj_cost(card, 1) >= 6);
        g_autofree char *key = g_strdelimit(g_ascii_strdown(type->name, -1), " ", '_');
        assert_string_equal(key, type->key);
        for (int edition = 1; edition <= SJ_EDITIONS; edition++) {
            assert_in_range(strlen(sj_brief(card, edition)), 1, 32);
            assert_true(g_str_has_suffix(sj_effect(card, edition), "."));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_costs_points_and_copies),
        cmocka_unit_test(test_the_new_buildings_add_their_copies),
        cmocka_unit_test(test_every_card_has_its_class_and_its_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
