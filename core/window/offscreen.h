/* An OpenGL 3.3 context with nothing on screen. It needs no display where EGL can do without. */
#ifndef PARLOR_WINDOW_OFFSCREEN_H
#define PARLOR_WINDOW_OFFSCREEN_H

#include "base/error.h"

typedef struct ParlorOffscreen ParlorOffscreen;

ParlorOffscreen *parlor_offscreen_open(ParlorError *error);
void parlor_offscreen_close(ParlorOffscreen *offscreen);

#endif
