/* Go Fish. Ask a rival for a kind that you hold; if they have none, draw. Three make a book. */
#ifndef FISH_H
#define FISH_H

#include <parlor/plugin.h>
#include <parlor/scene.h>

enum {
    MOST_SEATS = 5,
    KINDS = 6,
    COPIES = 3,
    CARDS = KINDS * COPIES,
    TURNS = 40
};
enum {
    EVENT_ASK,
    EVENT_DRAW,
    EVENT_BOOK
};

/* Any other action is 1 + rival * KINDS + kind. */
enum {
    FISH
};

typedef struct Player {
    uint8_t hand[CARDS], hand_count, books;
} Player;

typedef struct Game {
    uint8_t seats, turn, turns;
    bool booked[KINDS];
    uint8_t pond[CARDS], pond_count;
    Player players[MOST_SEATS];
} Game;

typedef struct Ask {
    uint8_t seat, rival, kind, got;
} Ask;

typedef struct Card {
    uint8_t seat, kind;
} Card;

extern const char *const kind_names[];
extern const ParlorTurnRules fish_rules;
extern const ParlorScene fish_scene;

#endif
