/* The meshes of the table, built when the scene starts. */
#ifndef LD_MODELS_H
#define LD_MODELS_H

#include "scene/layout.h"

typedef enum LdModel {
    LD_MODEL_SQUARE, /* from -1 to 1, with one whole texture */
    LD_MODEL_FLOOR,
    LD_MODEL_FELT,
    LD_MODEL_RIM,
    LD_MODEL_INLAY,
    LD_MODEL_STUD,
    LD_MODEL_ZONE,
    LD_MODEL_ZONE_RING,
    LD_MODEL_CUP,
    LD_MODEL_CUP_BAND,
    LD_MODEL_DIE,
    LD_MODEL_END,
} LdModel;

void ld_build_models(ParlorDraw *draw, const LdTable *table, ParlorMesh models[LD_MODEL_END]);

#endif
