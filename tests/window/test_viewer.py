"""The end of a game and the replay viewer, in the real window."""

import json
import re

import pytest
from PIL import ImageChops, ImageGrab, ImageStat

from support.hands import Hands
from support.programs import SANITIZED, TEST_PLUGINS
from support.saves import stored_actions

SMALL = ("--size", "480x360")


def record(parlor, folder, game, *arguments):
    parlor.run("match", game, *arguments, "--games", 1, "--seed", 1, "--record", folder)
    return folder / f"{game}-0001.json"


def position(screen):
    """How far it is, and how long: in actions, or in seconds."""
    text = next((text for text in screen.texts if re.fullmatch(r"[\d:]+ / [\d:]+", text)), None)
    return text and tuple(sum(int(part) * 60 ** place
                              for place, part in enumerate(reversed(time.split(":"))))
                          for time in text.split(" / "))


def wait_until_at(window, step):
    return window.wait_for(lambda screen: position(screen) and position(screen)[0] == step)


def paused_at_the_start(open_window, *arguments):
    window = open_window("replay", *arguments, *SMALL)
    window.press("End")
    assert not window.wait_for_text(" won").offers("play_on")
    window.press("Home")
    window.wait_for(lambda screen: position(screen)[0] == 0 and screen.offers("play_on"))
    return window


def choose_view(window, index, name):
    window.click("view")
    window.click(f"viewpoint.{index}")
    return window.wait_for(lambda screen: screen.offers("view") and screen.says(name))


def concede(hands):
    hands.window.settled("bid")
    hands.press("B")
    hands.use("concede")
    hands.use("confirm")
    return hands.window.settled("again")


def use_in_bar(hands, control):
    if hands.window.settled(control).focus == "time":
        hands.step("down")
    hands.use(control)


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_from_the_result_through_the_replay_into_a_new_match(parlor, open_window, tmp_path, device):
    parlor.run("play", "liars_dice", "easy", "--text", "--seed", 2, "--set", "boosters=false",
               "--set", "timer=0", typed="bid 10 6\n" * 2 + "bid 9 6\n")
    actions = stored_actions(parlor)
    second_round = actions.index("challenge") + 1
    hands = Hands(device, tmp_path, open_window, "play", "liars_dice", "--continue", *SMALL)
    window = hands.window
    result = concede(hands)
    assert result.says("You conceded") and result.flaws() == []
    row = result.texts.index("You")
    # Two bids, both called by the bot; then the dice that are left.
    assert result.texts[row - 6:row - 1] == ["2", "0", "0", "2", "3"]

    hands.use("watch")
    window.wait_for(lambda screen: screen.focus == "time" and screen.says("Round 1"))
    hands.press("left", "LB", "LB", "LB")
    assert position(wait_until_at(window, 0)) == (0, len(actions))
    hands.press("RB")
    wait_until_at(window, second_round)
    hands.press("left")
    wait_until_at(window, second_round - 1)
    use_in_bar(hands, "step")
    window.wait_for(lambda screen: screen.says("called the bid!"))
    for speed in ("2×", "4×", "8×"):
        hands.use("speed")
        window.wait_for_text(speed)
    hands.use("pause")
    assert position(window.wait_for_text("You conceded")) == (len(actions), len(actions))

    hands.use("view")
    hands.use("viewpoint.1")
    window.wait_for(lambda screen: screen.offers("view") and screen.says("All secrets open"))
    hands.press("B")
    assert window.settled("again").texts == result.texts

    hands.use("watch")
    window.wait_for(lambda screen: screen.focus == "time" and screen.says("Round 1"))
    hands.press("left", "LB", "LB", "LB", "RB")
    wait_until_at(window, second_round)
    use_in_bar(hands, "play_on")
    window.wait_for(lambda screen: (screen.focus or "").startswith("seat."))
    hands.press("A")
    assert window.settled("bid").says("Round 2")
    concede(hands)
    assert stored_actions(parlor)[:second_round] == actions[:second_round]

    hands.use("again")
    assert window.settled("bid").says("Round 1")
    concede(hands)
    hands.use("leave")
    window.settled("play")
    assert [match["finished"] for match in parlor.json("history")] == [True] * 3


@pytest.mark.parametrize("game", ["liars_dice", "san_juan", "bonsai"])
def test_a_point_looks_the_same_sought_as_played(parlor, open_window, tmp_path, game):
    replay = record(parlor, tmp_path, game, *["easy"] * 4)
    length = len(json.loads(replay.read_text())["actions"])
    window = paused_at_the_start(open_window, replay)
    window.click("time")
    window.point_at([240, 2, 0, 0])
    step = position(window.wait_for(lambda screen: position(screen)[0] > 0))[0]
    assert abs(step - length / 2) <= length / 20
    window.press("Home", "plus", "plus", "plus", *["period"] * 12)
    played = window.wait_for(lambda now: position(now)[0] == 12 and not now.report["moving"])
    window.press("End")
    assert window.wait_for_text(" won").flaws() == []
    window.press("Home", *["period"] * 13, "comma")
    window.wait_for(lambda screen: screen.texts == played.texts)

    for size in () if SANITIZED else ((640, 360), (380, 490)):
        window.xdotool("windowsize", window.id, *size)
        screen = window.wait_for(lambda now: now.report["area"][2:] == list(size))
        assert screen.flaws() == []
    assert window.errors() == ""


def test_a_seat_shows_its_own_cards_and_open_secrets_show_all(parlor, open_window, tmp_path):
    window = paused_at_the_start(open_window, record(parlor, tmp_path, "san_juan", "easy", "easy"))

    def hand(screen):
        return sorted(name for name in screen.controls if name.startswith("hand."))

    first = hand(window.screen())
    window.point_at(window.screen().controls["rival.1"]["rect"])
    second = hand(window.wait_for(lambda screen: hand(screen) != first))
    assert len(first) == len(second) == 4 and "back" not in str(first + second)
    assert hand(choose_view(window, 0, "Spectator")) == [f"hand.back.{i}" for i in range(4)]
    assert hand(choose_view(window, 2, "Bot 1")) == first
    window.press("v")
    window.wait_for(lambda screen: hand(screen) == second and screen.offers("rival.0"))
    assert not window.screen().says("Your")


def test_soccar_has_marks_at_goals_and_a_free_camera(parlor, open_window, tmp_path):
    replay = record(parlor, tmp_path, "soccar", "medium", "easy", "--set", "minutes=1")
    window = paused_at_the_start(open_window, replay)

    def leapt(screen):
        window.press("Home", "Next")
        return 0 < position(screen)[0] < position(screen)[1]

    window.wait_for(leapt)
    window.press("Home", "Next", "Right")
    window.wait_for_text("Goal!")

    def picture():
        where = dict(line.split("=") for line in
                     window.xdotool("getwindowgeometry", "--shell", window.id).split())
        x, y = int(where["X"]), int(where["Y"])
        return ImageGrab.grab((x, y, x + 480, y + 280), xdisplay=window.env["DISPLAY"])

    def moved_from(before):
        return lambda _: max(ImageStat.Stat(ImageChops.difference(before, picture())).mean) > 15

    window.press("Left")
    choose_view(window, 1, "Free camera")
    paused = position(window.settled("view"))
    for key in "lw":
        moved = moved_from(picture())
        window.xdotool("keydown", key)
        try:
            window.wait_for(moved)
        finally:
            window.xdotool("keyup", key)
    assert position(window.screen()) == paused and window.screen().flaws() == []

    window.click("play_on")
    window.click("seat.1")
    window.press("Return")
    window.wait_for_text("Ball camera")
    window.press("Escape")
    window.click("concede")
    window.click("confirm")
    window.click("watch")
    assert position(window.settled("pause"))[1] < paused[0] + 60
    window.click("leave")
    window.settled("again")
    window.click("leave")
    window.settled("play")
    (match,) = parlor.json("history")
    assert match["moves"] >= 120 * paused[0] and not match["seats"][1].get("bot")


@pytest.mark.parametrize("game, plugin", [("pebbles", "good/pebbles.so"),
                                          ("tug", "realtime/tug.so")])
def test_a_game_with_no_scene_is_watched_too(parlor, open_window, tmp_path, game, plugin):
    plugin = ("--plugin", TEST_PLUGINS / plugin)
    window = paused_at_the_start(
        open_window, record(parlor, tmp_path, game, "random", "random", *plugin), *plugin)
    assert window.screen().flaws() == [] and not window.screen().offers("action.0")
    window.click("leave")
    window.settled("play")
    assert parlor.json("history") == []


def test_a_damaged_replay_opens_no_window(parlor, display, tmp_path):
    replay = record(parlor, tmp_path, "liars_dice", "easy", "easy")
    replay.write_text(replay.read_text()[:400])
    result = parlor.run("replay", replay, status=1, env={"DISPLAY": display})
    assert "cut off" in result.stderr and replay.name in result.stderr


def test_the_bench_measures_seeking(parlor, tmp_path):
    replay = record(parlor, tmp_path, "bonsai", "easy", "easy")
    figures = parlor.json("bench", "replay", replay, "--count", 3, *SMALL)["replay"]
    assert figures["moves"] == len(json.loads(replay.read_text())["actions"])
    assert 0 < figures["seek_shown_ms"] <= figures["slowest_seek_shown_ms"]
    assert "one FILE" in parlor.run("bench", "replay", status=2).stderr
