/* Completes or refuses a position that a script has set. */
#include <string.h>

#include "rules/allowance.h"
#include "rules/census.h"
#include "rules/piles.h"
#include "rules/price.h"
#include "rules/rules.h"
#include "rules/score.h"

#define NAME(card) PARLOR_TERM(sj_cards[card].name)

static bool check_tiles_and_picks(const SjState *state, ParlorMessage *why)
{
    for (int tile = 0; tile < SJ_TILES; tile++)
        if (!memchr(state->tiles, tile, SJ_TILES))
            return parlor_refuse(why, PARLOR_PLAIN("The tiles are 0 to 4, each of them once."));
    for (int pick = 0; pick < state->pick_count; pick++)
        if (memchr(state->picks, state->picks[pick], (size_t)pick))
            return parlor_refuse(why,
                                 PARLOR_MESSAGE("The {0} cannot be picked twice in a round.",
                                                PARLOR_TERM(sj_roles[state->picks[pick]].name)));
    int picks = sj_picks_a_round(state);
    if (state->pick_count + (state->phase == SJ_PHASE_CHOOSE_ROLE) > picks)
        return parlor_refuse(why,
                             PARLOR_MESSAGE("A round has only {0} picks.", PARLOR_NUMBER(picks)));
    if (state->phase == SJ_PHASE_ROUND_START && state->pick_count)
        return parlor_refuse(why, PARLOR_PLAIN("No role is picked yet at the start of a round."));
    if (sj_in_role_phase(state) &&
        (state->pick_count == 0 || state->picks[state->pick_count - 1] != state->phase))
        return parlor_refuse(why, PARLOR_PLAIN("A role's phase needs that role as the last pick."));
    return true;
}

static bool complete_town(SjState *state, int seat, const SjPlayer *given, ParlorMessage *why)
{
    SjPlayer *player = &state->players[seat];
    ParlorArgument owner = PARLOR_NUMBER(seat);
    for (int i = 0; i < player->building_count; i++) {
        SjBuilding *building = &player->buildings[i];
        int card = building->card;
        building->has_good |= building->good != PARLOR_NULL;
        if (given->building_count && !given->buildings[i].card)
            return parlor_refuse(why, PARLOR_MESSAGE("Building {1} of seat {0} needs a card.",
                                                     owner, PARLOR_NUMBER(i + 1)));
        if (!sj_is_production(card) && sj_find_building(player, card) <= i)
            return parlor_refuse(
                why, PARLOR_MESSAGE("Seat {0} cannot own the {1} twice.", owner, NAME(card)));
        if (building->has_good && !sj_cards[card].good)
            return parlor_refuse(
                why, PARLOR_MESSAGE("The {1} of seat {0} cannot hold a good.", owner, NAME(card)));
    }
    if (player->building_count == SJ_FULL_TOWN && state->phase != SJ_PHASE_BUILDER &&
        state->phase != SJ_PHASE_GAME_OVER)
        return parlor_refuse(
            why, PARLOR_MESSAGE("Seat {0} has 12 buildings, so the game would be over.", owner));
    if (state->phase != SJ_PHASE_BUILDER)
        player->just_built = 0;
    if (player->just_built > player->building_count)
        return parlor_refuse(why, PARLOR_MESSAGE("Seat {0} has no building {1}.", owner,
                                                 PARLOR_NUMBER(player->just_built)));
    sj_derive_working(player);
    return true;
}

static bool check_copies(SjState *state, const int spare[SJ_KINDS], ParlorMessage *why)
{
    for (int card = 0; card < SJ_KINDS; card++) {
        int copies = sj_copies(card, state->edition, state->new_buildings);
        if (spare[card] < 0 && copies == 0)
            return parlor_refuse(why, PARLOR_MESSAGE("The {0} is not in this game.", NAME(card)));
        if (spare[card] < 0)
            return parlor_refuse(why, PARLOR_PLURAL("The game has only {0} copy of the {1}.",
                                                    "The game has only {0} copies of the {1}.",
                                                    PARLOR_NUMBER(copies), NAME(card)));
    }
    state->cathedral = spare[SJ_CATHEDRAL] > 0;
    bool placed = memchr(state->removed.cards, SJ_CATHEDRAL, state->removed.count);
    for (int seat = 0; seat < state->seats; seat++)
        placed |= sj_find_building(&state->players[seat], SJ_CATHEDRAL) != 0;
    return !state->new_buildings || state->cathedral || placed ||
           parlor_refuse(why, PARLOR_PLAIN("The Cathedral is on the table, built or removed."));
}

/* Keeps the top of the supply as far as copies last, and puts all other spare cards under it. */
static void take_up_slack(SjPile *supply, int spare[SJ_KINDS])
{
    SjPile top_first = {0};
    spare[SJ_CATHEDRAL] = 0;
    while (supply->count) {
        int card = sj_pop(supply);
        if (spare[card]-- > 0)
            sj_push(&top_first, card);
    }
    for (int card = 0; card < SJ_KINDS; card++)
        while (spare[card]-- > 0)
            sj_push(supply, card);
    while (top_first.count)
        sj_push(supply, sj_pop(&top_first));
}

static bool complete_cards(SjState *state, ParlorMessage *why)
{
    int spare[SJ_KINDS];
    sj_count_unseen(state, spare);
    if (!check_copies(state, spare, why))
        return false;
    take_up_slack(&state->supply_pile, spare);
    for (int seat = 0; seat < state->seats; seat++) {
        for (int i = 0; i < state->players[seat].building_count; i++) {
            SjBuilding *building = &state->players[seat].buildings[i];
            if (!building->has_good || building->good != PARLOR_NULL)
                continue;
            if (state->supply_pile.count == 0)
                return parlor_refuse(why, PARLOR_PLAIN("The supply has no card left for a good."));
            building->good = (uint8_t)sj_pop_bottom(&state->supply_pile);
        }
        sj_derive_scores(state, seat);
    }
    return true;
}

/* Between turns nothing of a turn is left, whatever was going on before the position was set. */
static void clear_turn(SjState *state, const SjState *given)
{
    bool over = state->phase == SJ_PHASE_GAME_OVER;
    state->step = over ? SJ_STEP_NONE : SJ_STEP_ROLE;
    state->turn = over ? state->turn : (uint8_t)sj_picker(state, state->pick_count);
    state->owed = state->used = state->earned = 0;
    state->doubled = state->any_sold = state->waived = false;
    if (!given->drawn.count)
        state->drawn = (SjPile){0};
}

static bool step_fits_phase(const SjState *state)
{
    static const unsigned steps[] = {
        [SJ_PHASE_BUILDER] = 1 << SJ_STEP_BUILD | 1 << SJ_STEP_PAY,
        [SJ_PHASE_PRODUCER] = 1 << SJ_STEP_PRODUCE,
        [SJ_PHASE_TRADER] = 1 << SJ_STEP_SELL,
        [SJ_PHASE_COUNCILLOR] = 1 << SJ_STEP_KEEP | 1 << SJ_STEP_DISCARD | 1 << SJ_STEP_IDLE,
        [SJ_PHASE_PROSPECTOR] = 1 << SJ_STEP_GOLDSMITH | 1 << SJ_STEP_GOLD_MINE | 1 << SJ_STEP_IDLE,
        [SJ_PHASE_CHOOSE_ROLE] = 1 << SJ_STEP_ROLE,
        [SJ_PHASE_ROUND_START] =
            1 << SJ_STEP_SWAP | 1 << SJ_STEP_CHAPEL | 1 << SJ_STEP_BANK | 1 << SJ_STEP_DISCARD,
        [SJ_PHASE_GAME_OVER] = 1 << SJ_STEP_NONE,
    };
    return steps[state->phase] >> state->step & 1;
}

/* How much the seat to act could still pay, keep or discard. */
static int most_owed(const SjState *state)
{
    const SjPlayer *player = &state->players[state->turn];
    int goods = sj_goods_held(player), spendable = sj_goods_left_to_spend(state, state->turn);
    switch (state->step) {
    case SJ_STEP_PAY:
        return player->hand.count + (goods < spendable ? goods : spendable);
    case SJ_STEP_KEEP:
        return state->drawn.count;
    case SJ_STEP_DISCARD:
        return player->hand.count;
    default:
        return 0;
    }
}

static bool step_is_possible(const SjState *state)
{
    const SjPlayer *player = &state->players[state->turn];
    ParlorAction legal[SJ_MAX_LEGAL];
    SjKinds finder = sj_prospecting_kinds(player, state->step);
    switch (state->step) {
    case SJ_STEP_BUILD:
        return state->used == 0 && !player->just_built && sj_legal(state, state->turn, legal) > 0;
    case SJ_STEP_PAY:
        return player->just_built && sj_goods_left_to_spend(state, state->turn) >= 0;
    case SJ_STEP_PRODUCE:
    case SJ_STEP_SELL:
        return sj_goods_left(state) > 0;
    case SJ_STEP_GOLDSMITH:
    case SJ_STEP_GOLD_MINE:
        return finder && state->drawn.count <= sj_cards[sj_first_kind(finder)].amount;
    case SJ_STEP_SWAP:
        return state->used < sj_power(state, state->turn, SJ_SWAPS);
    case SJ_STEP_CHAPEL:
        return sj_has_power(player, SJ_TUCKS_EACH_ROUND);
    case SJ_STEP_BANK:
        return sj_has_power(player, SJ_TUCKS_ONCE);
    default:
        return true;
    }
}

/* Seats that have yet to act in a builder phase have built nothing in it. */
static bool builds_are_in_order(const SjState *state)
{
    if (state->phase == SJ_PHASE_BUILDER)
        for (int seat = state->turn; (seat = sj_next_seat(state, seat)) != sj_chooser(state);)
            if (state->players[seat].just_built)
                return false;
    return true;
}

static bool check_turn(const SjState *state, ParlorMessage *why)
{
    int step = state->step, most_a_good = sj_tile_prices[SJ_TILES - 1][SJ_GOODS - 1];
    if (!step_fits_phase(state))
        return parlor_refuse(why, PARLOR_PLAIN("That step is no part of that phase. Set a position "
                                               "in phase “choose_role”, and play on from there."));
    if (state->drawn.count && (step < SJ_STEP_KEEP || step > SJ_STEP_GOLD_MINE))
        return parlor_refuse(why, PARLOR_PLAIN("Nobody is looking at drawn cards in this step."));
    if (!step_is_possible(state) || !builds_are_in_order(state) ||
        state->earned > (step == SJ_STEP_SELL ? state->used * most_a_good : 0) ||
        (state->waived && (state->phase != SJ_PHASE_BUILDER || state->turn != sj_chooser(state))))
        return parlor_refuse(why, PARLOR_MESSAGE("Seat {0} cannot be at that point of a turn.",
                                                 PARLOR_NUMBER(state->turn)));
    bool owes = step == SJ_STEP_PAY || step == SJ_STEP_KEEP || step == SJ_STEP_DISCARD;
    if (state->owed < owes || state->owed > most_owed(state))
        return parlor_refuse(why,
                             PARLOR_PLURAL("Seat {1} cannot owe {0} card in this step.",
                                           "Seat {1} cannot owe {0} cards in this step.",
                                           PARLOR_NUMBER(state->owed), PARLOR_NUMBER(state->turn)));
    return true;
}

bool sj_complete(void *position, const void *given, ParlorMessage *why)
{
    SjState *state = position;
    const SjState *named = given;
    if (!check_tiles_and_picks(state, why))
        return false;
    if (state->phase == SJ_PHASE_CHOOSE_ROLE || state->phase == SJ_PHASE_GAME_OVER)
        clear_turn(state, named);
    state->chooser =
        (uint8_t)(sj_in_role_phase(state) ? sj_picker(state, state->pick_count - 1) : PARLOR_NULL);
    state->library_used &= state->seats == 2;
    for (int seat = 0; seat < state->seats; seat++)
        if (!complete_town(state, seat, &named->players[seat], why))
            return false;
    return complete_cards(state, why) && check_turn(state, why);
}
