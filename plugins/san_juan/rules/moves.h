/* Moves cards in a whole state, and tells of it. */
#ifndef SJ_MOVES_H
#define SJ_MOVES_H

#include <parlor/rules.h>

#include "rules/events.h"
#include "rules/piles.h"
#include "rules/powers.h"

/* One action being played. */
typedef struct SjPlay {
    SjState *state;
    ParlorChance *chance;
    ParlorEvents *events;
    ParlorStep result;
} SjPlay;

/* The parts of an SjMove that do not follow from its type. */
typedef struct SjNote {
    uint8_t seat, source, building, target, value;
} SjNote;

static inline SjPlayer *sj_mover(const SjPlay *play)
{
    return &play->state->players[play->state->turn];
}

/* For a move by the seat to act that no building causes. */
static inline SjNote sj_plain_note(const SjPlay *play)
{
    return (SjNote){play->state->turn, PARLOR_NULL};
}

/* events.c */
void sj_emit(ParlorEvents *events, SjEventType type, const void *data);
void sj_emit_move(ParlorEvents *events, SjEventType type, SjNote note, const uint8_t *cards,
                  int count);

/* Macros, so that a game that nobody watches does not even build the events. */
#define SJ_TELL(play, type, data)                \
    do {                                         \
        if ((play)->events)                      \
            sj_emit((play)->events, type, data); \
    } while (0)
#define SJ_TELL_CARD(play, type, note, card)                                          \
    do {                                                                              \
        if ((play)->events)                                                           \
            sj_emit_move((play)->events, type, note, &(uint8_t){(uint8_t)(card)}, 1); \
    } while (0)

/* Moves cards that the supply has to a hand or `drawn`, and returns where they now start. */
SJ_FOLDED uint8_t *sj_deal(SjPlay *play, SjEventType type, int seat, int count)
{
    SjPile *supply = &play->state->supply_pile;
    SjPile *pile = type == SJ_EVENT_DRAW ? &play->state->players[seat].hand : &play->state->drawn;
    uint8_t *drawn = pile->cards + pile->count, *top = supply->cards + supply->count;
    pile->count += (uint8_t)count;
    supply->count -= (uint8_t)count;
    for (int i = 0; i < count; i++) {
        drawn[i] = *--top;
        *top = 0;
    }
    play->result |= PARLOR_STEP_REVEALED;
    return drawn;
}

/* `sj_draw`, also where it has to reshuffle or tell. */
int sj_draw_with_care(SjPlay *play, SjEventType type, SjNote note, int count);

/* Draws as many of the cards as there are into a hand or `drawn`, and returns how many came. */
SJ_FOLDED int sj_draw(SjPlay *play, SjEventType type, SjNote note, int count)
{
    if (play->events || count == 0 || play->state->supply_pile.count < count)
        return sj_draw_with_care(play, type, note, count);
    sj_deal(play, type, note.seat, count);
    return count;
}

/* Draws what the seat's buildings with this power give. */
SJ_FOLDED void sj_draw_for(SjPlay *play, int seat, SjPower power)
{
    for (SjKinds kinds = sj_working_with(&play->state->players[seat], power); kinds;
         kinds &= kinds - 1) {
        int card = sj_first_kind(kinds), count = sj_card_amount(play->state, seat, card);
        if (count)
            sj_draw_with_care(play, SJ_EVENT_DRAW, (SjNote){(uint8_t)seat, (uint8_t)card}, count);
    }
}

/* The rest is done by the seat to act. */

static inline void sj_discard(SjPlay *play, SjEventType type, int card)
{
    sj_remove(&sj_mover(play)->hand, card);
    sj_push(&play->state->discard_pile, card);
    SJ_TELL_CARD(play, type, sj_plain_note(play), card);
}

void sj_take_drawn(SjPlay *play, SjEventType type, int card);
void sj_discard_drawn(SjPlay *play, SjEventType type);

/* A card must be left to draw. */
void sj_make_good(SjPlay *play, int number);

/* The good goes under building number `target`, or to the discards if that is 0. */
void sj_give_up_good(SjPlay *play, SjEventType type, int number, int target, int value);

/* Puts a hand card under a building. */
void sj_tuck(SjPlay *play, int number, int card);

#endif
