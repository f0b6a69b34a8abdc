#include "scene/plan.h"

#include <string.h>

#include "rules/allowance.h"
#include "rules/refusals.h"

// clang-format off
static const SjAsking askings[SJ_STEP_NONE + 1] = {
    [SJ_STEP_BUILD] = {SJ_PLACE_HAND, SJ_PAY, N_("Payment"), N_("Build"), N_("Click to pay with it")},
    [SJ_STEP_PAY] = {SJ_PLACE_HAND, SJ_PAY, N_("Payment"), N_("Pay"), N_("Click to pay with it")},
    [SJ_STEP_PRODUCE] = {SJ_PLACE_BUILDING, SJ_PRODUCE, N_("Make"), N_("Produce"), N_("Click to produce here")},
    [SJ_STEP_SELL] = {SJ_PLACE_BUILDING, SJ_SELL, N_("Sell"), N_("Sell"), N_("Click to sell its good")},
    [SJ_STEP_KEEP] = {SJ_PLACE_DRAWN, SJ_KEEP, N_("Keep"), N_("Keep"), N_("Click to keep it")},
    [SJ_STEP_GOLDSMITH] = {SJ_PLACE_DRAWN, SJ_TAKE, N_("Take"), N_("Take"), N_("Click to take it")},
    [SJ_STEP_GOLD_MINE] = {SJ_PLACE_DRAWN, SJ_TAKE, N_("Take"), N_("Take"), N_("Click to take it")},
    [SJ_STEP_SWAP] = {SJ_PLACE_HAND, SJ_SWAP, N_("Swap"), N_("Swap"), N_("Click to swap it")},
    [SJ_STEP_CHAPEL] = {SJ_PLACE_HAND, SJ_TUCK_CHAPEL, N_("Chapel"), N_("Put under"), N_("Click to put it under the chapel")},
    [SJ_STEP_BANK] = {SJ_PLACE_HAND, SJ_TUCK_BANK, N_("Bank"), N_("Put under"), N_("Click to put it under the bank")},
    [SJ_STEP_DISCARD] = {SJ_PLACE_HAND, SJ_DISCARD, N_("Discard"), N_("Discard"), N_("Click to discard it")},
};
// clang-format on

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

static const SjPlayer *player_of(const SjPlan *plan)
{
    return &plan->view->players[plan->view->turn];
}

const SjAsking *sj_asking(const SjPlan *plan)
{
    return &askings[plan->legal_count ? plan->view->step : SJ_STEP_NONE];
}

bool sj_plan_allows(const SjPlan *plan, ParlorAction action)
{
    return parlor_action_index(plan->legal, plan->legal_count, action) >= 0;
}

static int count_in(const SjPlan *plan, SjPlace place)
{
    const SjPlayer *player = player_of(plan);
    if (place == SJ_PLACE_HAND)
        return player->hand.count + (plan->view->step == SJ_STEP_BUILD && plan->view->cathedral);
    return place == SJ_PLACE_DRAWN ? plan->view->drawn.count : player->building_count;
}

int sj_plan_card(const SjPlan *plan, SjPick pick)
{
    const SjPlayer *player = player_of(plan);
    if (pick.place == SJ_PLACE_HAND)
        return pick.index < player->hand.count ? player->hand.cards[pick.index] : SJ_CATHEDRAL;
    return pick.place == SJ_PLACE_DRAWN ? plan->view->drawn.cards[pick.index]
                                        : player->buildings[pick.index].card;
}

static int find_pick(const SjPlan *plan, SjPick pick)
{
    for (int i = 0; i < plan->pick_count; i++)
        if (plan->picks[i].place == pick.place && plan->picks[i].index == pick.index)
            return i;
    return -1;
}

bool sj_plan_has(const SjPlan *plan, SjPick pick)
{
    return plan->legal_count > 0 && find_pick(plan, pick) >= 0;
}

static void drop_pick(SjPlan *plan, int at)
{
    memmove(&plan->picks[at], &plan->picks[at + 1],
            (size_t)(--plan->pick_count - at) * sizeof(SjPick));
}

static bool is_planning_build(const SjPlan *plan)
{
    return plan->legal_count && plan->view->step == SJ_STEP_BUILD && plan->building != SJ_NO_CARD;
}

int sj_plan_building(const SjPlan *plan)
{
    return is_planning_build(plan) ? sj_plan_card(plan, (SjPick){SJ_PLACE_HAND, plan->building})
                                   : SJ_NO_CARD;
}

SjPrice sj_plan_price(const SjPlan *plan)
{
    return sj_price(plan->view, plan->view->turn, sj_plan_building(plan), plan->over, plan->waived);
}

int sj_plan_most(const SjPlan *plan)
{
    const SjState *view = plan->view;
    int hand = player_of(plan)->hand.count, goods = plan->legal_count - 1;
    switch (view->step) {
    case SJ_STEP_BUILD:
        return is_planning_build(plan) ? sj_plan_price(plan).price : 0;
    case SJ_STEP_PRODUCE:
        goods = lesser(goods, view->supply_pile.count + view->discard_pile.count);
        return lesser(goods, sj_goods_left(view));
    case SJ_STEP_SELL:
        return lesser(goods, sj_goods_left(view));
    case SJ_STEP_SWAP:
        return lesser(hand, sj_cards[SJ_OFFICE_BUILDING].amount - view->used);
    case SJ_STEP_BANK:
        return hand;
    default:
        return view->owed ? view->owed : 1;
    }
}

static ParlorAction action_of(const SjPlan *plan, SjPick pick)
{
    SjVerb verb = sj_asking(plan)->verb;
    if (pick.place != SJ_PLACE_BUILDING)
        return sj_card_action(verb, sj_plan_card(plan, pick));
    return sj_building_action(verb == SJ_PAY ? SJ_SPEND : verb, pick.index + 1);
}

bool sj_plan_is_ready(const SjPlan *plan)
{
    if (!sj_asking(plan)->confirm)
        return false;
    if (plan->view->step == SJ_STEP_BUILD)
        return is_planning_build(plan) && plan->pick_count == sj_plan_most(plan) &&
               sj_plan_allows(plan, sj_build_action(sj_plan_building(plan), plan->over));
    return plan->pick_count >= (sj_plan_allows(plan, SJ_PASS) ? 1 : sj_plan_most(plan));
}

/* The first building that the card can be built over, 0 if it needs none, or -1. */
static int find_site(const SjPlan *plan, int card)
{
    for (int over = 0; over <= player_of(plan)->building_count; over++)
        if (sj_plan_allows(plan, sj_build_action(card, over)))
            return over;
    return -1;
}

static bool may_cover(const SjPlan *plan, int number)
{
    return is_planning_build(plan) &&
           sj_plan_allows(plan, sj_build_action(sj_plan_building(plan), number));
}

/* How many more goods could pay; below 0 once the black market is to be covered. */
static int goods_to_spare(const SjPlan *plan)
{
    int spare = is_planning_build(plan) ? sj_plan_price(plan).goods
                : plan->view->step == SJ_STEP_PAY
                    ? sj_goods_left_to_spend(plan->view, plan->view->turn)
                    : 0;
    for (int i = 0; i < plan->pick_count; i++)
        spare -= plan->picks[i].place == SJ_PLACE_BUILDING;
    return spare;
}

static bool may_spend(const SjPlan *plan, int index)
{
    return goods_to_spare(plan) > 0 && sj_plan_most(plan) > 0 &&
           player_of(plan)->buildings[index].has_good;
}

bool sj_plan_may_click(const SjPlan *plan, SjPick pick, ParlorMessage *why)
{
    *why = (ParlorMessage){0};
    const SjAsking *asking = sj_asking(plan);
    if (!asking->confirm || pick.index >= count_in(plan, pick.place))
        return false;
    if (sj_plan_has(plan, pick))
        return true;
    if (asking->verb == SJ_PAY && pick.place == SJ_PLACE_BUILDING)
        return may_cover(plan, pick.index + 1) || may_spend(plan, pick.index);
    if (pick.place != asking->place)
        return false;
    int card = sj_plan_card(plan, pick);
    if (is_planning_build(plan) && card == SJ_CATHEDRAL && pick.index != plan->building)
        return parlor_refuse(why, PARLOR_PLAIN("It lies on the table, so you cannot pay with it."));
    if (is_planning_build(plan))
        return pick.index == plan->building || sj_plan_most(plan) > 0;
    if (plan->view->step == SJ_STEP_BUILD)
        return find_site(plan, card) >= 0 ||
               parlor_refuse(why, sj_why_not_build(plan->view, card, 0, false));
    return sj_plan_allows(plan, action_of(plan, pick)) ||
           parlor_refuse(why, sj_why_not(plan->view, action_of(plan, pick)));
}

/* With all picks made, a new one takes the place of the oldest. */
static void fit_picks(SjPlan *plan)
{
    for (int at = plan->pick_count; is_planning_build(plan) && at-- > 0;)
        if (plan->picks[at].place == SJ_PLACE_BUILDING && goods_to_spare(plan) < 0)
            drop_pick(plan, at);
    while (plan->pick_count > sj_plan_most(plan))
        drop_pick(plan, 0);
}

/* With both a crane and a black market, clicks go round: spend its good, cover it, neither. */
static void click_own_building(SjPlan *plan, SjPick pick)
{
    int at = find_pick(plan, pick), number = pick.index + 1;
    if (at >= 0)
        drop_pick(plan, at);
    if (plan->over == number)
        plan->over = 0;
    else if (at < 0 && may_spend(plan, pick.index))
        plan->picks[plan->pick_count++] = pick;
    else if (may_cover(plan, number))
        plan->over = number;
}

void sj_plan_click(SjPlan *plan, SjPick pick)
{
    ParlorMessage why;
    if (!sj_plan_may_click(plan, pick, &why))
        return;
    int at = find_pick(plan, pick);
    if (sj_asking(plan)->verb == SJ_PAY && pick.place == SJ_PLACE_BUILDING) {
        click_own_building(plan, pick);
    } else if (plan->view->step == SJ_STEP_BUILD && plan->building == SJ_NO_CARD) {
        plan->building = pick.index;
        plan->over = find_site(plan, sj_plan_building(plan));
    } else if (plan->view->step == SJ_STEP_BUILD && pick.index == plan->building) {
        sj_plan_restart(plan);
    } else if (at >= 0) {
        drop_pick(plan, at);
    } else {
        plan->picks[plan->pick_count++] = pick;
    }
    fit_picks(plan);
}

void sj_plan_waive(SjPlan *plan, bool waived)
{
    plan->waived = waived;
    fit_picks(plan);
}

static int worth_of_good(const SjPlan *plan, int index)
{
    int card = player_of(plan)->buildings[index].card, tile = sj_current_tile(plan->view);
    return tile < 0 ? card : sj_sale_price(card, tile);
}

static void clear(SjPlan *plan)
{
    *plan = (SjPlan){plan->view, plan->legal, plan->legal_count, SJ_NO_CARD};
}

void sj_plan_restart(SjPlan *plan)
{
    clear(plan);
    const SjState *view = plan->view;
    if (sj_asking(plan)->verb == SJ_KEEP && view->owed == view->drawn.count)
        for (; plan->pick_count < view->owed; plan->pick_count++)
            plan->picks[plan->pick_count] = (SjPick){SJ_PLACE_DRAWN, plan->pick_count};
    while (sj_asking(plan)->place == SJ_PLACE_BUILDING && plan->pick_count < sj_plan_most(plan)) {
        int best = -1;
        for (int i = 0; i < player_of(plan)->building_count; i++) {
            SjPick pick = {SJ_PLACE_BUILDING, i};
            if (!sj_plan_has(plan, pick) && sj_plan_allows(plan, action_of(plan, pick)) &&
                (best < 0 || worth_of_good(plan, i) > worth_of_good(plan, best)))
                best = i;
        }
        plan->picks[plan->pick_count++] = (SjPick){SJ_PLACE_BUILDING, best};
    }
}

/* A copy that is not yet picked, or SJ_NO_CARD. */
static int find_free_copy(const SjPlan *plan, SjPlace place, int card)
{
    for (int i = 0; i < count_in(plan, place); i++)
        if (i != plan->building && !sj_plan_has(plan, (SjPick){place, i}) &&
            sj_plan_card(plan, (SjPick){place, i}) == card)
            return i;
    return SJ_NO_CARD;
}

void sj_plan_follow(SjPlan *plan, const ParlorAction *steps, int count)
{
    clear(plan);
    const SjAsking *asking = sj_asking(plan);
    for (int i = 0; i < count; i++) {
        SjVerb verb = sj_action_verb(steps[i]);
        int card = sj_action_card(steps[i]), number = sj_action_number(steps[i]);
        plan->waived |= verb == SJ_WAIVE;
        plan->saves_library |= verb == SJ_ROLE_NO_LIBRARY;
        if (verb == SJ_BUILD && plan->view->step == SJ_STEP_BUILD) {
            plan->building = find_free_copy(plan, SJ_PLACE_HAND, card);
            plan->over = number;
        } else if (verb == SJ_SPEND || (asking->confirm && verb == asking->verb)) {
            plan->picks[plan->pick_count++] =
                number ? (SjPick){SJ_PLACE_BUILDING, number - 1}
                       : (SjPick){asking->place, find_free_copy(plan, asking->place, card)};
        } else if (verb != SJ_WAIVE) {
            return;
        }
    }
}

int sj_plan_steps(const SjPlan *plan, ParlorAction steps[SJ_MOST_STEPS])
{
    int count = 0;
    if (is_planning_build(plan) && plan->waived)
        steps[count++] = SJ_WAIVE;
    if (is_planning_build(plan))
        steps[count++] = sj_build_action(sj_plan_building(plan), plan->over);
    for (int i = 0; i < plan->pick_count; i++)
        steps[count++] = action_of(plan, plan->picks[i]);
    /* After as many as there can be, the turn ends by itself. */
    if (plan->pick_count < sj_plan_most(plan))
        steps[count++] = SJ_PASS;
    return count;
}
