/* The solid parts of the arena, with their light baked in. Every vertex lies on the surface that
   the simulation uses. */
#ifndef SC_MODELS_ARENA_H
#define SC_MODELS_ARENA_H

#include <parlor/mesh.h>

void sc_build_pitch(ParlorBuilder *builder);

/* Ramps, boards and goals. */
void sc_build_walls(ParlorBuilder *builder);

#endif
