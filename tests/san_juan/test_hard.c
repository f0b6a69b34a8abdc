/* `hard`, its weights and their trainer. */
#include <glib/gstdio.h>
#include <stdatomic.h>

#include "bots/hunch.h"
#include "bots/race.h"
#include "rules/actions.h"
#include "rules/piles.h"
#include "rules/powers.h"
#include "rules/score.h"
#include "san_juan/games.h"
#include "support/check.h"
#include "train/self_play.h"

static SjJudge *shipped;
static atomic_int patience;

static bool out_of_patience(const ParlorTurn *turn)
{
    return turn->effort == 0 && atomic_fetch_sub(&patience, 1) <= 0;
}

static ParlorAction think(const SjState *state, int effort, int threads)
{
    SjOpinion undecided = {{0.5f, 0.5f, 0.5f, 0.5f}};
    undecided.routine[state->turn] = 0;
    SjState view = view_of(state, state->turn);
    ParlorAction legal[SJ_MAX_LEGAL];
    int count = sj_legal(&view, view.turn, legal);
    ParlorAction action =
        sj_race(shipped, undecided,
                &(ParlorTurn){sizeof(ParlorTurn), view.turn, &view, legal, count,
                              .chance = &(ParlorChance){view.supply_pile.count}, .effort = effort,
                              .threads = threads, .must_stop = out_of_patience});
    assert_true(parlor_action_index(legal, count, action) >= 0);
    return action;
}

/* Of its hunches against `medium`s, which it takes for routine or not. */
static double win_rate(int number, bool expects_routine, int games)
{
    ParlorChance chance = {(uint64_t)number + 1000};
    double wins = 0;
    for (int game = 0; game < games; game++) {
        SjState state;
        deal(&state, number, &chance);
        int seat = game % state.seats;
        ParlorSeats rivals = parlor_all_seats(state.seats) & ~parlor_seat_bit(seat);
        while (sj_rules.to_act(&state))
            sj_follow_hunch((SjBelief){shipped, state.turn != seat || expects_routine ? rivals : 0},
                            &state, &chance);
        wins += win_share(&state, seat);
    }
    print_message("variant %2d, expecting %s: wins %.3f of %d\n", number,
                  expects_routine ? "routine" : "wit", wins / games, games);
    return wins / games;
}

static void test_its_hunches_alone_beat_medium(void **unused)
{
    /* Two and four seats, with the default options and with all the others. */
    int games = MAX(scaled_count(600), 200);
    assert_true(win_rate(0, true, games) > 0.7);
    assert_true(win_rate(21, true, games) > 0.65);
    assert_true(win_rate(2, true, games) > 0.35);
    assert_true(win_rate(23, true, games) > 0.25);
}

static void test_it_pays_to_know_the_rival(void **unused)
{
    assert_true(win_rate(0, true, 600) > win_rate(0, false, 600));
}

/* A game's events, as seat 0 sees them. */
typedef struct Diary {
    ParlorEvents sink;
    int count;
    ParlorEvent events[4000];
    SjMove data[4000];
} Diary;

static void write_diary(ParlorEvents *sink, const ParlorEvent *event)
{
    Diary *diary = (Diary *)sink;
    assert_true(diary->count < PARLOR_COUNT(diary->events));
    SjMove *data = &diary->data[diary->count];
    memcpy(data, event->data, sj_rules.events[event->type].bytes);
    sj_rules.hide_event(event->type, data, 0);
    diary->events[diary->count++] = (ParlorEvent){event->type, 0, data};
}

static SjOpinion read_diary(SjReading *reading, const SjState *state, const ParlorEvent *events,
                            int count)
{
    SjState view = view_of(state, 0);
    return sj_read(reading, shipped,
                   &(ParlorTurn){sizeof(ParlorTurn), 0, &view, .history_count = count,
                                 .history = events, .effort = 1, .must_stop = out_of_patience});
}

static void play_into(Diary *diary, SjState *state, int number, ParlorSeats routine,
                      ParlorChance *chance)
{
    ParlorSetup setup = variant(number);
    diary->sink.emit = write_diary;
    diary->count = 0;
    memset(state, 0, sizeof *state);
    sj_rules.setup(state, &setup, chance, &diary->sink);
    while (sj_rules.to_act(state))
        sj_apply(state, state->turn,
                 parlor_seats_have(routine, state->turn) ? sj_routine_action(state)
                                                         : sj_hunch((SjBelief){shipped}, state),
                 chance, &diary->sink);
}

static void test_it_tells_routine_from_wit(void **unused)
{
    static Diary diary;
    ParlorChance chance = {8};
    int games = MAX(scaled_count(96), 2 * VARIANTS), right[2] = {0};
    for (int game = 0; game < games; game++) {
        SjState state;
        SjReading whole = {0}, piecemeal = {0};
        bool routine = game % 2;
        play_into(&diary, &state, game / 2, routine ? parlor_seat_bit(1) : 0, &chance);
        SjOpinion opinion = read_diary(&whole, &state, diary.events, diary.count);
        assert_false(whole.lost);
        assert_true(opinion.routine[0] == 0);
        right[routine] += (opinion.routine[1] > 0.5f) == routine;

        read_diary(&piecemeal, &state, diary.events, parlor_chance_below(&chance, diary.count));
        assert_true(read_diary(&piecemeal, &state, diary.events, diary.count).routine[1] ==
                    opinion.routine[1]);
    }
    print_message("of %d each: %d sharp and %d routine rivals read right\n", games / 2, right[0],
                  right[1]);
    assert_true(right[0] > games / 4 && right[1] > 3 * games / 8);
}

static void test_a_muddled_history_does_no_harm(void **unused)
{
    static Diary diary;
    ParlorChance chance = {9};
    for (int game = 0; game < MAX(scaled_count(200), 40); game++) {
        SjState state;
        SjReading reading = {0};
        play_into(&diary, &state, game, parlor_all_seats(SJ_MAX_SEATS), &chance);
        for (int swaps = 0; swaps < 6; swaps++)
            diary.events[parlor_chance_below(&chance, diary.count)] =
                diary.events[parlor_chance_below(&chance, diary.count)];
        float routine = read_diary(&reading, &state, diary.events, diary.count).routine[1];
        assert_true(routine > 0 && routine < 1);
    }
}

/* On samples that the race did not see, and played to the end. */
static double gain_over(const SjState *state, ParlorAction action, ParlorAction other,
                        ParlorChance *chance)
{
    double sum = 0;
    for (int i = 0; i < 40; i++) {
        SjState sample = view_of(state, state->turn);
        sj_sample(&sample, sample.turn, chance);
        sum += sj_roll_out((SjBelief){shipped}, &sample, NULL, action, INT_MAX, *chance) -
               sj_roll_out((SjBelief){shipped}, &sample, NULL, other, INT_MAX, *chance);
    }
    return sum / 40;
}

static void test_the_race_picks_better_late_roles_than_the_hunch(void **unused)
{
    ParlorChance chance = {2};
    double gain = 0;
    int changed = 0;
    for (int game = 0; game < MAX(scaled_count(60), 15); game++) {
        SjState state;
        for (deal(&state, 0, &chance); sj_rules.to_act(&state);) {
            ParlorAction hunch = sj_hunch((SjBelief){shipped}, &state), raced = hunch;
            if (state.step == SJ_STEP_ROLE && state.players[0].building_count >= SJ_FULL_TOWN - 1)
                raced = think(&state, 200, 1);
            if (raced != hunch) {
                gain += gain_over(&state, raced, hunch, &chance);
                changed++;
            }
            sj_apply(&state, state.turn, hunch, &chance, NULL);
        }
    }
    print_message("%d picks changed, for a gain of %.3f each\n", changed, gain / changed);
    assert_true(changed > 0 && gain > 0.01 * changed);
}

static void test_a_whole_state_tells_a_hunch_no_more_than_its_view(void **unused)
{
    ParlorChance chance = {3};
    for (int number = 0; number < MAX(scaled_count(240), VARIANTS); number++) {
        SjState state;
        for (deal(&state, number, &chance); sj_rules.to_act(&state);) {
            SjState view = view_of(&state, state.turn);
            assert_int_equal(sj_hunch((SjBelief){shipped}, &state),
                             sj_hunch((SjBelief){shipped}, &view));
            sj_apply(&state, state.turn, mixed_action(&state, &chance), &chance, NULL);
        }
    }
}

static void test_it_answers_legally_whenever_it_is_stopped(void **unused)
{
    ParlorChance chance = {4};
    for (int number = 0; number < MAX(scaled_count(2 * VARIANTS), 12); number++) {
        SjState state;
        for (deal(&state, number, &chance); sj_rules.to_act(&state);) {
            if (parlor_chance_below(&chance, 4) == 0) {
                atomic_store(&patience, parlor_chance_below(&chance, 30));
                think(&state, 0, 1);
                assert_true(atomic_load(&patience) >= -4);
            }
            sj_apply(&state, state.turn, mixed_action(&state, &chance), &chance, NULL);
        }
    }
}

static void test_it_copes_with_the_whole_deck_in_its_hand(void **unused)
{
    ParlorChance chance = {5};
    SjState state;
    deal(&state, 9, &chance);
    SjPlayer *player = &state.players[0];
    sj_remove(&state.supply_pile, SJ_CRANE);
    player->buildings[player->building_count++] = (SjBuilding){SJ_CRANE, .good = PARLOR_NULL};
    sj_derive_working(player);
    sj_derive_scores(&state, 0);
    while (state.supply_pile.count)
        sj_push(&player->hand, sj_pop(&state.supply_pile));
    sj_apply(&state, 0, sj_role_action(SJ_BUILDER, false), &chance, NULL);
    for (int step = 0; step < 20; step++)
        sj_apply(&state, state.turn, think(&state, 10, 1), &chance, NULL);
    assert_true(player->building_count > 2);
}

static void test_threads_do_not_change_the_move(void **unused)
{
    ParlorChance chance = {6};
    SjState state;
    deal(&state, 0, &chance);
    for (int step = 0; step < MAX(scaled_count(60), 6); step++) {
        ParlorAction action = think(&state, 400, 1);
        assert_int_equal(think(&state, 400, 3), action);
        sj_apply(&state, state.turn, action, &chance, NULL);
    }
}

static void test_training_depends_on_the_seed_alone(void **unused)
{
    static SjJudge one, again, other;
    assert_true(sj_train(&one, 7, 10) && sj_train(&again, 7, 10) && sj_train(&other, 8, 10));
    assert_true(memcmp((char *)&one, (char *)&again, sizeof one) == 0);
    assert_true(memcmp((char *)&one, (char *)&other, sizeof one) != 0);
}

/* The mean lead of its hunches over `medium`. */
static double lead(const SjJudge *judge)
{
    ParlorChance chance = {7};
    double sum = 0;
    int games = 100;
    for (int game = 0; game < games; game++) {
        SjState state;
        for (deal(&state, 0, &chance); sj_rules.to_act(&state);)
            sj_follow_hunch((SjBelief){judge, parlor_seat_bit(1)}, &state, &chance);
        sum += state.players[0].score - state.players[1].score;
    }
    print_message("a lead of %.1f\n", sum / games);
    return sum / games;
}

static void test_training_improves_the_judge(void **unused)
{
    static SjJudge novice, student;
    assert_true(sj_train(&novice, 9, 0) && sj_train(&student, 9, MAX(scaled_count(500), 150)));
    assert_true(lead(&student) > lead(&novice) + 3);
}

static bool loads(const char *folder, const void *bytes, size_t size)
{
    g_autofree char *path = g_build_filename(folder, SJ_JUDGE_FILE, NULL);
    assert_true(g_file_set_contents_full(path, bytes, (gssize)size, 0, 0600, NULL));
    g_autofree SjJudge *judge = sj_judge_load(folder);
    g_remove(path);
    return judge != NULL;
}

static void test_damaged_weights_are_not_used(void **unused)
{
    static SjJudge copies[2];
    g_autofree char *folder = g_dir_make_tmp("poids é XXXXXX", NULL);
    copies[0] = *shipped;
    assert_null(sj_judge_load(folder));
    assert_true(loads(folder, copies, sizeof *copies));
    assert_false(loads(folder, copies, sizeof *copies - 1));
    assert_false(loads(folder, copies, sizeof *copies + 1));
    copies[0].roles.second_bias.units[3] = NAN;
    assert_false(loads(folder, copies, sizeof *copies));
    g_rmdir(folder);
}

static int load_shipped(void **unused)
{
    g_autofree char *assets =
        g_build_filename(g_getenv("PARLOR_BUILD"), "lib/parlor/plugins/san_juan", NULL);
    shipped = sj_judge_load(assets);
    return shipped == NULL;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_its_hunches_alone_beat_medium),
        cmocka_unit_test(test_it_pays_to_know_the_rival),
        cmocka_unit_test(test_it_tells_routine_from_wit),
        cmocka_unit_test(test_a_muddled_history_does_no_harm),
        cmocka_unit_test(test_the_race_picks_better_late_roles_than_the_hunch),
        cmocka_unit_test(test_a_whole_state_tells_a_hunch_no_more_than_its_view),
        cmocka_unit_test(test_it_answers_legally_whenever_it_is_stopped),
        cmocka_unit_test(test_it_copes_with_the_whole_deck_in_its_hand),
        cmocka_unit_test(test_threads_do_not_change_the_move),
        cmocka_unit_test(test_training_depends_on_the_seed_alone),
        cmocka_unit_test(test_training_improves_the_judge),
        cmocka_unit_test(test_damaged_weights_are_not_used),
    };
    int failed = cmocka_run_group_tests(tests, load_shipped, NULL);
    free(shipped);
    return failed;
}
