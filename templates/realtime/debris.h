/* Shards that tumble over the floor. Physics differs between machines, so it is only for show. */
#ifndef DEBRIS_H
#define DEBRIS_H

#include "game.h"

enum {
    MOST_SHARDS = 96
};

typedef struct Shard {
    ParlorBodyId body;
    ParlorColor color;
    float size, seconds_left;
} Shard;

typedef struct Debris {
    ParlorHost *host;
    ParlorWorld *world;
    Shard shards[MOST_SHARDS];
    int count;
} Debris;

void debris_start(Debris *debris, ParlorHost *host);
void debris_stop(Debris *debris);
void debris_throw(Debris *debris, const Crash *crash, ParlorColor color, int count, float size);
void debris_advance(Debris *debris, float seconds);
void debris_draw(const Debris *debris, ParlorMesh mesh);

#endif
