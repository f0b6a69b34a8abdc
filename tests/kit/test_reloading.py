"""--dev in the terminal. The window's tests have every outcome of a reload."""

from server.players import Player
from support.programs import TEST_PLUGINS
from support.saves import stored_actions
from support.waiting import eventually


def build(name):
    return (TEST_PLUGINS / "plain" / f"{name}.so").read_bytes()


def test_the_game_goes_on_with_each_sound_build(tmp_path):
    plugin = tmp_path / "noughts.so"
    plugin.write_bytes(build("noughts"))
    with Player(tmp_path / "home", "play", "noughts", "first", "--dev", "--text", "--seed", 1,
                "--plugin", plugin) as player:
        player.expect("Your move")
        player.type("mark 9")
        player.expect(r"mark 5[^>]*Your move")
        played = stored_actions(player.parlor)

        plugin.write_bytes(build("noughts_crashes"))
        eventually(lambda: "the old build goes on: it crashed" in player.stderr)
        player.expect("Your move")
        plugin.write_bytes(build("noughts_no_centre"))
        eventually(lambda: f"is reloaded, and {len(played)} actions" in player.stderr)
        assert "mark 5" not in player.expect(r"[^>]*Your move")

        player.type("mark 8")
        player.type("quit")
        assert f"--plugin {plugin}" in player.finish()
        assert stored_actions(player.parlor)[:len(played) + 1] == played + ["mark 8"]
        assert len(player.history()) == 1
