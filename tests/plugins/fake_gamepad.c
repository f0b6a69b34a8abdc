/* Preloaded in place of GLFW's gamepad call. It plays the file that FAKE_GAMEPAD names: each byte
   is a button's number, pressed for one poll and let go for the next. 'v' pushes the stick down.
   'T' holds the right trigger from then on, and 'U' unplugs the gamepad. */
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int glfwGetGamepadState(int jid, GLFWgamepadstate *state)
{
    static FILE *script;
    static bool pressed, trigger, unplugged;
    if (jid != GLFW_JOYSTICK_1 || unplugged)
        return GLFW_FALSE;
    if (!script)
        script = fopen(getenv("FAKE_GAMEPAD"), "rb");
    *state = (GLFWgamepadstate){0};
    clearerr(script);
    int next = pressed ? EOF : fgetc(script);
    pressed = next != EOF;
    trigger |= next == 'T';
    unplugged = next == 'U';
    state->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = -1;
    state->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = trigger ? 1 : -1;
    if (next == 'v')
        state->axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = 1;
    else if (pressed && next <= GLFW_GAMEPAD_BUTTON_LAST)
        state->buttons[next] = GLFW_PRESS;
    return GLFW_TRUE;
}
