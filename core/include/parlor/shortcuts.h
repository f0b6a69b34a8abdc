/* An extension that tells the Settings which keys a turn-based scene has of its own. */
#ifndef PARLOR_SHORTCUTS_H
#define PARLOR_SHORTCUTS_H

#define PARLOR_EXT_SHORTCUTS "parlor.shortcuts/1"

/* All three are message ids; `keys` or `gamepad` may be NULL. The extension is a table of these
   that ends with {0}. */
typedef struct ParlorShortcut {
    const char *action, *keys, *gamepad;
} ParlorShortcut;

#endif
