/* What the table sees happen. No event holds a secret.

   Meditate gives CARD, in the solo game DROP, then REFILL, perhaps LAST_ROUND, a GAIN for the
   position and one for a Master, and ALLOW for a Helper. Every turn ends with TURN or OVER. */
#ifndef BN_EVENTS_H
#define BN_EVENTS_H

#include "rules/state.h"

typedef enum BnEventType {
    BN_EVENT_TURN,       /* BnSeatEvent: its turn starts */
    BN_EVENT_CARD,       /* BnCardEvent: taken */
    BN_EVENT_DROP,       /* BnCardEvent: discarded in the solo game */
    BN_EVENT_REFILL,     /* BnRefillEvent; also the first deal */
    BN_EVENT_LAST_ROUND, /* BnSeatEvent: it has emptied the deck, and will play last */
    BN_EVENT_GAIN,       /* BnGainEvent */
    BN_EVENT_ALLOW,      /* BnAllowEvent: Cultivate or a Helper */
    BN_EVENT_PLACE,      /* BnPlaceEvent */
    BN_EVENT_PRUNE,      /* BnPruneEvent */
    BN_EVENT_CLAIM,      /* BnGoalEvent */
    BN_EVENT_RENOUNCE,   /* BnGoalEvent */
    BN_EVENT_DISCARD,    /* BnDiscardEvent */
    BN_EVENT_PASS,       /* BnSeatEvent */
    BN_EVENT_OVER,       /* BnOverEvent */
} BnEventType;

enum {
    BN_FROM_DECK = BN_POSITIONS /* in place of a position */
};

typedef struct BnSeatEvent {
    uint8_t seat;
} BnSeatEvent;

typedef struct BnCardEvent {
    uint8_t seat;
    uint8_t position; /* a DROP may be BN_FROM_DECK */
    BnCard card;
} BnCardEvent;

typedef struct BnRefillEvent {
    BnCardId board[BN_POSITIONS]; /* afterwards */
    uint8_t from[BN_POSITIONS];   /* where each was: a position, BN_FROM_DECK, or PARLOR_NULL */
    uint16_t deck_count;          /* afterwards */
} BnRefillEvent;

typedef enum BnSource {
    BN_SOURCE_POSITION,
    BN_SOURCE_MASTER,
    BN_SOURCE_CHOICE,
} BnSource;

typedef struct BnGainEvent {
    uint8_t seat, source;
    uint8_t position;        /* of the card that was taken; PARLOR_NULL for a choice */
    uint8_t tiles[BN_KINDS]; /* how many of each */
} BnGainEvent;

typedef struct BnAllowEvent {
    uint8_t seat;
    bool by_helper;
    uint8_t allowance[BN_KINDS + 1];
} BnAllowEvent;

typedef struct BnPlaceEvent {
    uint8_t seat;
    BnTile tile;
    int32_t points; /* the change in the tree's three rows of the score, without Parchments */
} BnPlaceEvent;

typedef struct BnPruneEvent {
    uint8_t seat;
    BnPruning pruning;
} BnPruneEvent;

typedef struct BnGoalEvent {
    uint8_t seat;
    BnGoal goal;
} BnGoalEvent;

typedef struct BnDiscardEvent {
    uint8_t seat, kind;
} BnDiscardEvent;

typedef struct BnOverEvent {
    uint8_t outcome;
    uint8_t seat;    /* the leader */
    uint16_t target; /* of the solo game; else 0 */
    int32_t points;  /* the leader's */
} BnOverEvent;

/* Can it be shown on that view? A server's events are in range, and no more is sure. */
bool bn_event_fits(const BnState *shown, const ParlorEvent *event);

/* Brings a copy of the view before an action up to the end of one of its events: the board, the
   deck's size, the turn, the allowance and all of the players. It sets `phase` only for TURN, ALLOW
   and OVER. */
void bn_show_event(BnState *shown, const ParlorEvent *event);

#endif
