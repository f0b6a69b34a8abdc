/* All of the picture that stands still: the arena, the stands round it and the night. */
#ifndef SC_STADIUM_H
#define SC_STADIUM_H

#include <parlor/chance.h>

#include "models/lines.h"

enum {
    SC_STADIUM_SPRITES = 256
};

typedef struct ScStadium {
    ParlorMesh pitch, walls, stands, shell;
    ScLines lines;
    ParlorSprite lights[SC_STADIUM_SPRITES];
    int light_count;
} ScStadium;

/* Into a zeroed stadium. */
void sc_stadium_build(ScStadium *stadium, ParlorDraw *draw);
void sc_stadium_destroy(ScStadium *stadium, ParlorDraw *draw);

/* What is solid, after the cars, so that the software rasteriser skips the pixels that they hide;
   then what glows. */
void sc_draw_stadium(const ScStadium *stadium, ParlorDraw *draw);

ParlorVec3 sc_place_in_crowd(ParlorChance *chance);

/* Shadows are cast round `focus`. */
ParlorLight sc_floodlight(ParlorVec3 focus);

#endif
