/* What an exact best response wins against a bot in one round without boosters, at 1 for a win and
   -1 for a loss. It remembers every bid, and asks the bot's own `think` for its policy. */
#include "bots/bots.h"
#include "rules/rules.h"
#include "support/check.h"

enum {
    MOST_HANDS = 21,
    MOST_MOVES = 25
};

typedef struct Hands {
    int count;
    LdHand of[MOST_HANDS];
    double chances[MOST_HANDS];
} Hands;

typedef struct Duel {
    ParlorAction (*think)(void *bot, const ParlorTurn *turn);
    void *bot;
    int bot_seat;
    Hands bots, own;
} Duel;

static Hands list_hands(int dice)
{
    Hands hands = {0};
    for (int low = 1; low <= LD_FACES; low++)
        for (int high = low; high <= (dice == 1 ? low : LD_FACES); high++) {
            hands.of[hands.count] = (LdHand){{high, dice == 1 ? 0 : low}, dice};
            hands.chances[hands.count++] = dice == 1 ? 1 / 6.0 : low == high ? 1 / 36.0 : 2 / 36.0;
        }
    return hands;
}

static int matches(const LdState *state, const LdHand *hand, int face)
{
    int found = 0;
    for (int die = 0; die < hand->count; die++)
        found += hand->values[die] == face || (state->wild_ones && hand->values[die] == 1);
    return found;
}

static void settle(const Duel *duel, const LdState *state, const double *reach, double *values)
{
    const LdBid *bid = ld_last_bid(state);
    double by_matches[3] = {0};
    for (int hand = 0; hand < duel->bots.count; hand++)
        by_matches[matches(state, &duel->bots.of[hand], bid->face)] += reach[hand];
    for (int hand = 0; hand < duel->own.count; hand++) {
        int held = matches(state, &duel->own.of[hand], bid->face);
        values[hand] = 0;
        for (int found = 0; found < 3; found++)
            values[hand] +=
                ((held + found >= bid->count) == (bid->seat == duel->bot_seat) ? -1 : 1) *
                by_matches[found];
    }
}

static void ask_policy(const Duel *duel, LdState view, int hand, const ParlorAction *legal,
                       int count, double *policy)
{
    view.players[duel->bot_seat].dice = duel->bots.of[hand];
    ld_hide(&view, duel->bot_seat);
    ParlorTurn turn = {sizeof turn,    duel->bot_seat,  &view,
                       legal,          count,           .chance = &(ParlorChance){1},
                       .effort = 1000, .policy = policy};
    int chosen = parlor_action_index(legal, count, duel->think(duel->bot, &turn));
    if (!duel->bot)
        policy[chosen] = 1;
}

/* `reach` is by the bot's hand, and `values` by the responder's. */
static void respond(const Duel *duel, const LdState *state, const double *reach, double *values)
{
    ParlorAction legal[2 * MOST_MOVES];
    int count = ld_rules.legal(state, state->turn, legal);
    bool bots_turn = state->turn == duel->bot_seat;
    double policies[MOST_HANDS][MOST_MOVES] = {0};
    for (int hand = 0; bots_turn && hand < duel->bots.count; hand++)
        if (reach[hand] > 0)
            ask_policy(duel, *state, hand, legal, count, policies[hand]);
    for (int hand = 0; hand < duel->own.count; hand++)
        values[hand] = bots_turn ? 0 : -1;
    for (int move = 0; move < count; move++) {
        double onward[MOST_HANDS] = {0}, after[MOST_HANDS] = {0}, total = 0;
        for (int hand = 0; hand < duel->bots.count; hand++)
            total += onward[hand] = reach[hand] * (bots_turn ? policies[hand][move] : 1);
        if (total == 0)
            continue;
        if (legal[move] == LD_CHALLENGE) {
            settle(duel, state, onward, after);
        } else {
            LdState next = *state;
            ld_rules.apply(&next, next.turn, legal[move], NULL, NULL);
            respond(duel, &next, onward, after);
        }
        for (int hand = 0; hand < duel->own.count; hand++)
            values[hand] = bots_turn ? values[hand] + after[hand] : fmax(values[hand], after[hand]);
    }
}

/* What the best response wins in each seat. Seat 0 opens. */
static void exploit(Duel duel, const int dice[2], bool wild_ones, double won[2])
{
    LdState state = {.round = 1,
                     .seats = 2,
                     .phase = LD_PHASE_BID,
                     .wild_ones = wild_ones,
                     .dice_in_play = dice[0] + dice[1]};
    for (int seat = 0; seat < 2; seat++)
        state.players[seat].dice.count = dice[seat];
    for (int seat = 0; seat < 2; seat++) {
        duel.bot_seat = !seat;
        duel.own = list_hands(dice[seat]);
        duel.bots = list_hands(dice[!seat]);
        double values[MOST_HANDS];
        respond(&duel, &state, duel.bots.chances, values);
        won[seat] = 0;
        for (int hand = 0; hand < duel.own.count; hand++)
            won[seat] += duel.own.chances[hand] * values[hand];
    }
}

/* Reference values, which this code did not compute. */
static const struct {
    int dice[2];
    double openers_value, against_medium, most;
} endgames[] = {{{1, 1}, -1 / 9.0, 0.556, 0.01},
                {{1, 2}, -0.272, 0.815, 0.01},
                {{2, 1}, 0.275, 0.838, 0.01},
                {{2, 2}, -0.02, 0.954, 0.03}};

static void test_the_best_response_takes_from_medium_what_it_should(void **unused)
{
    for (int i = 0; i < PARLOR_COUNT(endgames); i++) {
        double won[2];
        exploit((Duel){ld_medium_think}, endgames[i].dice, false, won);
        assert_near((won[0] + won[1]) / 2, endgames[i].against_medium, 0.0006);
    }
}

static void test_it_takes_next_to_nothing_from_hard(void **unused)
{
    g_autofree char *assets =
        g_build_filename(g_getenv("PARLOR_BUILD"), "lib/parlor/plugins/liars_dice", NULL);
    Duel duel = {ld_hard_think, ld_hard_create(&(ParlorBotSetup){.assets = assets})};
    for (int wild_ones = 0; wild_ones < 2; wild_ones++)
        for (int i = 0; i < PARLOR_COUNT(endgames); i++) {
            double won[2];
            exploit(duel, endgames[i].dice, wild_ones, won);
            print_message("%d v %d%s: %.4f as the opener, %.4f as the other, mean %.4f\n",
                          endgames[i].dice[0], endgames[i].dice[1], wild_ones ? ", wild ones" : "",
                          won[0], won[1], (won[0] + won[1]) / 2);
            assert_near((won[0] + won[1]) / 2, 0, wild_ones ? 0.04 : endgames[i].most);
            if (!wild_ones)
                assert_near(won[0], endgames[i].openers_value, endgames[i].most);
        }
    ld_hard_destroy(duel.bot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_best_response_takes_from_medium_what_it_should),
        cmocka_unit_test(test_it_takes_next_to_nothing_from_hard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
