"""Games with rules only, in the real window. "bare" is a real game with its scene left out."""

import zlib

import pytest

from support.hands import Hands
from support.preferences import store
from support.programs import BUILD, SANITIZED, TEST_PLUGINS
from support.saves import run_sql, stored_actions
from support.waiting import eventually
from support.window import Gamepad

SMALL = ("--size", "960x640")
NOUGHTS = ("--plugin", TEST_PLUGINS / "plain" / "noughts.so")
BARE = ("--plugin", TEST_PLUGINS / "plain" / "bare.so")
PLAIN_DICE = ("--set", "boosters=false", "--set", "timer=0")


def rules_of(game):
    return {"BARE_PLUGIN": str(BUILD / "lib" / "parlor" / "plugins" / f"{game}.so")}


def labelled(screen, label):
    """The control that has the text."""
    x, y, _, _ = next(text["rect"] for text in screen.report["texts"] if text["text"] == label)
    return next(name for name, control in screen.controls.items()
                if 0 <= x - control["rect"][0] < control["rect"][2]
                and 0 <= y - control["rect"][1] < control["rect"][3])


def shows(window, label):
    return window.wait_for(lambda screen: label in screen.texts and not screen.report["moving"])


def test_a_board_is_played_by_clicking_its_cells(open_window):
    window = open_window("play", "noughts", "first", "--seed", 1, *SMALL, *NOUGHTS)
    screen = window.settled("action.0")
    assert screen.flaws() == []
    window.point_at(screen.controls["action.0"]["rect"])
    window.wait_for_text("Turn: You → Bot")
    for cell in (6, 7, 8):
        window.click(f"cell.{cell}")
        if cell < 8:
            window.wait_for_text(f"You: mark {cell + 1}")
    assert window.settled("again").says("You won")


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_a_long_list_of_actions_opens_word_by_word(parlor, open_window, tmp_path, device):
    hands = Hands(device, tmp_path, open_window, "play", "bare", "easy", "--seed", 1, *SMALL,
                  *PLAIN_DICE, *BARE, env=rules_of("liars_dice"))
    window = hands.window
    screen = window.wait_for(lambda now: now.says("Your move") and now.focus)
    if screen.says("Bid …"):
        hands.use(labelled(screen, "Bid …"))
    hands.use(labelled(shows(window, "Bid 9 …"), "Bid 9 …"))
    shows(window, "Bid 9 6")
    hands.press("B")
    screen = shows(window, "Bid 9 …")
    assert screen.focus == labelled(screen, "Bid 9 …")
    hands.press("A")
    hands.use(labelled(shows(window, "Bid 9 5"), "Bid 9 5"))
    eventually(lambda: "bid 9 5" in stored_actions(parlor))


def test_actions_can_be_typed_and_all_fields_shown(parlor, open_window):
    window = open_window("play", "bare", "easy", "--seed", 1, *SMALL, *PLAIN_DICE,
                         *BARE, env=rules_of("liars_dice"))
    window.settled("typed")
    window.type("v")
    screen = shows(window, "Dice in play")
    assert screen.texts.count("?") >= 5 and screen.flaws() == []
    window.type("h")
    screen = window.settled("advice")
    assert [flaw for flaw in screen.flaws() if "advice" in flaw] == []
    window.type("/bid 11 2")
    window.wait_for_text("only 10")
    window.press(*["BackSpace"] * 3)
    window.type("0 6")
    window.press("Return")
    eventually(lambda: "bid 10 6" in stored_actions(parlor))


def held_controls(parlor):
    """Every control and value that the stored match has had."""
    rows = b"".join(zlib.decompress(log) for log, in run_sql(parlor, "SELECT log FROM inputs"))
    names = ("throttle", "steer", "pitch", "yaw", "roll", "jump", "boost", "handbrake", "reset")
    return {(names[at % len(names)], value) for at, value in enumerate(memoryview(rows).cast("b"))}


def test_a_real_time_game_gets_keys_a_gamepad_and_the_mouse(parlor, open_window, tmp_path):
    store(parlor)
    gamepad = Gamepad(tmp_path)
    window = open_window("play", "bare", "random", *SMALL, *BARE,
                         env={**rules_of("soccar"), **gamepad.env})
    assert window.settled("go").says("Throttle")
    window.click("go")
    screen = window.wait_for(lambda now: now.offers("stick"))
    assert screen.says("Ball") and screen.flaws() == []
    window.xdotool("keydown", "r")
    gamepad.press("hold RT")
    x, y, _, height = screen.controls["stick"]["rect"]
    window.point_at(screen.controls["stick"]["rect"], "mousedown", 1, "mousedown", 3)
    try:
        eventually(lambda: {("pitch", 100), ("roll", 100), ("jump", 1)} <= held_controls(parlor))
        assert ("steer", -100) not in held_controls(parlor)
        window.point_at([x - 10, y, 0, height])
        eventually(lambda: ("steer", -100) in held_controls(parlor))
    finally:
        window.xdotool("keyup", "r", "mouseup", 1, "mouseup", 3)
    window.point_at(screen.controls["menu"]["rect"], "click", 1)
    window.wait_for_text("Paused")


@pytest.mark.parametrize("game, seats, moves, size", [
    ("san_juan", 4, 150, "760x900"), ("bonsai", 4, 80, "960x640"), ("soccar", 8, 400, "760x900"),
][:1 if SANITIZED else None])
def test_the_real_rules_fit(lay_out, game, seats, moves, size):
    screen = lay_out("bare", "--seats", seats, "--moves", moves, "--size", size, "--effort", 1,
                     *BARE, env=rules_of(game))
    assert len(screen.texts) > 20 and screen.flaws() == []
