"""The Bots tab, in the real window."""

import pytest

from support.hands import Hands
from support.programs import SANITIZED, TEST_PLUGINS
from support.saves import run_sql
from support.tournaments import read_rows, running, stored_games

SMALL = ("--size", "720x480")
PEBBLES = ("--plugin", TEST_PLUGINS / "good" / "pebbles.so")
ENDLESS = ("tournament", "liars_dice", "search", "easy", "--effort", 300, "--games", 10000000,
           "--jobs", 1)
CLUMSY = 'return {name = "<b>Clumsy", act = function(turn) return turn.view.nothing.here end}'


def open_bots(open_window, *arguments, **options):
    window = open_window(*arguments, **options)
    window.click("tab_bots")
    window.settled("new_tournament")
    return window


def control_under(screen, words):
    x, y, _, _ = next(text["rect"] for text in screen.report["texts"] if text["text"] == words)
    return next(name for name, control in screen.controls.items()
                if 0 <= x - control["rect"][0] < control["rect"][2]
                and 0 <= y - control["rect"][1] < control["rect"][3])


def test_a_tournament_with_a_faulty_lua_bot_from_start_to_deletion(parlor, open_window):
    (parlor.home / "bots").mkdir(parents=True)
    (parlor.home / "bots" / "clumsy.lua").write_text(CLUMSY)
    window = open_bots(open_window, *SMALL, "--effort", 5, "--seed", 1, *PEBBLES)
    assert window.screen().says("Which bot is strongest?") and window.screen().flaws() == []
    window.click("new_tournament")
    window.click("game.pebbles")
    window.wait_for_text("new bot pebbles")
    window.wait_for_text("<b>Clumsy")
    for bot in ("<b>Clumsy", "cheat", "sleepy"):
        window.click(control_under(window.settled("start"), bot))
    window.click("format.1")
    window.wait_for_text("<b>Clumsy meets all the others")
    window.click("games.0")
    window.click("start")
    window.wait_for_text("Finished")
    window.wait_for_text("lost 20 games by a fault. In game 1: clumsy.lua:1:")

    window.click("export")
    window.wait_for_text("Saved the standings")
    folder = parlor.home / "tournaments" / "pebbles-1"
    assert len(read_rows(folder / "games.csv")) == len(list(folder.glob("replays/*"))) == 20
    last = read_rows(folder / "standings.csv")[-1]
    assert (last["name"], last["faults"]) == ("<b>Clumsy", "20")

    window.click("view.1")
    window.wait_for_text("20–0–0")
    window.click("view.2")
    window.wait_for_text("By a fault")
    window.click("switch")
    window.wait_for_text("Finished · 40 games")
    window.click("delete")
    window.click("confirm")
    window.wait_for_text("Which bot is strongest?")
    assert stored_games(parlor) == 0


def test_it_follows_the_command_line_and_takes_over_after_a_kill(parlor, open_window):
    with running(parlor, *ENDLESS):
        window = open_bots(open_window, *SMALL)
        screen = window.wait_for_text("Playing in another program")
        assert not screen.offers("switch") and not screen.offers("delete")
    before = stored_games(parlor)
    window.wait_for_text(f"Stopped · {before} game")
    window.click("switch")
    window.wait_for_text(" left")
    window.click("switch")
    window.wait_for(lambda now: now.says("Stopped · ")
                    and now.says(f"{stored_games(parlor)} of 10000000 games"))
    assert stored_games(parlor) > before


def test_a_gamepad_leads_from_a_duel_to_a_replay_and_back(open_window, tmp_path):
    hands = Hands("gamepad", tmp_path, open_window, *SMALL, "--seed", 1, *PEBBLES)
    window = hands.window
    hands.open_tab("tab_bots", "new_tournament")
    hands.use("new_tournament")
    window.settled("start")
    hands.use("game.pebbles")
    window.wait_for_text("new bot pebbles")
    hands.use("format.2")
    assert not window.wait_for_text("Pick exactly two bots").offers("start")
    for bot in ("random", "cheat", "sleepy"):
        hands.use(control_under(window.settled("cancel"), bot))
    window.settled("start")
    hands.use("start")
    window.wait_for_text("Proved: ")
    hands.use("standing.0")
    window.wait_for_text("Games of ")
    hands.use("watch.0")
    window.wait_for_text("Play on")
    hands.press("B")
    window.settled("watch.0")
    hands.press("B")
    window.settled("standing.0")


@pytest.mark.parametrize("size", ["760x900"] if SANITIZED else ["760x900", "960x640"])
def test_many_bots_and_a_damaged_tournament_are_laid_out_well(parlor, open_window, size):
    parlor.run("tournament", "liars_dice", "easy", "random", "--games", 1)
    run_sql(parlor, "UPDATE tournaments SET plan = '{'")
    parlor.run("tournament", "liars_dice", *["easy", "random"] * 6, "--games", 2)
    window = open_bots(open_window, "--size", size)
    for control, shown in [("view.0", "standing.0"), ("view.1", "meeting.1"), ("view.2", "watch.0"),
                           ("new_tournament", "start")]:
        window.click(control)
        assert window.settled(shown).flaws() == []
    window.click("cancel")
    window.click("tournament.1")
    assert window.wait_for_text("its plan is damaged").flaws() == []
    window.click("delete")
    window.click("confirm")
    window.wait_for(lambda screen: screen.offers("view.0") and not screen.offers("tournament.1"))
