/* A client checks each view for sense, and must never refuse an honest one. */
#include "client/mirror.h"
#include "server/state.h"
#include "support/games.h"

static ParlorMatch *deal(const ParlorGame *game, int number, ParlorChance *chance)
{
    ParlorSetup setup = parlor_setup_default(game);
    setup.seats =
        game->plugin.min_seats + number % (game->plugin.max_seats - game->plugin.min_seats + 1);
    for (int i = 0; i < parlor_option_count(game); i++) {
        const ParlorOption *option = &game->plugin.options[i];
        if (option->type == PARLOR_OPTION_BOOL)
            setup.options[i] = parlor_chance_below(chance, 2);
        else if (option->type == PARLOR_OPTION_INT)
            setup.options[i] =
                option->min + parlor_chance_below(chance, option->max - option->min + 1);
    }
    ParlorSeed seed = parlor_seed_from_number((uint64_t)number);
    ParlorMatch *match =
        parlor_match_create(game, &setup, &seed, (ParlorSeatInfo[PARLOR_MAX_SEATS]){0});
    parlor_match_require_clock(match, 1);
    return match;
}

static ParlorMirror *mirror_of(const ParlorMatch *match, int seat)
{
    json_t *seats = json_array();
    for (int i = 0; i < match->record->seat_count; i++)
        json_array_append_new(seats, json_object());
    g_autoptr(json_t) start =
        json_pack("{so? si sO so}", "seat", seat == PARLOR_SPECTATOR ? NULL : json_integer(seat),
                  "rules_version", match->record->rules_version, "options", match->record->options,
                  "seats", seats);
    ParlorError error;
    ParlorMirror *mirror = parlor_mirror_create(match->play->game, start, &error);
    assert_non_null(mirror);
    return mirror;
}

static void show(const ParlorMatch *match, ParlorMirror *mirror, guint first_event)
{
    g_autofree char *text = parlor_update_text(match, mirror->seat, first_event, NULL, NULL);
    g_autoptr(json_t) update = json_loads(text, 0, NULL);
    ParlorError error;
    if (!parlor_mirror_update(mirror, update, &error))
        fail_msg("%s: %s", error.text, text);
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    assert_int_equal(parlor_play_legal(mirror->match->play, mirror->seat, legal),
                     json_array_size(json_object_get(update, "legal")));
}

static void play_match(const ParlorGame *game, int number)
{
    ParlorSeed seed = parlor_seed_from_number((uint64_t)number);
    ParlorChance chance = parlor_seed_fast_chance(&seed, "test", 0);
    g_autoptr(ParlorMatch) match = deal(game, number, &chance);
    ParlorMirror *mirror =
        mirror_of(match, parlor_chance_below(&chance, match->record->seat_count + 1) - 1);
    show(match, mirror, 0);
    while (!match->record->finished) {
        guint known = match->play->events->len;
        move_at_random(match, &chance);
        show(match, mirror, known);
    }
    parlor_mirror_release(mirror);
}

static void test_every_honest_view_is_taken(void **unused)
{
    (void)unused;
    static const char *const files[] = {LIARS_DICE, SAN_JUAN, BONSAI};
    for (int i = 0; i < PARLOR_COUNT(files); i++) {
        ParlorGame *game = load_game(files[i]);
        for (int number = 0; number < 2 + scaled_count(10); number++)
            play_match(game, number);
        parlor_game_unload(game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_every_honest_view_is_taken)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
