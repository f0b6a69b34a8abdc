/* Weighs every action in points. Cards count for much while the towns are small, so it builds
   income first and points later, and it picks the role that helps it most against its rivals. */
#include "bots/bots.h"
#include "bots/estimates.h"
#include "rules/actions.h"
#include "rules/allowance.h"
#include "rules/piles.h"
#include "rules/price.h"

static const float USELESS = -10, OUT_OF_THE_QUESTION = -1000;
static const float TELLING_LEAD = 6;

/* What the seat to act makes of the position. */
typedef struct Mind {
    const SjState *view;
    const SjPlayer *player;
    const SjWeights *weights;
    int seat, largest_town, productions, hand_limit;
    SjKinds planned;           /* scoring buildings that it holds */
    float early;               /* from 1 at the start to 0 for the last building */
    float money;               /* what a card is worth */
    float wants[SJ_MAX_CARDS]; /* for the hand: how far each card is more than money, least first */
    int want_count;
} Mind;

static float at_least(float least, float value)
{
    return value > least ? value : least;
}

static Mind size_up(const SjState *view, const SjWeights *weights)
{
    const SjPlayer *player = &view->players[view->turn];
    Mind mind = {view, player, weights, view->turn, .hand_limit = sj_hand_limit(view, view->turn)};
    for (int seat = 0; seat < view->seats; seat++) {
        int size = view->players[seat].building_count;
        mind.largest_town = size > mind.largest_town ? size : mind.largest_town;
    }
    for (int i = 0; i < player->building_count; i++)
        mind.productions += sj_is_production(player->buildings[i].card);
    mind.planned = sj_kinds_in(&player->hand) & sj_kinds_with(SJ_SCORES) & ~player->working;
    mind.early = at_least(0, (float)(SJ_FULL_TOWN - 1 - mind.largest_town) / (SJ_FULL_TOWN - 2));
    mind.money = at_least(0.05f, weights->money + weights->money_early * mind.early);
    return mind;
}

static float worth_built(const Mind *mind, int card)
{
    const SjCardWeights *weights = &mind->weights->cards[card];
    float early = weights->early + weights->with_production * 0.5f * (float)(mind->productions - 2);
    if (sj_is_production(card) && sj_find_building(mind->player, card))
        early += mind->weights->same_good;
    int planned = sj_bonus_for(mind->view, mind->player, mind->planned & ~sj_kind_bit(card), card);
    return (float)sj_points_for(mind->view, mind->seat, card) + weights->flat +
           early * mind->early + mind->weights->planned * (float)planned;
}

/* `copies` is how many of the kind the hand would hold. */
static float worth_held(const Mind *mind, int card, int copies)
{
    const SjWeights *weights = mind->weights;
    if (!sj_is_production(card) && (copies > 1 || sj_find_building(mind->player, card)))
        return USELESS;
    float cost = (float)sj_cost(card, mind->view->edition);
    int means =
        mind->player->hand.count - (mind->view->step == SJ_STEP_KEEP ? 0 : mind->view->owed);
    return worth_built(mind, card) + weights->cards[card].in_hand -
           weights->cost_in_hand * mind->money * cost -
           weights->out_of_reach * at_least(0, cost - (float)means);
}

static int copies_held(const Mind *mind, int card)
{
    int copies = 0;
    for (int i = 0; i < mind->player->hand.count; i++)
        copies += mind->player->hand.cards[i] == card;
    return copies;
}

static float want(const Mind *mind, float worth)
{
    return mind->weights->regret * at_least(0, worth - mind->weights->wanted_from);
}

static void rank_hand(Mind *mind)
{
    SjKinds seen = 0;
    for (; mind->want_count < mind->player->hand.count; mind->want_count++) {
        int card = mind->player->hand.cards[mind->want_count], place = mind->want_count;
        float wanted = want(mind, worth_held(mind, card, 1 + (int)(seen >> card & 1)));
        for (; place > 0 && mind->wants[place - 1] > wanted; place--)
            mind->wants[place] = mind->wants[place - 1];
        mind->wants[place] = wanted;
        seen |= sj_kind_bit(card);
    }
}

/* What it loses by paying with the cards that it wants least, other than the one to build. */
static float regret(const Mind *mind, int card, int price)
{
    float own = card == SJ_CATHEDRAL ? -1 : want(mind, worth_held(mind, card, 1)), sum = 0;
    for (int i = 0; i < mind->want_count && price > 0; i++) {
        if (mind->wants[i] == own) {
            own = -1;
        } else {
            sum += mind->wants[i];
            price--;
        }
    }
    return sum;
}

/* What a change in its hand's size is worth: cards above the limit may be lost. */
static float worth_of_cards(const Mind *mind, float change)
{
    float over = (float)(mind->player->hand.count - mind->hand_limit);
    float lost = at_least(0, over + change) - at_least(0, over);
    return mind->money * (change - mind->weights->overflow * lost);
}

/* Its lead if the game ended in this builder phase, as far as a lead matters. */
static float final_lead(const Mind *mind, int points)
{
    const SjState *view = mind->view;
    float best = 0;
    bool yet_to_build = true;
    for (int seat = mind->seat; (seat = sj_next_seat(view, seat)) != mind->seat;) {
        const SjPlayer *rival = &view->players[seat];
        int cards = rival->hand.count < SJ_HAND_LIMIT ? rival->hand.count : SJ_HAND_LIMIT;
        yet_to_build &= seat != view->chooser;
        best = at_least(best, (float)rival->score +
                                  mind->weights->last_build * (float)(cards * yet_to_build));
    }
    float lead = (float)(mind->player->score + points) - best;
    return lead > TELLING_LEAD ? TELLING_LEAD : at_least(-TELLING_LEAD, lead);
}

static float build_gain(const Mind *mind, int card, int over, int price)
{
    const SjWeights *weights = mind->weights;
    const SjPlayer *player = mind->player;
    int points = sj_points_for(mind->view, mind->seat, card);
    if (mind->largest_town == SJ_FULL_TOWN) {
        int lost =
            over ? sj_points_for(mind->view, mind->seat, player->buildings[over - 1].card) : 0;
        return (float)(points - lost) - 0.01f * (float)price;
    }
    int change = -price - (card != SJ_CATHEDRAL);
    change += !sj_is_production(card) && sj_has_power(player, SJ_DRAWS_FOR_BUILDING);
    change += player->hand.count + change <= 1 && sj_has_power(player, SJ_DRAWS_AFTER_BUILDING);
    float gain =
        worth_built(mind, card) + worth_of_cards(mind, (float)change) - regret(mind, card, price);
    if (over)
        return gain + weights->cover - worth_built(mind, player->buildings[over - 1].card);
    if (player->building_count == SJ_FULL_TOWN - 1)
        gain += weights->finish * final_lead(mind, points);
    return gain + weights->site + weights->site_early * mind->early +
           weights->site_behind * 0.5f * (float)(mind->largest_town - player->building_count);
}

static float builder_gain(const Mind *mind, int privileges)
{
    float best = 0;
    int points = 0;
    for (SjKinds kinds = sj_kinds_at_hand(mind->view); kinds; kinds &= kinds - 1) {
        int card = sj_first_kind(kinds), price = sj_price_as_builder(mind->view, card, privileges);
        float gain = price < 0 ? 0 : build_gain(mind, card, 0, price);
        if (gain > best) {
            best = gain;
            points = sj_points_for(mind->view, mind->seat, card);
        }
    }
    float gain = mind->weights->build_gain * best + (best > 0 ? mind->weights->privilege : 0);
    /* A rival may end the game in this phase. */
    if (mind->largest_town == SJ_FULL_TOWN - 1 && mind->player->building_count < mind->largest_town)
        gain += 0.5f * mind->weights->finish * final_lead(mind, points);
    return gain;
}

/* In cards. A rival's hand is hidden, but the fuller it is, the better the rival builds. */
static float rivals_gain(const Mind *mind, SjRole role)
{
    const SjState *view = mind->view;
    float sum = 0;
    for (int seat = mind->seat; (seat = sj_next_seat(view, seat)) != mind->seat;) {
        int cards = view->players[seat].hand.count;
        SjYield yield = sj_yield(view, seat, role, 0);
        sum += yield.draws + yield.worth * mind->weights->roles[role].goods;
        if (role == SJ_BUILDER)
            sum += (float)(cards < SJ_HAND_LIMIT ? cards : SJ_HAND_LIMIT);
    }
    return sum / (float)(view->seats - 1);
}

static float role_gain(const Mind *mind, SjRole role, int privileges)
{
    const SjState *view = mind->view;
    const SjRoleWeights *weights = &mind->weights->roles[role];
    bool last_pick = view->pick_count + 1 == sj_picks_a_round(view);
    SjYield yield = sj_yield(view, mind->seat, role, privileges);
    float gain = weights->flat + weights->early * mind->early +
                 (view->seats == 2 ? weights->with_two_players : 0) +
                 (privileges > 1 ? weights->doubled : 0) + (last_pick ? weights->last_pick : 0) -
                 weights->rivals * mind->money * rivals_gain(mind, role);
    if (role == SJ_BUILDER)
        return gain + builder_gain(mind, privileges);
    if (role == SJ_PRODUCER) {
        if (last_pick || sj_role_holder(view, SJ_TRADER) < 0)
            gain += mind->weights->trader_follows;
        return gain + mind->money * (yield.draws + yield.worth * weights->goods);
    }
    if (role == SJ_COUNCILLOR) {
        if (mind->want_count == 0 || mind->wants[mind->want_count - 1] <= 0)
            gain += mind->weights->poor_hand;
        if (sj_has_power(mind->player, SJ_DISCARDS_FROM_HAND))
            gain += mind->weights->archive;
    }
    return gain + worth_of_cards(mind, yield.draws + yield.worth * weights->goods);
}

static float tuck_gain(const Mind *mind, int card)
{
    if (mind->player->hand.count > mind->hand_limit)
        return -OUT_OF_THE_QUESTION - worth_held(mind, card, copies_held(mind, card));
    float worth = worth_held(mind, card, copies_held(mind, card));
    return mind->weights->tuck - mind->money - want(mind, worth) - 0.001f * worth;
}

/* The bank opens only once, so early on it waits for a large hand. */
static bool bank_can_wait(const Mind *mind)
{
    int cards = mind->player->hand.count - mind->hand_limit;
    if (mind->weights->tuck > mind->money)
        cards = mind->player->hand.count;
    return !mind->player->bank_used && (float)cards < mind->weights->bank_wait * mind->early;
}

/* Passing gains 0. */
static float action_gain(const Mind *mind, ParlorAction action)
{
    const SjState *view = mind->view;
    int card = sj_action_card(action), number = sj_action_number(action);
    int building = mind->player->buildings[number ? number - 1 : 0].card;
    switch (sj_action_verb(action)) {
    case SJ_ROLE:
        return role_gain(mind, (SjRole)card, sj_privileges(view, action));
    case SJ_ROLE_NO_LIBRARY:
        return role_gain(mind, (SjRole)card, 1) + mind->weights->saved_library * mind->money;
    case SJ_BUILD:
        return build_gain(mind, card, number,
                          sj_price_to_pay(view, mind->seat, card, number, false));
    case SJ_PRODUCE:
        return sj_usual_price(building);
    case SJ_SELL:
        return (float)sj_sale_price(building, sj_current_tile(view)) +
               0.1f * sj_usual_price(building);
    case SJ_SPEND:
        return mind->money * (1 - mind->weights->spent_good * sj_usual_price(building));
    case SJ_KEEP:
    case SJ_TAKE:
        return worth_held(mind, card, copies_held(mind, card) + 1);
    case SJ_PAY:
    case SJ_DISCARD: {
        float worth = worth_held(mind, card, copies_held(mind, card));
        return -want(mind, worth) - 0.001f * worth;
    }
    case SJ_SWAP:
        return mind->weights->swap_below - worth_held(mind, card, copies_held(mind, card));
    case SJ_TUCK_CHAPEL:
        return tuck_gain(mind, card);
    case SJ_TUCK_BANK:
        return bank_can_wait(mind) ? OUT_OF_THE_QUESTION : tuck_gain(mind, card);
    case SJ_WAIVE:
        return OUT_OF_THE_QUESTION;
    default:
        return 0;
    }
}

ParlorAction sj_medium_action(const SjState *view, const SjWeights *weights,
                              const ParlorAction *legal, int count)
{
    if (count == 1)
        return legal[0];
    Mind mind = size_up(view, weights);
    if (view->step == SJ_STEP_ROLE || view->step == SJ_STEP_BUILD)
        rank_hand(&mind);
    int best = 0;
    float most = action_gain(&mind, legal[0]);
    for (int i = 1; i < count; i++) {
        float gain = action_gain(&mind, legal[i]);
        if (gain > most) {
            most = gain;
            best = i;
        }
    }
    return legal[best];
}

ParlorAction sj_medium_think(void *bot, const ParlorTurn *turn)
{
    (void)bot;
    return sj_medium_action(turn->view, &sj_medium_weights, turn->legal, turn->legal_count);
}
