"""--dev in the real window. A build is put in place as a linker or `cp` would do it."""

import pytest

from support.preferences import store
from support.programs import BUILD, SANITIZED, TEST_PLUGINS
from support.saves import run_sql, stored_actions
from support.waiting import eventually

SMALL = ("--size", "960x640")


def build(name):
    return (TEST_PLUGINS / "plain" / f"{name}.so").read_bytes()


@pytest.fixture
def plugin(tmp_path):
    path = tmp_path / "mon jeu à moi" / "noughts.so"
    path.parent.mkdir()
    path.write_bytes(build("noughts"))
    return path


@pytest.fixture
def window(open_window, plugin):
    """After four moves, of which the third took the centre."""
    playing = open_window("play", "noughts", "first", "--dev", "--seed", 1, "--plugin", plugin,
                          *SMALL)
    for cell in (8, 4):
        playing.click(f"cell.{cell}")
        playing.wait_for_text(f"You: mark {cell + 1}")
    playing.settled("cell.7")
    return playing


def matches(parlor):
    return run_sql(parlor, "SELECT moves, result IS NOT NULL FROM matches ORDER BY id")


def test_a_rebuilt_plugin_goes_on_with_the_game(parlor, window, plugin):
    played = stored_actions(parlor)
    plugin.unlink()
    plugin.write_bytes(build("noughts_renamed"))
    screen = window.wait_for_text(f"Tic-tac-toe is reloaded, and {len(played)} actions")
    assert screen.says("You: mark 5") and not screen.offers("reload_problem")
    window.click("cell.7")
    assert window.wait_for_text("You: mark 8").says("You: mark 5")
    assert stored_actions(parlor)[:len(played) + 1] == played + ["mark 8"]

    window.settled("again")
    plugin.write_bytes(build("noughts"))
    window.wait_for_text("Noughts and crosses is reloaded")
    assert matches(parlor) == [(len(stored_actions(parlor)), 1)]
    window.click("again")
    assert window.settled("cell.7").says("Noughts and crosses")
    window.click("menu")
    window.click("leave")
    window.click("quit")
    window.wait_for_exit()
    assert list((parlor.home / "dev").iterdir()) == []


def test_a_broken_build_keeps_the_old_one_and_says_why(parlor, window, plugin):
    whole = build("noughts_renamed")
    builds = [(b"", "the file is empty"), (whole[:2000], "cut off"),
              (b"error: expected ';'\n", "not a shared library"),
              ((TEST_PLUGINS / "good" / "pebbles.so").read_bytes(), "its id is now “pebbles”"),
              (build("noughts_crashes"), "it crashed (Aborted) as this game was played again"),
              (build("noughts_for_three"), "this one goes on with the old build"),
              (build("noughts_hangs"), "it hung")]
    for contents, reason in builds[:-1 if SANITIZED else None]:
        plugin.write_bytes(contents)
        assert window.wait_for_text(reason).says("old build") and reason in window.errors()
    window.click("reload_problem")
    window.click("cell.7")
    screen = window.wait_for_text("You: mark 8")
    assert screen.says("Noughts and crosses") and not screen.says("old build")
    assert len(matches(parlor)) == 1
    plugin.write_bytes(whole)
    window.wait_for_text("Tic-tac-toe is reloaded")


def test_the_game_goes_back_to_before_an_action_that_is_no_longer_legal(parlor, window, plugin):
    played = stored_actions(parlor)
    kept = played.index("mark 5")
    plugin.write_bytes(build("noughts_no_centre"))
    screen = window.wait_for_text(f"goes back to move {kept} of {len(played)}")
    assert screen.says(f"action {kept + 1} (“mark 5”") and screen.says("chalk")
    screen = window.settled("cell.7")
    assert screen.says("You: mark 9") and not screen.says("You: mark 5")
    assert not screen.offers("cell.4")
    assert matches(parlor) == [(len(played), 0), (kept, 0)]


def test_a_real_time_game_is_reloaded_and_waits(parlor, open_window, tmp_path):
    plugin = tmp_path / "bare.so"
    plugin.write_bytes(build("bare"))
    store(parlor)
    window = open_window("play", "bare", "random", "--dev", "--plugin", plugin, *SMALL,
                         env={"BARE_PLUGIN": str(BUILD / "lib/parlor/plugins/soccar.so")})
    window.click("go")
    eventually(lambda: any(ticks for ticks, _ in matches(parlor)))
    plugin.touch()
    window.wait_for(lambda screen: screen.says("ticks are played again") and screen.offers("go"))
    (ticks, _), = matches(parlor)
    assert f"and {ticks} ticks" in window.errors()
