#include <string.h>

#include "rules/allowance.h"
#include "rules/turns.h"

static void ask_for_role(SjState *state)
{
    state->phase = SJ_PHASE_CHOOSE_ROLE;
    state->step = SJ_STEP_ROLE;
    state->turn = (uint8_t)sj_picker(state, state->pick_count);
}

/* The step, or SJ_STEP_NONE. It sets `owed` for a discard. */
static SjStep opening_step(SjState *state, SjStep from)
{
    const SjPlayer *player = &state->players[state->turn];
    if (player->hand.count == 0)
        return SJ_STEP_NONE;
    if (from <= SJ_STEP_SWAP && sj_has_power(player, SJ_SWAPS))
        return SJ_STEP_SWAP;
    if (from <= SJ_STEP_CHAPEL && sj_has_power(player, SJ_TUCKS_EACH_ROUND))
        return SJ_STEP_CHAPEL;
    if (from <= SJ_STEP_BANK && sj_has_power(player, SJ_TUCKS_ONCE) && !player->bank_used)
        return SJ_STEP_BANK;
    int limit = state->round == 1 ? SJ_OPENING_HAND : sj_hand_limit(state, state->turn);
    if (player->hand.count <= limit)
        return SJ_STEP_NONE;
    state->owed = (uint8_t)(player->hand.count - limit);
    return SJ_STEP_DISCARD;
}

void sj_start_round_from(SjPlay *play, SjStep step)
{
    SjState *state = play->state;
    state->used = 0;
    while ((state->step = (uint8_t)opening_step(state, step)) == SJ_STEP_NONE) {
        play->result &= ~(ParlorStep)PARLOR_STEP_CONTINUES;
        step = SJ_STEP_SWAP;
        state->turn = (uint8_t)sj_next_seat(state, state->turn);
        if (state->turn == state->governor) {
            ask_for_role(state);
            return;
        }
    }
}

void sj_open_round(SjState *view, int round, int governor)
{
    view->round = (uint8_t)round;
    view->governor = (uint8_t)governor;
    view->phase = SJ_PHASE_ROUND_START;
    view->chooser = PARLOR_NULL;
    view->pick_count = 0;
    memset(view->picks, 0, sizeof view->picks);
    view->library_used = false;
}

static void end_game(SjPlay *play, bool out_of_rounds)
{
    play->state->phase = SJ_PHASE_GAME_OVER;
    play->state->step = SJ_STEP_NONE;
    SJ_TELL(play, SJ_EVENT_GAME_OVER, &(SjGameOverEvent){out_of_rounds});
}

static void end_round(SjPlay *play)
{
    SjState *state = play->state;
    if (state->round == SJ_MAX_ROUND) {
        end_game(play, true);
        return;
    }
    sj_open_round(state, state->round + 1, sj_next_seat(state, state->governor));
    state->turn = state->governor;
    SJ_TELL(play, SJ_EVENT_ROUND, (&(SjRoundEvent){state->round, state->governor}));
    sj_start_round_from(play, SJ_STEP_SWAP);
}

SJ_FOLDED void draw_clockwise(SjPlay *play, int chooser, SjPower power)
{
    const SjPlayer *players = play->state->players;
    SjKinds working = 0;
    for (int seat = 0; seat < SJ_MAX_SEATS; seat++)
        working |= sj_working_with(&players[seat], power);
    for (int i = 0; working && i < play->state->seats; i++)
        sj_draw_for(play, (chooser + i) % play->state->seats, power);
}

/* Puts the new buildings to work. True if a town is full. */
static bool finish_buildings(SjState *state)
{
    bool full = false;
    for (int seat = 0; seat < state->seats; seat++) {
        SjPlayer *player = &state->players[seat];
        full |= player->building_count == SJ_FULL_TOWN;
        sj_put_to_work(player);
    }
    return full;
}

void sj_return_tile(SjState *view)
{
    uint8_t top = view->tiles[0];
    memmove(view->tiles, view->tiles + 1, SJ_TILES - 1);
    view->tiles[SJ_TILES - 1] = top;
    if (view->tiles_seen < SJ_TILES)
        view->tiles_seen++;
}

/* Not inlined, so that passing the turn on stays a few instructions. */
__attribute__((noinline)) static void end_phase(SjPlay *play, int chooser)
{
    SjState *state = play->state;
    bool town_full = false;
    if (state->phase == SJ_PHASE_BUILDER) {
        draw_clockwise(play, chooser, SJ_DRAWS_AFTER_BUILDER_PHASE);
        town_full = finish_buildings(state);
    } else if (state->phase == SJ_PHASE_TRADER) {
        draw_clockwise(play, chooser, SJ_DRAWS_AFTER_TRADER_PHASE);
        sj_return_tile(state);
    }
    SJ_TELL(play, SJ_EVENT_PHASE_END,
            (&(SjRoleEvent){(uint8_t)chooser, state->phase, state->doubled}));
    state->chooser = PARLOR_NULL;
    state->doubled = state->any_sold = false;
    if (town_full)
        end_game(play, false);
    else if (state->pick_count == sj_picks_a_round(state))
        end_round(play);
    else
        ask_for_role(state);
}

__attribute__((noinline)) static void open_council(SjPlay *play)
{
    SjState *state = play->state;
    SjPlayer *player = sj_mover(play);
    int customs = sj_building_with(player, SJ_GETS_COUNCIL_GOOD);
    if (customs && !player->buildings[customs - 1].has_good && sj_can_draw(state))
        sj_make_good(play, customs);

    SjKinds archive = sj_working_with(player, SJ_DISCARDS_FROM_HAND);
    SjNote note = {state->turn, (uint8_t)(archive ? sj_first_kind(archive) : PARLOR_NULL)};
    int drawn = sj_draw(play, archive ? SJ_EVENT_DRAW : SJ_EVENT_LOOK, note, sj_turn_amount(state));
    int kept = 1 + sj_power(state, state->turn, SJ_KEEPS_MORE);
    kept = kept < drawn ? kept : drawn;
    state->owed = (uint8_t)(archive ? drawn - kept : kept);
    state->step = state->owed == 0 ? SJ_STEP_IDLE : archive ? SJ_STEP_DISCARD : SJ_STEP_KEEP;
}

__attribute__((noinline)) bool sj_prospect_from(SjPlay *play, SjStep step)
{
    SjState *state = play->state;
    for (; step <= SJ_STEP_GOLD_MINE; step++) {
        SjKinds finder = sj_prospecting_kinds(sj_mover(play), step);
        if (finder) {
            uint8_t card = (uint8_t)sj_first_kind(finder);
            sj_draw(play, SJ_EVENT_TURN_UP, (SjNote){state->turn, card}, sj_cards[card].amount);
            state->step = (uint8_t)step;
            return true;
        }
    }
    return false;
}

static inline void open_turn(SjPlay *play)
{
    SjState *state = play->state;
    switch (state->phase) {
    case SJ_PHASE_BUILDER:
        state->step = SJ_STEP_BUILD;
        break;
    case SJ_PHASE_PRODUCER:
        state->step = SJ_STEP_PRODUCE;
        break;
    case SJ_PHASE_TRADER:
        state->step = SJ_STEP_SELL;
        break;
    case SJ_PHASE_COUNCILLOR:
        open_council(play);
        break;
    default:
        state->step = SJ_STEP_IDLE;
        if (sj_has_power(sj_mover(play), SJ_TURNS_UP_FIRST) ||
            sj_has_power(sj_mover(play), SJ_TURNS_UP_SECOND))
            sj_prospect_from(play, SJ_STEP_GOLDSMITH);
        break;
    }
}

void sj_open_phase(SjState *view, int chooser, int role, bool doubled)
{
    view->chooser = (uint8_t)chooser;
    view->library_used |= doubled && view->seats == 2 && view->pick_count != 1;
    view->picks[view->pick_count++] = view->phase = (uint8_t)role;
    view->doubled = doubled;
}

void sj_pick_role(SjPlay *play, int role, bool doubled)
{
    SjState *state = play->state;
    sj_open_phase(state, state->turn, role, doubled);
    SJ_TELL(play, SJ_EVENT_ROLE, (&(SjRoleEvent){state->turn, (uint8_t)role, doubled}));
    if (role == SJ_TRADER) {
        /* Four tiles give away the fifth. */
        if (state->tiles_seen < SJ_TILES - 1)
            play->result |= PARLOR_STEP_REVEALED;
        SJ_TELL(play, SJ_EVENT_TILE, &(SjTileEvent){state->tiles[0]});
    } else if (role == SJ_PROSPECTOR) {
        sj_draw(play, SJ_EVENT_DRAW, sj_plain_note(play), sj_turn_amount(state));
    }
    open_turn(play);
}

void sj_end_turn(SjPlay *play)
{
    SjState *state = play->state;
    play->result &= ~(ParlorStep)PARLOR_STEP_CONTINUES;
    state->used = state->earned = 0;
    state->waived = false;
    int next = sj_next_seat(state, state->turn);
    if (next == sj_chooser(state)) {
        end_phase(play, next);
    } else {
        state->turn = (uint8_t)next;
        open_turn(play);
    }
}
