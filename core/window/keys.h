/* Every key, mouse button, gamepad button and direction of a stick, under one kind of number. */
#ifndef PARLOR_WINDOW_KEYS_H
#define PARLOR_WINDOW_KEYS_H

#include <parlor/base.h>

/* Below the mouse's, a key is GLFW's code for it. */
enum {
    PARLOR_NO_KEY = 0,
    PARLOR_FIRST_MOUSE_KEY = 400,
    PARLOR_FIRST_PAD_KEY = 408,
    PARLOR_FIRST_STICK_KEY = 424, /* two for each of GLFW's axes, the negative first */
    PARLOR_FIRST_TRIGGER_KEY = 432,
    PARLOR_KEY_END = 434,
    PARLOR_PAD_KEYS = PARLOR_KEY_END - PARLOR_FIRST_PAD_KEY,
    PARLOR_MAX_GAMEPADS = 16,
};

/* What is held in a frame. A key that was only tapped since the last frame counts as held. */
typedef struct ParlorHeld {
    uint64_t frame;
    bool down[PARLOR_FIRST_PAD_KEY], fresh[PARLOR_FIRST_PAD_KEY];
    bool gamepad_was_last; /* of the devices that were used */
    int gamepad_count;
    struct {
        float amounts[PARLOR_PAD_KEYS];
        uint32_t fresh; /* a bit for each of those */
    } gamepads[PARLOR_MAX_GAMEPADS];
} ParlorHeld;

/* PARLOR_NO_KEY for NULL, and for a name that no key has. */
int parlor_key_named(const char *name);

/* NULL for a key that cannot be bound. */
const char *parlor_key_name(int key);

/* What is printed on it. With a window open, that follows the keyboard's layout. */
const char *parlor_key_label(int key, bool has_window);

/* A key that has just gone down and can be bound, or PARLOR_NO_KEY. */
int parlor_fresh_key(const ParlorHeld *held, bool of_gamepad);

#endif
