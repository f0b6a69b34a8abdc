/* The shards of a goal or a demolition. The host's rigid bodies throw them; they decide nothing. */
#ifndef SC_DEBRIS_H
#define SC_DEBRIS_H

#include <parlor/scene.h>

enum {
    SC_MOST_SHARDS = 64
};

typedef struct ScShard {
    ParlorBodyId body;
    ParlorVec3 half; /* metres */
    ParlorColor color;
    float seconds_left;
} ScShard;

/* Starts zeroed but for its host. */
typedef struct ScDebris {
    ParlorHost *host;
    ParlorWorld *world; /* only while there are shards */
    ScShard shards[SC_MOST_SHARDS];
    int count;
} ScDebris;

void sc_throw_debris(ScDebris *debris, ParlorVec3 from, ParlorVec3 velocity, ParlorColor color,
                     int count);
void sc_move_debris(ScDebris *debris, float seconds);
void sc_draw_debris(const ScDebris *debris, ParlorMesh shard);
void sc_clear_debris(ScDebris *debris);

#endif
