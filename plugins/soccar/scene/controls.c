#include "scene/controls.h"

/* The first keys and the gamepad are as in Rocket League. */
const ParlorBinding sc_bindings[] = {
    [SC_KEY_FORWARD] = {"forward", N_("Drive"), "w", "up", "pad_rt", N_("Drive and brake")},
    [SC_KEY_REVERSE] = {"reverse", N_("Brake and reverse"), "s", "down", "pad_lt",
                        N_("Drive and brake")},
    [SC_KEY_LEFT] = {"left", N_("Steer left"), "a", "left", "stick_left", N_("Steer")},
    [SC_KEY_RIGHT] = {"right", N_("Steer right"), "d", "right", "stick_right", N_("Steer")},
    [SC_KEY_JUMP] = {"jump", N_("Jump"), "mouse_right", "l", "pad_a",
                     N_("Jump, and again to flip")},
    [SC_KEY_BOOST] = {"boost", N_("Boost"), "mouse_left", "k", "pad_b", N_("Boost")},
    [SC_KEY_POWERSLIDE] = {"powerslide", N_("Powerslide"), "left_shift", "j", "pad_x",
                           N_("Powerslide, or roll in the air")},
    [SC_KEY_NOSE_DOWN] = {"nose_down", N_("Nose down"), "w", "up", "stick_up",
                          N_("Tilt in the air")},
    [SC_KEY_NOSE_UP] = {"nose_up", N_("Nose up"), "s", "down", "stick_down", N_("Tilt in the air")},
    [SC_KEY_AIR_ROLL] = {"air_roll", N_("Roll by steering"), "left_shift", "j", "pad_x"},
    [SC_KEY_ROLL_LEFT] = {"roll_left", N_("Roll left"), "q"},
    [SC_KEY_ROLL_RIGHT] = {"roll_right", N_("Roll right"), "e"},
    [SC_KEY_BALL_CAMERA] = {"ball_camera", N_("Ball camera"), "space", "o", "pad_y",
                            N_("Keep the camera on the ball")},
    [SC_KEY_LOOK_BEHIND] = {"look_behind", N_("Look behind"), "mouse_middle", NULL, "pad_r3"},
    [SC_KEY_SCOREBOARD] = {"scoreboard", N_("Scoreboard"), "tab", "i", "pad_lb", N_("Scoreboard")},
    [SC_KEY_SKIP] = {"skip", N_("Skip the replay"), "space", "l", "pad_a"},
    [SC_KEY_RESET_BALL] = {"reset_ball", N_("Reset the ball"), "r", "backspace", "pad_back"},
    {0},
};

ScControls sc_read_controls(ParlorHost *host, int seat)
{
    float steer = parlor_axis(host, seat, SC_KEY_LEFT, SC_KEY_RIGHT);
    bool rolling = parlor_holds(host, seat, SC_KEY_AIR_ROLL);
    return (ScControls){
        .throttle = parlor_axis(host, seat, SC_KEY_REVERSE, SC_KEY_FORWARD),
        .steer = steer,
        .pitch = parlor_axis(host, seat, SC_KEY_NOSE_DOWN, SC_KEY_NOSE_UP),
        .yaw = rolling ? 0 : steer,
        .roll = parlor_clamp(parlor_axis(host, seat, SC_KEY_ROLL_LEFT, SC_KEY_ROLL_RIGHT) +
                                 (rolling ? steer : 0),
                             -1, 1),
        .jump = parlor_holds(host, seat, SC_KEY_JUMP),
        .boost = parlor_holds(host, seat, SC_KEY_BOOST),
        .handbrake = parlor_holds(host, seat, SC_KEY_POWERSLIDE),
        .reset_ball = parlor_holds(host, seat, SC_KEY_RESET_BALL),
    };
}
