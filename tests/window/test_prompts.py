"""First-game prompts, as the plain scene offers them."""

from support.preferences import wait_until_stored
from support.programs import TEST_PLUGINS
from support.window import Gamepad, common

NOUGHTS = ("--size", "1280x720", "--plugin", TEST_PLUGINS / "plain" / "noughts.so")
SEEN = "parlor.prompts.1"


def prompt(window, name):
    return window.wait_for(lambda screen: (screen.prompt or {}).get("id") == name).prompt


def test_prompts_come_one_at_a_time_and_once(parlor, open_window, tmp_path):
    gamepad = Gamepad(tmp_path)
    window = open_window("play", "noughts", "first", "--seed", 1, *NOUGHTS,
                         env={"PARLOR_PROMPTS": "", **gamepad.env})

    def play_again(*settings):
        window.press("Escape")
        window.click("leave")
        if settings:
            window.click("tab_settings")
            for control in settings:
                window.click(control)
            window.click("tab_games")
        window.click("resume.0")
        return window.settled("action.0")

    first = prompt(window, "plain.moves")
    assert 0 in common(first["rect"], first["about"])[2:]
    wait_until_stored(parlor, SEEN, noughts="plain.moves")
    assert window.screen().prompt == first
    window.click("cell.6")
    prompt(window, "plain.hint")
    window.press("F1")
    prompt(window, None)
    wait_until_stored(parlor, SEEN, noughts="plain.moves plain.hint")
    assert play_again().prompt is None

    assert play_again("prompts_again", "prompts").prompt is None
    wait_until_stored(parlor, SEEN, noughts="")
    window.point_at(play_again("prompts").prompt["rect"], "click", 1)
    prompt(window, "plain.hint")
    gamepad.press("R3")
    prompt(window, None)


def test_a_screenshot_has_one_only_if_it_is_asked_for(lay_out):
    assert lay_out("noughts", *NOUGHTS).prompt is None
    assert lay_out("noughts", *NOUGHTS, env={"PARLOR_PROMPTS": "on"}).prompt["id"] == "plain.moves"
