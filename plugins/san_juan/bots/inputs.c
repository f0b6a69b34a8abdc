#include "bots/inputs.h"
#include "bots/estimates.h"
#include "rules/powers.h"

enum {
    TOWN_SIZES = SJ_FULL_TOWN + 1,
    HAND_SIZES = 14,
    COSTS = 8,
    TELLING_LEAD = 16,
    INCOMES = 4,
    USUAL_INCOME = 15
};

/* Where each group of inputs starts. */
enum {
    SEATS = 0,
    SECOND_EDITION = SEATS + SJ_MAX_SEATS - 1,
    NEW_BUILDINGS,
    CATHEDRAL_WAITS,
    NEXT_TILE,
    ORDER = NEXT_TILE + SJ_TILES,
    ROLE_TAKEN = ORDER + (SJ_MAX_SEATS - 1) * SJ_MAX_SEATS * SJ_MAX_SEATS,
    PICKS_NEXT = ROLE_TAKEN + SJ_ROLES,
    LIBRARY_USED,
    HAS_BUILT,
    YET_TO_BUILD,
    RIVALS_YET_TO_BUILD,
    YET_TO_OPEN,
    OPENING_STEP,
    BUILT = OPENING_STEP + SJ_STEP_NONE - SJ_STEP_SWAP,
    GOOD = BUILT + SJ_KINDS,
    PRODUCTIONS = GOOD + SJ_GOOD_KINDS,
    TOWN_SIZE = PRODUCTIONS + TOWN_SIZES,
    LARGEST_RIVAL = TOWN_SIZE + TOWN_SIZES,
    PROGRESS = LARGEST_RIVAL + TOWN_SIZES,
    TOWN_LEAD,
    SCORE,
    LEAD,
    BANK_USED,
    ROUTINE,
    RIVAL_ROUTINE,
    INCOME,
    RIVAL_INCOME = INCOME + INCOMES,
    RIVAL_HAND = RIVAL_INCOME + INCOMES,
    RIVAL_BEST_GOOD = RIVAL_HAND + HAND_SIZES,
    RIVAL_BEST_ROOM = RIVAL_BEST_GOOD + SJ_GOOD_KINDS + 1,
    RIVAL_BUILT = RIVAL_BEST_ROOM + SJ_GOOD_KINDS + 1,
    HAND_SIZE = RIVAL_BUILT + SJ_KINDS,
    CARDS = HAND_SIZE + HAND_SIZES,
    UNKNOWN_CARDS,
    HELD,
    HELD_POINTS = HELD + SJ_KINDS,
    DEAREST_IN_REACH = HELD_POINTS + SJ_KINDS,
    DEAREST_AS_BUILDER = DEAREST_IN_REACH + COSTS,
    POINTS_IN_REACH = DEAREST_AS_BUILDER + COSTS,
    POINTS_AS_BUILDER,
    INPUT_COUNT
};

_Static_assert((int)INPUT_COUNT <= (int)SJ_INPUTS, "SJ_INPUTS is too small");

static int at_most(int most, int value)
{
    return value < most ? value : most;
}

static int at_least(int least, int value)
{
    return value > least ? value : least;
}

/* Each of these adds to a list, and returns its new end. */

static SjInput *put(SjInput *list, int index, int value)
{
    *list = (SjInput){(uint16_t)index, (int16_t)value};
    return list + (value != 0);
}

static SjInput *flag(SjInput *list, int index, bool set)
{
    return put(list, index, set * SJ_INPUT_ONE);
}

static SjInput *mark(SjInput *list, int index)
{
    return flag(list, index, true);
}

static int places_after(const SjState *view, int first, int seat)
{
    return seat - first + (seat < first ? view->seats : 0);
}

/* As it will be at the next pick. */
static SjInput *list_order(SjInput *list, const SjState *view, int seat)
{
    bool new_round = view->pick_count >= sj_picks_a_round(view);
    int picks = new_round ? 0 : view->pick_count;
    int place =
        places_after(view, new_round ? sj_next_seat(view, view->governor) : view->governor, seat);
    list = mark(list, ORDER + ((view->seats - 2) * SJ_MAX_SEATS + picks) * SJ_MAX_SEATS + place);
    list = flag(list, PICKS_NEXT, place == picks || place == picks - view->seats);
    list = flag(list, LIBRARY_USED, view->library_used && !new_round && place == 0);
    for (int pick = 0; pick < picks; pick++)
        list = mark(list, ROLE_TAKEN + view->picks[pick]);
    return list;
}

static SjInput *list_phase(SjInput *list, const SjState *view, int seat)
{
    if (view->phase == SJ_PHASE_BUILDER && view->step == SJ_STEP_BUILD) {
        int done = places_after(view, view->chooser, view->turn);
        bool waits = places_after(view, view->chooser, seat) >= done;
        list = mark(list, waits ? YET_TO_BUILD : HAS_BUILT);
        return put(list, RIVALS_YET_TO_BUILD,
                   SJ_INPUT_ONE * (view->seats - done - waits) / (view->seats - 1));
    }
    if (view->phase != SJ_PHASE_ROUND_START)
        return list;
    if (seat == view->turn)
        return mark(list, OPENING_STEP + view->step - SJ_STEP_SWAP);
    return flag(list, YET_TO_OPEN,
                places_after(view, view->governor, seat) >
                    places_after(view, view->governor, view->turn));
}

static SjInput *list_income(SjInput *list, int index, SjIncome income)
{
    list = put(list, index, income.base * SJ_INPUT_ONE / USUAL_INCOME);
    return put(list, index + 1, income.privilege * SJ_INPUT_ONE / USUAL_INCOME);
}

static SjIncome larger(SjIncome one, SjIncome other)
{
    return (SjIncome){at_least(one.base, other.base), at_least(one.privilege, other.privilege)};
}

static SjInput *list_rivals(SjInput *list, const SjSurvey *survey, int seat)
{
    const SjKinds gain_from_my_roles =
        sj_kinds_with(SJ_KEEPS_MORE) | sj_kinds_with(SJ_PRODUCES_MORE) |
        sj_kinds_with(SJ_SELLS_MORE) | sj_kinds_with(SJ_GETS_COUNCIL_GOOD) |
        sj_kinds_with(SJ_TURNS_UP_FIRST) | sj_kinds_with(SJ_TURNS_UP_SECOND) |
        sj_kinds_with(SJ_DOUBLES_PRIVILEGE) | sj_kind_bit(SJ_MARKET_HALL);
    const SjState *view = survey->view;
    const SjPlayer *player = &view->players[seat];
    int share = SJ_INPUT_ONE / (view->seats - 1), largest = 0, best = 0, routine = 0;
    SjIncome producing = {0}, selling = {0};
    for (int other = seat; (other = sj_next_seat(view, other)) != seat;) {
        const SjPlayer *rival = &view->players[other];
        largest = at_least(largest, rival->building_count);
        best = at_least(best, rival->score);
        routine += share * parlor_seats_have(survey->routine, other);
        producing = larger(producing, survey->towns[other].producing);
        selling = larger(selling, survey->towns[other].selling);
        list = put(list, RIVAL_HAND + at_most(HAND_SIZES - 1, rival->hand.count), share);
        list = put(list, RIVAL_BEST_GOOD + survey->towns[other].best_good, share);
        list = put(list, RIVAL_BEST_ROOM + survey->towns[other].best_room, share);
        for (SjKinds kinds = survey->towns[other].violet & gain_from_my_roles; kinds;
             kinds &= kinds - 1)
            list = put(list, RIVAL_BUILT + sj_first_kind(kinds), share);
    }
    int lead = at_least(-TELLING_LEAD, at_most(TELLING_LEAD, player->score - best));
    list = put(list, RIVAL_ROUTINE, routine);
    list = list_income(list_income(list, RIVAL_INCOME, producing), RIVAL_INCOME + 2, selling);
    list = mark(list, LARGEST_RIVAL + largest);
    list = put(list, PROGRESS,
               (at_least(largest, player->building_count) - SJ_FULL_TOWN / 2) * SJ_INPUT_ONE / 3);
    list = put(list, TOWN_LEAD, (player->building_count - largest) * SJ_INPUT_ONE / 2);
    return put(list, LEAD, lead * SJ_INPUT_ONE / 6);
}

void sj_town_inputs(const SjSurvey *survey, int seat, SjInputs *inputs)
{
    const SjState *view = survey->view;
    const SjPlayer *player = &view->players[seat];
    SjInput *list = mark(inputs->of, SEATS + view->seats - 2);
    list = flag(list, SECOND_EDITION, view->edition == 2);
    list = flag(list, NEW_BUILDINGS, view->new_buildings);
    list = flag(list, CATHEDRAL_WAITS, view->cathedral);
    list = flag(list, NEXT_TILE + at_least(0, survey->next_tile), survey->next_tile >= 0);
    list = list_phase(list_order(list, view, seat), view, seat);
    for (int i = 0; i < player->building_count; i++) {
        list = mark(list, BUILT + player->buildings[i].card);
        list = flag(list, GOOD + sj_good_kind(player->buildings[i].card),
                    player->buildings[i].has_good);
    }
    list = mark(list, PRODUCTIONS + survey->towns[seat].productions);
    list = mark(list, TOWN_SIZE + player->building_count);
    list = put(list, SCORE, player->score * SJ_INPUT_ONE / 24);
    list = flag(list, BANK_USED, player->bank_used);
    list = flag(list, ROUTINE, parlor_seats_have(survey->routine, seat));
    list = list_income(list, INCOME, survey->towns[seat].producing);
    list = list_income(list, INCOME + 2, survey->towns[seat].selling);
    inputs->count = (int)(list_rivals(list, survey, seat) - inputs->of);
}

static SjInput *list_hand_size(SjInput *list, int count, int unknown)
{
    list = mark(list, HAND_SIZE + at_most(HAND_SIZES - 1, count));
    list = put(list, CARDS, (at_most(HAND_SIZES, count) - SJ_OPENING_HAND) * SJ_INPUT_ONE / 3);
    return put(list, UNKNOWN_CARDS, at_most(HAND_SIZES, unknown) * SJ_INPUT_ONE / 3);
}

void sj_hidden_hand_inputs(int count, SjInputs *inputs)
{
    inputs->count = (int)(list_hand_size(inputs->of, count, count) - inputs->of);
}

/* The best that a hand could build. */
typedef struct Reach {
    int cost, points;
} Reach;

static void extend(Reach *reach, int cost, int points, bool affordable)
{
    reach->cost = at_least(reach->cost, affordable * at_most(COSTS - 1, cost));
    reach->points = at_least(reach->points, affordable * points);
}

void sj_hand_inputs(const SjSurvey *survey, int seat, const uint8_t *cards, int count,
                    SjInputs *inputs)
{
    const SjState *view = survey->view;
    SjKinds violet = survey->towns[seat].violet, seen = violet;
    int means = count - 1, privilege = 1 + (int)(violet >> SJ_LIBRARY & 1), unknown = 0;
    if (violet >> SJ_BLACK_MARKET & 1)
        means += at_most(sj_cards[SJ_BLACK_MARKET].amount, survey->towns[seat].goods);
    Reach plain = {0}, as_builder = {0};
    SjInput *list = inputs->of;
    for (int i = 0; i < count; i++) {
        int card = cards[i];
        unknown += card == PARLOR_NULL;
        if (card == PARLOR_NULL || seen >> card & 1)
            continue;
        seen |= sj_kind_bit(card);
        list = mark(list, HELD + card);
        int cost = sj_cost(card, view->edition), points = sj_cards[card].points;
        if (sj_cards[card].family == SJ_CLASS_GRAND) {
            points = sj_points_for(view, seat, card);
            list = put(list, HELD_POINTS + card, points * SJ_INPUT_ONE / 6);
        }
        int price = cost - (int)(violet >> (sj_is_production(card) ? SJ_SMITHY : SJ_QUARRY) & 1);
        extend(&plain, cost, points, price <= means);
        extend(&as_builder, cost, points, price <= means + privilege);
    }
    list = flag(list, DEAREST_IN_REACH + plain.cost, plain.cost);
    list = flag(list, DEAREST_AS_BUILDER + as_builder.cost, as_builder.cost);
    list = put(list, POINTS_IN_REACH, plain.points * SJ_INPUT_ONE / 6);
    list = put(list, POINTS_AS_BUILDER, as_builder.points * SJ_INPUT_ONE / 6);
    inputs->count = (int)(list_hand_size(list, count, unknown) - inputs->of);
}
