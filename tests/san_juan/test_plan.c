/* Whatever a player clicks, what they can confirm is a whole legal turn. */
#include "rules/rules.h"
#include "scene/plan.h"
#include "support/check.h"

typedef struct Seen {
    int steps[SJ_STEP_NONE], covers, spends, waivers, cathedrals, whole_keeps;
} Seen;

static void click_at_random(SjPlan *plan, ParlorChance *chance)
{
    static const SjPlace places[] = {SJ_PLACE_HAND, SJ_PLACE_HAND, SJ_PLACE_DRAWN,
                                     SJ_PLACE_BUILDING};
    SjPlace place = places[parlor_chance_below(chance, PARLOR_COUNT(places))];
    int hand = plan->view->players[plan->view->turn].hand.count;
    sj_plan_click(plan, (SjPick){place, parlor_chance_below(chance, MAX(SJ_FULL_TOWN, hand + 1))});
    if (plan->building != SJ_NO_CARD && sj_plan_allows(plan, SJ_WAIVE) &&
        parlor_chance_below(chance, 20) == 0)
        sj_plan_waive(plan, !plan->waived);
}

static void assert_a_hint_would_pick_the_same(const SjPlan *plan, const ParlorAction *steps,
                                              int count)
{
    SjPlan hinted = *plan;
    ParlorAction again[SJ_MOST_STEPS];
    sj_plan_follow(&hinted, steps, count);
    assert_true(sj_plan_is_ready(&hinted));
    assert_int_equal(sj_plan_steps(&hinted, again), count);
    assert_memory_equal(again, steps, (size_t)count * sizeof *steps);
}

static void play_steps(SjState *state, const ParlorAction *steps, int count, ParlorChance *chance,
                       Seen *seen)
{
    int seat = state->turn, step = state->step, round = state->round, picks = state->pick_count;
    seen->steps[step]++;
    for (int i = 0; i < count; i++) {
        ParlorAction legal[PARLOR_MAX_ACTIONS];
        assert_true(state->turn == seat && state->round == round && state->pick_count == picks);
        assert_true(parlor_action_index(legal, sj_rules.legal(state, seat, legal), steps[i]) >= 0);
        SjVerb verb = sj_action_verb(steps[i]);
        seen->covers += verb == SJ_BUILD && sj_action_number(steps[i]);
        seen->cathedrals += verb == SJ_BUILD && sj_action_card(steps[i]) == SJ_CATHEDRAL;
        seen->spends += verb == SJ_SPEND;
        seen->waivers += verb == SJ_WAIVE;
        sj_rules.apply(state, seat, steps[i], chance, NULL);
    }
    bool same_turn = state->turn == seat && state->round == round && state->pick_count == picks;
    assert_false(same_turn && (state->step == step || state->step == SJ_STEP_PAY));
}

static void play_turn(SjState *state, ParlorChance *chance, Seen *seen)
{
    SjState view = *state;
    sj_rules.hide(&view, state->turn);
    ParlorAction legal[PARLOR_MAX_ACTIONS], steps[SJ_MOST_STEPS];
    SjPlan plan = {&view, legal, sj_rules.legal(&view, view.turn, legal)};
    /* Single steps now and then, as in a game that is continued in the middle of a turn. */
    bool clicks =
        plan.legal_count > 1 && view.step != SJ_STEP_ROLE && parlor_chance_below(chance, 8);
    if (clicks)
        sj_plan_restart(&plan);
    if (clicks && view.step == SJ_STEP_KEEP) {
        bool keeps_all = view.owed == view.drawn.count;
        assert_int_equal(sj_plan_is_ready(&plan), keeps_all);
        seen->whole_keeps += keeps_all;
    }
    for (int tries = 0; clicks && tries < 2000; tries++) {
        click_at_random(&plan, chance);
        if (!sj_plan_is_ready(&plan) || parlor_chance_below(chance, 4))
            continue;
        int count = sj_plan_steps(&plan, steps);
        assert_a_hint_would_pick_the_same(&plan, steps, count);
        play_steps(state, steps, count, chance, seen);
        return;
    }
    sj_rules.apply(state, view.turn, legal[parlor_chance_below(chance, plan.legal_count)], chance,
                   NULL);
}

static void test_random_clicks_make_whole_legal_turns(void **unused)
{
    Seen seen = {0};
    for (int game = 0; game < 150; game++) {
        ParlorChance chance = {.fast = (uint64_t)game};
        SjState state = {0};
        ParlorSetup setup = {
            sizeof setup, 2 + game % 3, 1, {1 + game % 2, game % 5 > 0, game % 7 == 0}};
        sj_rules.setup(&state, &setup, &chance, NULL);
        while (sj_rules.to_act(&state))
            play_turn(&state, &chance, &seen);
    }
    for (int step = SJ_STEP_BUILD; step < SJ_STEP_NONE; step++)
        assert_true(seen.steps[step] > 0 || step == SJ_STEP_IDLE || step == SJ_STEP_GOLDSMITH);
    assert_true(seen.covers > 0 && seen.spends > 0 && seen.waivers > 0 && seen.cathedrals > 0);
    assert_true(seen.whole_keeps > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_random_clicks_make_whole_legal_turns)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
