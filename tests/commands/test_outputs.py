"""A file that a command is told to write never replaces one of another kind."""

import pytest

TOURNAMENT = ("tournament", "liars_dice", "easy", "random", "--games", 2, "--csv")
EXPORT = ("history", "export", 1)


@pytest.fixture
def played(parlor):
    parlor.run("play", "liars_dice", "easy", "--text", typed="concede\n")


@pytest.mark.parametrize("line", [TOURNAMENT, EXPORT, ("screenshot", "soccar", "--out"),
                                  ("screenshot", "soccar", "--out", "/dev/null", "--sound")])
def test_a_bot_and_the_database_are_kept(parlor, played, tmp_path, line):
    if line[0] == "screenshot":
        parlor.program = parlor.program.with_name("parlor")
    (tmp_path / "mine.lua").write_text("return {}")
    for path in (tmp_path / "mine.lua", parlor.database):
        before = path.read_bytes()
        assert f"{path} is already there" in parlor.run(*line, path, status=1).stderr
        assert path.read_bytes() == before


@pytest.mark.parametrize("line, named", [(TOURNAMENT, "OLD.CSV"), (EXPORT, "old.json")])
def test_an_empty_file_and_one_of_its_own_kind_are_replaced(parlor, played, tmp_path, line, named):
    (tmp_path / "plain").touch()
    (tmp_path / named).write_text("edited")
    for name in ("plain", "plain", named):
        parlor.run(*line, tmp_path / name)
        assert "easy" in (tmp_path / name).read_text()


def test_an_error_about_a_long_path_keeps_its_cause(parlor):
    assert parlor.run("replay", "é/" * 1000, status=1).stderr.endswith("or directory\n")


def test_a_new_bot_for_a_folder_gets_a_name(parlor, tmp_path):
    parlor.run("new", "bot", "bonsai", f"{tmp_path}/bots/")
    assert (tmp_path / "bots" / "mine.lua").exists()
