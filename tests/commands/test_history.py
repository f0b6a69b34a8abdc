"""parlor history: replay files in and out, and deleting."""

import json
import os
import subprocess

import pytest

from support.programs import TEST_PLUGINS, Parlor
from support.saves import record_replays, run_sql

DAY_MS = 24 * 3600 * 1000


@pytest.fixture
def friend(tmp_path):
    return Parlor(tmp_path / "friend")


@pytest.fixture
def replay(parlor, tmp_path):
    return record_replays(parlor, tmp_path / "mes parties à deux", 1)[0]


def play(parlor, typed, seed=1):
    parlor.run("play", "liars_dice", "easy", "--text", "--seed", seed, typed=typed)


def ids(parlor, *words):
    return [match["id"] for match in parlor.json("history", *words)]


def test_a_match_travels_to_a_friend_and_back(parlor, friend, tmp_path):
    play(parlor, "1\n1\nconcede\n")
    first, second = (parlor.json("history", "export", 1, tmp_path)["file"] for _ in range(2))
    assert first != second and parlor.json("replay", first, "--verify")["conceded"]
    assert [file["new"] for file in friend.json("history", "import", first, second)] == \
        [True, False]
    (own,), (theirs,) = parlor.json("history"), friend.json("history")
    assert theirs["imported"] and not own["imported"]
    assert all(own[key] == theirs[key] for key in ("moves", "winners", "scores", "options"))
    assert "You" in parlor.run("history").stdout and "You" not in friend.run("history").stdout
    friend.run("history", "export", 1, tmp_path / "back.json")
    assert "already here as match 1" in parlor.run("history", "import",
                                                   tmp_path / "back.json").stdout


def test_two_matches_of_one_seed_are_both_kept(parlor, friend, tmp_path):
    play(parlor, "1\nconcede\n")
    play(parlor, "2\nconcede\n")
    files = [parlor.json("history", "export", match, tmp_path)["file"] for match in (1, 2)]
    assert all(file["new"] for file in friend.json("history", "import", *files))


def test_a_real_time_match_is_exported_as_it_was_imported(parlor, tmp_path):
    plugin = ("--plugin", TEST_PLUGINS / "realtime" / "tug.so")
    (file,) = record_replays(parlor, tmp_path / "replays", 1, "tug", *plugin)
    parlor.run("history", "import", file, *plugin)
    parlor.run("history", "export", 1, tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == file.read_bytes()


def test_an_unfinished_match_is_not_exported(parlor, tmp_path):
    play(parlor, "1\nquit\n")
    file = tmp_path / "secret.json"
    assert "secrets" in parlor.run("history", "export", 1, file, status=1).stderr
    assert not file.exists() and "seed" not in parlor.run("history", "--json").stdout


def test_a_bots_source_is_neither_exported_nor_imported(parlor, friend, tmp_path):
    command, script = "exec:cat - hunter2", tmp_path / "hunter2.lua"
    script.write_text('return {name = "Cautious", act = function(turn) return turn.legal[1] end}')
    parlor.run("play", "liars_dice", command, script, "--text", "--seed", 1, typed="concede\n")
    ((stored,),) = run_sql(parlor, "SELECT start FROM matches")
    assert command in stored and script.name in stored
    file = tmp_path / "shared.json"
    parlor.run("history", "export", 1, file)
    assert "hunter2" not in file.read_text() and "Cautious" in file.read_text()

    outside = {"seats": [{}, {"bot": command}, {"bot": "Cautious", "source": str(script)}],
               "sources": [None, command, str(script)]}
    file.write_text(json.dumps({**json.loads(file.read_text()), **outside}))
    friend.run("history", "import", file)
    ((stored,),) = run_sql(friend, "SELECT start FROM matches")
    assert "hunter2" not in stored and "Cautious" in stored


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_replay_that_was_saved_again_is_the_same_match(parlor, replay, encoding):
    saved = replay.with_name("SAVED AGAIN.JSON")
    saved.write_bytes(replay.read_text().replace("\n", "\r\n").encode(encoding))
    assert [(file["id"], file["new"]) for file in parlor.json("history", "import", saved, replay)] \
        == [(1, True), (1, False)]


def test_each_bad_file_is_refused_with_its_cause_and_the_good_one_gets_in(parlor, replay):
    text = replay.read_text()
    bad = {"cut off": text[:-40],
           "“chess”, which is not installed": text.replace("liars_dice", "chess"),
           "edited": text.replace('"timer": 30', '"timer": 31'), "not a Parlor replay": "{}",
           "version 9": text.replace('"rules_version": ', '"rules_version": 9')}
    files = [replay.with_name(f"{number}.json") for number in range(len(bad) + 2)]
    for file, contents in zip(files, bad.values()):
        file.write_text(contents)
    os.mkfifo(files[-2])
    *refused, good = parlor.json("history", "import", *files, replay, status=1)
    for file, told, cause in zip(files, refused, [*bad, "not a file", "No such file"]):
        assert cause in told["error"] and str(file) in told["error"]
    assert ids(parlor) == [good["id"]]


def test_a_match_without_its_plugin_says_what_it_needs(parlor, replay, tmp_path):
    plugin = ("--plugin", TEST_PLUGINS / "good" / "pebbles.so")
    parlor.run("history", "import", replay,
               *record_replays(parlor, tmp_path / "pebbles", 1, "pebbles", *plugin), *plugin)
    run_sql(parlor, "UPDATE matches SET start = json_set(start, '$.rules_version', 99) "
                    "WHERE id = 1")
    missing, too_old = parlor.json("history")
    assert "“pebbles”, which is not installed" in missing["problem"] and missing["winners"]
    assert "version 99" in too_old["problem"] and too_old["winners"]
    assert ids(parlor, "pebbles") == [2] and ids(parlor, "Liars_Dice") == [1]
    assert "liars_dice" in parlor.run("history", "liars_dise", status=2).stderr
    assert "problem" not in parlor.json("history", *plugin)[0]


def test_a_deleted_match_can_come_back_for_thirty_days(parlor):
    for seed in range(3):
        play(parlor, "1\nquit\n", seed)
    before = parlor.json("history")
    assert "no match 9" in parlor.run("history", "delete", 1, 9, status=1).stderr
    assert parlor.json("history") == before
    parlor.run("history", "delete", 1, 2, 3)
    assert ids(parlor) == [] and ids(parlor, "deleted") == [3, 2, 1]
    parlor.run("play", "liars_dice", "--continue", "--text", status=1)
    parlor.run("history", "undelete", 3)
    assert parlor.json("history") == before[:1]

    run_sql(parlor, "UPDATE matches SET deleted_ms = deleted_ms - (33 - 2 * id) * ?", DAY_MS)
    parlor.run("history", "delete", 3)
    assert ids(parlor, "deleted") == [3, 2]
    assert run_sql(parlor, "SELECT DISTINCT match_id FROM actions ORDER BY 1") == [(2,), (3,)]


def test_importing_a_deleted_match_brings_it_back(parlor, replay):
    parlor.run("history", "import", replay)
    parlor.run("history", "delete", 1)
    assert parlor.json("history", "import", replay)[0]["new"] and ids(parlor) == [1]


def test_programs_that_import_at_once_keep_each_match_once(parlor, tmp_path):
    files = record_replays(parlor, tmp_path / "replays", 8)
    programs = [parlor.start("history", "import", *files[::step], "--json", stdout=subprocess.PIPE)
                for step in (1, -1, 1)]
    told = [file for program in programs for file in json.loads(program.communicate()[0])]
    assert sum(file["new"] for file in told) == len(files) == len(ids(parlor))


@pytest.mark.parametrize("line, cause", [
    ("export", "needs a match’s id"),
    ("export one", "“one” is not a match’s id"),
    ("delete 0", "“0” is not a match’s id"),
    ("imprt a.json", "“import”"),
    ("export 1 a b", "too many"),
])
def test_wrong_usage(parlor, line, cause):
    assert cause in parlor.run("history", *line.split(), status=2).stderr
