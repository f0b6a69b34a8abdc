/* Watching a match again: seeking, marks, and playing on from a point of it. */
#include "match/fork.h"
#include "match/marks.h"
#include "match/replay.h"
#include "plugin/fields.h"
#include "store/store.h"
#include "support/games.h"
#include "table/series.h"

enum {
    DICE,
    TOWNS,
    TREES,
    PEBBLE_GAME,
    CARS,
    ROPE,
    GAMES,
    FORKS = 50,
    MOST_STEPS = 5000 /* then the match is conceded */
};

typedef struct Played {
    const char *file, *bot;
    int seats;
    const char *option;
    ParlorGame *game;
    ParlorMatch *match;
    GPtrArray *states; /* before each step, and after the last */
    GArray *event_counts;
} Played;

static Played played[GAMES] = {
    [DICE] = {LIARS_DICE, "random", 8},
    [TOWNS] = {SAN_JUAN, "random", 4},
    [TREES] = {BONSAI, "easy", 4},
    [PEBBLE_GAME] = {PEBBLES, "random", 2},
    [CARS] = {SOCCAR, "medium", 2, "minutes=1"},
    [ROPE] = {TUG, "random", 2},
};

static void note_step(Played *run)
{
    const ParlorPlay *play = run->match->play;
    g_ptr_array_add(run->states, g_memdup2(play->state, run->game->rules.state_bytes));
    g_array_append_val(run->event_counts, play->events->len);
}

static void play_steps(ParlorMatch *match, int steps, Played *noted)
{
    ParlorError error;
    ParlorLineup lineup = parlor_lineup_create(match, (ParlorBotLimits){.effort = 1});
    while (steps-- > 0 && !match->record->finished) {
        assert_true(parlor_lineup_move(&lineup, &error));
        if (noted)
            note_step(noted);
    }
    parlor_lineup_clear(&lineup);
}

static void seat_bots(const Played *run, ParlorSeatInfo *seats)
{
    for (int seat = 0; seat < run->seats; seat++)
        g_strlcpy(seats[seat].bot, run->bot, PARLOR_NAME_BYTES);
}

static int play_all(void **unused)
{
    for (Played *run = played; run < played + GAMES; run++) {
        ParlorError error;
        run->game = load_game(run->file);
        g_auto(ParlorSetup) setup = parlor_setup_default(run->game);
        assert_true(parlor_setup_seats(run->game, &setup, run->seats, &error));
        assert_true(!run->option || parlor_setup_assign(run->game, &setup, run->option, &error));
        ParlorSeatInfo seats[PARLOR_MAX_SEATS] = {0};
        seat_bots(run, seats);
        ParlorSeed seed = parlor_seed_from_number(3);
        run->match = parlor_match_create(run->game, &setup, &seed, seats);
        run->states = g_ptr_array_new_with_free_func(g_free);
        run->event_counts = g_array_new(FALSE, FALSE, sizeof(guint));
        note_step(run);
        play_steps(run->match, MOST_STEPS, run);
        parlor_match_concede(run->match, parlor_seat_bit(0));
    }
    return 0;
}

static int forget_all(void **unused)
{
    for (Played *run = played; run < played + GAMES; run++) {
        g_ptr_array_unref(run->states);
        g_array_unref(run->event_counts);
        parlor_match_destroy(run->match);
        parlor_game_unload(run->game);
    }
    return 0;
}

static bool are_alike(const Played *run, const void *state, const void *other)
{
    g_autoptr(json_t) first = parlor_fields_json(run->game->rules.fields, state, run->seats);
    g_autoptr(json_t) second = parlor_fields_json(run->game->rules.fields, other, run->seats);
    return json_equal(first, second);
}

static void assert_is_at(const Played *run, const ParlorPlayback *playback, int tick)
{
    assert_int_equal(playback->tick, tick);
    assert_memory_equal(playback->play->state, run->states->pdata[tick],
                        run->game->rules.state_bytes);
    assert_int_equal(playback->event_count, g_array_index(run->event_counts, guint, tick));
}

static void test_seeking_gives_the_state_that_playing_gave(void **unused)
{
    ParlorChance chance = {1};
    for (const Played *run = played; run < played + GAMES; run++) {
        ParlorMatch *copy = parlor_match_copy(run->match);
        ParlorPlayback *playback = parlor_playback_create(copy);
        int points = playback->length + 1;
        assert_int_equal(points, run->states->len);
        for (int i = 0; i < 20 + scaled_count(200); i++) {
            int tick = parlor_chance_below(&chance, points);
            parlor_playback_seek(playback, tick);
            assert_is_at(run, playback, tick);
        }
        /* Every point of a turn-based game, backwards; and then all of any game, step by step. */
        for (int tick = points - 1; tick >= 0 && !parlor_game_is_realtime(run->game); tick--) {
            parlor_playback_seek(playback, tick);
            assert_is_at(run, playback, tick);
        }
        parlor_playback_seek(playback, -5);
        for (int tick = 0; tick < points; tick++) {
            assert_is_at(run, playback, tick);
            assert_int_equal(parlor_playback_step(playback), tick < points - 1);
        }
        parlor_playback_seek(playback, INT32_MAX);
        assert_is_at(run, playback, points - 1);
        assert_true(run == &played[PEBBLE_GAME] || run == &played[ROPE] ||
                    playback->keyframes->len > 2);
        parlor_playback_destroy(playback);
        parlor_match_destroy(copy);
    }
}

static GArray *marks_of(const Played *run)
{
    atomic_bool cancelled = false;
    return parlor_find_marks(run->match, &cancelled);
}

static int round_at(const Played *run, int tick)
{
    g_autoptr(json_t) state =
        parlor_fields_json(run->game->rules.fields, run->states->pdata[tick], run->seats);
    return (int)json_integer_value(json_object_get(state, "round"));
}

static void test_each_round_is_marked_where_it_begins(void **unused)
{
    for (const Played *run = played + DICE; run <= played + TOWNS; run++) {
        g_autoptr(GArray) marks = marks_of(run);
        assert_int_equal(marks->len, round_at(run, (int)run->states->len - 1));
        for (int i = 1; i < (int)marks->len; i++) {
            const ParlorMilestone *mark = &g_array_index(marks, ParlorMilestone, i);
            assert_int_equal(round_at(run, mark->tick - 1), i);
            assert_int_equal(round_at(run, mark->tick), i + 1);
        }
    }
}

static void test_a_game_that_marks_no_rounds_has_them_where_the_turn_comes_round(void **unused)
{
    const Played *run = &played[TREES];
    const GArray *moves = run->match->record->moves;
    g_autoptr(GArray) marks = marks_of(run);
    int rounds = 0, goals = 0;
    for (guint i = 0; i < marks->len; i++) {
        const ParlorMilestone *mark = &g_array_index(marks, ParlorMilestone, i);
        if (mark->seat != PARLOR_SPECTATOR) {
            assert_says(move_text(run->match->record, (guint)mark->tick - 1), "claim");
            goals++;
            continue;
        }
        g_autofree char *label = g_strdup_printf("Round %d", ++rounds);
        assert_string_equal(mark->label, label);
        assert_int_equal(g_array_index(moves, ParlorMove, mark->tick).seat, 0);
    }
    assert_true(rounds > 10 && goals > 0);
}

static void test_each_goal_is_marked_for_its_team_with_a_lead_in(void **unused)
{
    const Played *run = &played[CARS];
    g_autoptr(GArray) marks = marks_of(run);
    int goals[2] = {0};
    for (guint i = 0; i < marks->len; i++) {
        const ParlorMilestone *mark = &g_array_index(marks, ParlorMilestone, i);
        int (*score)(const void *, int) = run->game->rules.score;
        for (int team = 0; team < 2; team++)
            if (score(run->states->pdata[mark->tick], team) >
                score(run->states->pdata[mark->tick - 1], team)) {
                goals[team]++;
                assert_true(mark->seat == PARLOR_SPECTATOR || mark->seat == team);
            }
        assert_true(mark->from < mark->tick);
    }
    assert_true(marks->len > 0);
    assert_int_equal(goals[0] + goals[1], marks->len);
    assert_memory_equal(goals, run->match->record->result.scores, sizeof goals);
}

/* For the first seat from `seat` on that may still play there. */
static ParlorMatch *fork_at(const Played *run, const ParlorMatch *match, int tick, int *seat)
{
    ParlorError error;
    ParlorPlayback *playback = parlor_playback_create(match);
    parlor_playback_seek(playback, tick);
    while (!parlor_may_fork(playback, *seat))
        *seat = (*seat + 1) % run->seats;
    ParlorSeatInfo seats[PARLOR_MAX_SEATS] = {0};
    seat_bots(run, seats);
    ParlorSeed seed = parlor_seed_from_number((uint64_t)tick + 1000);
    ParlorMatch *fork = parlor_match_fork(playback, *seat, &seed, seats, &error);
    assert_non_null(fork);
    parlor_playback_destroy(playback);
    return fork;
}

static void test_playing_on_keeps_what_the_seat_knew_and_deals_the_rest_anew(void **unused)
{
    ParlorChance chance = {2};
    for (const Played *run = played; run <= played + PEBBLE_GAME; run++) {
        int dealt_anew = 0;
        g_autofree void *was = g_malloc(run->game->rules.state_bytes),
                        *is = g_malloc(run->game->rules.state_bytes);
        for (int i = 0; i < 4 + scaled_count(FORKS); i++) {
            int tick = parlor_chance_below(&chance, (int)run->states->len - 1),
                seat = parlor_chance_below(&chance, run->seats);
            g_autoptr(ParlorMatch) fork = fork_at(run, run->match, tick, &seat);
            parlor_game_view(run->game, run->states->pdata[tick], seat, was);
            parlor_game_view(run->game, fork->play->state, seat, is);
            assert_true(are_alike(run, was, is));
            assert_false(parlor_match_may_undo(fork, seat));
            dealt_anew += !are_alike(run, run->states->pdata[tick], fork->play->state);
            play_steps(fork, MOST_STEPS, NULL);
            assert_true(fork->record->finished);
        }
        assert_int_equal(dealt_anew > 0, run->game->rules.hide != NULL);
    }
}

static void test_a_match_that_is_played_on_twice_is_saved_and_replayed(void **unused)
{
    for (Played *run = played; run < played + GAMES; run++) {
        ParlorError error;
        int seat = 0, tick = (int)run->states->len / 3;
        g_autoptr(ParlorMatch) first = fork_at(run, run->match, tick, &seat);
        play_steps(first, 700, NULL);
        tick = (tick + parlor_record_length(first->record)) / 2;
        g_autoptr(ParlorMatch) second = fork_at(run, first, tick, &seat);
        g_autofree void *start = g_memdup2(second->play->state, run->game->rules.state_bytes);

        char *path = scratch_database();
        ParlorStore *store = parlor_store_create(path);
        ParlorSaveMark mark = {0};
        for (int piece = 0; piece < 2; piece++) {
            play_steps(second, 700 * piece, NULL);
            assert_true(parlor_store_save(store, &mark, second->record, &error));
            g_autoptr(ParlorRecord) loaded = parlor_store_load(store, mark.id, &error);
            g_autoptr(ParlorMatch) resumed = parlor_match_restore(run->game, loaded, &error);
            assert_non_null(resumed);
            assert_true(are_alike(run, resumed->play->state, second->play->state));
        }
        parlor_store_destroy(store);
        remove_scratch_database(path);

        parlor_match_concede(second, parlor_seat_bit(seat));
        g_autofree char *text = parlor_replay_text(second->record);
        g_autoptr(json_t) json = json_loads(text, 0, NULL);
        g_autoptr(GPtrArray) games = g_ptr_array_new();
        g_ptr_array_add(games, run->game);
        g_autoptr(ParlorMatch) read = parlor_replay_play(&(ParlorCatalog){games}, json, &error);
        assert_non_null(read);
        ParlorPlayback *playback = parlor_playback_create(read);
        assert_int_equal(playback->first, tick);
        assert_true(are_alike(run, playback->play->state, start));
        parlor_playback_seek(playback, INT32_MAX);
        assert_true(are_alike(run, playback->play->state, second->play->state));
        assert_int_equal(playback->event_count, read->play->events->len);
        parlor_playback_destroy(playback);

        json_object_set_new(json_array_get(json_object_get(json, "forks"), 1), "at",
                            json_integer(INT32_MAX));
        assert_null(parlor_replay_play(&(ParlorCatalog){games}, json, &error));
    }
}

static void test_nobody_plays_on_from_the_end_or_for_a_seat_that_is_out(void **unused)
{
    const Played *run = &played[DICE];
    ParlorError error;
    ParlorPlayback *playback = parlor_playback_create(run->match);
    parlor_playback_seek(playback, playback->length - 1);
    int may = 0;
    for (int seat = 0; seat < run->seats; seat++)
        may += parlor_may_fork(playback, seat);
    assert_int_equal(may, 2);
    parlor_playback_step(playback);
    assert_null(parlor_match_fork(playback, parlor_seats_first(run->match->record->result.winners),
                                  &run->match->record->seed, run->match->record->seats, &error));
    assert_says(error.text, "nothing left to play");
    parlor_playback_destroy(playback);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_seeking_gives_the_state_that_playing_gave),
        cmocka_unit_test(test_each_round_is_marked_where_it_begins),
        cmocka_unit_test(test_a_game_that_marks_no_rounds_has_them_where_the_turn_comes_round),
        cmocka_unit_test(test_each_goal_is_marked_for_its_team_with_a_lead_in),
        cmocka_unit_test(test_playing_on_keeps_what_the_seat_knew_and_deals_the_rest_anew),
        cmocka_unit_test(test_a_match_that_is_played_on_twice_is_saved_and_replayed),
        cmocka_unit_test(test_nobody_plays_on_from_the_end_or_for_a_seat_that_is_out),
    };
    return cmocka_run_group_tests(tests, play_all, forget_all);
}
