/* --dev in the window: puts a rebuilt plugin in place of the old one, and says how that went. */
#ifndef PARLOR_SCREENS_GAME_RELOADING_H
#define PARLOR_SCREENS_GAME_RELOADING_H

#include "commands/commands.h"
#include "screens/display.h"

typedef struct ParlorReloading {
    ParlorDisplay *display;
    const ParlorContext *context;
    char *problem; /* of the last build: it stays on the screen until the next, or a click */
    bool refused;  /* that build */
} ParlorReloading;

/* Without --dev, nothing ever comes of it. */
ParlorReloading parlor_reloading_start(ParlorDisplay *display, const ParlorContext *context);
void parlor_reloading_stop(ParlorReloading *reloading);

/* A new build that has loaded, or NULL. It must then be given to one of the next two. */
const ParlorGame *parlor_reloading_take(ParlorReloading *reloading);

/* While no match of the game is played on this machine. */
void parlor_reloading_adopt(ParlorReloading *reloading, const ParlorGame *fresh);

/* Takes a match of an older build. Returns it played again or, if that fails, as it was. */
ParlorOpening parlor_reloading_carry(ParlorReloading *reloading, const ParlorGame *fresh,
                                     ParlorRemains old);

/* A match that was dealt by an older build, such as a rematch, moves to the latest. */
ParlorOpening parlor_reloading_update(ParlorReloading *reloading, ParlorOpening opening);

/* Over all else. */
void parlor_reloading_draw(ParlorReloading *reloading);

#endif
