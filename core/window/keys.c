#include "window/keys.h"

#include <GLFW/glfw3.h>

#include "base/language.h"

#define MOUSE(button) (PARLOR_FIRST_MOUSE_KEY + GLFW_MOUSE_BUTTON_##button)
#define PAD(button) (PARLOR_FIRST_PAD_KEY + GLFW_GAMEPAD_BUTTON_##button)
#define STICK(axis, positive) (PARLOR_FIRST_STICK_KEY + 2 * GLFW_GAMEPAD_AXIS_##axis + (positive))

/* Esc and Start open the menu and F11 the full screen, so they are not here. */
static const struct {
    const char *name, *label;
} named[PARLOR_KEY_END] = {
    [GLFW_KEY_SPACE] = {"space", N_("Space")},
    [GLFW_KEY_ENTER] = {"enter", N_("Enter")},
    [GLFW_KEY_TAB] = {"tab", N_("Tab")},
    [GLFW_KEY_BACKSPACE] = {"backspace", N_("Backspace")},
    [GLFW_KEY_INSERT] = {"insert", N_("Insert")},
    [GLFW_KEY_DELETE] = {"delete", N_("Delete")},
    [GLFW_KEY_RIGHT] = {"right", "→"},
    [GLFW_KEY_LEFT] = {"left", "←"},
    [GLFW_KEY_DOWN] = {"down", "↓"},
    [GLFW_KEY_UP] = {"up", "↑"},
    [GLFW_KEY_PAGE_UP] = {"page_up", N_("Page Up")},
    [GLFW_KEY_PAGE_DOWN] = {"page_down", N_("Page Down")},
    [GLFW_KEY_HOME] = {"home", N_("Home")},
    [GLFW_KEY_END] = {"end", N_("End")},
    [GLFW_KEY_CAPS_LOCK] = {"caps_lock", N_("Caps Lock")},
    [GLFW_KEY_WORLD_1] = {"world_1", "<"},
    [GLFW_KEY_LEFT_SHIFT] = {"left_shift", N_("Left Shift")},
    [GLFW_KEY_LEFT_CONTROL] = {"left_ctrl", N_("Left Ctrl")},
    [GLFW_KEY_LEFT_ALT] = {"left_alt", N_("Left Alt")},
    [GLFW_KEY_RIGHT_SHIFT] = {"right_shift", N_("Right Shift")},
    [GLFW_KEY_RIGHT_CONTROL] = {"right_ctrl", N_("Right Ctrl")},
    [GLFW_KEY_RIGHT_ALT] = {"right_alt", N_("Right Alt")},
    [GLFW_KEY_KP_ENTER] = {"num_enter", N_("Num Enter")},
    [MOUSE(LEFT)] = {"mouse_left", N_("Left click")},
    [MOUSE(RIGHT)] = {"mouse_right", N_("Right click")},
    [MOUSE(MIDDLE)] = {"mouse_middle", N_("Middle click")},
    [MOUSE(4)] = {"mouse_4", N_("Mouse 4")},
    [MOUSE(5)] = {"mouse_5", N_("Mouse 5")},
    [PAD(A)] = {"pad_a", "A"},
    [PAD(B)] = {"pad_b", "B"},
    [PAD(X)] = {"pad_x", "X"},
    [PAD(Y)] = {"pad_y", "Y"},
    [PAD(LEFT_BUMPER)] = {"pad_lb", "LB"},
    [PAD(RIGHT_BUMPER)] = {"pad_rb", "RB"},
    [PAD(BACK)] = {"pad_back", N_("Back")},
    [PAD(LEFT_THUMB)] = {"pad_l3", "L3"},
    [PAD(RIGHT_THUMB)] = {"pad_r3", "R3"},
    [PAD(DPAD_UP)] = {"pad_up", N_("D-pad ↑")},
    [PAD(DPAD_RIGHT)] = {"pad_right", N_("D-pad →")},
    [PAD(DPAD_DOWN)] = {"pad_down", N_("D-pad ↓")},
    [PAD(DPAD_LEFT)] = {"pad_left", N_("D-pad ←")},
    [STICK(LEFT_X, 0)] = {"stick_left", N_("Stick ←")},
    [STICK(LEFT_X, 1)] = {"stick_right", N_("Stick →")},
    [STICK(LEFT_Y, 0)] = {"stick_up", N_("Stick ↑")},
    [STICK(LEFT_Y, 1)] = {"stick_down", N_("Stick ↓")},
    [STICK(RIGHT_X, 0)] = {"right_stick_left", N_("Right stick ←")},
    [STICK(RIGHT_X, 1)] = {"right_stick_right", N_("Right stick →")},
    [STICK(RIGHT_Y, 0)] = {"right_stick_up", N_("Right stick ↑")},
    [STICK(RIGHT_Y, 1)] = {"right_stick_down", N_("Right stick ↓")},
    [PARLOR_FIRST_TRIGGER_KEY] = {"pad_lt", "LT"},
    [PARLOR_FIRST_TRIGGER_KEY + 1] = {"pad_rt", "RT"},
};

static bool is_printable(int key)
{
    return key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT;
}

/* Takes the text, and returns one that lasts. */
static const char *lasting(char *text)
{
    const char *kept = g_intern_string(text);
    g_free(text);
    return kept;
}

const char *parlor_key_name(int key)
{
    if (is_printable(key))
        return lasting(g_strdup_printf("%c", g_ascii_tolower((char)key)));
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12 && key != GLFW_KEY_F11)
        return lasting(g_strdup_printf("f%d", key - GLFW_KEY_F1 + 1));
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_ADD)
        return lasting(g_strdup_printf("num_%c", "0123456789./*-+"[key - GLFW_KEY_KP_0]));
    return named[key].name;
}

int parlor_key_named(const char *name)
{
    for (int key = 1; name && key < PARLOR_KEY_END; key++) {
        const char *own = parlor_key_name(key);
        if (own && g_ascii_strcasecmp(name, own) == 0)
            return key;
    }
    return PARLOR_NO_KEY;
}

const char *parlor_key_label(int key, bool has_window)
{
    if (named[key].label)
        return _(named[key].label);
    const char *printed = has_window && is_printable(key) ? glfwGetKeyName(key, 0) : NULL;
    printed = printed ? printed : parlor_key_name(key);
    if (!printed)
        return NULL;
    return lasting(is_printable(key) ? g_utf8_strup(printed, -1)
                                     : g_strdelimit(g_ascii_strup(printed, -1), "_", ' '));
}

int parlor_fresh_key(const ParlorHeld *held, bool of_gamepad)
{
    uint32_t on_any_pad = 0;
    for (int pad = 0; pad < held->gamepad_count; pad++)
        on_any_pad |= held->gamepads[pad].fresh;
    for (int key = 1; key < PARLOR_KEY_END; key++) {
        bool fresh = key < PARLOR_FIRST_PAD_KEY
                         ? !of_gamepad && held->fresh[key]
                         : of_gamepad && on_any_pad >> (key - PARLOR_FIRST_PAD_KEY) & 1;
        if (fresh && parlor_key_name(key))
            return key;
    }
    return PARLOR_NO_KEY;
}
