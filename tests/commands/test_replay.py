import base64
import hashlib
import json
import zlib

import pytest


@pytest.fixture
def replay(parlor, tmp_path):
    folder = tmp_path / "mes parties à deux"
    parlor.run("match", "liars_dice", "easy", "medium", "--games", 1, "--seed", 4, "--record",
               folder)
    return folder / "liars_dice-0001.json"


def test_a_recorded_game_verifies_and_is_told(parlor, replay):
    record = json.loads(replay.read_text())
    assert parlor.json("replay", replay, "--verify") == \
        {"game": "liars_dice", "moves": len(record["actions"]), **record["result"]}
    assert "lost a die" in parlor.run("replay", replay).stdout


def test_a_bot_is_asked_for_the_last_decision_unless_told_which(parlor, replay):
    record = json.loads(replay.read_text())
    seat = [player["bot"] for player in record["seats"]].index("medium")
    last = [action for mover, action in record["actions"] if mover == seat][-1]
    assert parlor.run("decide", replay, "medium", "--seat", seat).stdout == last + "\n"
    assert parlor.run("decide", replay, "medium").stdout.startswith(("bid", "challenge"))


def test_recording_again_keeps_the_earlier_file(parlor, replay):
    before = replay.read_bytes()
    parlor.run("match", "liars_dice", "easy", "easy", "--games", 1, "--record", replay.parent)
    assert replay.read_bytes() == before and len(list(replay.parent.iterdir())) == 2


@pytest.mark.parametrize("save", [
    lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
    lambda text: text.encode("utf-16"),
    lambda text: ("\n\n" + text.replace("challenge", "Challenge") + "\n\n").encode(),
    lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
    lambda text: json.dumps({**json.loads(text), "position": None, "forks": None, "teams": None,
                             "seats": [{"name": None}, {"mood": 1}], "comment": "Hi"}).encode(),
])
def test_a_file_that_was_saved_again_still_verifies(parlor, replay, save):
    expected = parlor.json("replay", replay, "--verify")
    replay.write_bytes(save(replay.read_text()))
    assert parlor.json("replay", replay, "--verify") == expected


def test_a_recorded_game_keeps_a_long_name_and_hides_a_command(parlor, tmp_path):
    script = tmp_path / "long.lua"
    script.write_text('return {name = "ab" .. ("🎲"):rep(38), '
                      "act = function(turn) return turn.legal[1] end}")
    parlor.run("match", "liars_dice", script, "exec:true hunter2", "--games", 1, "--record",
               tmp_path)
    files = [tmp_path / "liars_dice-0001.json", *(parlor.home / "faults").iterdir()]
    assert len(files) == 2
    for file in files:
        names = [seat["bot"] for seat in json.loads(file.read_text())["seats"]]
        assert names == ["ab" + "🎲" * 31, "program"]


def test_the_checksum_is_the_documented_one(parlor, tmp_path):
    summary = {"game": "soccar", "rules_version": 1, "options": {}, "seed": "0" * 64, "seats": 2,
               "position": {"ball": {"pos": [0.1, 0, 500]}}, "controls": ["throttle"],
               "result": {"winners": [1], "scores": [0, 0], "conceded": [0]}}
    text = json.dumps(summary, sort_keys=True, separators=(",", ":")).encode() + b"\x64\0"
    record = {**summary, "format": "parlor-replay", "version": 1, "seats": [{}, {}], "ticks": 1,
              "inputs": base64.b64encode(zlib.compress(b"\x64\0")).decode(),
              "checksum": hashlib.sha256(text).hexdigest()}
    file = tmp_path / "by hand.json"
    file.write_text(json.dumps(json.loads(json.dumps(record), parse_int=float)))
    assert parlor.json("replay", file, "--verify")["moves"] == 1


def test_names_cannot_steer_the_terminal(parlor, replay):
    record = json.loads(replay.read_text())
    record["seats"][0]["name"] = "Zoë\x1b[2J %s {1}"
    replay.write_text(json.dumps(record))
    assert "Zoë [2J %s {1}" in parlor.run("replay", replay).stdout


def assert_refused(parlor, replay, cause):
    result = parlor.run("replay", replay, "--verify", status=1)
    assert cause in result.stderr and str(replay) in result.stderr
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize("edit, cause", [
    (lambda record: record["actions"].pop(), "missing"),
    (lambda record: record["actions"].append([0, "challenge"]), "game is over"),
    (lambda record: record["actions"][2].__setitem__(1, "bid 99 1"), "action 3"),
    (lambda record: record["actions"][0].__setitem__(0, 5), "seat 5"),
    (lambda record: record["actions"].insert(0, "bid"), "action 1"),
    (lambda record: record["result"]["scores"].reverse(), "result"),
    (lambda record: record["options"].update(timer=31), "edited"),
    (lambda record: record["options"].update(dice=0), "dice"),
    (lambda record: record.update(seed="00"), "seed"),
    (lambda record: record.update(game="chess"), "not installed"),
    (lambda record: record.update(version=2), "newer Parlor"),
    (lambda record: record.update(forks=[{"at": 1}]), "fork 1 needs"),
    (lambda record: record.update(forks=[{"at": 9999, "seat": 0, "seed": "0" * 64}]),
     "fork 1 comes where"),
    (lambda record: record.update(rules_version=99), "version 99"),
    (lambda record: record.pop("format"), "not a Parlor replay"),
])
def test_an_edited_replay_is_refused(parlor, replay, edit, cause):
    record = json.loads(replay.read_text())
    edit(record)
    replay.write_text(json.dumps(record))
    assert_refused(parlor, replay, cause)


def test_a_replay_that_is_cut_off_anywhere_is_refused(parlor, replay):
    whole = replay.read_bytes()
    for length in range(1, len(whole) - 2, 41):
        replay.write_bytes(whole[:length])
        assert_refused(parlor, replay, "cut off")


def test_what_is_no_replay_is_refused(parlor, replay):
    for contents, cause in ((b"", "empty"), (b"\x89PNG\0", "not UTF-8"),
                            (b" " * 68000000, "limit"), (b'{"a": 1,}\n', "not valid JSON")):
        replay.write_bytes(contents)
        assert_refused(parlor, replay, cause)
    replay.unlink()
    assert_refused(parlor, replay, "No such file")
