/* --dev in the window: shows how a reload went. */
#ifndef PARLOR_SCREENS_RELOADING_H
#define PARLOR_SCREENS_RELOADING_H

#include "context/reloader.h"
#include "screens/display.h"

typedef struct ParlorReloading {
    ParlorReloader reloader;
    ParlorDisplay *display;
    char *problem; /* of the last build: it stays on the screen until the next, or a click */
    bool refused;  /* that build */
} ParlorReloading;

ParlorReloading parlor_reloading_start(ParlorDisplay *display, const ParlorContext *context);
void parlor_reloading_stop(ParlorReloading *reloading);

/* Over all else. */
void parlor_reloading_draw(ParlorReloading *reloading);

#endif
