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
        [GLFW_GAMEPAD_BUTTON_Y] = PARLOR_COMMAND_HINT,
        [GLFW_GAMEPAD_BUTTON_BACK] = PARLOR_COMMAND_UNDO,
        [GLFW_GAMEPAD_BUTTON_LEFT_BUMPER] = PARLOR_COMMAND_LESS,
        [GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER] = PARLOR_COMMAND_MORE,
        [GLFW_GAMEPAD_BUTTON_RIGHT_THUMB] = PARLOR_COMMAND_DISMISS,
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

static void read_amounts(const GLFWgamepadstate *state, ParlorHeld *held, int pad)
{
    float amounts[PARLOR_PAD_KEYS] = {0};
    for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; button++)
        amounts[button] = state->buttons[button] == GLFW_PRESS;
    for (int axis = 0; axis < 4; axis++)
        for (int positive = 0; positive < 2; positive++)
            amounts[PARLOR_FIRST_STICK_KEY - PARLOR_FIRST_PAD_KEY + 2 * axis + positive] =
                positive ? state->axes[axis] : -state->axes[axis];
    for (int trigger = 0; trigger < 2; trigger++)
        amounts[PARLOR_FIRST_TRIGGER_KEY - PARLOR_FIRST_PAD_KEY + trigger] =
            (state->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + trigger] + 1) / 2;
    for (int key = 0; key < PARLOR_PAD_KEYS; key++) {
        float amount = parlor_clamp(amounts[key], 0, 1);
        if (amount > 0.5f && held->gamepads[pad].amounts[key] <= 0.5f) {
            held->gamepads[pad].fresh |= 1u << key;
            held->gamepad_was_last = true;
        }
        held->gamepads[pad].amounts[key] = amount;
    }
}

ParlorCommand parlor_gamepads_poll(ParlorGamepads *gamepads, ParlorHeld *held, bool playing)
{
    uint32_t down = 0;
    bool start = false;
    held->gamepad_count = 0;
    for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; pad++) {
        GLFWgamepadstate state;
        if (glfwGetGamepadState(pad, &state)) {
            down |= read_commands(&state, gamepads->held);
            start |= state.buttons[GLFW_GAMEPAD_BUTTON_START] == GLFW_PRESS;
            read_amounts(&state, held, held->gamepad_count++);
        }
    }
    gamepads->present = held->gamepad_count > 0;
    if (playing) {
        /* What is still held when the menu opens must not act there. */
        bool pausing = start && !gamepads->start_held,
             dismissing = down & ~gamepads->held & 1u << PARLOR_COMMAND_DISMISS;
        gamepads->held = down;
        gamepads->repeating = PARLOR_NO_COMMAND;
        gamepads->start_held = start;
        return pausing      ? PARLOR_COMMAND_BACK
               : dismissing ? PARLOR_COMMAND_DISMISS
                            : PARLOR_NO_COMMAND;
    }
    gamepads->start_held = start;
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
