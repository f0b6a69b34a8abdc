/* A turn-based game's shortcuts, and the letters that the player has added to them. The game's own
   go on working, so what its help says stays true. */
#ifndef PARLOR_STAGE_SHORTCUTS_H
#define PARLOR_STAGE_SHORTCUTS_H

#include <parlor/shortcuts.h>

#include "plugin/game.h"
#include "profile/settings.h"
#include "ui/toolkit.h"

typedef struct ParlorShortcuts {
    const ParlorGame *game;
    ParlorSettings *settings;
    int count; /* the plugin's, then those of every table */
    const ParlorShortcut *of[PARLOR_MOST_ALIASES];
    ParlorAliases aliases; /* in the same order */
} ParlorShortcuts;

/* A stored letter that makes no sense is rejected. */
ParlorShortcuts parlor_shortcuts_load(const ParlorGame *game, ParlorSettings *settings);

/* 0 takes the player's letter away. Fails if it is no letter, or already does something. */
bool parlor_shortcuts_add(ParlorShortcuts *shortcuts, int index, uint32_t letter,
                          ParlorError *error);

#endif
