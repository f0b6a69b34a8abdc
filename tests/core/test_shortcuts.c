/* A server's shortcuts give what the long way gives, in random matches of each turn-based game. */
#include "plugin/fields.h"
#include "support/games.h"

static const char *const GAMES[] = {LIARS_DICE, BONSAI, SAN_JUAN};

static void test_a_view_as_text_is_its_json(void **unused)
{
    ParlorChance chance = {.fast = 1};
    for (int i = 0; i < PARLOR_COUNT(GAMES); i++) {
        ParlorGame *game = load_game(GAMES[i]);
        ParlorMatch *match = duel(game, "", NULL);
        g_autofree void *view = g_malloc(game->rules.state_bytes);
        for (int move = 0; !match->record->finished; move++) {
            move_at_random(match, &chance);
            parlor_game_view(game, match->play->state, move % 3 - 1, view);
            g_autoptr(json_t) json = parlor_fields_json(game->rules.fields, view, 2);
            g_autofree char *dumped = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(9));
            g_autoptr(GString) text = g_string_new(NULL);
            parlor_append_fields(text, game->rules.fields, view, 2);
            assert_string_equal(text->str, dumped);
        }
        parlor_match_destroy(match);
        parlor_game_unload(game);
    }
}

static json_t *history_json(ParlorPlay *play, int seat)
{
    ParlorHistory history = parlor_play_history(play, seat);
    json_t *list = json_array();
    for (int i = 0; i < history.count; i++)
        json_array_append_new(list, parlor_event_json(play->game, &history.events[i], 2));
    return list;
}

static void test_forgotten_events_come_back(void **unused)
{
    ParlorChance chance = {.fast = 1};
    for (int i = 0; i < PARLOR_COUNT(GAMES); i++) {
        ParlorGame *game = load_game(GAMES[i]);
        ParlorMatch *match = duel(game, "", NULL);
        for (int move = 0; move < 25; move++)
            move_at_random(match, &chance);
        g_autoptr(json_t) before = history_json(match->play, 1);
        parlor_play_forget(match->play);
        assert_int_equal(parlor_play_history(match->play, 1).count, 0);
        parlor_match_recall_events(match);
        g_autoptr(json_t) after = history_json(match->play, 1);
        assert_true(json_array_size(before) > 0 && json_equal(before, after));
        parlor_match_destroy(match);
        parlor_game_unload(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_view_as_text_is_its_json),
        cmocka_unit_test(test_forgotten_events_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
