/* Turns all gamepads' buttons into commands. GLFW has no events for them, so they are polled. */
#ifndef PARLOR_WINDOW_GAMEPAD_H
#define PARLOR_WINDOW_GAMEPAD_H

#include <parlor/input.h>

typedef struct ParlorGamepads {
    bool present;
    uint32_t held; /* a bit for each command that has been reported and not let go */
    ParlorCommand repeating;
    double repeat_at;
} ParlorGamepads;

ParlorCommand parlor_gamepads_poll(ParlorGamepads *gamepads);

/* Seconds until the next poll. */
double parlor_gamepads_interval(const ParlorGamepads *gamepads);

#endif
