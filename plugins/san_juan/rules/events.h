/* What happened. Every event reaches every seat, with the cards that it may not see as
   PARLOR_NULL. */
#ifndef SJ_EVENTS_H
#define SJ_EVENTS_H

#include <parlor/events.h>

#include "rules/state.h"

typedef enum SjEventType {
    SJ_EVENT_ROUND,     /* SjRoundEvent */
    SJ_EVENT_ROLE,      /* SjRoleEvent */
    SJ_EVENT_PHASE_END, /* SjRoleEvent; after the trader the top tile goes to the bottom */
    SJ_EVENT_TILE,      /* SjTileEvent */
    SJ_EVENT_WAIVE,     /* SjSeatEvent */
    SJ_EVENT_PASS,      /* SjSeatEvent; only from a seat that did nothing in this step */
    SJ_EVENT_RESHUFFLE, /* SjReshuffleEvent; the discards go under what is left of the supply */
    SJ_EVENT_GAME_OVER, /* SjGameOverEvent */

    /* The rest are each an SjMove. */
    SJ_EVENT_DRAW,      /* supply to hand; also the opening deal */
    SJ_EVENT_LOOK,      /* supply to drawn, for a councillor */
    SJ_EVENT_KEEP,      /* drawn to hand */
    SJ_EVENT_REJECT,    /* drawn to discards: the councillor's other cards */
    SJ_EVENT_TURN_UP,   /* supply to drawn, face up */
    SJ_EVENT_TAKE,      /* drawn to hand, face up */
    SJ_EVENT_CLEAR,     /* drawn to discards, face up */
    SJ_EVENT_DISCARD,   /* hand to discards */
    SJ_EVENT_PAY,       /* the same */
    SJ_EVENT_SWAP,      /* the same */
    SJ_EVENT_TUCK,      /* hand to under */
    SJ_EVENT_COVER,     /* building to removed; a build in its place follows */
    SJ_EVENT_BUILD,     /* hand or table to building; `value` is the price */
    SJ_EVENT_PRODUCE,   /* supply to good */
    SJ_EVENT_SELL,      /* good to discards; `value` is the price */
    SJ_EVENT_SPEND,     /* good to discards */
    SJ_EVENT_LOSE_GOOD, /* good to discards, before its building is covered */
    SJ_EVENT_STORE,     /* good to under `target`: a sale, in place of SJ_EVENT_SELL */
    SJ_EVENT_TYPES
} SjEventType;

typedef enum SjPlace {
    SJ_PLACE_SUPPLY,
    SJ_PLACE_DISCARDS,
    SJ_PLACE_DRAWN,
    SJ_PLACE_REMOVED,
    SJ_PLACE_TABLE, /* where the cathedral waits */
    SJ_PLACE_HAND,
    SJ_PLACE_BUILDING,
    SJ_PLACE_GOOD,
    SJ_PLACE_UNDER,
} SjPlace;

/* Cards that go from one place to another. Hands and buildings are those of `seat`. */
typedef struct SjMove {
    uint8_t seat;
    uint8_t from, to; /* SjPlace */
    uint8_t building; /* the number of the building or good that moves, or 0 */
    uint8_t target;   /* the number of the building that cards go under, or 0 */
    uint8_t source;   /* the kind of building that causes it or holds the good, or PARLOR_NULL */
    uint8_t value;
    SjPile cards; /* never empty */
} SjMove;

typedef struct SjRoundEvent {
    uint8_t round, governor;
} SjRoundEvent;

typedef struct SjRoleEvent {
    uint8_t seat, role; /* the chooser */
    bool doubled;
} SjRoleEvent;

typedef struct SjTileEvent {
    uint8_t tile;
} SjTileEvent;

typedef struct SjSeatEvent {
    uint8_t seat;
    uint8_t step; /* SjStep */
} SjSeatEvent;

typedef struct SjReshuffleEvent {
    uint8_t count;
} SjReshuffleEvent;

typedef struct SjGameOverEvent {
    bool out_of_rounds; /* or else a town is full */
} SjGameOverEvent;

static inline bool sj_event_is_move(int type)
{
    return type >= SJ_EVENT_DRAW;
}

/* Can it be shown on that view? A server's events are in range, and no more is sure. */
bool sj_event_fits(const SjState *view, const ParlorEvent *event);

/* Moves a view forward by one event, as its seat saw it: the cards, scores, tiles, roles, phase
   and round. What belongs to a turn (`turn`, `step`, `owed` and so on) stays as it was, and no
   event ends a round's start. A card that was taken face up still shows in the hand; the view after
   the action hides it. */
void sj_show_event(SjState *view, const ParlorEvent *event);

#endif
