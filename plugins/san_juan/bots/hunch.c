#include "bots/hunch.h"

#include <math.h>

#include "bots/bots.h"
#include "bots/estimates.h"
#include "rules/actions.h"
#include "rules/piles.h"
#include "rules/price.h"
#include "rules/rules.h"

enum {
    MOST_DRAWS = 8 /* between a build and the next seat's step */
};

static const float DEAR_GOOD = 2;

/* The rules look at no absent seat but for its `working`. */
static void copy_state(SjState *copy, const SjState *state)
{
    memcpy(copy, state, offsetof(SjState, players) + state->seats * sizeof(SjPlayer));
    for (int seat = state->seats; seat < SJ_MAX_SEATS; seat++)
        copy->players[seat].working = 0;
}

/* Weighs hands that the seat to act might hold, with all else as it is. */
typedef struct Scales {
    const SjNetwork *network;
    SjSurvey survey;
    SjFirstLayer town;
} Scales;

static void set_scales(Scales *scales, const SjNetwork *network, ParlorSeats routine,
                       const SjState *view)
{
    SjInputs inputs;
    *scales = (Scales){network, sj_survey(view, routine)};
    sj_town_inputs(&scales->survey, view->turn, &inputs);
    sj_network_add(network, &inputs, &scales->town);
}

static void put_on_scales(const Scales *scales, const SjPile *hand, SjSecondLayer *second)
{
    SjInputs inputs;
    SjFirstLayer first = scales->town;
    sj_hand_inputs(&scales->survey, scales->survey.view->turn, hand->cards, hand->count, &inputs);
    sj_network_add(scales->network, &inputs, &first);
    sj_network_fire(scales->network, &first, second);
}

static float weigh(const Scales *scales, const SjPile *hand)
{
    SjSecondLayer second;
    put_on_scales(scales, hand, &second);
    return sj_network_output(scales->network, &second, 0);
}

/* Each card is weighed as the only known one among those that stay; one that has to go alone is
   weighed by the hand without it. */
static void weigh_cards(SjBelief belief, const SjState *view, float *worths)
{
    const SjPile *hand = &view->players[view->turn].hand;
    Scales scales;
    set_scales(&scales, &belief.judge->strength, belief.routine, view);
    SjPile rest = {(uint8_t)(hand->count - view->owed)};
    memset(rest.cards, PARLOR_NULL, rest.count);
    SjKinds spare = scales.survey.towns[view->turn].violet;
    for (int i = 0; i < hand->count; i++) {
        int card = hand->cards[i];
        if (spare >> card & 1) {
            worths[i] = -INFINITY;
        } else if (view->owed == 1) {
            rest = *hand;
            sj_remove(&rest, card);
            worths[i] = -weigh(&scales, &rest);
        } else {
            rest.cards[0] = (uint8_t)card;
            worths[i] = weigh(&scales, &rest);
        }
        spare |= sj_kind_bit(card);
    }
}

/* The hand, with what it can best do without first. */
static SjPile rank_hand(SjBelief belief, const SjState *view)
{
    SjPile hand = view->players[view->turn].hand;
    if (view->owed >= hand.count)
        return hand;
    float worths[SJ_MAX_CARDS];
    weigh_cards(belief, view, worths);
    for (int i = 1; i < hand.count; i++) {
        uint8_t card = hand.cards[i];
        float worth = worths[i];
        int place = i;
        for (; place > 0 && worths[place - 1] > worth; place--) {
            hand.cards[place] = hand.cards[place - 1];
            worths[place] = worths[place - 1];
        }
        hand.cards[place] = card;
        worths[place] = worth;
    }
    return hand;
}

/* The number of the cheapest good, if it may pay and is cheap or needed; otherwise 0. */
static int good_to_spend(const SjState *view)
{
    const SjPlayer *player = &view->players[view->turn];
    if (view->step != SJ_STEP_PAY || sj_goods_left_to_spend(view, view->turn) <= 0)
        return 0;
    int number = 0;
    float least = view->owed > player->hand.count ? INFINITY : DEAR_GOOD;
    for (int i = 0; i < player->building_count; i++) {
        if (player->buildings[i].has_good && sj_usual_price(player->buildings[i].card) < least) {
            least = sj_usual_price(player->buildings[i].card);
            number = i + 1;
        }
    }
    return number;
}

static bool owes_cards(const SjState *view)
{
    return view->step == SJ_STEP_PAY || view->step == SJ_STEP_DISCARD;
}

static ParlorAction part_with(const SjState *view, int card)
{
    return sj_card_action(view->step == SJ_STEP_PAY ? SJ_PAY : SJ_DISCARD, card);
}

static void settle(SjBelief belief, SjState *state, ParlorChance *chance)
{
    int owed = state->owed;
    for (int good; owed > 0 && (good = good_to_spend(state)); owed--)
        sj_apply(state, state->turn, sj_building_action(SJ_SPEND, good), chance, NULL);
    if (owed == 0)
        return;
    SjPile hand = rank_hand(belief, state);
    for (int i = 0; i < owed; i++)
        sj_apply(state, state->turn, part_with(state, hand.cards[i]), chance, NULL);
}

/* After a build with its payment, a tuck or a pass. Cards that these draw stay unknown. */
static float prospect_after(SjBelief belief, const SjState *view, ParlorAction action)
{
    SjState after;
    copy_state(&after, view);
    int left = after.supply_pile.count + after.discard_pile.count;
    after.supply_pile.count = (uint8_t)(left < MOST_DRAWS ? left : MOST_DRAWS);
    memset(after.supply_pile.cards, PARLOR_NULL, MOST_DRAWS);
    after.discard_pile.count = 0;
    ParlorChance chance = {0};
    sj_apply(&after, view->turn, action, &chance, NULL);
    if (after.step == SJ_STEP_PAY)
        settle(belief, &after, &chance);
    return sj_prospect(belief, &after, view->turn);
}

static void rate_picks(SjBelief belief, const SjState *view, const ParlorAction *legal, int count,
                       float *ratings)
{
    Scales scales;
    SjSecondLayer second;
    set_scales(&scales, &belief.judge->roles, belief.routine, view);
    put_on_scales(&scales, &view->players[view->turn].hand, &second);
    for (int i = 0; i < count; i++)
        ratings[i] = sj_network_output(&belief.judge->roles, &second, sj_role_output(legal[i]));
}

static void rate_new_cards(SjBelief belief, const SjState *view, const ParlorAction *legal,
                           int count, float *ratings)
{
    Scales scales;
    set_scales(&scales, &belief.judge->strength, belief.routine, view);
    SjPile hand = view->players[view->turn].hand;
    for (int i = 0; i < count; i++) {
        sj_push(&hand, sj_action_card(legal[i]));
        ratings[i] = weigh(&scales, &hand);
        sj_pop(&hand);
    }
}

ParlorAction sj_hunch(SjBelief belief, const SjState *view)
{
    ParlorAction legal[SJ_MAX_LEGAL];
    float ratings[SJ_MAX_LEGAL];
    int count = sj_legal(view, view->turn, legal), best = 0;
    if (count <= 1)
        return legal[0];
    switch (view->step) {
    case SJ_STEP_PAY:
    case SJ_STEP_DISCARD:
        return good_to_spend(view) ? sj_building_action(SJ_SPEND, good_to_spend(view))
                                   : part_with(view, rank_hand(belief, view).cards[0]);
    case SJ_STEP_ROLE:
        rate_picks(belief, view, legal, count, ratings);
        break;
    case SJ_STEP_KEEP:
    case SJ_STEP_GOLD_MINE:
        rate_new_cards(belief, view, legal, count, ratings);
        break;
    case SJ_STEP_BUILD:
    case SJ_STEP_CHAPEL:
        for (int i = 0; i < count; i++)
            ratings[i] = legal[i] == SJ_WAIVE ? -1 : prospect_after(belief, view, legal[i]);
        break;
    default:
        return sj_medium_action(view, &sj_medium_weights, legal, count);
    }
    for (int i = 1; i < count; i++)
        best = ratings[i] > ratings[best] ? i : best;
    return legal[best];
}

ParlorAction sj_routine_action(const SjState *view)
{
    ParlorAction legal[SJ_MAX_LEGAL];
    return sj_medium_action(view, &sj_medium_weights, legal, sj_legal(view, view->turn, legal));
}

void sj_follow_hunch(SjBelief belief, SjState *state, ParlorChance *chance)
{
    if (parlor_seats_have(belief.routine, state->turn))
        sj_apply(state, state->turn, sj_routine_action(state), chance, NULL);
    else if (owes_cards(state))
        settle(belief, state, chance);
    else
        sj_apply(state, state->turn, sj_hunch(belief, state), chance, NULL);
}

float sj_roll_out(SjBelief belief, const SjState *state, const SjDealer *dealer,
                  ParlorAction action, int picks, ParlorChance chance)
{
    SjState after;
    copy_state(&after, state);
    SjDealer dealing = dealer ? *dealer : (SjDealer){0};
    sj_apply(&after, state->turn, action, &chance, NULL);
    for (;;) {
        if (dealer)
            sj_fill_draws(&dealing, &after);
        if (after.phase == SJ_PHASE_GAME_OVER || (after.step == SJ_STEP_ROLE && --picks <= 0))
            return sj_prospect(belief, &after, state->turn);
        sj_follow_hunch(belief, &after, &chance);
    }
}
