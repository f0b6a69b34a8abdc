import shutil

import pytest

from support.kit import TEMPLATES
from support.programs import BUILD, TEST_PLUGINS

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
    assert "1 game," in result.stdout
    assert str(path) in result.stderr and cause in result.stderr and result.stderr.count("\n") == 1


@pytest.mark.parametrize("mistake, cause", [
    ("newer", "newer Parlor"), ("short_table", "“apply”"), ("huge_state", "limit"),
    ("stray_field", "outside"), ("bad_id", "its id"), ("no_symbol", "parlor_plugin"),
    ("stranger", "not a Parlor plugin")])
def test_a_wrong_plugin_is_skipped(parlor, mistake, cause):
    assert_skipped(parlor, (TEST_PLUGINS / "broken" / f"{mistake}.so").read_bytes(), cause)


def test_a_damaged_file_is_skipped(parlor):
    assert_skipped(parlor, b"", "empty")
    assert_skipped(parlor, b"no library at all\n" * 10, "not a shared library")
    for length in (100, 5000, 9000):
        assert_skipped(parlor, GOOD.read_bytes()[:length], "cut off")


def test_a_foreign_or_unfinished_file_is_skipped(parlor):
    good = GOOD.read_bytes()
    assert_skipped(parlor, good[:18] + b"\x16\0" + good[20:], "another kind of machine")
    assert_skipped(parlor, good[:16] + b"\1\0" + good[18:], "not a shared library")
    assert_skipped(parlor, good.replace(b"thrd_sleep\0", b"thrd_sleeq\0"), "thrd_sleeq")
    assert_skipped(parlor, good.replace(b"libc.so.6\0", b"libq.so.6\0"), "libq.so.6")


def test_a_plugin_with_no_table_of_sections_still_loads(parlor, tmp_path):
    good = GOOD.read_bytes()
    (tmp_path / "bare.so").write_bytes(good[:40] + b"\xff" * 8 + good[48:])
    assert "pebbles" in ids(parlor.json("games", "--plugin", tmp_path / "bare.so"))


def test_a_second_plugin_with_one_id_is_skipped(parlor):
    bundled = BUILD / "lib" / "parlor" / "plugins" / "bonsai.so"
    assert_skipped(parlor, bundled.read_bytes(), f"“bonsai” is already loaded from {bundled}")


def test_a_plugin_without_its_assets_is_skipped(parlor):
    assets = parlor.home / "plugins" / "my_game"
    assert_skipped(parlor, TEMPLATES["turns"].read_bytes(), f"there is no folder {assets}")
    shutil.copytree(TEMPLATES["turns"].with_name("my_game"), assets)
    assert "my_game" in ids(parlor.json("games"))
    (assets / "cover.svg").unlink()
    assert_skipped(parlor, TEMPLATES["turns"].read_bytes(), f"{assets}/cover.svg is missing")
