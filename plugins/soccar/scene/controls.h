/* What players press, and how that works a car. */
#ifndef SC_CONTROLS_H
#define SC_CONTROLS_H

#include <parlor/scene.h>

#include "sim/world.h"

enum {
    SC_KEY_FORWARD,
    SC_KEY_REVERSE,
    SC_KEY_LEFT,
    SC_KEY_RIGHT,
    SC_KEY_JUMP,
    SC_KEY_BOOST,
    SC_KEY_POWERSLIDE,
    SC_KEY_NOSE_DOWN,
    SC_KEY_NOSE_UP,
    SC_KEY_AIR_ROLL,
    SC_KEY_ROLL_LEFT,
    SC_KEY_ROLL_RIGHT,
    SC_KEY_BALL_CAMERA,
    SC_KEY_LOOK_BEHIND,
    SC_KEY_SCOREBOARD,
    SC_KEY_SKIP,
    SC_KEY_RESET_BALL,
};

extern const ParlorBinding sc_bindings[];

ScControls sc_read_controls(ParlorHost *host, int seat);

#endif
