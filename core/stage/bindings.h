/* Which keys a game's bindings have, and who at the screen is pressing them. */
#ifndef PARLOR_STAGE_BINDINGS_H
#define PARLOR_STAGE_BINDINGS_H

#include <parlor/input.h>

#include "profile/settings.h"
#include "window/keys.h"

typedef enum ParlorKeySet {
    PARLOR_FIRST_KEYS,
    PARLOR_SECOND_KEYS,
    PARLOR_GAMEPAD_KEYS,
    PARLOR_KEY_SETS
} ParlorKeySet;

enum {
    PARLOR_MAX_PEOPLE = 2,     /* at one screen */
    PARLOR_MOST_DEAD_ZONE = 80 /* percent */
};

typedef struct ParlorBindings {
    const ParlorGame *game;
    ParlorSettings *settings;
    const ParlorHeld *held;
    int count;
    int keys[PARLOR_MAX_BINDINGS][PARLOR_KEY_SETS];
    int dead_zone;
} ParlorBindings;

/* A stored value that makes no sense is rejected, and gives the default. */
ParlorBindings parlor_bindings_load(const ParlorGame *game, ParlorSettings *settings,
                                    const ParlorHeld *held);

/* These also store the change. */
void parlor_bindings_bind(ParlorBindings *bindings, int binding, ParlorKeySet set, int key);
void parlor_bindings_set_dead_zone(ParlorBindings *bindings, int percent);
void parlor_bindings_reset(ParlorBindings *bindings);

/* One person alone has every device. Of two, each has a set of keys; one gamepad goes to the
   second person, and two go to one each. */
ParlorPress parlor_bindings_press(const ParlorBindings *bindings, int person, int people,
                                  int binding);

/* The set that a person most likely uses, to show its keys. */
ParlorKeySet parlor_bindings_usual_set(const ParlorBindings *bindings, int person, int people);

/* NULL if nothing is bound. */
const char *parlor_bindings_label(const ParlorBindings *bindings, int binding, ParlorKeySet set);

#endif
