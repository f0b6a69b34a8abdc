/* What the plain scene makes of rules: buttons, facts, a log and keys. */
#include <stdio.h>

#include "plugin/usual_bindings.h"
#include "stage/journal.h"
#include "stage/plain/choices.h"
#include "stage/plain/facts.h"
#include "support/games.h"
#include "window/keys.h"

static const char *const names[] = {"Ana", "Ben"};

/* Returns the most presses that any action takes. */
static int open_all(const GArray *written, ParlorChoice opened, int *times_reached)
{
    ParlorChoices choices = parlor_open_choice(written, opened);
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int deepest = 0;
    for (const ParlorChoice *choice = choices.of; choice < choices.of + choices.count; choice++) {
        assert_true(g_hash_table_add(labels, parlor_choice_label(written, *choice)));
        assert_true(choice->count < opened.count || opened.count == 1);
        int below = choice->count > 1 ? open_all(written, *choice, times_reached) : 0;
        times_reached[g_array_index(written, ParlorWritten, choice->first).index] +=
            choice->count == 1;
        deepest = MAX(deepest, below);
    }
    return deepest + 1;
}

static int presses_needed(const ParlorTurnRules *rules, const ParlorAction *legal, int count)
{
    int times_reached[PARLOR_MAX_ACTIONS] = {0};
    g_autoptr(GArray) written = parlor_write_actions(rules, legal, count, "");
    int presses = open_all(written, (ParlorChoice){0, count}, times_reached);
    for (int i = 0; i < count; i++)
        assert_int_equal(times_reached[i], 1);
    return presses;
}

static void test_every_action_of_the_games_has_one_short_way(void **unused)
{
    (void)unused;
    static const char *const files[] = {LIARS_DICE, SAN_JUAN, BONSAI};
    ParlorChance chance = {1};
    for (int i = 0; i < PARLOR_COUNT(files); i++) {
        ParlorGame *game = load_game(files[i]);
        ParlorMatch *match = duel(game, "random", NULL);
        for (ParlorSeats acting; (acting = parlor_match_to_act(match));) {
            ParlorAction legal[PARLOR_MAX_ACTIONS];
            int seat = parlor_seats_first(acting),
                count = parlor_play_legal(match->play, seat, legal);
            assert_in_range(presses_needed(&game->rules, legal, count), 1,
                            count <= PARLOR_FEW_CHOICES ? 1 : 4);
            assert_true(parlor_match_act(match, seat, legal[parlor_chance_below(&chance, count)],
                                         &(ParlorError){0}));
        }
        parlor_match_destroy(match);
        parlor_game_unload(game);
    }
}

static void write_bet(ParlorAction action, char text[PARLOR_ACTION_TEXT])
{
    snprintf(text, PARLOR_ACTION_TEXT,
             action == 0   ? "fold"
             : action == 1 ? "bet"
                           : "bet %d",
             action);
}

static void test_the_longest_list_goes_in_spans(void **unused)
{
    (void)unused;
    const ParlorTurnRules rules = {.write_action = write_bet};
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    for (int i = 0; i < PARLOR_MAX_ACTIONS; i++)
        legal[i] = i;
    PARLOR_SHUFFLE(&(ParlorChance){1}, legal, PARLOR_MAX_ACTIONS);
    assert_int_equal(presses_needed(&rules, legal, PARLOR_MAX_ACTIONS), 4);

    g_autoptr(GArray) written = parlor_write_actions(&rules, legal, PARLOR_MAX_ACTIONS, " Bet  1");
    ParlorChoices choices = parlor_open_choice(written, (ParlorChoice){0, (int)written->len});
    g_autofree char *label = parlor_choice_label(written, choices.of[0]);
    assert_int_equal(written->len, 1110);
    assert_string_equal(label, "Bet 10 … 151");
    g_autoptr(GArray) one = parlor_write_actions(&rules, legal, PARLOR_MAX_ACTIONS, "bet 12 ");
    assert_int_equal(one->len, 1);
}

/* Its chips with bars between them, and a star for each that has changed. */
static void assert_fact(const ParlorFacts *facts, int owner, const char *label, const char *chips)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < facts->facts->len; i++) {
        const ParlorFact *fact = &g_array_index(facts->facts, ParlorFact, i);
        const ParlorChip *own = parlor_chips_of(facts, fact);
        for (int at = 0; fact->owner == owner && !strcmp(fact->label, label) && at < fact->count;
             at++)
            g_string_append_printf(text, "%s%s%s", at ? "|" : "", own[at].text,
                                   own[at].changed ? "*" : "");
    }
    assert_string_equal(text->str, chips);
}

typedef struct Bid {
    uint8_t seat, count, sealed;
} Bid;

typedef struct Sample {
    uint8_t seats, deck[40], hand[4], hand_count, has_bid, coins[2];
    Bid bid;
    uint32_t time_left, seed;
} Sample;

static const ParlorField bid_fields[] = {{PARLOR_VALUE(Bid, seat), PARLOR_SEAT},
                                         {PARLOR_VALUE(Bid, count), PARLOR_INT(0, 9)},
                                         {PARLOR_VALUE(Bid, sealed), PARLOR_BOOL},
                                         {0}};

static const ParlorField sample_fields[] = {
    {PARLOR_VALUE(Sample, seats), PARLOR_INT(2, 2)},
    {PARLOR_ARRAY(Sample, deck), PARLOR_INT(0, 9), .flags = PARLOR_FIELD_SECRET},
    {PARLOR_LIST(Sample, hand, hand_count), PARLOR_INT(0, 9)},
    {PARLOR_MAYBE(Sample, bid, has_bid), PARLOR_OBJECT(bid_fields)},
    {PARLOR_PER_SEAT(Sample, coins), PARLOR_INT(0, 9)},
    {PARLOR_VALUE(Sample, time_left), PARLOR_SECONDS(10, 300)},
    {PARLOR_VALUE(Sample, seed), PARLOR_INT(0, 9), .flags = PARLOR_FIELD_INTERNAL},
    {0},
};

static void test_facts_say_what_has_changed(void **unused)
{
    (void)unused;
    const ParlorGame game = {.plugin.id = "sample", .rules.fields = sample_fields};
    Sample view = {2, .hand = {4, 5, 6}, 3, .coins = {1, 2}, .time_left = 645};
    memset(view.deck + 1, PARLOR_NULL, sizeof view.deck - 1);
    g_auto(ParlorFacts) before = parlor_facts_of(&game, &view, 2, names);
    assert_fact(&before, PARLOR_SPECTATOR, "Deck", "0|? × 39");
    assert_fact(&before, PARLOR_SPECTATOR, "Bid", "–");
    assert_fact(&before, PARLOR_SPECTATOR, "Time left", "1:05");
    assert_int_equal(before.facts->len, 6);

    memcpy(view.hand, (uint8_t[]){5, 6, 4}, 3);
    view.has_bid = 1, view.bid = (Bid){1, 3}, view.coins[1] = 0;
    g_auto(ParlorFacts) after = parlor_facts_of(&game, &view, 2, names);
    parlor_facts_compare(&after, &before);
    assert_fact(&after, PARLOR_SPECTATOR, "Hand", "5|6|4*");
    assert_fact(&after, PARLOR_SPECTATOR, "Bid", "Ben*|Count 3*");
    assert_fact(&after, 0, "Coins", "1");
    assert_fact(&after, 1, "Coins", "0*");
    g_autofree char *changes = parlor_tell_changes(&before, &after, names);
    assert_string_equal(changes, "Ben · Coins: 2 → 0");
    assert_null(parlor_tell_changes(&after, &after, names));
}

static void hide_nothing(void *copy, int seat)
{
    (void)copy, (void)seat;
}

static void test_a_log_of_actions_keeps_secrets(void **unused)
{
    (void)unused;
    ParlorGame *game = load_game(PEBBLES);
    ParlorMatch *match = duel(game, "random", NULL);
    const ParlorAction take = 0, done = 1, moves[] = {take, done, take, take};
    for (int i = 0; i < PARLOR_COUNT(moves); i++)
        assert_true(parlor_match_act(match, i / 2, moves[i], &(ParlorError){0}));
    ParlorJournal journal = parlor_journal_create();
    const char *expected[] = {"(random): take", "(random) moved"};
    for (int secret = 0; secret < 2; secret++) {
        game->rules.hide = secret ? hide_nothing : NULL;
        parlor_journal_list_moves(&journal, match, 0, 3);
        assert_int_equal(journal.lines->len, 2);
        assert_string_equal(g_array_index(journal.lines, ParlorLogLine, 0).text, "You: take, done");
        assert_true(g_str_has_suffix(g_array_index(journal.lines, ParlorLogLine, 1).text,
                                     expected[secret]));
    }
    parlor_journal_clear(&journal);
    parlor_match_destroy(match);
    parlor_game_unload(game);
}

static void test_every_control_gets_keys_of_its_own(void **unused)
{
    (void)unused;
    for (int axes = 0; axes <= PARLOR_MAX_CONTROLS; axes++) {
        ParlorControl controls[PARLOR_MAX_CONTROLS + 1] = {0};
        for (int i = 0; i < PARLOR_MAX_CONTROLS; i++)
            controls[i] = (ParlorControl){i ? "steer" : "throttle", .is_button = i >= axes};
        ParlorGame game = {.realtime.controls = controls};
        game.plugin.realtime = &game.realtime;
        g_autofree ParlorUsualBindings *usual = parlor_usual_bindings(&game);
        bool taken[PARLOR_KEY_END] = {0};
        for (int i = 0; i < PARLOR_MAX_CONTROLS + axes; i++) {
            const ParlorBinding *binding = &usual->table[i];
            const char *keys[] = {binding->key, binding->second_key, binding->gamepad};
            for (int set = 0; set < 3 && (set == 0 || keys[set]); set++) {
                int key = parlor_key_named(keys[set]);
                assert_true(key && !taken[key]);
                taken[key] = true;
            }
        }
        assert_string_equal(usual->table[1].key, axes ? "w" : "left_shift");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_action_of_the_games_has_one_short_way),
        cmocka_unit_test(test_the_longest_list_goes_in_spans),
        cmocka_unit_test(test_facts_say_what_has_changed),
        cmocka_unit_test(test_a_log_of_actions_keeps_secrets),
        cmocka_unit_test(test_every_control_gets_keys_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
