"""The History tab, in the real window. Most matches are of Pebbles, whose scene is cheap."""


import pytest
from PIL import Image, ImageChops

from support.drop import drop
from support.hands import Hands
from support.programs import TEST_PLUGINS
from support.saves import record_replays, repeat_match, run_sql
from support.waiting import eventually
from support.window import Gamepad

SMALL = ("--size", "720x480")
PEBBLES = ("--plugin", TEST_PLUGINS / "good" / "pebbles.so")


def play(parlor, typed, seed=1, game="pebbles", *more):
    parlor.run("play", game, "random", "--text", "--seed", seed, *PEBBLES, *more, typed=typed)


@pytest.fixture
def two_matches(parlor):
    """A finished one, and above it one that goes on."""
    play(parlor, "1\nconcede\n")
    play(parlor, "1\nquit\n", seed=2)


def ids(parlor, *words):
    return [match["id"] for match in parlor.json("history", *words)]


def focus_on(window, control):
    return window.wait_for(lambda screen: screen.focus == control and not screen.report["moving"])


def open_history(open_window, *arguments, **options):
    window = open_window(*arguments, **options)
    window.click("tab_history")
    return window


def use_everything(parlor, window, press):
    """`press` takes the names of a gamepad's buttons."""

    def go(control, *buttons):
        for button in buttons:
            before = window.wait_for(lambda screen: screen.focus).focus
            press(button)
            window.wait_for(lambda screen: screen.focus != before)
        screen = focus_on(window, control)
        assert screen.flaws() == []
        return screen

    def leave_game():
        window.settled("menu")
        press("B")
        window.settled("leave")
        while window.screen().focus != "leave":
            before = window.screen().focus
            press("down")
            window.wait_for(lambda screen: screen.focus != before)
        press("A")
        go("matches")

    window.settled("play")
    go("matches", "RB")
    screen = window.settled("resume")
    assert screen.says("Unfinished") and screen.says("You conceded") and screen.says("Today, ")
    assert screen.says("You, Bot 1 (random)") and not screen.offers("export")
    press("A")
    leave_game()
    assert ids(parlor) == [2, 1]

    press("down")
    window.settled("watch")
    press("A")
    window.wait_for(lambda screen: "matches" not in screen.controls and not screen.report["moving"])
    press("B")
    go("matches")
    window.settled("watch")
    go("export", "right", "down")
    go("choose", "A")
    press("A")
    window.wait_for_text("Saved as")
    (file,) = (parlor.home / "replays").iterdir()
    assert parlor.json("replay", file, "--verify", *PEBBLES)["conceded"]

    press("X")
    window.wait_for_text("The match is deleted")
    assert ids(parlor) == [2]
    press("Back")
    window.wait_for_text("The match is back")
    assert ids(parlor) == [2, 1]

    window.settled("watch")
    go("again", "up", "right")
    press("A")
    leave_game()
    assert [match["finished"] for match in parlor.json("history")] == [False, False, True]

    file.write_bytes(record_replays(parlor, parlor.home / "more", 1)[0].read_bytes())
    go("import", "right", "right", "up")
    go("files", "A")
    window.wait_for_text(file.name)
    press("A")
    window.wait_for(lambda screen: screen.says("Imported 1 match") and screen.says("Liar's Dice"))
    assert parlor.json("history")[0]["imported"] and window.errors() == ""


def test_by_keyboard_alone(parlor, two_matches, open_window):
    keys = {"A": "Return", "B": "Escape", "X": "Delete", "Back": "ctrl+z", "RB": "Page_Down"}
    window = open_window(*SMALL, *PEBBLES)
    use_everything(parlor, window, lambda button: window.press(keys.get(button, button.title())))


def test_by_gamepad_alone(parlor, two_matches, open_window, tmp_path):
    gamepad = Gamepad(tmp_path)
    use_everything(parlor, open_window(*SMALL, *PEBBLES, env=gamepad.env), gamepad.press)


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_filtering_and_restoring_without_the_mouse(parlor, two_matches, open_window, tmp_path,
                                                   device):
    parlor.run("history", "delete", 1)
    hands = Hands(device, tmp_path, open_window, *SMALL, *PEBBLES)
    window = hands.window
    window.settled("play")
    hands.press("RB")
    focus_on(window, "matches")
    hands.step("left")
    hands.use("filter.bonsai")
    window.wait_for_text("No matches of this game")
    hands.use("filter.pebbles")
    window.settled("resume")
    hands.use("deleted")
    hands.use("restore")
    window.wait_for_text("Nothing is deleted")
    assert ids(parlor) == [2, 1]


def test_files_that_are_dropped_are_imported_or_refused(parlor, open_window, tmp_path):
    good, cut, unknown = record_replays(parlor, tmp_path / "mes parties à deux", 3, "pebbles",
                                        *PEBBLES)
    good.write_bytes(good.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    cut.write_text(cut.read_text()[:-30])
    unknown.write_text(unknown.read_text().replace("pebbles", "chess"))
    window = open_history(open_window, *SMALL, *PEBBLES)
    screen = window.settled("first_game")
    assert screen.says("No matches yet") and screen.flaws() == []
    window.click("first_game")
    window.settled("play")

    drop(window, cut, good, unknown)
    screen = window.settled("close")
    assert screen.says("2 files were not imported") and screen.flaws() == []
    assert screen.says(f"{cut}: the file is cut off") and screen.says("“chess”, which is not")
    window.click("close")
    window.wait_for_text("Imported 1 match")
    drop(window, good)
    window.wait_for_text("1 match was already here")

    # Whoever plays another's match again gets a seat in it.
    window.click("again")
    window.settled("menu")
    eventually(lambda: len(ids(parlor)) == 2)
    assert sorted(seat.get("bot", "") for seat in parlor.json("history")[0]["seats"]) == \
        ["", "random"]


def test_a_match_that_lacks_its_plugin_stays_listed(parlor, open_window):
    play(parlor, "concede\n", 1, "liars_dice")
    run_sql(parlor, "UPDATE matches SET start = json_set(start, '$.rules_version', 99)")
    play(parlor, "concede\n")
    repeat_match(parlor, 2, 999)
    window = open_history(open_window, "--size", "570x675")
    screen = window.settled("export")
    assert screen.says("Needs the game “pebbles”") and screen.says("You conceded")
    assert not screen.offers("watch") and not screen.offers("again") and screen.flaws() == []
    run_sql(parlor, "UPDATE matches SET start = 'rubbish' WHERE id = 1001")
    window.press("End")
    assert window.wait_for_text("Its record is damaged").says("1001 of 1001 matches")

    window.click("filter.next")
    window.wait_for_text("No matches of this game")
    window.click("filter.next")
    screen = window.wait_for_text("Needs version 99 of the rules")
    assert screen.says("You conceded") and not screen.says("pebbles") and screen.flaws() == []


def test_the_picture_of_an_unfinished_match_has_no_secrets(parlor, open_window):
    for seed in (1, 2):
        play(parlor, "concede\n", seed, "liars_dice", "--set", "boosters=false")
    # From here on they differ only in their dice.
    run_sql(parlor, "DELETE FROM actions")
    run_sql(parlor, "UPDATE matches SET moves = 0, result = (SELECT result FROM matches), "
                    "start = json_set((SELECT start FROM matches), '$.seed', start ->> 'seed')")
    run_sql(parlor, "INSERT INTO matches (game, started_ms, updated_ms, start, moves) "
                    "SELECT game, started_ms, updated_ms, start, moves FROM matches")
    open_history(open_window, *SMALL)
    folder = parlor.home / "thumbnails"
    eventually(lambda: len(list(folder.glob("*.png"))) == 4)
    pictures = [Image.open(file).convert("RGB") for file in sorted(folder.glob("*.png"))]
    assert ImageChops.difference(*pictures[:2]).getbbox()
    assert not ImageChops.difference(*pictures[2:]).getbbox()
    assert len(set(pictures[2].getdata())) > 1000


def test_two_launchers_lose_nothing(parlor, two_matches, open_window, second_display):
    playing = open_history(open_window, *SMALL, *PEBBLES)
    tidying = open_history(open_window, *SMALL, *PEBBLES, display=second_display)
    playing.click("resume")
    playing.settled("menu")
    moves = parlor.json("history")[0]["moves"]
    tidying.click("delete")
    tidying.settled("watch")
    tidying.click("delete")
    tidying.wait_for_text("No matches yet")

    playing.click("action.0")
    eventually(lambda: ids(parlor) == [2])
    assert parlor.json("history")[0]["moves"] > moves
    tidying.click("deleted")
    tidying.click("restore")
    tidying.wait_for_text("Nothing is deleted")
    assert ids(parlor) == [2, 1] and playing.errors() + tidying.errors() == ""
