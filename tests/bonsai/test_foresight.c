/* The parts of `hard`: its sketches agree with the rules, and its sums with each other. */
#include "bots/bots.h"
#include "bots/hard/turns.h"
#include "rules/rules.h"
#include "support/games.h"

static ParlorGame *game;
static BnNetwork networks[2]; /* for a table, and alone */

typedef void Check(BnForecaster *forecaster, const BnState *state, ParlorChance *chance);

/* In games of the network's with some random steps, over all seat counts and options. */
static void at_each_step(int games, Check *check)
{
    for (int number = 0; number < games; number++) {
        ParlorSetup setup = {.seats = 1 + number % 4};
        setup.options[BN_OPTION_TOKONOMA] = number % 3 == 0;
        setup.options[BN_OPTION_GOALS] = number / 4 % 2 ? 0 : (1 << BN_COLORS) - 1;
        ParlorChance chance = {.fast = (uint64_t)number};
        BnState state = {0};
        bn_setup(&state, &setup, &chance, NULL);
        BnForecaster forecaster;
        bn_forecaster_start(&forecaster, &networks[bn_is_solo(&state)]);
        while (state.phase != BN_PHASE_OVER) {
            check(&forecaster, &state, &chance);
            BnChoices choices;
            bn_find_turns(&forecaster, &state, (BnSweep){1, 1}, &choices);
            ParlorAction legal[PARLOR_MAX_ACTIONS], action = choices.plans[0].steps[0];
            if (parlor_chance_below(&chance, 10) == 0)
                action = legal[parlor_chance_below(&chance, bn_legal(&state, state.turn, legal))];
            bn_apply(&state, state.turn, action, NULL, NULL);
        }
    }
}

static bool is_legal(const BnState *state, ParlorAction action)
{
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    return parlor_action_index(legal, bn_legal(state, state->turn, legal), action) >= 0;
}

static void check_cells(BnForecaster *forecaster, const BnState *state, ParlorChance *chance)
{
    BnSketch sketch;
    BnGrid grid;
    bn_sketch(&sketch, state);
    bn_grid_lay_out(&grid, &state->players[state->turn].tree);
    for (int kind = 0; kind < BN_KINDS; kind++) {
        BnCell cells[BN_SHAPE_CELLS], all[BN_MAX_CELLS];
        int count = bn_shape_cells(&sketch.shape, kind, cells), inside = 0;
        for (int i = 0, listed = bn_grid_cells(&grid, kind, all); i < listed; i++)
            if (all[i].q >= -5 && all[i].q <= 8 && all[i].r >= -10 && all[i].r <= 3)
                all[inside++] = all[i];
        assert_int_equal(count, inside);
        assert_memory_equal(cells, all, (size_t)count * sizeof *cells);
    }
}

static void test_a_shape_has_the_legal_cells_around_the_pot(void **unused)
{
    at_each_step(scaled_count(80), check_cells);
}

static void follow(BnState state, const BnPlan *plan)
{
    int seat = state.turn;
    BnSketch sketch;
    bn_sketch(&sketch, &state);
    for (int i = 0; i < plan->count; i++) {
        ParlorAction action = plan->steps[i];
        assert_true(is_legal(&state, action));
        bool prunes = bn_action_verb(action) == BN_PRUNE;
        if (state.phase != BN_PHASE_START)
            bn_sketch_apply(&sketch, action);
        else if (!prunes)
            bn_sketch_open(&sketch, &state, action);
        bool goes_on = bn_apply(&state, seat, action, NULL, NULL) & PARLOR_STEP_CONTINUES;
        if (prunes)
            bn_sketch(&sketch, &state);
        else
            assert_int_equal(bn_sketch_phase(&sketch), goes_on ? state.phase : BN_PHASE_OVER);
        assert_int_equal(goes_on, i + 1 < plan->count);
        assert_int_equal(sketch.points, state.players[seat].score.total);
        assert_true(bn_sketch_merit(&sketch) == bn_seat_merit(&state, seat));
        assert_int_equal(sketch.open, bn_goals_open(&state, seat));
        assert_memory_equal(sketch.supply, state.players[seat].supply, BN_KINDS);
    }
}

static void check_plans(BnForecaster *forecaster, const BnState *state, ParlorChance *chance)
{
    BnState other = *state;
    bn_sample(&other, state->turn, chance);
    BnChoices choices, others;
    bn_find_turns(forecaster, state, (BnSweep){2, 20}, &choices);
    bn_find_turns(forecaster, &other, (BnSweep){2, 20}, &others);
    assert_true(choices.count > 0 && choices.count == others.count);
    for (int i = 0; i < choices.count; i++) {
        assert_memory_equal(&choices.plans[i], &others.plans[i], sizeof(BnPlan));
        follow(*state, &choices.plans[i]);
    }
}

static void test_plans_keep_to_the_rules_and_ignore_the_order_of_the_deck(void **unused)
{
    at_each_step(scaled_count(40), check_plans);
}

static void check_sums(BnForecaster *forecaster, const BnState *state, ParlorChance *chance)
{
    BnSketch sketch;
    BnInputs inputs;
    bn_sketch(&sketch, state);
    bn_describe(&sketch, &inputs);
    for (int input = 0; input < BN_INPUTS; input++)
        assert_true(((const uint8_t *)&inputs)[input] < BN_LEVELS);
    BnForecaster fresh;
    bn_forecaster_start(&fresh, forecaster->network);
    assert_true(bn_forecast(forecaster, &inputs) == bn_forecast_portably(&fresh, &inputs));

    BnCell cells[BN_SHAPE_CELLS];
    int kind = parlor_chance_below(chance, BN_KINDS);
    for (int i = bn_shape_cells(&sketch.shape, kind, cells) - 1; i >= 0; i--) {
        BnShape quick = sketch.shape, portable = sketch.shape;
        bn_shape_add(&quick, (BnTile){cells[i], kind}, sketch.open);
        bn_shape_add_portably(&portable, (BnTile){cells[i], kind}, sketch.open);
        assert_memory_equal(&quick.tally, &portable.tally, sizeof quick.tally);
        assert_memory_equal(&quick.survey, &portable.survey, sizeof quick.survey);
    }
}

static void test_vectors_and_running_sums_change_no_result(void **unused)
{
    at_each_step(scaled_count(40), check_sums);
}

static bool at_once(const ParlorTurn *turn)
{
    return true;
}

static ParlorAction ask(ParlorAction (*think)(void *, const ParlorTurn *), void *bot, BnState view)
{
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    bn_hide(&view, view.turn);
    return think(bot, &(ParlorTurn){sizeof(ParlorTurn), view.turn, &view, legal,
                                    bn_legal(&view, view.turn, legal), .chance = &(ParlorChance){0},
                                    .must_stop = at_once});
}

static void check_answers(BnForecaster *forecaster, const BnState *state, ParlorChance *chance)
{
    assert_true(is_legal(state, ask(bn_hard_think, &networks[bn_is_solo(state)], *state)));
    assert_int_equal(ask(bn_hard_think, NULL, *state), ask(bn_medium_think, NULL, *state));
}

static void test_it_answers_with_no_time_and_as_medium_with_no_weights(void **unused)
{
    at_each_step(4, check_answers);
}

static void test_damaged_weights_are_refused(void **unused)
{
    static BnNetwork twice[2];
    g_autofree char *folder = g_dir_make_tmp("parlor-test-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, bn_network_name(1), NULL);
    ParlorBotSetup setup = {.game = &(ParlorSetup){.seats = 1}, .assets = folder};
    assert_null(bn_hard_create(&setup));
    for (int extra = -1; extra <= 1; extra++) {
        assert_true(g_file_set_contents(path, (char *)twice, sizeof *twice + extra, NULL));
        g_autofree void *bot = bn_hard_create(&setup);
        assert_int_equal(bot != NULL, extra == 0);
    }
    twice[0].narrow[BN_NARROW - 1][BN_WIDE - 1] = INT16_MIN;
    assert_true(g_file_set_contents(path, (char *)twice, sizeof *twice, NULL));
    assert_null(bn_hard_create(&setup));
    g_remove(path);
    g_rmdir(folder);
}

int main(void)
{
    game = load_game(BONSAI);
    if (!bn_network_read(&networks[0], game->assets, 2) ||
        !bn_network_read(&networks[1], game->assets, 1))
        g_error("no weights in %s", game->assets);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_shape_has_the_legal_cells_around_the_pot),
        cmocka_unit_test(test_plans_keep_to_the_rules_and_ignore_the_order_of_the_deck),
        cmocka_unit_test(test_vectors_and_running_sums_change_no_result),
        cmocka_unit_test(test_it_answers_with_no_time_and_as_medium_with_no_weights),
        cmocka_unit_test(test_damaged_weights_are_refused),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    parlor_game_unload(game);
    return failures;
}
