/* No view, event or sample tells a seat what it may not know. */
#include "rules/actions.h"
#include "san_juan/games.h"
#include "support/check.h"

enum {
    SAMPLES = 60
};

/* The places of the cards and tiles that a seat may not know. It is written apart from `hide`. */
typedef struct Secrets {
    uint8_t *places[SJ_MAX_CARDS];
    int count;
} Secrets;

static void add_pile(Secrets *secrets, SjPile *pile)
{
    for (int i = 0; i < pile->count; i++)
        secrets->places[secrets->count++] = &pile->cards[i];
}

static Secrets secret_cards(SjState *state, int observer)
{
    Secrets secrets = {0};
    add_pile(&secrets, &state->supply_pile);
    add_pile(&secrets, &state->discard_pile);
    if (state->step == SJ_STEP_KEEP && state->turn != observer)
        add_pile(&secrets, &state->drawn);
    for (int seat = 0; seat < state->seats; seat++) {
        SjPlayer *player = &state->players[seat];
        if (seat != observer)
            add_pile(&secrets, &player->hand);
        for (int i = 0; i < player->building_count; i++) {
            if (player->buildings[i].has_good)
                secrets.places[secrets.count++] = &player->buildings[i].good;
            if (seat != observer)
                add_pile(&secrets, &player->buildings[i].under);
        }
    }
    return secrets;
}

static Secrets secret_tiles(SjState *state)
{
    Secrets secrets = {0};
    for (int i = 0; i + state->tiles_seen < SJ_TILES; i++)
        if (i > 0 || state->step != SJ_STEP_SELL)
            secrets.places[secrets.count++] = &state->tiles[i];
    return secrets;
}

static void mix(Secrets secrets, ParlorChance *chance)
{
    for (int i = 1; i < secrets.count; i++) {
        uint8_t *other = secrets.places[parlor_chance_below(chance, i + 1)], value = *other;
        *other = *secrets.places[i];
        *secrets.places[i] = value;
    }
}

static void erase(Secrets secrets)
{
    for (int i = 0; i < secrets.count; i++)
        *secrets.places[i] = PARLOR_NULL;
}

static bool same(const SjState *a, const SjState *b)
{
    return memcmp((const char *)a, (const char *)b, sizeof *a) == 0;
}

static int any_observer(const SjState *state, ParlorChance *chance)
{
    return parlor_chance_below(chance, state->seats + 1) - 1;
}

static void test_a_view_hides_the_secrets_and_nothing_else(void **unused)
{
    ParlorChance chance = {1};
    for (int number = 0; number < scaled_count(1000); number++) {
        SjState state;
        for (deal(&state, number, &chance); sj_rules.to_act(&state);) {
            sj_rules.apply(&state, state.turn, mixed_action(&state, &chance), &chance, NULL);
            int observer = any_observer(&state, &chance);
            SjState view = view_of(&state, observer), expected = state;
            erase(secret_cards(&expected, observer));
            erase(secret_tiles(&expected));
            assert_true(same(&view, &expected));
        }
    }
}

/* In the twin game a rival plays another card wherever the card is no public part of the action. */
static ParlorAction twin_action(const SjState *twin, ParlorAction action, int observer)
{
    ParlorAction legal[SJ_MAX_LEGAL];
    int count = sj_rules.legal(twin, twin->turn, legal);
    SjVerb verb = sj_action_verb(action);
    bool private = twin->turn != observer &&
                   (verb == SJ_PAY || verb == SJ_KEEP || verb == SJ_DISCARD || verb == SJ_SWAP ||
                    verb == SJ_TUCK_CHAPEL || verb == SJ_TUCK_BANK);
    for (int i = 0; i < count; i++)
        if (private ? sj_action_verb(legal[i]) == verb : legal[i] == action)
            return legal[i];
    return -1;
}

static bool may_teach(const ParlorEvent *event, int observer)
{
    const SjMove *move = event->data;
    if (event->type == SJ_EVENT_DRAW || event->type == SJ_EVENT_LOOK ||
        event->type == SJ_EVENT_STORE)
        return move->seat == observer;
    return event->type == SJ_EVENT_TURN_UP || event->type == SJ_EVENT_TILE;
}

/* Plays one action in two games that differ only in what the observer does not know. */
static void assert_action_tells_nothing(SjState state, ParlorAction action, int observer,
                                        ParlorChance *chance)
{
    SjState twin = state;
    mix(secret_cards(&twin, observer), chance);
    mix(secret_tiles(&twin), chance);
    ParlorAction other = twin_action(&twin, action, observer);
    if (other < 0)
        return; /* it builds a card that the twin does not hold */
    Witness here, there;
    ParlorStep step = apply_before(&here, observer, &state, action, chance);
    assert_int_equal(apply_before(&there, observer, &twin, other, chance), step);
    assert_int_equal(here.count, there.count);
    bool taught = false;
    for (int i = 0; i < here.count; i++) {
        assert_int_equal(here.events[i].type, there.events[i].type);
        assert_int_equal(here.events[i].show_ms, there.events[i].show_ms);
        if (may_teach(&here.events[i], observer))
            taught = true;
        else
            assert_memory_equal(&here.data[i], &there.data[i], sizeof(SjMove));
    }
    SjState view = view_of(&state, observer), twin_view = view_of(&twin, observer);
    assert_true(same(&view, &twin_view) || (taught && (step & PARLOR_STEP_REVEALED)));
}

static void test_an_action_tells_a_seat_only_what_it_draws_or_sees_turned_up(void **unused)
{
    ParlorChance chance = {2};
    for (int number = 0; number < scaled_count(1000); number++) {
        SjState state;
        for (deal(&state, number, &chance); sj_rules.to_act(&state);) {
            ParlorAction action = mixed_action(&state, &chance);
            assert_action_tells_nothing(state, action, any_observer(&state, &chance), &chance);

            bool tiles_known = state.tiles_seen >= SJ_TILES - 1, taught = false;
            Witness witness;
            ParlorStep step = apply_before(&witness, PARLOR_SPECTATOR, &state, action, &chance);
            for (int i = 0; i < witness.count; i++)
                taught |= witness.events[i].type == SJ_EVENT_TILE
                              ? !tiles_known
                              : may_teach(&witness.events[i], witness.data[i].seat);
            assert_int_equal((step & PARLOR_STEP_REVEALED) != 0, taught);
        }
    }
}

static void test_the_deal_shows_a_seat_only_its_own_hand(void **unused)
{
    for (int number = 0; number < VARIANTS; number++) {
        SjState state = {0};
        ParlorSetup setup = variant(number);
        Witness witness = {{witness_event}, .seat = 1};
        sj_rules.setup(&state, &setup, &(ParlorChance){(uint64_t)number}, &witness.sink);
        SjState view = view_of(&state, 1);
        assert_int_equal(witness.count, state.seats + 1);
        for (int seat = 0; seat < state.seats; seat++)
            assert_memory_equal(&witness.data[seat].cards, &view.players[seat].hand,
                                sizeof(SjPile));
    }
}

static SjState checked_sample(const SjState *view, int observer, ParlorChance *chance)
{
    static const SjState nothing_given;
    uint8_t deck[SJ_KINDS];
    list_deck(view, deck);
    SjState sample = *view;
    sj_rules.sample(&sample, observer, chance);
    assert_true(every_card_is_in_one_place(&sample, deck));
    assert_true(sj_rules.complete(&sample, &nothing_given, &(ParlorMessage){0}));
    SjState hidden_again = view_of(&sample, observer);
    assert_true(same(&hidden_again, view));
    return sample;
}

static void mark_differences(Secrets first, Secrets other, bool *varied)
{
    for (int i = 0; i < first.count; i++)
        varied[i] |= *first.places[i] != *other.places[i];
}

static void assert_every_secret_varies(const SjState *view, int observer, ParlorChance *chance)
{
    SjState first = checked_sample(view, observer, chance);
    Secrets cards = secret_cards(&first, observer), tiles = secret_tiles(&first);
    bool cards_varied[SJ_MAX_CARDS] = {0}, tiles_varied[SJ_TILES] = {0};
    for (int i = 0; i < SAMPLES; i++) {
        SjState other = checked_sample(view, observer, chance);
        mark_differences(cards, secret_cards(&other, observer), cards_varied);
        mark_differences(tiles, secret_tiles(&other), tiles_varied);
    }
    assert_null(memchr(cards_varied, false, (size_t)cards.count));
    assert_true(tiles.count == 1 || !memchr(tiles_varied, false, (size_t)tiles.count));
}

static void test_samples_of_a_view_differ_in_just_its_secrets(void **unused)
{
    ParlorChance chance = {3};
    for (int number = 0; number < scaled_count(300); number++) {
        SjState state;
        for (deal(&state, number, &chance); sj_rules.to_act(&state);) {
            sj_rules.apply(&state, state.turn, mixed_action(&state, &chance), &chance, NULL);
            int observer = any_observer(&state, &chance);
            SjState view = view_of(&state, observer);
            checked_sample(&view, observer, &chance);
            if (parlor_chance_below(&chance, 2 * SAMPLES) == 0)
                assert_every_secret_varies(&view, observer, &chance);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_view_hides_the_secrets_and_nothing_else),
        cmocka_unit_test(test_an_action_tells_a_seat_only_what_it_draws_or_sees_turned_up),
        cmocka_unit_test(test_the_deal_shows_a_seat_only_its_own_hand),
        cmocka_unit_test(test_samples_of_a_view_differ_in_just_its_secrets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
