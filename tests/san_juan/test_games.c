/* Properties of seeded random games, over all seat counts and options. */
#include "base/language.h"
#include "plugin/fields.h"
#include "rules/actions.h"
#include "rules/refusals.h"
#include "rules/score.h"
#include "san_juan/games.h"
#include "support/games.h"

enum {
    LONGEST_GAME = 20000
};

static ParlorGame *game;

/* Every variant at least once, except under the sanitizers. */
static int stride(void)
{
    return g_getenv("PARLOR_SANITIZED") ? 11 : 1;
}

static void play_to_the_end(SjState *state, ParlorChance *chance)
{
    uint8_t deck[SJ_KINDS];
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    list_deck(state, deck);
    for (int moves = 0; sj_rules.to_act(state); moves++) {
        int count = sj_rules.legal(state, state->turn, legal);
        if (count < 1 || count > SJ_MAX_LEGAL || moves == LONGEST_GAME)
            fail_msg("%d actions are legal after %d moves", count, moves);
        sj_rules.apply(state, state->turn, legal[parlor_chance_below(chance, count)], chance, NULL);
        if (!every_card_is_in_one_place(state, deck))
            fail_msg("a card is lost or doubled after %d moves", moves);
    }
}

static void test_every_game_ends_and_keeps_its_cards(void **unused)
{
    for (int number = 0; number < scaled_count(100000); number++) {
        ParlorChance chance = {(uint64_t)number};
        SjState state;
        deal(&state, number, &chance);
        play_to_the_end(&state, &chance);
        int largest = 0;
        for (int seat = 0; seat < state.seats; seat++) {
            largest = MAX(largest, state.players[seat].building_count);
            assert_int_equal(sj_rules.score(&state, seat), sj_score(&state, seat).total);
        }
        assert_true(largest == SJ_FULL_TOWN || state.round == SJ_MAX_ROUND);
        assert_true(sj_rules.winners(&state));
    }
}

static void assert_round_trips(const SjState *state, const SjState *other_state, int seat)
{
    ParlorError error;
    SjState view = view_of(state, seat), copy;
    memset(&copy, 0, sizeof copy);
    g_autoptr(json_t) view_json = parlor_fields_json(sj_rules.fields, &view, state->seats);
    if (!parlor_fields_read_view(sj_rules.fields, &copy, state->seats, view_json, &error))
        fail_msg("%s", error.text);
    assert_memory_equal(&copy, &view, sizeof copy);

    g_autoptr(json_t) json = parlor_fields_json(sj_rules.fields, state, state->seats);
    copy = *other_state;
    if (!parlor_game_set_position(game, &copy, state->seats, json, &error))
        fail_msg("%s", error.text);
    assert_memory_equal(&copy, state, sizeof copy);
}

static void test_a_state_can_be_read_and_set_again_at_any_step(void **unused)
{
    ParlorChance chance = {1};
    for (int number = 0; number < VARIANTS; number += stride()) {
        SjState state, first;
        deal(&first, number, &chance);
        for (state = first; sj_rules.to_act(&state);) {
            sj_rules.apply(&state, state.turn, mixed_action(&state, &chance), &chance, NULL);
            assert_round_trips(&state, &first, parlor_chance_below(&chance, state.seats + 1) - 1);
        }
    }
}

/* The same without JSON, so that it can reach the rare steps. */
static void test_completing_a_real_state_changes_nothing(void **unused)
{
    static const SjState nothing_given;
    ParlorChance chance = {2};
    for (int number = 0; number < scaled_count(600); number++) {
        SjState state;
        for (deal(&state, number, &chance); sj_rules.to_act(&state);) {
            sj_rules.apply(&state, state.turn, mixed_action(&state, &chance), &chance, NULL);
            SjState copy = state;
            assert_true(sj_rules.complete(&copy, &nothing_given, &(ParlorMessage){0}));
            assert_false(memcmp((char *)&copy, (char *)&state, sizeof state));
        }
    }
}

static void spoil(SjState *state, ParlorChance *chance)
{
    SjPlayer *player = &state->players[parlor_chance_below(chance, state->seats)];
    const struct {
        void *member;
        int values;
    } bytes[] = {
        {&state->phase, SJ_PHASE_GAME_OVER + 1},
        {&state->step, SJ_STEP_NONE + 1},
        {&state->turn, state->seats},
        {&state->governor, state->seats},
        {&state->owed, 8},
        {&state->used, 5},
        {&state->earned, 14},
        {&state->waived, 2},
        {&state->doubled, 2},
        {&player->just_built, SJ_FULL_TOWN + 1},
        {&player->buildings[0].card, SJ_KINDS},
        {&player->buildings[player->building_count - 1].card, SJ_KINDS},
    };
    int which = parlor_chance_below(chance, PARLOR_COUNT(bytes));
    *(uint8_t *)bytes[which].member = (uint8_t)parlor_chance_below(chance, bytes[which].values);
}

static void test_a_spoilt_position_is_refused_or_can_be_played_out(void **unused)
{
    static const SjState nothing_given;
    ParlorChance chance = {3};
    int refused = 0, played = 0;
    for (int number = 0; number < scaled_count(100); number++) {
        SjState state;
        for (deal(&state, number, &chance); sj_rules.to_act(&state);) {
            sj_rules.apply(&state, state.turn, mixed_action(&state, &chance), &chance, NULL);
            SjState spoilt = state;
            for (int changes = 1 + parlor_chance_below(&chance, 3); changes > 0; changes--)
                spoil(&spoilt, &chance);
            ParlorMessage why = {0};
            if (sj_rules.complete(&spoilt, &nothing_given, &why)) {
                play_to_the_end(&spoilt, &chance);
                played++;
            }
            refused += why.id != NULL;
        }
    }
    assert_true(refused > 100 && played > 100);
}

static void assert_reads_well(ParlorMessage message)
{
    static const char *const names[] = {"Ann", "Ben", "Cy", "Di"};
    assert_non_null(message.id);
    g_autofree char *text = parlor_format_message("san_juan", &message, names);
    assert_null(strchr(text, '{'));
}

static void check_line(ParlorLines *lines, ParlorMessage line)
{
    assert_reads_well(line);
}

static void assert_price_adds_up(const SjState *view, int card, int over)
{
    SjPrice price = sj_price(view, view->turn, card, over, false);
    int left = price.cost;
    for (int i = 0; i < price.discount_count; i++)
        left -= price.discounts[i].amount;
    assert_int_equal(price.price, MAX(left, 0));
}

/* The refusals are written apart from the legal list, so each checks the other. */
static void assert_refusals_agree(const SjState *view, const ParlorAction *legal, int count)
{
    int buildings = view->players[view->turn].building_count;
    for (int number = 0; number <= buildings + 1; number++) {
        for (int card = 0; view->step == SJ_STEP_BUILD && card < SJ_KINDS; card++) {
            bool listed = parlor_action_index(legal, count, sj_build_action(card, number)) >= 0;
            assert_int_equal(listed, !sj_why_not_build(view, card, number, false).id);
            if (listed)
                assert_price_adds_up(view, card, number);
        }
        if (view->step == SJ_STEP_PRODUCE)
            assert_int_equal(
                parlor_action_index(legal, count, sj_building_action(SJ_PRODUCE, number)) >= 0,
                !sj_why_not_produce(view, number).id);
        if (view->step == SJ_STEP_SELL)
            assert_int_equal(
                parlor_action_index(legal, count, sj_building_action(SJ_SELL, number)) >= 0,
                !sj_why_not_sell(view, number).id);
    }
}

/* Takes an action from anywhere in a game, and tries it here. */
static void assert_legal_or_explained(const SjState *view, ParlorAction action)
{
    char text[PARLOR_ACTION_TEXT];
    ParlorError error;
    ParlorAction read = -1;
    sj_rules.write_action(action, text);
    if (parlor_game_read_action(game, view, view->turn, text, &read, &error)) {
        assert_int_equal(read, action);
        assert_reads_well(sj_rules.tell_action(view, view->turn, action));
    } else {
        assert_reads_well(sj_rules.why_illegal(view, view->turn, text));
    }
}

static void test_a_view_answers_in_words_as_the_state_does(void **unused)
{
    ParlorChance chance = {4};
    ParlorAction last[SJ_VERBS] = {0}, legal[SJ_MAX_LEGAL], from_state[SJ_MAX_LEGAL];
    for (int number = 0; number < 3 * VARIANTS; number += stride()) {
        SjState state;
        for (deal(&state, number, &chance); sj_rules.to_act(&state);) {
            SjState view = view_of(&state, state.turn);
            int count = sj_rules.legal(&view, view.turn, legal);
            assert_int_equal(sj_rules.legal(&state, state.turn, from_state), count);
            assert_memory_equal(legal, from_state, (size_t)count * sizeof *legal);
            assert_refusals_agree(&view, legal, count);
            ParlorAction action = mixed_action(&state, &chance);
            last[sj_action_verb(action)] = action;
            for (int verb = 0; verb < SJ_VERBS; verb++)
                assert_legal_or_explained(&view, last[verb]);
            if (parlor_chance_below(&chance, 8) == 0)
                sj_rules.tell_view(&view, view.turn, &(ParlorLines){check_line});

            Witness witness;
            apply_before(&witness, PARLOR_SPECTATOR, &state, action, &chance);
            for (int i = 0; i < witness.count; i++)
                sj_rules.tell_event(&witness.events[i], &(ParlorLines){check_line});
        }
    }
}

/* Takes over what events do not tell. */
static void copy_turn(SjState *shown, const SjState *view)
{
    if (shown->phase == SJ_PHASE_ROUND_START && view->phase == SJ_PHASE_CHOOSE_ROLE)
        shown->phase = view->phase;
    shown->turn = view->turn;
    shown->step = view->step;
    shown->owed = view->owed;
    shown->used = view->used;
    shown->earned = view->earned;
    shown->waived = view->waived;
    shown->any_sold = view->any_sold;
    for (int seat = 0; seat < view->seats; seat++)
        shown->players[seat].bank_used = view->players[seat].bank_used;
}

static void test_the_events_lead_from_one_view_to_the_next(void **unused)
{
    ParlorChance chance = {5};
    int seen[SJ_EVENT_TYPES] = {0};
    for (int number = 0; number < MAX(scaled_count(1000), 4 * VARIANTS); number++) {
        SjState state;
        deal(&state, number, &chance);
        int seat = parlor_chance_below(&chance, state.seats + 1) - 1;
        while (sj_rules.to_act(&state)) {
            SjState shown = view_of(&state, seat);
            Witness witness;
            apply_before(&witness, seat, &state, mixed_action(&state, &chance), &chance);
            for (int i = 0; i < witness.count; i++) {
                assert_true(sj_event_fits(&shown, &witness.events[i]));
                sj_show_event(&shown, &witness.events[i]);
                seen[witness.events[i].type]++;
            }
            SjState view = view_of(&state, seat);
            copy_turn(&shown, &view);
            for (int other = 0; other < state.seats; other++)
                if (other != seat) /* it may have taken a card face up */
                    memset(shown.players[other].hand.cards, PARLOR_NULL,
                           shown.players[other].hand.count);
            if (memcmp((char *)&shown, (char *)&view, sizeof view) != 0)
                assert_memory_equal(&shown, &view, sizeof view);
        }
    }
    for (int type = 0; type < SJ_EVENT_TYPES; type++)
        assert_true(seen[type] > 0);
}

static void test_a_turn_continues_until_its_last_step(void **unused)
{
    ParlorChance chance = {6};
    for (int number = 0; number < scaled_count(1000); number++) {
        SjState state;
        for (deal(&state, number, &chance); sj_rules.to_act(&state);) {
            int seat = state.turn, phase = state.phase;
            ParlorStep step =
                sj_rules.apply(&state, seat, random_action(&state, &chance), &chance, NULL);
            bool goes_on =
                phase == SJ_PHASE_CHOOSE_ROLE || (state.turn == seat && state.phase == phase);
            assert_int_equal((step & PARLOR_STEP_CONTINUES) != 0, goes_on);
        }
    }
}

int main(void)
{
    game = load_game(SAN_JUAN);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_game_ends_and_keeps_its_cards),
        cmocka_unit_test(test_a_state_can_be_read_and_set_again_at_any_step),
        cmocka_unit_test(test_completing_a_real_state_changes_nothing),
        cmocka_unit_test(test_a_spoilt_position_is_refused_or_can_be_played_out),
        cmocka_unit_test(test_a_view_answers_in_words_as_the_state_does),
        cmocka_unit_test(test_the_events_lead_from_one_view_to_the_next),
        cmocka_unit_test(test_a_turn_continues_until_its_last_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
