/* The opening deal, and the rules as the host sees them. */
#include "rules/rules.h"
#include "rules/score.h"
#include "rules/turns.h"

static void shuffle_deck(SjState *state, ParlorChance *chance)
{
    for (int tile = 0; tile < SJ_TILES; tile++)
        state->tiles[tile] = (uint8_t)tile;
    sj_shuffle(state->tiles, SJ_TILES, chance);

    SjPile *supply = &state->supply_pile;
    for (int card = 0; card < SJ_KINDS; card++) {
        int copies = sj_copies(card, state->edition, state->new_buildings);
        if (card == SJ_INDIGO_PLANT)
            copies -= state->seats;
        while (card != SJ_CATHEDRAL && copies-- > 0)
            sj_push(supply, card);
    }
    sj_shuffle(supply->cards, supply->count, chance);
}

/* Only this deal takes cards from the bottom of the supply. */
static void deal(SjState *state, int seat, ParlorEvents *events)
{
    SjPlayer *player = &state->players[seat];
    player->buildings[0].card = SJ_INDIGO_PLANT;
    player->buildings[0].good = PARLOR_NULL;
    player->building_count = 1;
    sj_derive_scores(state, seat);

    int count = SJ_OPENING_HAND + (state->draft_start ? seat + 1 : 0);
    while (player->hand.count < count)
        sj_push(&player->hand, sj_pop_bottom(&state->supply_pile));
    if (events)
        sj_emit_move(events, SJ_EVENT_DRAW, (SjNote){(uint8_t)seat, PARLOR_NULL},
                     player->hand.cards, count);
}

static void setup(void *game, const ParlorSetup *chosen, ParlorChance *chance, ParlorEvents *events)
{
    SjState *state = game;
    state->seats = (uint8_t)chosen->seats;
    state->edition = (uint8_t)chosen->options[SJ_OPTION_EDITION];
    state->cathedral = state->new_buildings = chosen->options[SJ_OPTION_NEW_BUILDINGS];
    state->draft_start = chosen->options[SJ_OPTION_DRAFT_START];
    shuffle_deck(state, chance);
    for (int seat = 0; seat < state->seats; seat++)
        deal(state, seat, events);

    SjPlay play = {state, chance, events};
    sj_open_round(state, 1, 0);
    SJ_TELL(&play, SJ_EVENT_ROUND, (&(SjRoundEvent){state->round, state->governor}));
    sj_start_round_from(&play, SJ_STEP_DISCARD);
}

static ParlorSeats to_act(const void *view)
{
    const SjState *state = view;
    return (ParlorSeats)(state->phase != SJ_PHASE_GAME_OVER) << state->turn;
}

static int score(const void *view, int seat)
{
    const SjState *state = view;
    return state->players[seat].score;
}

const ParlorTurnRules sj_rules = {
    .size = sizeof(ParlorTurnRules),
    .state_bytes = sizeof(SjState),
    .fields = sj_state_fields,
    .setup = setup,
    .to_act = to_act,
    .legal = sj_legal,
    .apply = sj_apply,
    .score = score,
    .write_action = sj_write_action,
    .winners = sj_winners,
    .hide = sj_hide,
    .sample = sj_sample,
    .events = sj_event_types,
    .hide_event = sj_hide_event,
    .tell_event = sj_tell_event,
    .tell_view = sj_tell_view,
    .tell_progress = sj_tell_progress,
    .why_illegal = sj_why_illegal,
    .complete = sj_complete,
    .tell_action = sj_tell_action,
    .may_sample = sj_may_sample,
};
