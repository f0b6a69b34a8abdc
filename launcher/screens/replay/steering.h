/* Flying a scene's free camera with the mouse, the keys or a gamepad. */
#ifndef PARLOR_SCREENS_REPLAY_STEERING_H
#define PARLOR_SCREENS_REPLAY_STEERING_H

#include "screens/display.h"

typedef struct ParlorHelm {
    bool under_way; /* a key or a stick is held, so frames must keep coming */
    bool gripped;   /* a mouse button went down on the scene */
    ParlorVec2 grip;
} ParlorHelm;

/* For a frame of that length. It keeps the left stick from moving the focus. */
ParlorSteering parlor_helm_steer(ParlorHelm *helm, ParlorDisplay *display, ParlorRect scene,
                                 double seconds);

double parlor_helm_sleep_seconds(const ParlorHelm *helm, const ParlorDisplay *display);

/* Says how, for the device in use, from the left of the row. */
void parlor_helm_draw_hints(ParlorDisplay *display, ParlorRect row);

#endif
