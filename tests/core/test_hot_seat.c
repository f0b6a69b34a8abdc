/* Several people at one table: whose secrets each batch holds, and whose clock runs. */
#include "support/games.h"
#include "table/table.h"

static ParlorGame *games[3];

typedef struct Screen {
    ParlorTable *table;
    const ParlorMatch *match;
    int viewer, covers;
} Screen;

static Screen sit_down(const ParlorGame *game, int seats, int people, uint64_t number)
{
    ParlorSetup setup = parlor_setup_default(game);
    setup.seats = seats;
    ParlorSeed seed = parlor_seed_from_number(number);
    ParlorSeatInfo players[PARLOR_MAX_SEATS] = {0};
    for (int seat = people; seat < seats; seat++)
        g_strlcpy(players[seat].bot, "easy", sizeof players[seat].bot);
    ParlorMatch *match = parlor_match_create(game, &setup, &seed, players);
    int viewer = parlor_first_viewer(match->record);
    return (Screen){parlor_table_create(&(ParlorTableDesc){match, .viewer = viewer}), match,
                    viewer};
}

static int people_in(const ParlorMatch *match)
{
    int count = 0;
    for (int seat = 0; seat < match->record->seat_count; seat++)
        count += !*match->record->seats[seat].bot && !match->record->seats[seat].left &&
                 parlor_match_may_concede(match, seat);
    return count;
}

static void check_batch(Screen *screen, const ParlorBatch *batch)
{
    const ParlorGame *game = screen->match->play->game;
    if (batch->viewer != screen->viewer) {
        assert_int_equal(batch->event_count, 0);
        assert_true(batch->viewer == PARLOR_SPECTATOR || screen->viewer == PARLOR_SPECTATOR);
    }
    screen->viewer = batch->viewer;
    if (batch->viewer != PARLOR_SPECTATOR) {
        assert_true(parlor_seats_have(game->rules.to_act(batch->view), batch->viewer) ||
                    people_in(screen->match) < 2);
        return;
    }
    g_autofree void *hidden = g_malloc(game->rules.state_bytes);
    parlor_game_view(game, batch->view, PARLOR_SPECTATOR, hidden);
    assert_memory_equal(hidden, batch->view, game->rules.state_bytes);
    ParlorHistory public = parlor_play_history(screen->match->play, PARLOR_SPECTATOR);
    for (int i = 0; i < batch->event_count; i++)
        assert_ptr_equal(batch->events[i].data, public.events[batch->first_event + i].data);
}

/* Until a person must act, or be called. */
static void settle(Screen *screen)
{
    do {
        parlor_table_skip(screen->table, INFINITY);
        parlor_table_update(screen->table, 0);
        for (ParlorBatch *batch; (batch = parlor_table_take_batch(screen->table));
             parlor_batch_destroy(batch))
            check_batch(screen, batch);
        g_thread_yield();
    } while (!screen->match->record->finished && !parlor_table_awaits_viewer(screen->table) &&
             parlor_table_next_person(screen->table) == PARLOR_SPECTATOR);
}

static void play_a_step(Screen *screen, ParlorChance *chance)
{
    int next = parlor_table_next_person(screen->table);
    if (next != PARLOR_SPECTATOR) {
        screen->covers += parlor_table_has_secrets(screen->table, next);
        parlor_table_hand_over(screen->table, next);
        return;
    }
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int count = parlor_play_legal(screen->match->play, screen->viewer, legal);
    parlor_table_submit(screen->table, &legal[parlor_chance_below(chance, count)], 1);
}

static void test_nobodys_secrets_are_shown_outside_their_own_turn(void **unused)
{
    for (int i = 0; i < 9; i++) {
        Screen screen = sit_down(games[i % 3], 2 + i / 3, i < 6 ? 2 : 3, (uint64_t)i);
        ParlorChance chance = parlor_seed_fast_chance(&screen.match->play->seed, "test", 0);
        for (settle(&screen); !screen.match->record->finished; settle(&screen))
            play_a_step(&screen, &chance);
        /* In Bonsai there is a cover only for somebody who holds a card face down. */
        assert_true(screen.covers > 1 || i % 3 == 2);
        parlor_table_destroy(screen.table);
    }
}

static void test_a_clock_runs_only_for_the_person_who_has_the_screen(void **unused)
{
    Screen screen = sit_down(games[0], 2, 2, 1);
    settle(&screen);
    assert_int_equal(parlor_match_to_act(screen.match), 3);
    parlor_table_update(screen.table, 1000);
    assert_int_equal(parlor_table_next_person(screen.table), 0);
    parlor_table_hand_over(screen.table, 0);
    settle(&screen);
    parlor_table_update(screen.table, 10);
    assert_near(parlor_match_time_left(screen.match, 0), 20, 1e-9);
    assert_near(parlor_match_time_left(screen.match, 1), 30, 1e-9);

    /* A stand-in's move ends the turn like any other. */
    parlor_table_update(screen.table, 20);
    settle(&screen);
    assert_int_equal(screen.viewer, PARLOR_SPECTATOR);
    assert_int_equal(parlor_table_next_person(screen.table), 1);
    parlor_table_destroy(screen.table);
}

static void test_a_bot_plays_to_the_end_for_one_who_concedes(void **unused)
{
    for (int i = 0; i < 3; i++) {
        Screen screen = sit_down(games[i], 3, 2, 1);
        ParlorChance chance = {1};
        for (settle(&screen); screen.viewer != 0; settle(&screen))
            play_a_step(&screen, &chance);
        assert_true(parlor_table_outlasts_viewer(screen.table));
        parlor_table_concede(screen.table);
        for (settle(&screen); !screen.match->record->finished; settle(&screen)) {
            assert_int_not_equal(screen.viewer, 0);
            assert_true(screen.viewer != 1 || !parlor_table_outlasts_viewer(screen.table));
            play_a_step(&screen, &chance);
        }
        const ParlorRecord *record = screen.match->record;
        assert_true(screen.match->moves_made[0] > 3 && !record->result.conceded);
        assert_int_equal(parlor_record_leavers(record), 1);
        g_autoptr(ParlorMatch) rematch =
            parlor_match_create(games[i], &screen.match->play->setup, &record->seed, record->seats);
        assert_int_equal(parlor_record_leavers(rematch->record), 0);
        parlor_table_destroy(screen.table);
    }
}

int main(void)
{
    games[0] = load_game(LIARS_DICE);
    games[1] = load_game(SAN_JUAN);
    games[2] = load_game(BONSAI);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_nobodys_secrets_are_shown_outside_their_own_turn),
        cmocka_unit_test(test_a_clock_runs_only_for_the_person_who_has_the_screen),
        cmocka_unit_test(test_a_bot_plays_to_the_end_for_one_who_concedes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
