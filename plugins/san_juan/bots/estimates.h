/* What any player can reckon from the table. */
#ifndef SJ_ESTIMATES_H
#define SJ_ESTIMATES_H

#include "rules/state.h"

/* The points that these scoring buildings would give a town for one more building. */
int sj_bonus_for(const SjState *view, const SjPlayer *player, SjKinds scorers, int card);

/* About how much a seat's score would rise by building the card now. */
int sj_points_for(const SjState *view, int seat, int card);

/* What the good of a building sells for, on average over the tiles. */
float sj_usual_price(int card);

/* The tile of the next trader phase, or -1 while the tiles seen do not give it away. */
int sj_next_tile(const SjState *view);

/* What a seat would get from a role, if it had that many privileges. */
typedef struct SjYield {
    int goods;   /* produced or sold */
    float worth; /* of those goods, in cards */
    float draws; /* all other cards that reach the hand */
} SjYield;

SjYield sj_yield(const SjState *view, int seat, SjRole role, int privileges);

/* The kinds in the hand of the seat to act, and the cathedral if it is on the table. */
SjKinds sj_kinds_at_hand(const SjState *view);

/* What the seat to act would pay for a card on a new site if it picked the builder now, or -1 if it
   could not build it. */
int sj_price_as_builder(const SjState *view, int card, int privileges);

/* How many privileges a role action gives: 2 with a library. */
int sj_privileges(const SjState *view, ParlorAction pick);

#endif
