#include "window/gamepad.h"

#include <GLFW/glfw3.h>

#include "base/clock.h"

static const double FIRST_REPEAT = 0.4, NEXT_REPEAT = 0.12;

static uint32_t read_stick(float axis, ParlorCommand negative, ParlorCommand positive,
                           uint32_t held)
{
    /* A stick lets go lower than it engages, so one at the threshold does not chatter. */
    uint32_t bit = 1u << (axis < 0 ? negative : positive);
    return fabsf(axis) > (held & bit ? 0.4f : 0.6f) ? bit : 0;
}

static uint32_t read_commands(const GLFWgamepadstate *state, uint32_t held)
{
    static const ParlorCommand bindings[GLFW_GAMEPAD_BUTTON_LAST + 1] = {
        [GLFW_GAMEPAD_BUTTON_A] = PARLOR_COMMAND_ACCEPT,
        [GLFW_GAMEPAD_BUTTON_B] = PARLOR_COMMAND_BACK,
        [GLFW_GAMEPAD_BUTTON_START] = PARLOR_COMMAND_BACK,
        [GLFW_GAMEPAD_BUTTON_X] = PARLOR_COMMAND_ALTERNATE,
        [GLFW_GAMEPAD_BUTTON_LEFT_BUMPER] = PARLOR_COMMAND_LESS,
        [GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER] = PARLOR_COMMAND_MORE,
        [GLFW_GAMEPAD_BUTTON_DPAD_UP] = PARLOR_COMMAND_UP,
        [GLFW_GAMEPAD_BUTTON_DPAD_DOWN] = PARLOR_COMMAND_DOWN,
        [GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = PARLOR_COMMAND_LEFT,
        [GLFW_GAMEPAD_BUTTON_DPAD_RIGHT] = PARLOR_COMMAND_RIGHT,
    };
    uint32_t commands = 0;
    for (int button = 0; button < PARLOR_COUNT(bindings); button++)
        if (bindings[button] && state->buttons[button] == GLFW_PRESS)
            commands |= 1u << bindings[button];
    return commands |
           read_stick(state->axes[GLFW_GAMEPAD_AXIS_LEFT_X], PARLOR_COMMAND_LEFT,
                      PARLOR_COMMAND_RIGHT, held) |
           read_stick(state->axes[GLFW_GAMEPAD_AXIS_LEFT_Y], PARLOR_COMMAND_UP, PARLOR_COMMAND_DOWN,
                      held);
}

ParlorCommand parlor_gamepads_poll(ParlorGamepads *gamepads)
{
    uint32_t down = 0;
    gamepads->present = false;
    for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; pad++) {
        GLFWgamepadstate state;
        if (glfwGetGamepadState(pad, &state)) {
            gamepads->present = true;
            down |= read_commands(&state, gamepads->held);
        }
    }
    gamepads->held &= down;
    if (down != gamepads->held) {
        ParlorCommand fresh = (ParlorCommand)__builtin_ctz(down & ~gamepads->held);
        gamepads->held |= 1u << fresh;
        gamepads->repeating = fresh <= PARLOR_COMMAND_RIGHT ? fresh : PARLOR_NO_COMMAND;
        gamepads->repeat_at = parlor_now() + FIRST_REPEAT;
        return fresh;
    }
    if (!(down & 1u << gamepads->repeating) || parlor_now() < gamepads->repeat_at)
        return PARLOR_NO_COMMAND;
    gamepads->repeat_at = parlor_now() + NEXT_REPEAT;
    return gamepads->repeating;
}

double parlor_gamepads_interval(const ParlorGamepads *gamepads)
{
    return gamepads->present ? 1.0 / 60 : 0.5;
}
