/* Sealed bids. Everyone bids one card of a secret hand for each lot. Equal bids cancel; of the rest
   the highest takes a gem, and the lowest a curse. */
#ifndef GAME_H
#define GAME_H

#include <parlor/plugin.h>
#include <parlor/scene.h>

enum {
    MOST_SEATS = 6,
    LOTS = 9,    /* and so cards in a hand */
    HIGHEST = 13 /* each player's cards are dealt from a pack of their own, 1 to this */
};

/* A card is its number, 0 for none, or PARLOR_NULL where it is hidden. */
typedef struct Player {
    uint8_t hand[LOTS], hand_count;
    uint8_t bid;
    uint8_t spent[LOTS]; /* by lot */
} Player;

typedef struct Lot {
    int8_t worth;
    uint8_t taker; /* or PARLOR_NULL */
} Lot;

/* The whole game: flat, with no pointers. */
typedef struct Game {
    uint8_t seats, sold;
    Lot lots[LOTS];
    Player players[MOST_SEATS];
} Game;

enum {
    EVENT_BID,
    EVENT_SALE
};

typedef struct Bid {
    uint8_t seat, card;
} Bid;

typedef struct Sale {
    Lot lot;
    uint8_t bids[MOST_SEATS];
} Sale;

extern const ParlorField game_fields[];
extern const ParlorEventType game_events[];
extern const ParlorTurnRules game_rules;
extern const ParlorScene game_scene;

bool is_cancelled(const uint8_t bids[MOST_SEATS], int seat);
void tell_event(const ParlorEvent *event, ParlorLines *lines);
ParlorMessage tell_progress(const void *view);
ParlorAction bot_think(void *bot, const ParlorTurn *turn);

#endif
