/* Properties of seeded games that grow real trees, over all seat counts and options. */
#include "base/language.h"
#include "bonsai/reference.h"
#include "plugin/fields.h"
#include "rules/rules.h"
#include "support/games.h"

enum {
    MOST_STEPS = 2000
};

static ParlorGame *game;
static Paper paper;

static BnState deal(int number, ParlorChance *chance)
{
    static ParlorSetup setup = {.options[BN_OPTION_TARGET] = 60};
    setup.seats = 1 + number % 4;
    setup.options[BN_OPTION_TOKONOMA] = number / 4 % 2;
    setup.options[BN_OPTION_GOALS] = number / 8 % 2 ? (1 << BN_COLORS) - 1 : 0;
    *chance = (ParlorChance){.fast = (uint64_t)number};
    BnState state = {0};
    bn_rules.setup(&state, &setup, chance, NULL);
    return state;
}

/* Random, but it cultivates with a full supply, places all it can, and mostly prunes. */
static ParlorAction gardening_move(const BnState *state, ParlorChance *chance)
{
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int count = bn_rules.legal(state, state->turn, legal);
    const BnPlayer *player = &state->players[state->turn];
    if (count == 1 || parlor_chance_below(chance, 16) == 0)
        return legal[parlor_chance_below(chance, count)];
    if (state->phase == BN_PHASE_PLACE) {
        ParlorAction any = legal[parlor_chance_below(chance, count - 1)];
        bool wood_first = bn_action_kind(legal[0]) == BN_WOOD && player->tree.count < 6;
        return wood_first ? legal[0] : any;
    }
    if (state->phase != BN_PHASE_START)
        return legal[parlor_chance_below(chance, count)];
    int prunings = 0;
    while (bn_action_verb(legal[prunings]) == BN_PRUNE)
        prunings++;
    if (prunings && player->supply[BN_WOOD])
        return legal[parlor_chance_below(chance, prunings)];
    if (bn_supply_size(player) >= 3 && parlor_chance_below(chance, 4) && !state->passes)
        return bn_cultivate_action();
    return legal[count - 2 - parlor_chance_below(chance, MIN(3, count - 1))];
}

/* Follows each tree tile by tile, from the events alone. */
typedef struct Forester {
    ParlorEvents sink;
    BnTree trees[BN_MAX_SEATS];
    long placements, removals, claims;
} Forester;

static void assert_valid(const BnTree *tree)
{
    paper_draw(&paper, tree);
    assert_true(paper_is_valid(&paper));
}

static void inspect_trees(ParlorEvents *sink, const ParlorEvent *event)
{
    Forester *forester = (Forester *)sink;
    forester->claims += event->type == BN_EVENT_CLAIM;
    if (event->type == BN_EVENT_PLACE) {
        const BnPlaceEvent *placed = event->data;
        bn_tree_add(&forester->trees[placed->seat], placed->tile);
        assert_valid(&forester->trees[placed->seat]);
        forester->placements++;
    }
    const BnPruneEvent *pruned = event->type == BN_EVENT_PRUNE ? event->data : NULL;
    for (int i = 0; pruned && i < pruned->pruning.count; i++) {
        bn_tree_remove(&forester->trees[pruned->seat], pruned->pruning.tiles[i].cell);
        assert_valid(&forester->trees[pruned->seat]);
        forester->removals++;
    }
}

static void assert_sound_end(const BnState *state, const Forester *forester)
{
    int cards = state->deck_count + state->discard_count;
    for (int position = 0; position < BN_POSITIONS; position++)
        cards += state->board[position] != BN_NO_CARD;
    for (int seat = 0; seat < state->seats; seat++) {
        const BnPlayer *player = &state->players[seat];
        cards += player->card_count;
        assert_int_equal(memcmp(&player->tree, &forester->trees[seat], sizeof(BnTree)), 0);
        assert_true(bn_supply_size(player) <= player->limit);
        paper_draw(&paper, &player->tree);
        assert_int_equal(bn_rules.score(state, seat), paper_score(&paper, state, player).total);
    }
    assert_int_equal(cards, ((int[]){32, 32, 43, 47})[state->seats - 1]);
}

static void test_trees_are_always_valid_and_games_end(void **unused)
{
    Forester forester = {{inspect_trees}};
    long games = scaled_count(100000), trees = 0;
    for (int number = 0; number < games; number++) {
        ParlorChance chance;
        BnState state = deal(number, &chance);
        memset(forester.trees, 0, sizeof forester.trees);
        for (int steps = 0; bn_rules.to_act(&state); steps++) {
            assert_true(steps < MOST_STEPS);
            bn_rules.apply(&state, state.turn, gardening_move(&state, &chance), NULL,
                           &forester.sink);
        }
        assert_sound_end(&state, &forester);
        trees += state.seats;
    }
    print_message("%.1f tiles placed, %.2f pruned and %.1f goals claimed for each tree\n",
                  (double)forester.placements / (double)trees,
                  (double)forester.removals / (double)trees,
                  (double)forester.claims / (double)trees);
    assert_true(forester.placements > 18 * trees && forester.removals > games / 10 &&
                forester.claims > games);
}

/* Calls `check` before each step of some games. */
static void at_each_step(int games, void (*check)(const BnState *state, ParlorAction next))
{
    for (int number = 0; number < games; number++) {
        ParlorChance chance;
        BnState state = deal(number, &chance);
        while (bn_rules.to_act(&state)) {
            ParlorAction next = gardening_move(&state, &chance);
            check(&state, next);
            bn_rules.apply(&state, state.turn, next, NULL, NULL);
        }
    }
}

static void check_legal_list(const BnState *state, ParlorAction next)
{
    static BnTree left[BN_MAX_TILES];
    const BnPlayer *player = &state->players[state->turn];
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    BnCell cells[MOST_LISTED];
    int count = bn_rules.legal(state, state->turn, legal), at = 0;
    assert_true(parlor_action_index(legal, count, next) >= 0);
    paper_draw(&paper, &player->tree);
    if (state->phase == BN_PHASE_START) {
        for (int prunings = paper_prunings(&paper, cells, left); at < prunings; at++)
            assert_int_equal(legal[at], bn_prune_action(cells[at]));
        assert_int_not_equal(bn_action_verb(legal[at]), BN_PRUNE);
    } else if (state->phase == BN_PHASE_PLACE) {
        for (int kind = 0; kind < BN_KINDS; kind++) {
            bool may = player->supply[kind] &&
                       (state->progress.allowance[kind] || state->progress.allowance[BN_ANY]);
            for (int i = 0, cell_count = may ? paper_cells(&paper, kind, cells) : 0; i < cell_count;
                 i++)
                assert_int_equal(legal[at++], bn_place_action(kind, cells[i]));
        }
        assert_int_equal(count, at + 1);
    }
    BnScore slow = paper_score(&paper, state, player);
    assert_memory_equal(&player->score, &slow, sizeof slow);
}

static void test_legal_lists_and_scores_agree_with_the_reference(void **unused)
{
    at_each_step(scaled_count(2000), check_legal_list);
}

static void check_round_trip(const BnState *state, ParlorAction next)
{
    ParlorError error = {0};
    ParlorChance chance;
    g_autoptr(json_t) json = parlor_fields_json(bn_rules.fields, state, state->seats);
    BnState other = deal(state->seats - 1 + 4 * state->tokonoma, &chance);
    if (!parlor_game_set_position(game, &other, state->seats, json, &error))
        fail_msg("%s", error.text);
    assert_memory_equal(&other, state, sizeof other);

    BnState view, received = {0};
    parlor_game_view(game, state, 0, &view);
    g_autoptr(json_t) sent = parlor_fields_json(bn_rules.fields, &view, state->seats);
    assert_true(parlor_fields_read_view(bn_rules.fields, &received, state->seats, sent, &error));
    assert_memory_equal(&received, &view, sizeof view);
}

static void test_a_state_can_be_read_and_set_again(void **unused)
{
    at_each_step(MAX(scaled_count(16), 4), check_round_trip);
}

static int compare_ids(const void *a, const void *b)
{
    return *(const BnCardId *)a - *(const BnCardId *)b;
}

static void check_secrecy(const BnState *state, ParlorAction next)
{
    static ParlorChance chance;
    BnState view = *state, real = *state;
    bn_rules.hide(&view, state->turn);
    for (int i = 0; i < view.deck_count; i++)
        assert_int_equal(view.deck[i], BN_NO_CARD);
    BnState guess = view;
    bn_rules.sample(&guess, state->turn, &chance);
    int lower_half = ((int[]){12, 12, 18, 20})[state->seats - 1];
    for (int i = MAX(0, state->deck_count - lower_half); state->tokonoma && i < state->deck_count;
         i++) {
        assert_int_not_equal(bn_card(state, state->deck[i])->type, BN_PARCHMENT);
        assert_int_not_equal(bn_card(state, guess.deck[i])->type, BN_PARCHMENT);
    }

    /* A step shows something new exactly if its result can depend on the order of the deck. */
    BnState after = *state, guess_after = guess;
    ParlorStep step = bn_rules.apply(&after, state->turn, next, NULL, NULL);
    bn_rules.apply(&guess_after, state->turn, next, NULL, NULL);
    bool draws =
        bn_action_verb(next) == BN_MEDITATE || (next == bn_done_action() && state->seats == 1 &&
                                                state->progress.activity == BN_CULTIVATING);
    assert_int_equal((step & PARLOR_STEP_REVEALED) != 0, draws && state->deck_count > 0);
    bn_rules.hide(&after, 0);
    bn_rules.hide(&guess_after, 0);
    if (!(step & PARLOR_STEP_REVEALED))
        assert_memory_equal(&after, &guess_after, sizeof after);

    qsort(real.deck, real.deck_count, sizeof(BnCardId), compare_ids);
    qsort(guess.deck, guess.deck_count, sizeof(BnCardId), compare_ids);
    assert_memory_equal(&guess, &real, sizeof real);
}

static void test_only_the_order_of_the_deck_is_hidden(void **unused)
{
    at_each_step(scaled_count(400), check_secrecy);
}

static void test_any_card_can_be_dealt_to_any_place(void **unused)
{
    enum {
        DEALS = 8000,
        CARDS = 32
    };
    int on_top[BN_BUILT_IN_CARDS] = {0}, at_bottom[BN_BUILT_IN_CARDS] = {0},
        parchments_last_above = 0;
    for (int i = 0; i < DEALS; i++) {
        ParlorChance chance;
        BnState plain = deal(8 * i + 1, &chance), tokonoma = deal(8 * i + 5, &chance);
        on_top[plain.deck[0]]++;
        at_bottom[plain.deck[plain.deck_count - 1]]++;
        parchments_last_above += bn_card(&tokonoma, tokonoma.deck[15])->type == BN_PARCHMENT;
    }
    for (int id = 0; id < BN_BUILT_IN_CARDS; id++) {
        int expected = bn_built_in_cards[id].min_seats == 2 ? DEALS / CARDS : 0;
        assert_near(on_top[id], expected, 0.3 * expected);
        assert_near(at_bottom[id], expected, 0.3 * expected);
    }
    assert_near(parchments_last_above, DEALS * 7.0 / 20, 200);
}

/* A scene's copy of the view, and the log. */
typedef struct Spectator {
    ParlorEvents sink;
    BnState shown;
    bool saw_turn_end;
} Spectator;

static void assert_readable(ParlorLines *lines, ParlorMessage message)
{
    assert_non_null(message.id);
    g_autofree char *text = parlor_format_message("bonsai", &message, NULL);
    assert_true(*text && !strchr(text, '{') && !strstr(text, " ."));
}

static void watch(ParlorEvents *sink, const ParlorEvent *event)
{
    Spectator *spectator = (Spectator *)sink;
    ParlorError error;
    assert_true(parlor_fields_check(bn_rules.events[event->type].fields, event->data,
                                    spectator->shown.seats, true, &error));
    assert_true(bn_event_fits(&spectator->shown, event));
    bn_show_event(&spectator->shown, event);
    bn_rules.tell_event(event, &(ParlorLines){assert_readable});
    spectator->saw_turn_end |= event->type == BN_EVENT_TURN || event->type == BN_EVENT_OVER;
}

static void check_events(const BnState *state, ParlorAction next)
{
    Spectator spectator = {{watch}, *state};
    bn_rules.hide(&spectator.shown, PARLOR_SPECTATOR);
    bn_rules.tell_view(&spectator.shown, state->passes % 2 ? PARLOR_SPECTATOR : state->turn,
                       &(ParlorLines){assert_readable});
    assert_readable(NULL, bn_rules.tell_action(&spectator.shown, state->turn, next));
    BnState after = *state;
    ParlorStep step = bn_rules.apply(&after, state->turn, next, NULL, &spectator.sink);
    assert_int_equal(!(step & PARLOR_STEP_CONTINUES), spectator.saw_turn_end);

    bn_rules.hide(&after, PARLOR_SPECTATOR);
    if (after.phase == BN_PHASE_PLACE)
        assert_memory_equal(spectator.shown.progress.allowance, after.progress.allowance,
                            BN_KINDS + 1);
    spectator.shown.phase = after.phase;
    spectator.shown.progress = after.progress;
    spectator.shown.passes = after.passes;
    assert_memory_equal(&spectator.shown, &after, sizeof after);
}

static void test_events_tell_every_change(void **unused)
{
    at_each_step(scaled_count(200), check_events);
}

static void test_events_that_would_take_a_count_below_zero_do_not_fit(void **unused)
{
    ParlorChance chance;
    BnState state = deal(1, &chance);
    ParlorEvent discard = {.type = BN_EVENT_DISCARD, .data = &(BnDiscardEvent){0, BN_FRUIT}},
                place = {.type = BN_EVENT_PLACE, .data = &(BnPlaceEvent){0, {{0, -1}, BN_WOOD}}};
    assert_false(bn_event_fits(&state, &discard));
    assert_false(bn_event_fits(&state, &place));
    state.players[0].supply[BN_FRUIT] = 1;
    bn_rules.apply(&state, 0, bn_cultivate_action(), NULL, NULL);
    assert_true(bn_event_fits(&state, &discard) && bn_event_fits(&state, &place));
}

int main(void)
{
    game = load_game(BONSAI);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_trees_are_always_valid_and_games_end),
        cmocka_unit_test(test_legal_lists_and_scores_agree_with_the_reference),
        cmocka_unit_test(test_a_state_can_be_read_and_set_again),
        cmocka_unit_test(test_only_the_order_of_the_deck_is_hidden),
        cmocka_unit_test(test_any_card_can_be_dealt_to_any_place),
        cmocka_unit_test(test_events_tell_every_change),
        cmocka_unit_test(test_events_that_would_take_a_count_below_zero_do_not_fit),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    parlor_game_unload(game);
    return failures;
}
