#include "window/window.h"

#include <GLFW/glfw3.h>

#include "base/clock.h"
#include "base/language.h"
#include "window/gamepad.h"

enum {
    LEAST_SIDE = 320,
    MOST_WAITING_INPUTS = 256
};

struct ParlorWindow {
    GLFWwindow *glfw;
    int x, y, width, height; /* to return to from full screen */
    ParlorInput resting;     /* the pointer and the device */
    GArray *waiting;         /* ParlorInput */
    GPtrArray *dropped;      /* paths, or NULL */
    ParlorGamepads gamepads;
    ParlorHeld held;
    bool playing, keeps_pointer, was_focused;
    atomic_bool woken;
};

static const char *last_glfw_error(void)
{
    const char *text = NULL;
    glfwGetError(&text);
    return text ? text : "no reason given";
}

static bool is_set(const char *variable)
{
    const char *value = g_getenv(variable);
    return value && *value;
}

bool parlor_has_display(void)
{
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
}

static void queue_input(ParlorWindow *window, ParlorDevice device, ParlorInput input)
{
    input.size = sizeof input;
    input.device = window->resting.device = device;
    input.pointer = window->resting.pointer;
    if (window->waiting->len < MOST_WAITING_INPUTS &&
        (!window->playing || input.command == PARLOR_COMMAND_BACK ||
         input.command == PARLOR_COMMAND_DISMISS ||
         (device == PARLOR_MOUSE && !window->keeps_pointer)))
        g_array_append_val(window->waiting, input);
}

bool parlor_window_is_full_screen(const ParlorWindow *window)
{
    return glfwGetWindowMonitor(window->glfw) != NULL;
}

/* The one under the middle of the window.  */
static GLFWmonitor *find_monitor(GLFWwindow *glfw)
{
    int count = 0, x = 0, y = 0, width = 0, height = 0;
    glfwGetWindowPos(glfw, &x, &y);
    glfwGetWindowSize(glfw, &width, &height);
    ParlorVec2 middle = {(float)x + (float)width / 2, (float)y + (float)height / 2};
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        glfwGetMonitorWorkarea(monitors[i], &x, &y, &width, &height);
        if (parlor_rect_has((ParlorRect){(float)x, (float)y, (float)width, (float)height}, middle))
            return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

void parlor_window_toggle_full_screen(ParlorWindow *window)
{
    GLFWmonitor *monitor = find_monitor(window->glfw);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (glfwGetWindowMonitor(window->glfw)) {
        glfwSetWindowMonitor(window->glfw, NULL, window->x, window->y, window->width,
                             window->height, GLFW_DONT_CARE);
    } else if (mode) {
        glfwGetWindowPos(window->glfw, &window->x, &window->y);
        glfwGetWindowSize(window->glfw, &window->width, &window->height);
        glfwSetWindowMonitor(window->glfw, monitor, 0, 0, mode->width, mode->height,
                             mode->refreshRate);
    }
}

static void note_key(ParlorWindow *window, int key, int action)
{
    if (key <= PARLOR_NO_KEY || key >= PARLOR_FIRST_PAD_KEY)
        return;
    window->held.down[key] = action != GLFW_RELEASE;
    if (action == GLFW_PRESS) {
        window->held.fresh[key] = true;
        window->held.gamepad_was_last = false;
    }
}

/* By what is printed on the key or, in a layout with no Latin letters, by its place. */
static bool is_letter(int key, int scancode, char letter)
{
    const char *name = glfwGetKeyName(key, scancode);
    return name && g_str_is_ascii(name) ? *name == letter : key == g_ascii_toupper(letter);
}

static void on_key(GLFWwindow *glfw, int key, int scancode, int action, int modifiers)
{
    static const struct {
        int key;
        ParlorCommand command;
        bool repeats;
    } bindings[] = {
        {GLFW_KEY_UP, PARLOR_COMMAND_UP, true},
        {GLFW_KEY_DOWN, PARLOR_COMMAND_DOWN, true},
        {GLFW_KEY_LEFT, PARLOR_COMMAND_LEFT, true},
        {GLFW_KEY_RIGHT, PARLOR_COMMAND_RIGHT, true},
        {GLFW_KEY_TAB, PARLOR_COMMAND_NEXT, true},
        {GLFW_KEY_PAGE_UP, PARLOR_COMMAND_LESS, true},
        {GLFW_KEY_PAGE_DOWN, PARLOR_COMMAND_MORE, true},
        {GLFW_KEY_ENTER, PARLOR_COMMAND_ACCEPT},
        {GLFW_KEY_KP_ENTER, PARLOR_COMMAND_ACCEPT},
        {GLFW_KEY_SPACE, PARLOR_COMMAND_ACCEPT},
        {GLFW_KEY_ESCAPE, PARLOR_COMMAND_BACK},
        {GLFW_KEY_BACKSPACE, PARLOR_COMMAND_ERASE, true},
        {GLFW_KEY_DELETE, PARLOR_COMMAND_DELETE, true},
        {GLFW_KEY_HOME, PARLOR_COMMAND_HOME},
        {GLFW_KEY_END, PARLOR_COMMAND_END},
        {GLFW_KEY_F1, PARLOR_COMMAND_DISMISS},
    };
    ParlorWindow *window = glfwGetWindowUserPointer(glfw);
    note_key(window, key, action);
    if (key == GLFW_KEY_F11 && action == GLFW_PRESS)
        parlor_window_toggle_full_screen(window);
    /* Alt+Tab and the like belong to the desktop. */
    if (action == GLFW_RELEASE || (modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)))
        return;
    if ((modifiers & GLFW_MOD_CONTROL) && is_letter(key, scancode, 'z'))
        queue_input(window, PARLOR_KEYBOARD, (ParlorInput){.command = PARLOR_COMMAND_UNDO});
    if (((modifiers & GLFW_MOD_CONTROL) && is_letter(key, scancode, 'v')) ||
        ((modifiers & GLFW_MOD_SHIFT) && key == GLFW_KEY_INSERT))
        queue_input(window, PARLOR_KEYBOARD, (ParlorInput){.command = PARLOR_COMMAND_PASTE});
    for (int i = 0; i < PARLOR_COUNT(bindings); i++) {
        if (bindings[i].key != key || (action == GLFW_REPEAT && !bindings[i].repeats))
            continue;
        bool backwards = key == GLFW_KEY_TAB && (modifiers & GLFW_MOD_SHIFT);
        queue_input(
            window, PARLOR_KEYBOARD,
            (ParlorInput){.command = backwards ? PARLOR_COMMAND_PREVIOUS : bindings[i].command,
                          .character = key == GLFW_KEY_SPACE ? ' ' : 0});
    }
}

static void on_character(GLFWwindow *glfw, unsigned character)
{
    if (character != ' ')
        queue_input(glfwGetWindowUserPointer(glfw), PARLOR_KEYBOARD,
                    (ParlorInput){.character = character});
}

static void on_pointer(GLFWwindow *glfw, double x, double y)
{
    ParlorWindow *window = glfwGetWindowUserPointer(glfw);
    int units = 0, pixels = 0;
    glfwGetWindowSize(glfw, &units, NULL);
    glfwGetFramebufferSize(glfw, &pixels, NULL);
    double density = units > 0 ? (double)pixels / units : 1;
    window->resting.pointer = (ParlorVec2){(float)(x * density), (float)(y * density)};
    if (window->keeps_pointer)
        return;
    window->resting.device = PARLOR_MOUSE;
    atomic_store(&window->woken, true);
}

static void on_crossing(GLFWwindow *glfw, int entered)
{
    double x = -1000, y = -1000;
    if (entered)
        glfwGetCursorPos(glfw, &x, &y);
    on_pointer(glfw, x, y);
}

static void on_button(GLFWwindow *glfw, int button, int action, int modifiers)
{
    (void)modifiers;
    note_key(glfwGetWindowUserPointer(glfw), PARLOR_FIRST_MOUSE_KEY + button, action);
    if (button == GLFW_MOUSE_BUTTON_LEFT)
        queue_input(
            glfwGetWindowUserPointer(glfw), PARLOR_MOUSE,
            (ParlorInput){.pressed = action == GLFW_PRESS, .released = action == GLFW_RELEASE});
}

static void on_wheel(GLFWwindow *glfw, double sideways, double up)
{
    (void)sideways;
    queue_input(glfwGetWindowUserPointer(glfw), PARLOR_MOUSE, (ParlorInput){.wheel = (float)up});
}

static void on_damage(GLFWwindow *glfw)
{
    ParlorWindow *window = glfwGetWindowUserPointer(glfw);
    atomic_store(&window->woken, true);
}

static void on_resize(GLFWwindow *glfw, int width, int height)
{
    (void)width, (void)height;
    on_damage(glfw);
}

static void on_drop(GLFWwindow *glfw, int count, const char **paths)
{
    ParlorWindow *window = glfwGetWindowUserPointer(glfw);
    if (!window->dropped)
        window->dropped = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < count; i++)
        g_ptr_array_add(window->dropped, g_strdup(paths[i]));
    on_damage(glfw);
}

static void listen(ParlorWindow *window)
{
    GLFWwindow *glfw = window->glfw;
    glfwSetWindowUserPointer(glfw, window);
    glfwSetKeyCallback(glfw, on_key);
    glfwSetCharCallback(glfw, on_character);
    glfwSetCursorPosCallback(glfw, on_pointer);
    glfwSetCursorEnterCallback(glfw, on_crossing);
    glfwSetMouseButtonCallback(glfw, on_button);
    glfwSetScrollCallback(glfw, on_wheel);
    glfwSetWindowRefreshCallback(glfw, on_damage);
    glfwSetWindowCloseCallback(glfw, on_damage);
    glfwSetDropCallback(glfw, on_drop);
    glfwSetFramebufferSizeCallback(glfw, on_resize);
}

static GLFWwindow *create(ParlorWindow *window, ParlorWindowDesc desc)
{
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_VISIBLE, !desc.hidden);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, desc.width == 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Parlor");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "parlor");
    window->width = desc.width ? desc.width : PARLOR_USUAL_WIDTH;
    window->height = desc.height ? desc.height : PARLOR_USUAL_HEIGHT;
    GLFWmonitor *monitor = desc.full_screen ? glfwGetPrimaryMonitor() : NULL;
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (!mode)
        return glfwCreateWindow(window->width, window->height, "Parlor", NULL, NULL);
    window->width = MIN(window->width, mode->width);
    window->height = MIN(window->height, mode->height);
    glfwGetMonitorPos(monitor, &window->x, &window->y);
    window->x += (mode->width - window->width) / 2;
    window->y += (mode->height - window->height) / 2;
    /* The desktop's own mode, so that the display does not switch. */
    glfwWindowHint(GLFW_REFRESH_RATE, mode->refreshRate);
    return glfwCreateWindow(mode->width, mode->height, "Parlor", monitor, NULL);
}

ParlorWindow *parlor_window_open(ParlorWindowDesc desc, ParlorError *error)
{
#ifdef GLFW_PLATFORM
    /* From 3.4 on, GLFW tries Wayland first, which complains aloud where there is none. */
    if (!is_set("WAYLAND_DISPLAY"))
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
#endif
    if (!glfwInit()) {
        parlor_fail(error, _("the display cannot be opened (%s)"), last_glfw_error());
        return NULL;
    }
    ParlorWindow *window = g_new0(ParlorWindow, 1);
    window->waiting = g_array_new(FALSE, FALSE, sizeof(ParlorInput));
    window->resting = (ParlorInput){sizeof(ParlorInput), .pointer = {-1000, -1000}};
    window->glfw = create(window, desc);
    if (!window->glfw) {
        parlor_fail(
            error, _("the window needs OpenGL 3.3, which this graphics driver does not offer (%s)"),
            last_glfw_error());
        parlor_window_close(window);
        return NULL;
    }
    glfwSetWindowSizeLimits(window->glfw, LEAST_SIDE, LEAST_SIDE, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window->glfw);
    glfwSwapInterval(desc.unthrottled ? 0 : 1);
    listen(window);
    return window;
}

void parlor_window_close(ParlorWindow *window)
{
    if (!window)
        return;
    glfwTerminate();
    g_array_unref(window->waiting);
    g_clear_pointer(&window->dropped, g_ptr_array_unref);
    g_free(window);
}

ParlorWindowSize parlor_window_size(const ParlorWindow *window)
{
    ParlorWindowSize size;
    glfwGetFramebufferSize(window->glfw, &size.width, &size.height);
    glfwGetWindowContentScale(window->glfw, &size.display_scale, NULL);
    return size;
}

bool parlor_window_wants_to_close(const ParlorWindow *window)
{
    return glfwWindowShouldClose(window->glfw);
}

void parlor_window_present(ParlorWindow *window)
{
    glfwSwapBuffers(window->glfw);
}

void parlor_window_wait(ParlorWindow *window, double seconds)
{
    double end = parlor_now() + seconds;
    glfwPollEvents();
    for (;;) {
        ParlorCommand command =
            parlor_gamepads_poll(&window->gamepads, &window->held, window->playing);
        if (command)
            queue_input(window, PARLOR_GAMEPAD, (ParlorInput){.command = command});
        double left = end - parlor_now();
        if (atomic_exchange(&window->woken, false) || window->waiting->len > 0 || left <= 0)
            return;
        glfwWaitEventsTimeout(fmin(left, parlor_gamepads_interval(&window->gamepads)));
    }
}

const char *parlor_window_pasted(ParlorWindow *window)
{
    return glfwGetClipboardString(window->glfw);
}

void parlor_window_copy(ParlorWindow *window, const char *text)
{
    glfwSetClipboardString(window->glfw, text);
}

static void wake(void *context)
{
    ParlorWindow *window = context;
    atomic_store(&window->woken, true);
    glfwPostEmptyEvent();
}

ParlorWaker parlor_window_waker(ParlorWindow *window)
{
    return (ParlorWaker){wake, window};
}

bool parlor_window_take_input(ParlorWindow *window, ParlorInput *input)
{
    *input = window->resting;
    if (window->waiting->len == 0)
        return false;
    *input = g_array_index(window->waiting, ParlorInput, 0);
    g_array_remove_index(window->waiting, 0);
    return true;
}

GPtrArray *parlor_window_take_dropped(ParlorWindow *window)
{
    return g_steal_pointer(&window->dropped);
}

void parlor_window_take_held(ParlorWindow *window, ParlorHeld *held)
{
    window->held.frame++;
    *held = window->held;
    for (int key = 0; key < PARLOR_FIRST_PAD_KEY; key++) {
        held->down[key] |= held->fresh[key];
        window->held.fresh[key] = false;
    }
    for (int pad = 0; pad < PARLOR_MAX_GAMEPADS; pad++)
        window->held.gamepads[pad].fresh = 0;
    if (!window->playing)
        return;
    if (window->keeps_pointer || held->gamepad_was_last)
        window->resting.device = held->gamepad_was_last ? PARLOR_GAMEPAD : PARLOR_KEYBOARD;
    /* Asked once a frame, as X11 also reports losses that last no time. */
    bool focused = glfwGetWindowAttrib(window->glfw, GLFW_FOCUSED);
    if (window->was_focused && !focused)
        queue_input(window, window->resting.device, (ParlorInput){.command = PARLOR_COMMAND_BACK});
    window->was_focused = focused;
}

void parlor_window_set_playing(ParlorWindow *window, bool playing, bool with_pointer)
{
    if (playing == window->playing)
        return;
    window->playing = playing;
    window->keeps_pointer = playing && !with_pointer;
    window->was_focused = false;
    g_array_set_size(window->waiting, 0);
    glfwSetInputMode(window->glfw, GLFW_CURSOR,
                     window->keeps_pointer ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    /* A pointer that is kept has no real place. */
    window->resting.pointer = (ParlorVec2){-1000, -1000};
    if (!window->keeps_pointer)
        on_crossing(window->glfw, true);
    window->resting.device = window->held.gamepad_was_last ? PARLOR_GAMEPAD : PARLOR_KEYBOARD;
}
