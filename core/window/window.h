/* The window, its OpenGL 3.3 context and its input. There is one, on the main thread. */
#ifndef PARLOR_WINDOW_WINDOW_H
#define PARLOR_WINDOW_WINDOW_H

#include <parlor/input.h>

#include "base/error.h"
#include "base/worker.h"
#include "window/keys.h"

enum {
    PARLOR_USUAL_WIDTH = 1280,
    PARLOR_USUAL_HEIGHT = 720
};

typedef struct ParlorWindowDesc {
    int width, height; /* when it is not full screen; 0 for the usual size */
    bool full_screen;
    bool hidden;
    bool unthrottled; /* does not wait for the display between frames */
} ParlorWindowDesc;

typedef struct ParlorWindowSize {
    int width, height; /* pixels */
    float display_scale;
} ParlorWindowSize;

typedef struct ParlorWindow ParlorWindow;

bool parlor_has_display(void);

ParlorWindow *parlor_window_open(ParlorWindowDesc desc, ParlorError *error);
void parlor_window_close(ParlorWindow *window);

ParlorWindowSize parlor_window_size(const ParlorWindow *window);
bool parlor_window_wants_to_close(const ParlorWindow *window);
void parlor_window_present(ParlorWindow *window);

/* The clipboard's text, or NULL. */
const char *parlor_window_pasted(ParlorWindow *window);
void parlor_window_copy(ParlorWindow *window, const char *text);

bool parlor_window_is_full_screen(const ParlorWindow *window);

/* F11 does this too. */
void parlor_window_toggle_full_screen(ParlorWindow *window);

/* Sleeps until there is input, a need to redraw or a call of the waker, or the time is up. */
void parlor_window_wait(ParlorWindow *window, double seconds);
ParlorWaker parlor_window_waker(ParlorWindow *window);

/* The next press, command or character, and true; or just the pointer. Positions are pixels. */
bool parlor_window_take_input(ParlorWindow *window, ParlorInput *input);

/* The paths of the files that were dropped on it since the last call, or NULL. */
GPtrArray *parlor_window_take_dropped(ParlorWindow *window);

/* Call once a frame. */
void parlor_window_take_held(ParlorWindow *window, ParlorHeld *held);

/* For real-time play: the only input is the command to go back, from Esc, Start, or the loss of the
   focus, and the mouse's if it is `with_pointer`. Otherwise the window keeps that, and hides it. */
void parlor_window_set_playing(ParlorWindow *window, bool playing, bool with_pointer);

#endif
