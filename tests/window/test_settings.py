"""The Settings tab in the real window, and what each setting does."""

import time

import pytest
from PIL import ImageChops

from support.hands import Hands
from support.preferences import store, stored, wait_until_stored
from support.programs import TEST_PLUGINS
from support.saves import stored_actions

LOW = ("--size", "960x540")
LARGEST = {"PARLOR_INTERFACE_SIZE": "200"}


def title_height(screen):
    return next(text["rect"][3] for text in screen.report["texts"] if text["text"] == "Parlor")


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_every_setting_applies_at_once_and_is_kept(parlor, open_window, tmp_path, device):
    hands = Hands(device, tmp_path, open_window, *LOW)
    window = hands.window
    screen = hands.open_tab("tab_settings", "volume")
    assert screen.flaws() == [] and screen.says("Fast, with simple shadows")
    hands.use("reduced_motion")
    hands.use("interface_size.5")
    larger = window.wait_for_text("This window has room for 100 %")
    assert title_height(larger) > title_height(screen) and larger.flaws() == []
    hands.use("quality.2")
    window.wait_for_text("Shadows and smooth edges")
    hands.use("quality.1")
    hands.go_to("volume")
    hands.press("left", "left")
    window.wait_for_text("90 %")
    hands.go_to("effects_volume")
    hands.press("left")
    window.wait_for_text("95 %")
    hands.use("bot_speed.3")

    hands.use("controls.soccar")
    assert window.settled("dead_zone").flaws() == []
    hands.go_to("dead_zone")
    hands.press("right", "B")
    hands.use("controls.bonsai")
    assert window.wait_for_text("End the turn").flaws() == []
    hands.press("B")

    hands.write("name", "As")
    hands.write("server", ":")
    assert window.wait_for_text("Not saved: type HOST").flaws() == []
    hands.press("X")
    window.wait_for_text("Where rooms are opened")
    hands.write("server", "lp")
    chosen = {"reduced_motion": "on", "interface_size": "200", "quality": "low", "volume": "90",
              "effects_volume": "95", "bot_speed": "instant", "name": "As", "server": "lp"}
    wait_until_stored(parlor, **chosen)
    assert stored(parlor, "parlor.controls") == {"dead_zone": "20"}
    window.kill()

    (tmp_path / "again").mkdir()
    hands = Hands(device, tmp_path / "again", open_window, *LOW)
    screen = hands.open_tab("tab_settings", "volume")
    assert title_height(screen) == title_height(larger) and {"90 %", "On"} <= set(screen.texts)
    hands.use("defaults")
    hands.use("confirm")
    hands.window.wait_for_text("It follows the window")
    wait_until_stored(parlor, volume="", name="As")
    assert hands.window.errors() == window.errors() == ""


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_a_new_binding_and_full_screen_are_kept(parlor, open_window, tmp_path, device):
    store(parlor, full_screen="off", reduced_motion="on")
    hands = Hands(device, tmp_path, open_window)
    window = hands.window
    assert hands.open_tab("tab_settings", "volume").report["area"] == [0, 0, 1280, 720]
    hands.use("controls.soccar")
    hands.use(f"bind.jump.{2 if hands.gamepad else 0}")
    window.wait_for_text("Press a ")
    hands.press("RB")
    name = "RB" if hands.gamepad else "Page Down"
    window.wait_for(lambda screen: screen.offers("done") and name in screen.texts)
    hands.press("B")
    hands.use("fill_screen")
    wait_until_stored(parlor, full_screen="on")
    assert stored(parlor, "parlor.controls") == (
        {"soccar.jump.gamepad": "pad_rb"} if hands.gamepad else {"soccar.jump.key": "page_down"})
    window.kill()
    open_window().wait_for(lambda screen: screen.report["area"] == [0, 0, 1920, 1080])


def test_a_slow_bot_pauses_before_its_move(parlor, open_window):
    store(parlor, bot_speed="slow")
    window = open_window("play", "pebbles", "random", "--seed", 1, "--size", "480x360", "--plugin",
                         TEST_PLUGINS / "good" / "pebbles.so")
    window.click("action.0")
    window.settled("action.1")
    before, start = len(stored_actions(parlor)), time.monotonic()
    window.click("action.1")
    # The bot must take a pebble, and only then has a choice.
    window.wait_for(lambda screen: len(stored_actions(parlor)) >= before + 3)
    assert time.monotonic() - start >= 1.6


def test_a_setting_out_of_range_gets_its_default_and_a_message(parlor, open_window):
    bad = {"volume": "250", "quality": "ultra", "interface_size": "900", "bot_speed": "-1",
           "reduced_motion": "perhaps", "server": "http://", "name": "x" * 200}
    store(parlor, **bad, effects_volume=" 35\r\n", full_screen="OFF")
    window = open_window(*LOW)
    window.wait_for_text("so it has its default again")
    wait_until_stored(parlor, **dict.fromkeys(bad, ""))
    window.click("tab_settings")
    screen = window.settled("volume")
    assert screen.says("It follows the window") and screen.says("35 %")
    assert len(window.errors().splitlines()) == len(bad)
    assert "parlor: The setting “Volume” cannot be “250”, so it has" in window.errors()


def test_a_letter_of_ones_own_works_in_the_game(parlor, open_window):
    store(parlor, bot_speed="instant", reduced_motion="on")
    window = open_window("--size", "1280x720")
    window.click("tab_settings")
    window.click("controls.san_juan")
    window.click("letter.1")
    window.wait_for_text("Press a letter")
    window.type("p")
    assert window.wait_for_text("That letter is taken: Pass").flaws() == []
    window.type("J")
    wait_until_stored(parlor, "parlor.controls", **{"san_juan.h.letter": "j"})
    window.kill()
    window = open_window("play", "san_juan", "easy", "--seed", 1, *LOW)
    window.settled("hint")
    before = stored_actions(parlor)
    window.type("j")
    window.settled("advice")
    assert stored_actions(parlor) == before


@pytest.mark.parametrize("moment", [("launcher",), ("liars_dice", "--seats", 8, "--moves", 12),
                                    ("san_juan", "--seats", 2, "--moves", 170, "--effort", 1),
                                    ("bonsai", "--seats", 4, "--moves", 60, "--effort", 1),
                                    ("soccar", "--moves", 5)], ids=lambda moment: moment[0])
def test_nothing_is_clipped_at_the_largest_size(lay_out, moment):
    assert lay_out(*moment, *LOW, env=LARGEST).flaws() == []


def test_200_percent_is_twice_100(lay_out):
    small, large = (lay_out("launcher", "--size", "1920x1080", env={"PARLOR_INTERFACE_SIZE": size})
                    for size in ("100", "200"))
    assert abs(title_height(large) - 2 * title_height(small)) <= 2


def test_with_reduced_motion_the_dice_lie_still(shoot):
    def changes(env):
        first, second = (shoot("liars_dice", "--size", "480x320", "--at", at, env=env)[1]
                         for at in (500, 700))
        return ImageChops.difference(first, second).getbbox()

    assert changes({}) and not changes({"PARLOR_REDUCED_MOTION": "on"})
