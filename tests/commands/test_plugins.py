import shutil

import pytest

from support.programs import TEST_PLUGINS

GOOD = TEST_PLUGINS / "good" / "pebbles.so"


def ids(games):
    return [game["id"] for game in games]


def test_plugins_are_found_in_every_place(parlor):
    assert "pebbles" not in ids(parlor.json("games"))
    assert "pebbles" in ids(parlor.json("games", "--plugin", "pebbles.so", cwd=GOOD.parent))
    assert "pebbles" in ids(parlor.json("games", env={"PARLOR_PLUGIN_PATH": f"/no::{GOOD.parent}"}))
    (parlor.home / "plugins").mkdir(parents=True)
    shutil.copy(GOOD, parlor.home / "plugins")
    assert "pebbles" in ids(parlor.json("games"))
    assert "already loaded" in parlor.run("games", "--plugin", GOOD).stderr


def assert_skipped(parlor, contents, cause):
    path = parlor.home / "plugins" / "broken.so"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents)
    result = parlor.run("match", "liars_dice", "easy", "easy", "--games", 1)
    assert "1 games" in result.stdout
    assert str(path) in result.stderr and cause in result.stderr and result.stderr.count("\n") == 1


@pytest.mark.parametrize("mistake, cause", [
    ("newer", "newer Parlor"), ("short_table", "“apply”"), ("huge_state", "limit"),
    ("stray_field", "outside"), ("bad_id", "its id"), ("no_symbol", "parlor_plugin")])
def test_a_wrong_plugin_is_skipped(parlor, mistake, cause):
    assert_skipped(parlor, (TEST_PLUGINS / "broken" / f"{mistake}.so").read_bytes(), cause)


def test_a_damaged_file_is_skipped(parlor):
    assert_skipped(parlor, b"", "empty")
    assert_skipped(parlor, b"no library at all\n" * 10, "not a shared library")
    for length in (100, 5000, 9000):
        assert_skipped(parlor, GOOD.read_bytes()[:length], "cut off")
