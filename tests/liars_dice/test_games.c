/* Properties of seeded random games, over all seat counts and options. */
#include "plugin/fields.h"
#include "rules/state.h"
#include "support/games.h"

static ParlorGame *game;
static const ParlorTurnRules *rules;

static ParlorPlay *deal(int number)
{
    ParlorSetup setup = parlor_setup_default(game);
    setup.seats = 2 + number % 7;
    setup.options[LD_OPTION_DICE] = 1 + number / 7 % 5;
    setup.options[LD_OPTION_BOOSTERS] = number / 35 % 2 == 0;
    setup.options[LD_OPTION_WILD_ONES] = number / 70 % 2;
    setup.options[LD_OPTION_STRICT_MUZZLE] = number / 140 % 2;
    ParlorSeed seed = parlor_seed_from_number((uint64_t)number);
    return parlor_play_create(game, &setup, &seed);
}

typedef struct Move {
    int seat;
    ParlorAction action;
} Move;

/* Half the moves are low raises, or rounds would be a few bids long. */
static Move random_move(const ParlorPlay *play, ParlorChance *chance)
{
    ParlorSeats acting = parlor_play_to_act(play);
    for (int skipped = parlor_chance_below(chance, parlor_seats_count(acting)); skipped > 0;
         skipped--)
        acting &= acting - 1;
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int seat = parlor_seats_first(acting), count = parlor_play_legal(play, seat, legal);
    assert_true(count > 0);
    bool timid = legal[0] < LD_CHALLENGE && parlor_chance_below(chance, 2);
    return (Move){seat, legal[parlor_chance_below(chance, timid ? MIN(count, 4) : count)]};
}

static LdState view_of(const void *state, int seat)
{
    LdState view;
    parlor_game_view(game, state, seat, &view);
    return view;
}

static void assert_same_fields(const LdState *a, const LdState *b)
{
    if (memcmp((const char *)a, (const char *)b, sizeof *a) == 0)
        return;
    g_autoptr(json_t) first = parlor_fields_json(rules->fields, a, a->seats);
    g_autoptr(json_t) second = parlor_fields_json(rules->fields, b, b->seats);
    assert_true(json_equal(first, second));
    assert_int_equal(rules->to_act(a), rules->to_act(b));
}

static void assert_dice_add_up(const LdState *state)
{
    int dice = 0;
    for (int seat = 0; seat < state->seats; seat++) {
        const LdHand *hand = &state->players[seat].dice;
        dice += hand->count;
        for (int die = 0; die < hand->count; die++)
            if (hand->values[die] < 1 || hand->values[die] > LD_FACES)
                fail_msg("a die shows %d", hand->values[die]);
    }
    int lost = state->round - (state->phase != LD_PHASE_OVER);
    assert_int_equal(dice, state->seats * state->starting_dice - lost);
    assert_int_equal(dice, state->dice_in_play);
}

/* Keeping the events of so many games would take longer than playing them. */
static void check_event(ParlorEvents *sink, const ParlorEvent *event)
{
    if (event->type < 0 || event->type > LD_EVENT_OUT || event->show_ms < 0 || !event->data)
        fail_msg("an event of type %d makes no sense", event->type);
}

static void test_every_game_ends_with_one_winner(void **unused)
{
    ParlorChance chance = {1};
    for (int number = 0; number < scaled_count(100000); number++) {
        ParlorPlay *play = deal(number);
        const LdState *state = play->state;
        play->sink.emit = check_event;
        for (int moves = 0; parlor_play_to_act(play); moves++) {
            assert_true(moves < LD_MAX_COUNT * (LD_MAX_BIDS + LD_MAX_SEATS + 1));
            Move move = random_move(play, &chance);
            if (parlor_play_apply(play, move.seat, move.action) & PARLOR_STEP_REVEALED)
                assert_dice_add_up(state);
        }
        ParlorError error;
        assert_true(parlor_fields_check(rules->fields, state, state->seats, false, &error));
        assert_int_equal(state->phase, LD_PHASE_OVER);
        ParlorSeats winners = parlor_rules_winners(rules, state, state->seats);
        assert_int_equal(parlor_seats_count(winners), 1);
        assert_int_equal(rules->score(state, parlor_seats_first(winners)), state->dice_in_play);
        parlor_play_destroy(play);
    }
}

static void assert_round_trips(const LdState *state, const LdState *other_state, int seat)
{
    ParlorError error;
    LdState view = view_of(state, seat), copy = {0};
    g_autoptr(json_t) view_json = parlor_fields_json(rules->fields, &view, state->seats);
    assert_true(parlor_fields_read_view(rules->fields, &copy, state->seats, view_json, &error));
    assert_same_fields(&copy, &view);

    g_autoptr(json_t) json = parlor_fields_json(rules->fields, state, state->seats);
    copy = *other_state;
    if (!parlor_game_set_position(game, &copy, state->seats, json, &error))
        fail_msg("%s", error.text);
    assert_same_fields(&copy, state);
}

static void assert_sample_fits(const LdState *state, int seat, ParlorChance *chance)
{
    ParlorError error;
    LdState view = view_of(state, seat), sample = view;
    rules->sample(&sample, seat, chance);
    assert_true(parlor_fields_check(rules->fields, &sample, state->seats, false, &error));
    assert_true(rules->complete(&sample, &view, &(ParlorMessage){0}));
    LdState hidden_again = view_of(&sample, seat);
    assert_same_fields(&hidden_again, &view);
}

static void assert_view_answers(const LdState *state, Move move)
{
    ParlorAction from_state[PARLOR_MAX_ACTIONS], from_view[PARLOR_MAX_ACTIONS], read = -1;
    LdState view = view_of(state, move.seat);
    int count = rules->legal(state, move.seat, from_state);
    assert_int_equal(rules->legal(&view, move.seat, from_view), count);
    assert_memory_equal(from_state, from_view, (size_t)count * sizeof(ParlorAction));
    char text[PARLOR_ACTION_TEXT];
    ParlorError error;
    rules->write_action(move.action, text);
    assert_true(parlor_game_read_action(game, &view, move.seat, text, &read, &error));
    assert_int_equal(read, move.action);
}

static void test_states_views_samples_and_texts_agree(void **unused)
{
    ParlorChance chance = {2};
    for (int number = 0; number < 280; number += g_getenv("PARLOR_SANITIZED") ? 11 : 1) {
        ParlorPlay *play = deal(number);
        const LdState *state = play->state, first = *state;
        while (parlor_play_to_act(play)) {
            Move move = random_move(play, &chance);
            assert_view_answers(state, move);
            parlor_play_apply(play, move.seat, move.action);
            int seat = parlor_chance_below(&chance, state->seats + 1) - 1;
            assert_round_trips(state, &first, seat);
            assert_sample_fits(state, seat, &chance);
        }
        parlor_play_destroy(play);
    }
}

/* Changes what a rival knows and the observer does not. It is written apart from `hide`. */
static void change_secrets(LdState *state, int observer, int peeked[LD_MAX_SEATS],
                           ParlorChance *chance)
{
    for (int seat = 0; seat < state->seats; seat++) {
        LdPlayer *rival = &state->players[seat];
        if (seat == observer || !ld_is_in(state, seat))
            continue;
        for (int die = 0; die < rival->dice.count; die++)
            if (die + 1 != peeked[seat])
                rival->dice.values[die] = ld_throw_die(chance);
        if (rival->booster_die)
            rival->booster_die = (uint8_t)(1 + parlor_chance_below(chance, rival->dice.count));
        if (rival->fogged_count == 1)
            rival->fogged[0] = (uint8_t)(1 + parlor_chance_below(chance, rival->dice.count));
        for (int owner = 0; owner < state->seats; owner++)
            if (rival->peeked[owner])
                rival->peeked[owner] =
                    (uint8_t)(1 + parlor_chance_below(chance, state->players[owner].dice.count));
        if (rival->offer_count)
            rival->offer[parlor_chance_below(chance, LD_OFFER)] =
                (uint8_t)(1 + parlor_chance_below(chance, LD_MUZZLE));
    }
}

static uint32_t same_bits(ParlorChance *chance)
{
    return (uint32_t)chance->fast;
}

static json_t *events_json(ParlorPlay *play, int seat)
{
    json_t *events = json_array();
    ParlorHistory history = parlor_play_history(play, seat);
    for (int i = 0; i < history.count; i++) {
        json_array_append_new(events,
                              parlor_event_json(game, &history.events[i], play->setup.seats));
        json_array_append_new(events, json_integer(history.events[i].show_ms));
    }
    return events;
}

static void assert_same_events(ParlorHistory a, ParlorHistory b)
{
    assert_int_equal(a.count, b.count);
    for (int i = 0; i < a.count; i++) {
        assert_int_equal(a.events[i].type, b.events[i].type);
        assert_int_equal(a.events[i].show_ms, b.events[i].show_ms);
        assert_memory_equal(a.events[i].data, b.events[i].data,
                            rules->events[a.events[i].type].bytes);
    }
}

/* Plays one move in two games that differ only in the rivals' secrets. Every draw gets the same
   bits, so a booster that draws in only one of them does not put the two out of step. */
static void assert_move_tells_nothing(ParlorPlay *play, ParlorPlay *twin, Move move, int observer,
                                      ParlorChance *chance)
{
    ParlorChance bits = {parlor_chance_bits(chance) | 1, same_bits};
    LdState before = *(LdState *)play->state, after = before;
    rules->apply(&after, move.seat, move.action, &bits, NULL);
    int peeked[LD_MAX_SEATS] = {0};
    for (int seat = 0; observer != PARLOR_SPECTATOR && seat < after.seats; seat++)
        peeked[seat] = after.players[observer].peeked[seat];
    LdState other = before;
    change_secrets(&other, observer, peeked, chance);
    /* A twin could copy a changed die onto one that is about to be peeked at. */
    for (int seat = 0; seat < after.seats; seat++)
        if (before.phase == LD_PHASE_BOOST && peeked[seat] &&
            after.players[seat].booster == LD_TWIN)
            other.players[seat] = before.players[seat];
    for (int seat = 0; seat < after.seats; seat++)
        if (before.phase == LD_PHASE_BOOST && peeked[seat])
            other.players[seat].booster_die = before.players[seat].booster_die;
    *(LdState *)twin->state = other;

    ParlorPlay *plays[] = {play, twin};
    for (int i = 0; i < 2; i++) {
        parlor_play_forget(plays[i]);
        rules->apply(plays[i]->state, move.seat, move.action, &bits, &plays[i]->sink);
    }
    assert_same_events(parlor_play_history(play, observer), parlor_play_history(twin, observer));
    LdState view = view_of(play->state, observer), twins_view = view_of(twin->state, observer);
    assert_memory_equal(&view, &twins_view, sizeof view);
}

static void test_a_rivals_secrets_change_no_view_and_no_event(void **unused)
{
    ParlorChance chance = {3};
    for (int number = 0; number < scaled_count(1400); number++) {
        ParlorPlay *play = deal(number), *twin = deal(number);
        int observer = parlor_chance_below(&chance, play->setup.seats + 1) - 1;
        while (parlor_play_to_act(play)) {
            Move move = random_move(play, &chance);
            if (move.action == LD_CHALLENGE)
                parlor_play_apply(play, move.seat, move.action);
            else
                assert_move_tells_nothing(play, twin, move, observer, &chance);
        }
        parlor_play_destroy(play);
        parlor_play_destroy(twin);
    }
}

static void test_a_roll_and_a_pick_tell_a_rival_nothing(void **unused)
{
    /* Other seeds give other dice and offers, and other picks follow from them. */
    g_autoptr(json_t) expected = NULL;
    ParlorChance chance = {4};
    for (int number = 0; number < 200; number++) {
        ParlorPlay *play = deal(280 * number + 30);
        Move move = random_move(play, &chance);
        ParlorAction legal[PARLOR_MAX_ACTIONS];
        int count = parlor_play_legal(play, 1, legal);
        parlor_play_apply(play, 1, legal[move.action % count]);
        LdState view = view_of(play->state, PARLOR_SPECTATOR);
        g_autoptr(json_t) told = events_json(play, PARLOR_SPECTATOR);
        json_array_append_new(told, parlor_fields_json(rules->fields, &view, view.seats));
        expected = expected ? expected : json_incref(told);
        assert_true(json_equal(told, expected));
        const LdRollEvent *roll = parlor_play_history(play, 0).events[0].data;
        assert_int_equal(roll->dice[1].values[0], PARLOR_NULL);
        assert_in_range(roll->dice[0].values[0], 1, LD_FACES);
        parlor_play_destroy(play);
    }
}

int main(void)
{
    game = load_game(LIARS_DICE);
    rules = &game->rules;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_game_ends_with_one_winner),
        cmocka_unit_test(test_states_views_samples_and_texts_agree),
        cmocka_unit_test(test_a_rivals_secrets_change_no_view_and_no_event),
        cmocka_unit_test(test_a_roll_and_a_pick_tell_a_rival_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
