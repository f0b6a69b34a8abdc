/* Keys for a real-time game that names none: two for each axis, and one for each button. */
#ifndef PARLOR_PLUGIN_USUAL_BINDINGS_H
#define PARLOR_PLUGIN_USUAL_BINDINGS_H

#include <parlor/input.h>

#include "plugin/game.h"

typedef struct ParlorUsualBindings {
    ParlorBinding table[PARLOR_MAX_BINDINGS + 1];
    int first[PARLOR_MAX_CONTROLS]; /* each control's binding; an axis has less, and then more */
    const char *labels[PARLOR_MAX_CONTROLS];
    int sideways, upwards; /* the controls on the left stick, or -1 */
} ParlorUsualBindings;

/* NULL if the game has no use for them. Free with g_free. */
ParlorUsualBindings *parlor_usual_bindings(const ParlorGame *game);

#endif
