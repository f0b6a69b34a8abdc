/* The ball, the boost pads, the shards of an explosion and the trophy. */
#ifndef SC_PROPS_H
#define SC_PROPS_H

#include <parlor/draw.h>

/* A pad has radius 1 and its beam height 1. The bolt faces x, and a shard's edges are about 2. */
typedef struct ScProps {
    ParlorMesh ball, pad, pad_light, beam, bolt, shard, trophy;
} ScProps;

ScProps sc_props_build(ParlorDraw *draw);
void sc_props_destroy(ScProps *props, ParlorDraw *draw);

#endif
