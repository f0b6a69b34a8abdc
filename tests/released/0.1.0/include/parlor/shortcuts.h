/* An extension that tells the Settings which keys a turn-based scene has of its own. */
#ifndef PARLOR_SHORTCUTS_H
#define PARLOR_SHORTCUTS_H

#include <parlor/base.h>

#define PARLOR_EXT_SHORTCUTS "parlor.shortcuts/1"

/* The extension is a table of these that ends with {0}. */
typedef struct ParlorShortcut {
    const char *action, *keys, *gamepad; /* message ids, with ", " between keys; or NULL for none */
    uint32_t letter; /* if it is one for `take_character`: the player may then add their own */
    uint32_t spare[8];
} ParlorShortcut;

#endif
