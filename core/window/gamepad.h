/* Turns all gamepads' buttons into commands. GLFW has no events for them, so they are polled. */
#ifndef PARLOR_WINDOW_GAMEPAD_H
#define PARLOR_WINDOW_GAMEPAD_H

#include <parlor/input.h>

#include "window/keys.h"

typedef struct ParlorGamepads {
    bool present, start_held;
    uint32_t held; /* a bit for each command that has been reported and not let go */
    ParlorCommand repeating;
    double repeat_at;
} ParlorGamepads;

/* Also brings the gamepads of `held` up to date. While `playing`, only Start is a command. */
ParlorCommand parlor_gamepads_poll(ParlorGamepads *gamepads, ParlorHeld *held, bool playing);

/* Seconds until the next poll. */
double parlor_gamepads_interval(const ParlorGamepads *gamepads);

#endif
