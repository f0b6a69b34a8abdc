import shutil

import pytest

from support.programs import BUILD, file_size_limit, without_privileges


@pytest.mark.parametrize("folder, id, name", [
    ("cards", "cards", "Cards"),
    ("deep/er/two_up/", "two_up", "Two Up"),
    ("Würfel-spiel 2", "wurfel_spiel_2", "Würfel Spiel 2"),
    ('say "my_game"', "say_my_game", "Say My Game"),
])
def test_the_id_and_the_name_are_the_folders(parlor, tmp_path, folder, id, name):
    assert f"build/{id}.so" in parlor.run("new", "plugin", folder, cwd=tmp_path).stdout
    source = (tmp_path / folder / "plugin.c").read_text()
    assert f'.id = "{id}",' in source and f'.name = N_("{name}"),' in source
    build_file = (tmp_path / folder / "CMakeLists.txt").read_text()
    assert f"parlor_add_plugin({id} " in build_file and f'HINTS "{BUILD}"' in build_file


def test_an_empty_repository_is_filled_once(parlor, tmp_path):
    folder = tmp_path / "sumo"
    (folder / ".git").mkdir(parents=True)
    parlor.run("new", "plugin", ".", "--realtime", cwd=folder)
    assert (folder / "debris.c").exists() and (folder / ".gitignore").exists()
    (folder / "rules.c").write_text("mine")
    assert "not empty" in parlor.run("new", "plugin", folder, status=1).stderr
    assert (folder / "rules.c").read_text() == "mine"


@pytest.mark.parametrize("words, cause", [
    (["plugin"], "plugin DIR"), (["plugin", "a", "b"], "one folder"),
    (["plugin", "x" * 33], "1 to 32"), (["plugin", "围棋"], "Latin"), (["plugin", "+++"], "Latin"),
    (["plugin", "Soccar"], "taken"), (["plugn", "a"], "“plugin”"),
    (["bot", "soccar", "--realtime"], "new plugin"),
])
def test_wrong_usage_writes_nothing(parlor, tmp_path, words, cause):
    assert cause in parlor.run("new", *words, cwd=tmp_path, status=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_a_failure_leaves_nothing(parlor, tmp_path):
    def failure(folder, **options):
        return parlor.run("new", "plugin", tmp_path / folder, status=1, **options).stderr

    assert "cannot write" in failure("full", preexec_fn=file_size_limit(4000))
    assert not (tmp_path / "full").exists()
    (tmp_path / "locked").mkdir(0o500)
    assert "Permission denied" in failure("locked/game", prefix=without_privileges())
    (tmp_path / "file").write_text("mine")
    assert "Not a directory" in failure("file") and (tmp_path / "file").read_text() == "mine"
    (tmp_path / "bin").mkdir()
    parlor.program = shutil.copy(BUILD / "bin" / "parlor-server", tmp_path / "bin")
    assert "templates are missing" in failure("game") and not (tmp_path / "game").exists()
