/* Mouse, keyboard and gamepad. A frame has at most one press, command or character, so none is
   lost however fast they come. */
#ifndef PARLOR_INPUT_H
#define PARLOR_INPUT_H

#include <parlor/geometry.h>

typedef enum ParlorCommand {
    PARLOR_NO_COMMAND,
    PARLOR_COMMAND_UP, /* arrow keys; the d-pad and the left stick */
    PARLOR_COMMAND_DOWN,
    PARLOR_COMMAND_LEFT,
    PARLOR_COMMAND_RIGHT,
    PARLOR_COMMAND_NEXT,      /* Tab */
    PARLOR_COMMAND_PREVIOUS,  /* Shift+Tab */
    PARLOR_COMMAND_ACCEPT,    /* Enter, Space; A */
    PARLOR_COMMAND_BACK,      /* Esc; B, Start */
    PARLOR_COMMAND_ALTERNATE, /* X on a gamepad */
    PARLOR_COMMAND_LESS,      /* Page Up; the left bumper */
    PARLOR_COMMAND_MORE,      /* Page Down; the right bumper */
    PARLOR_COMMAND_HINT,      /* Y on a gamepad */
    PARLOR_COMMAND_UNDO,      /* Ctrl+Z; Back on a gamepad */
    PARLOR_COMMAND_ERASE,     /* Backspace */
    PARLOR_COMMAND_DELETE,
    PARLOR_COMMAND_HOME,
    PARLOR_COMMAND_END,
    PARLOR_COMMAND_PASTE,   /* Ctrl+V, Shift+Insert */
    PARLOR_COMMAND_DISMISS, /* F1; a click of the right stick. It is for the host's prompts. */
} ParlorCommand;

typedef enum ParlorDevice {
    PARLOR_MOUSE,
    PARLOR_KEYBOARD,
    PARLOR_GAMEPAD
} ParlorDevice;

typedef struct ParlorInput {
    uint32_t size;
    ParlorDevice device; /* the last one used */
    ParlorVec2 pointer;
    bool pressed, released; /* the left button, in this frame */
    float wheel;            /* notches; up is positive */
    ParlorCommand command;
    uint32_t character; /* Unicode, or 0; a space comes with its command */
} ParlorInput;

/* Something that a player of a real-time game holds down. The host lets players rebind it; these
   are its defaults, by the names in docs/plugins.md, or NULL. A table of these ends with {0}. */
typedef struct ParlorBinding {
    const char *name;       /* in the settings */
    const char *label;      /* a message id */
    const char *key;        /* or a mouse button */
    const char *second_key; /* for a second player at the keyboard; it works for one alone too */
    const char *gamepad;
    const char *summary; /* its row on the card of controls, which neighbours may share; or NULL */
    uint32_t spare[8];
} ParlorBinding;

enum {
    PARLOR_MAX_BINDINGS = 32
};

typedef struct ParlorPress {
    float amount; /* 0 to 1, past the dead zone */
    bool fresh;   /* it went down since the last frame */
} ParlorPress;

/* How the viewer of a replay moves a free camera in one frame. */
typedef struct ParlorSteering {
    uint32_t size;
    ParlorVec3 move; /* right, ahead and up, in seconds at the camera's own speed */
    ParlorVec2 turn; /* right and up, in radians */
} ParlorSteering;

#endif
