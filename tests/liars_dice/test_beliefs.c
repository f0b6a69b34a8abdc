/* The parts of `hard`: its picture of the rules, its beliefs and its memory. */
#include "bots/belief.h"
#include "bots/bots.h"
#include "bots/memory.h"
#include "rules/rules.h"
#include "support/games.h"

static ParlorGame *game;

static ParlorPlay *deal(int number, int seats)
{
    ParlorSetup setup = parlor_setup_default(game);
    setup.seats = seats;
    setup.options[LD_OPTION_DICE] = 5 - number % 5;
    setup.options[LD_OPTION_BOOSTERS] = number % 7 != 6;
    setup.options[LD_OPTION_WILD_ONES] = number % 3 == 2;
    setup.options[LD_OPTION_STRICT_MUZZLE] = number % 4 == 3;
    ParlorSeed seed = parlor_seed_from_number((uint64_t)number);
    return parlor_play_create(game, &setup, &seed);
}

typedef struct Question {
    ParlorTurn turn;
    LdState view;
    ParlorAction legal[PARLOR_MAX_ACTIONS];
} Question;

static int clock_reads_left;

static bool must_stop(const ParlorTurn *turn)
{
    return clock_reads_left-- <= 0;
}

static bool next_question(ParlorPlay *play, ParlorChance *chance, Question *question)
{
    if (!parlor_play_to_act(play))
        return false;
    int seat = parlor_seats_first(parlor_play_to_act(play));
    ParlorHistory history = parlor_play_history(play, seat);
    parlor_game_view(game, play->state, seat, &question->view);
    question->turn = (ParlorTurn){sizeof(ParlorTurn),
                                  seat,
                                  &question->view,
                                  question->legal,
                                  parlor_play_legal(play, seat, question->legal),
                                  history.count,
                                  history.events,
                                  chance,
                                  .must_stop = must_stop};
    return true;
}

static ParlorAction any_low_move(const ParlorTurn *turn)
{
    bool timid = parlor_chance_below(turn->chance, 6) && turn->legal[0] < LD_CHALLENGE;
    return turn->legal[parlor_chance_below(turn->chance,
                                           timid ? MIN(turn->legal_count, 8) : turn->legal_count)];
}

static void assert_options_are_the_legal_list(const Question *question)
{
    LdAuction auction = ld_auction_of(&question->view);
    LdOptions options = ld_auction_options(&auction, &question->view);
    const ParlorTurn *turn = &question->turn;
    int count = options.may_challenge;
    for (int i = 0; i < options.face_count; i++) {
        int face = options.faces[i];
        assert_int_equal(turn->legal[i], ld_bid_action(options.lowest[face], face + 1));
        count += question->view.dice_in_play + 1 - options.lowest[face];
    }
    assert_int_equal(auction.turn, turn->seat);
    assert_int_equal(count, turn->legal_count);
    assert_int_equal(options.may_challenge, turn->legal[count - 1] == LD_CHALLENGE);
}

/* The moves are random, so it meets positions that it would never get into. Time runs out at any
 * point. */
static void test_it_has_a_legal_policy_in_every_position(void **unused)
{
    ParlorChance chance = {1};
    Question question;
    for (int number = 0; number < 10 + scaled_count(74); number++) {
        ParlorPlay *play = deal(number, 2 + number * number % 13 % 7);
        void *hard = ld_hard_create(&(ParlorBotSetup){.assets = game->assets});
        while (next_question(play, &chance, &question)) {
            ParlorTurn *turn = &question.turn;
            if (question.view.phase == LD_PHASE_BID)
                assert_options_are_the_legal_list(&question);
            if (turn->seat == 1) {
                double policy[LD_MAX_BIDS + 1] = {0}, total = 0;
                turn->policy = policy;
                clock_reads_left = parlor_chance_below(&chance, 16);
                int index =
                    parlor_action_index(turn->legal, turn->legal_count, ld_hard_think(hard, turn));
                assert_true(index >= 0 && policy[index] > 0);
                for (int i = 0; i < turn->legal_count; i++)
                    total += policy[i];
                assert_near(total, 1, 1e-9);
            }
            parlor_play_apply(play, turn->seat, any_low_move(turn));
        }
        ld_hard_destroy(hard);
        parlor_play_destroy(play);
    }
}

/* The mean number of a face in the worlds that seat 1 imagines. It holds five ones. */
static double expected(LdState view, int face)
{
    LdMemory memory;
    ld_memory_clear(&memory);
    LdBelief *belief = ld_belief_create();
    const LdWorlds *worlds =
        ld_imagine(belief, &view, memory.tempers, LD_MOST_WORLDS, &(ParlorChance){1}, NULL);
    double sum = 0;
    for (int world = 0; world < worlds->count; world++)
        sum += worlds->totals[world].of[face - 1];
    ld_belief_destroy(belief);
    return sum / LD_MOST_WORLDS;
}

static void test_beliefs_follow_boosters_peeks_and_bids(void **unused)
{
    LdState plain = {.seats = 2,
                     .phase = LD_PHASE_BID,
                     .opener = 1,
                     .turn = 1,
                     .dice_in_play = 10,
                     .players = {{{{1, 1, 1, 1, 1}, 5}}, {{{1, 1, 1, 1, 1}, 5}}}};
    ld_hide(&plain, 1);
    assert_near(expected(plain, 4), 5 / 6.0, 0.01);

    LdState view = plain;
    view.players[0].dice.values[2] = 4;
    assert_near(expected(view, 4), 1 + 4 / 6.0, 0.01);
    view = plain;
    view.players[1].booster = LD_LOWER;
    assert_near(expected(view, 6), 4 / 6.0, 0.04);
    view = plain;
    view.players[0].booster = LD_LUCKY;
    assert_near(expected(view, 6), 1.8, 0.05);
    view = plain;
    view.opener = 0;
    view.bids[view.bid_count++] = (LdBid){0, 2, 4};
    assert_near(expected(view, 4), 1.6, 0.3);
    assert_true(expected(view, 5) < expected(plain, 5) - 0.05);
}

static void test_evidence_is_the_chance_of_the_moves_that_a_temper_makes(void **unused)
{
    enum {
        DRAWS = 2000
    };
    LdState view = {.seats = 2,
                    .phase = LD_PHASE_BID,
                    .turn = 1,
                    .dice_in_play = 10,
                    .bid_count = 1,
                    .bids = {{0, 2, 3}},
                    .players = {{{.count = 5}}, {{.count = 5}}}};
    LdSight sight = {{0, 2, 1, 0, 2, 0}};
    LdAuction auction = ld_auction_of(&view);
    LdOdds odds;
    LdDecision decision;
    ld_work_out_odds(&odds, &view, 1);
    ld_decision_at(&decision, &auction, &view, &odds);
    ParlorChance chance = {1};
    for (int number = 0; number < LD_TEMPERS; number++) {
        LdTempers only = {0}, after;
        only.all[number] = 1;
        int made[LD_MAX_COUNT][LD_FACES] = {0};
        for (int i = 0; i < DRAWS; i++) {
            LdRaise move = ld_temper_move(ld_temper_at(&only, 0.5f), &decision, &sight,
                                          parlor_chance_bits(&chance));
            made[move.count][move.face]++;
        }
        for (int bid = -1; bid < 2 * LD_FACES; bid++) {
            LdRaise move =
                bid < 0 ? (LdRaise){0} : (LdRaise){2 + (bid + 3) / LD_FACES, (bid + 3) % LD_FACES};
            LdEvidence evidence;
            ld_evidence_clear(&evidence);
            ld_evidence_add(&evidence, &decision, &sight, move);
            assert_near(ld_evidence_weigh(&evidence, &only, &after),
                        made[move.count][move.face] / (double)DRAWS, 0.065);
        }
    }
}

/* How far seat 0 ends a game believing that seat 1 bluffs. */
static double suspicion(int number, bool bluffs)
{
    ParlorPlay *play = deal(number, 2);
    ParlorChance chance = {1};
    Question question;
    LdMemory memory;
    ld_memory_clear(&memory);
    while (next_question(play, &chance, &question)) {
        const ParlorTurn *turn = &question.turn;
        if (turn->seat == 0)
            ld_memory_update(&memory, turn);
        ParlorAction action = ld_medium_think(NULL, turn);
        if (bluffs && turn->seat == 1 && action < LD_CHALLENGE && turn->legal_count > LD_FACES)
            action = turn->legal[parlor_chance_below(&chance, LD_FACES)];
        parlor_play_apply(play, turn->seat, action);
    }
    parlor_play_destroy(play);
    double sum = 0;
    for (int temper = 0; temper < LD_TEMPERS; temper++)
        sum += temper / LD_DOUBTS % LD_CANDOURS == LD_BLUFFER ? memory.tempers[1].all[temper] : 0;
    return sum;
}

static void test_it_learns_who_bluffs(void **unused)
{
    double of_honest = 0, of_bluffer = 0;
    for (int number = 0; number < 50; number += 5) {
        of_honest += suspicion(number, false) / 10;
        of_bluffer += suspicion(number, true) / 10;
    }
    assert_near(of_honest, 0, 0.1);
    assert_near(of_bluffer, 1, 0.3);
}

static void test_what_it_recalls_of_a_fogged_die_is_true(void **unused)
{
    ParlorChance chance = {1};
    Question question;
    int recalled = 0;
    for (int number = 0; number < 60 + scaled_count(1000); number++) {
        ParlorPlay *play = deal(number, 2 + number % 3);
        const LdHand *truth = &((const LdState *)play->state)->players[0].dice;
        LdMemory memory;
        ld_memory_clear(&memory);
        while (next_question(play, &chance, &question)) {
            if (question.turn.seat == 0) {
                LdState view = question.view;
                /* Only its own picks matter here, and learning takes time. */
                question.turn.history_count = 0;
                ld_memory_update(&memory, &question.turn);
                ld_see_through_fog(&memory, &view, 0);
                for (int die = 0; die < truth->count; die++) {
                    int value = view.players[0].dice.values[die];
                    assert_true(value == PARLOR_NULL || value == truth->values[die]);
                    recalled += value != question.view.players[0].dice.values[die];
                }
            }
            parlor_play_apply(play, question.turn.seat, any_low_move(&question.turn));
        }
        parlor_play_destroy(play);
    }
    assert_true(recalled > 30);
}

int main(void)
{
    game = load_game(LIARS_DICE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_has_a_legal_policy_in_every_position),
        cmocka_unit_test(test_beliefs_follow_boosters_peeks_and_bids),
        cmocka_unit_test(test_evidence_is_the_chance_of_the_moves_that_a_temper_makes),
        cmocka_unit_test(test_it_learns_who_bluffs),
        cmocka_unit_test(test_what_it_recalls_of_a_fogged_die_is_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
