/* What each action does. */
#include "rules/actions.h"
#include "rules/allowance.h"
#include "rules/price.h"
#include "rules/rules.h"
#include "rules/score.h"
#include "rules/turns.h"

static void pick_role(SjPlay *play, ParlorAction action)
{
    sj_pick_role(play, sj_action_role(action),
                 sj_action_verb(action) == SJ_ROLE && sj_library_ready(play->state));
}

static void waive(SjPlay *play, ParlorAction action)
{
    (void)action;
    play->state->waived = true;
    SJ_TELL(play, SJ_EVENT_WAIVE, (&(SjSeatEvent){play->state->turn, play->state->step}));
}

static void finish_if_paid(SjPlay *play)
{
    if (play->state->owed)
        return;
    sj_draw_for(play, play->state->turn, SJ_DRAWS_FOR_BUILDING);
    sj_draw_for(play, play->state->turn, SJ_DRAWS_AFTER_BUILDING);
    sj_end_turn(play);
}

static void cover(SjPlay *play, int number)
{
    SjBuilding *building = &sj_mover(play)->buildings[number - 1];
    if (building->has_good)
        sj_give_up_good(play, SJ_EVENT_LOSE_GOOD, number, 0, 0);
    sj_mover(play)->working &= ~sj_kind_bit(building->card);
    sj_push(&play->state->removed, building->card);
    SJ_TELL_CARD(play, SJ_EVENT_COVER, ((SjNote){play->state->turn, PARLOR_NULL, (uint8_t)number}),
                 building->card);
}

static void build(SjPlay *play, ParlorAction action)
{
    SjState *state = play->state;
    SjPlayer *player = sj_mover(play);
    int card = sj_action_card(action), over = sj_action_number(action);
    state->owed = (uint8_t)sj_price_to_pay(state, state->turn, card, over, false);
    state->step = SJ_STEP_PAY;
    if (over)
        cover(play, over);
    if (card == SJ_CATHEDRAL)
        state->cathedral = false;
    else
        sj_remove(&player->hand, card);

    player->just_built = over ? (uint8_t)over : ++player->building_count;
    SjBuilding *building = &player->buildings[player->just_built - 1];
    building->card = (uint8_t)card;
    building->good = PARLOR_NULL;
    sj_derive_scores(state, state->turn);
    SJ_TELL_CARD(play, SJ_EVENT_BUILD,
                 ((SjNote){state->turn, PARLOR_NULL, player->just_built, .value = state->owed}),
                 card);
    finish_if_paid(play);
}

static void pay(SjPlay *play, ParlorAction action)
{
    sj_discard(play, SJ_EVENT_PAY, sj_action_card(action));
    play->state->owed--;
    finish_if_paid(play);
}

static void spend(SjPlay *play, ParlorAction action)
{
    sj_give_up_good(play, SJ_EVENT_SPEND, sj_action_number(action), 0, 1);
    play->state->used++;
    play->state->owed--;
    finish_if_paid(play);
}

static void finish_producing(SjPlay *play)
{
    sj_draw_for(play, play->state->turn, SJ_DRAWS_AFTER_PRODUCING);
    sj_end_turn(play);
}

static bool has_room_left(const SjPlayer *player)
{
    for (int i = 0; i < player->building_count; i++)
        if (sj_has_room(&player->buildings[i]))
            return true;
    return false;
}

static void produce(SjPlay *play, ParlorAction action)
{
    SjState *state = play->state;
    sj_make_good(play, sj_action_number(action));
    state->used++;
    if (sj_goods_left(state) <= 0 || !has_room_left(sj_mover(play)) || !sj_can_draw(state))
        finish_producing(play);
}

static void finish_selling(SjPlay *play)
{
    if (play->state->earned)
        sj_draw(play, SJ_EVENT_DRAW, sj_plain_note(play), play->state->earned);
    sj_draw_for(play, play->state->turn, SJ_DRAWS_AFTER_SELLING);
    sj_end_turn(play);
}

static void sell(SjPlay *play, ParlorAction action)
{
    SjState *state = play->state;
    SjPlayer *player = sj_mover(play);
    int number = sj_action_number(action);
    int price = sj_sale_price(player->buildings[number - 1].card, state->tiles[0]);
    int store = state->used == 0 ? sj_building_with(player, SJ_STORES_SOLD_GOOD) : 0;
    sj_give_up_good(play, store ? SJ_EVENT_STORE : SJ_EVENT_SELL, number, store, price);
    state->earned += (uint8_t)price;
    state->used++;
    state->any_sold = true;
    if (sj_goods_left(state) <= 0 || sj_goods_held(player) == 0)
        finish_selling(play);
}

static void keep(SjPlay *play, ParlorAction action)
{
    sj_take_drawn(play, SJ_EVENT_KEEP, sj_action_card(action));
    if (--play->state->owed)
        return;
    sj_discard_drawn(play, SJ_EVENT_REJECT);
    sj_end_turn(play);
}

static void finish_prospecting(SjPlay *play)
{
    sj_discard_drawn(play, SJ_EVENT_CLEAR);
    if (!sj_prospect_from(play, (SjStep)(play->state->step + 1)))
        sj_end_turn(play);
}

static void take(SjPlay *play, ParlorAction action)
{
    sj_take_drawn(play, SJ_EVENT_TAKE, sj_action_card(action));
    finish_prospecting(play);
}

static void finish_opening_step(SjPlay *play)
{
    sj_start_round_from(play, (SjStep)(play->state->step + 1));
}

static void discard(SjPlay *play, ParlorAction action)
{
    sj_discard(play, SJ_EVENT_DISCARD, sj_action_card(action));
    if (--play->state->owed)
        return;
    if (play->state->phase == SJ_PHASE_ROUND_START)
        finish_opening_step(play);
    else
        sj_end_turn(play);
}

static void finish_swapping(SjPlay *play)
{
    uint8_t office = (uint8_t)sj_first_kind(sj_working_with(sj_mover(play), SJ_SWAPS));
    sj_draw(play, SJ_EVENT_DRAW, (SjNote){play->state->turn, office}, play->state->used);
    finish_opening_step(play);
}

static void swap(SjPlay *play, ParlorAction action)
{
    SjState *state = play->state;
    sj_discard(play, SJ_EVENT_SWAP, sj_action_card(action));
    if (++state->used >= sj_power(state, state->turn, SJ_SWAPS) || sj_mover(play)->hand.count == 0)
        finish_swapping(play);
}

static void tuck_in_chapel(SjPlay *play, ParlorAction action)
{
    sj_tuck(play, sj_building_with(sj_mover(play), SJ_TUCKS_EACH_ROUND), sj_action_card(action));
    finish_opening_step(play);
}

static void tuck_in_bank(SjPlay *play, ParlorAction action)
{
    sj_tuck(play, sj_building_with(sj_mover(play), SJ_TUCKS_ONCE), sj_action_card(action));
    sj_mover(play)->bank_used = true;
    if (sj_mover(play)->hand.count == 0)
        finish_opening_step(play);
}

static bool did_nothing(const SjPlay *play)
{
    const SjState *state = play->state;
    return state->used == 0 && !(state->step == SJ_STEP_BANK && sj_mover(play)->bank_used);
}

static void pass(SjPlay *play, ParlorAction action)
{
    static void (*const finishers[])(SjPlay *) = {
        [SJ_STEP_BUILD] = sj_end_turn,
        [SJ_STEP_PRODUCE] = finish_producing,
        [SJ_STEP_SELL] = finish_selling,
        [SJ_STEP_GOLDSMITH] = finish_prospecting,
        [SJ_STEP_GOLD_MINE] = finish_prospecting,
        [SJ_STEP_IDLE] = sj_end_turn,
        [SJ_STEP_SWAP] = finish_swapping,
        [SJ_STEP_CHAPEL] = finish_opening_step,
        [SJ_STEP_BANK] = finish_opening_step,
    };
    (void)action;
    const SjState *state = play->state;
    if (play->events && did_nothing(play))
        sj_emit(play->events, SJ_EVENT_PASS, &(SjSeatEvent){state->turn, state->step});
    finishers[state->step](play);
}

ParlorStep sj_apply(void *state, int seat, ParlorAction action, ParlorChance *chance,
                    ParlorEvents *events)
{
    static void (*const verbs[SJ_VERBS])(SjPlay *, ParlorAction) = {
        [SJ_PASS] = pass,
        [SJ_ROLE] = pick_role,
        [SJ_ROLE_NO_LIBRARY] = pick_role,
        [SJ_BUILD] = build,
        [SJ_WAIVE] = waive,
        [SJ_PAY] = pay,
        [SJ_SPEND] = spend,
        [SJ_PRODUCE] = produce,
        [SJ_SELL] = sell,
        [SJ_KEEP] = keep,
        [SJ_TAKE] = take,
        [SJ_DISCARD] = discard,
        [SJ_SWAP] = swap,
        [SJ_TUCK_CHAPEL] = tuck_in_chapel,
        [SJ_TUCK_BANK] = tuck_in_bank,
    };
    (void)seat;
    SjPlay play = {state, chance, events, PARLOR_STEP_CONTINUES};
    verbs[sj_action_verb(action)](&play, action);
    return play.result;
}
