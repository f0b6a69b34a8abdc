#include <string.h>

#include "rules/moves.h"
#include "rules/score.h"

/* Shuffling the discards under the supply before a draw that would empty it gives the same cards
   as doing so half-way, and keeps the draw in one piece. */
static void reshuffle(SjPlay *play)
{
    SjPile *supply = &play->state->supply_pile, *discards = &play->state->discard_pile;
    uint8_t count = discards->count;
    if (count == 0)
        return;
    sj_shuffle(discards->cards, count, play->chance);
    memmove(supply->cards + count, supply->cards, supply->count);
    memcpy(supply->cards, discards->cards, count);
    supply->count += count;
    *discards = (SjPile){0};
    SJ_TELL(play, SJ_EVENT_RESHUFFLE, &(SjReshuffleEvent){count});
}

int sj_draw_with_care(SjPlay *play, SjEventType type, SjNote note, int count)
{
    const SjPile *supply = &play->state->supply_pile;
    if (supply->count < count) {
        reshuffle(play);
        count = supply->count < count ? supply->count : count;
    }
    if (count == 0)
        return 0;
    const uint8_t *drawn = sj_deal(play, type, note.seat, count);
    if (play->events)
        sj_emit_move(play->events, type, note, drawn, count);
    return count;
}

void sj_take_drawn(SjPlay *play, SjEventType type, int card)
{
    sj_remove(&play->state->drawn, card);
    sj_push(&sj_mover(play)->hand, card);
    SJ_TELL_CARD(play, type, sj_plain_note(play), card);
}

void sj_discard_drawn(SjPlay *play, SjEventType type)
{
    SjPile *drawn = &play->state->drawn;
    if (play->events && drawn->count)
        sj_emit_move(play->events, type, sj_plain_note(play), drawn->cards, drawn->count);
    SjPile *discards = &play->state->discard_pile;
    uint8_t count = drawn->count, *top = discards->cards + discards->count;
    discards->count += count;
    drawn->count = 0;
    for (int i = 0; i < count; i++) {
        top[i] = drawn->cards[i];
        drawn->cards[i] = 0;
    }
}

void sj_make_good(SjPlay *play, int number)
{
    SjState *state = play->state;
    SjBuilding *building = &sj_mover(play)->buildings[number - 1];
    if (state->supply_pile.count == 0)
        reshuffle(play);
    building->has_good = true;
    building->good = (uint8_t)sj_pop(&state->supply_pile);
    SJ_TELL_CARD(play, SJ_EVENT_PRODUCE, ((SjNote){state->turn, building->card, (uint8_t)number}),
                 building->good);
}

void sj_give_up_good(SjPlay *play, SjEventType type, int number, int target, int value)
{
    SjState *state = play->state;
    SjBuilding *buildings = sj_mover(play)->buildings, *holder = &buildings[number - 1];
    SJ_TELL_CARD(
        play, type,
        ((SjNote){state->turn, holder->card, (uint8_t)number, (uint8_t)target, (uint8_t)value}),
        holder->good);
    sj_push(target ? &buildings[target - 1].under : &state->discard_pile, holder->good);
    holder->has_good = false;
    holder->good = PARLOR_NULL;
    if (target) {
        play->result |= PARLOR_STEP_REVEALED; /* its owner may look at it there */
        sj_derive_scores(state, state->turn);
    }
}

void sj_tuck(SjPlay *play, int number, int card)
{
    SjState *state = play->state;
    SjPlayer *player = sj_mover(play);
    SjBuilding *building = &player->buildings[number - 1];
    sj_remove(&player->hand, card);
    sj_push(&building->under, card);
    sj_derive_scores(state, state->turn);
    SJ_TELL_CARD(play, SJ_EVENT_TUCK,
                 ((SjNote){state->turn, building->card, .target = (uint8_t)number}), card);
}
