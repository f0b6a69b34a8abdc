/* How long each event shows, where its cards go, and who sees them. */
#include <string.h>

#include "rules/moves.h"
#include "rules/rules.h"

typedef enum Audience {
    EVERYONE,
    OWNER,
    NOBODY
} Audience;

typedef struct Showing {
    int show_ms;
    SjPlace from, to;
    Audience sees_cards;
} Showing;

static const Showing showings[SJ_EVENT_TYPES] = {
    [SJ_EVENT_ROUND] = {500},
    [SJ_EVENT_ROLE] = {550},
    [SJ_EVENT_TILE] = {500},
    [SJ_EVENT_RESHUFFLE] = {500},
    [SJ_EVENT_GAME_OVER] = {600},
    [SJ_EVENT_DRAW] = {350, SJ_PLACE_SUPPLY, SJ_PLACE_HAND, OWNER},
    [SJ_EVENT_LOOK] = {300, SJ_PLACE_SUPPLY, SJ_PLACE_DRAWN, OWNER},
    [SJ_EVENT_KEEP] = {250, SJ_PLACE_DRAWN, SJ_PLACE_HAND, OWNER},
    [SJ_EVENT_REJECT] = {250, SJ_PLACE_DRAWN, SJ_PLACE_DISCARDS, OWNER},
    [SJ_EVENT_TURN_UP] = {1400, SJ_PLACE_SUPPLY, SJ_PLACE_DRAWN, EVERYONE},
    [SJ_EVENT_TAKE] = {500, SJ_PLACE_DRAWN, SJ_PLACE_HAND, EVERYONE},
    [SJ_EVENT_CLEAR] = {300, SJ_PLACE_DRAWN, SJ_PLACE_DISCARDS, EVERYONE},
    [SJ_EVENT_DISCARD] = {250, SJ_PLACE_HAND, SJ_PLACE_DISCARDS, OWNER},
    [SJ_EVENT_PAY] = {160, SJ_PLACE_HAND, SJ_PLACE_DISCARDS, OWNER}, /* up to seven in a row */
    [SJ_EVENT_SWAP] = {250, SJ_PLACE_HAND, SJ_PLACE_DISCARDS, OWNER},
    [SJ_EVENT_TUCK] = {350, SJ_PLACE_HAND, SJ_PLACE_UNDER, OWNER},
    [SJ_EVENT_COVER] = {400, SJ_PLACE_BUILDING, SJ_PLACE_REMOVED, EVERYONE},
    [SJ_EVENT_BUILD] = {600, SJ_PLACE_HAND, SJ_PLACE_BUILDING, EVERYONE},
    [SJ_EVENT_PRODUCE] = {300, SJ_PLACE_SUPPLY, SJ_PLACE_GOOD, NOBODY},
    [SJ_EVENT_SELL] = {350, SJ_PLACE_GOOD, SJ_PLACE_DISCARDS, NOBODY},
    [SJ_EVENT_SPEND] = {300, SJ_PLACE_GOOD, SJ_PLACE_DISCARDS, NOBODY},
    [SJ_EVENT_LOSE_GOOD] = {250, SJ_PLACE_GOOD, SJ_PLACE_DISCARDS, NOBODY},
    [SJ_EVENT_STORE] = {400, SJ_PLACE_GOOD, SJ_PLACE_UNDER, OWNER},
};

void sj_emit(ParlorEvents *events, SjEventType type, const void *data)
{
    parlor_emit(events, (int)type, data, showings[type].show_ms);
}

void sj_emit_move(ParlorEvents *events, SjEventType type, SjNote note, const uint8_t *cards,
                  int count)
{
    bool from_table = type == SJ_EVENT_BUILD && cards[0] == SJ_CATHEDRAL;
    SjMove move = {.seat = note.seat,
                   .from = (uint8_t)(from_table ? SJ_PLACE_TABLE : showings[type].from),
                   .to = (uint8_t)showings[type].to,
                   .building = note.building,
                   .target = note.target,
                   .source = note.source,
                   .value = note.value,
                   .cards.count = (uint8_t)count};
    memcpy(move.cards.cards, cards, (size_t)count);
    sj_emit(events, type, &move);
}

bool sj_hide_event(int type, void *copy, int seat)
{
    if (sj_event_is_move(type)) {
        SjMove *move = copy;
        Audience audience = showings[type].sees_cards;
        if (audience == NOBODY || (audience == OWNER && move->seat != seat))
            memset(move->cards.cards, PARLOR_NULL, move->cards.count);
    }
    return true;
}
