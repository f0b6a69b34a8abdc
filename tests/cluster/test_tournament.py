"""Tournaments on three nodes of NATS give what they give on one machine."""

import re
import signal

import pytest

from cluster.programs import outcome
from support.programs import SANITIZED
from support.tournaments import stored_games
from support.waiting import eventually

GAMES = 6 if SANITIZED else 16
DICE = ("tournament", "liars_dice", "--effort", 60, "--move-time", 60000, "--seed", 5,
        "--set", "dice=2")


@pytest.fixture
def bots(tmp_path):
    """One names its module, one works the name out, and one sometimes fails."""
    folder = tmp_path / "mes bots à moi"
    (folder / "lib").mkdir(parents=True)
    (folder / "lib" / "pick.lua").write_bytes(
        "\ufeffreturn function(list) return list[math.random(#list)] end -- é\r\n".encode())
    sources = {
        "named": 'local pick = require("lib.pick")\n'
                 'return { name = "Named", act = function(turn) return pick(turn.legal) end }',
        "computed": 'local pick = require("lib." .. "pick")\n'
                    'return { act = function(turn) return pick(turn.legal) end }',
        "shaky": 'return { act = function(turn)\n'
                 '  return math.random(15) == 1 and "fly" or turn.ask("easy") end }'}
    for name, source in sources.items():
        (folder / f"{name}.lua").write_text(source)
    return [folder / f"{name}.lua" for name in sources]


def queued(nats):
    return nats.stream("parlor_games")["state"]


def test_the_standings_are_the_same_with_a_worker_killed_midway(nats, parlor, hire, run, bots,
                                                                tmp_path):
    plan = (*DICE, *bots, "search", "--games", GAMES)
    doomed = hire(nats.url, "--jobs", 3)
    held = run(*plan, "--json", "--name", "far", "--cluster", nats.url, "--record", tmp_path / "a")
    eventually(lambda: stored_games(parlor) > 0)
    # It is stopped first, to be sure that it dies with a game in its hands.
    doomed.process.send_signal(signal.SIGSTOP)
    consumer, = nats.api("CONSUMER.LIST.parlor_games")["consumers"]
    assert consumer["num_ack_pending"] > 0 and stored_games(parlor) < 6 * GAMES
    doomed.kill()
    others = hire(nats.url), hire(nats.url)
    there, here = held.finish(), parlor.json(*plan, "--record", tmp_path / "b")
    assert outcome(there) == outcome(here) and there["games"] == 6 * GAMES
    assert {bot["name"] for bot in there["standings"] if bot["faults"]} == {"shaky"}
    assert [path.read_text() for path in sorted((tmp_path / "a").iterdir())] == \
        [path.read_text() for path in sorted((tmp_path / "b").iterdir())]
    assert (queued(nats)["messages"], queued(nats)["consumer_count"]) == (0, 0)
    for worker in others:
        worker.says("games for “far”")
        worker.stop()
        assert list(worker.home.iterdir()) == []


def test_a_game_counts_once_however_often_it_is_delivered(nats, parlor, hire, run):
    plan = (*DICE, "easy", "search", "--games", 40)
    held = run(*plan, "--json", "--cluster", nats.url)
    held.says("no worker has come yet")
    (subject, _), *_ = nats.messages("parlor_games", "parlor.game.*")
    for junk in (b"\xff", {"number": -3}, {"number": 40}):
        nats.put(subject, junk)
    for number in range(40):
        nats.put(subject, {"number": number // 2})
    results = subject.replace("game", "tournament")
    for junk in (b"[]", {"type": "result", "worker": "w", "number": 1, "outcome": 9, "moves": 1,
                         "points": [0, 0], "bytes": 0, "offset": 0, "part": ""}):
        assert nats.ask(results, junk) == {"error": "malformed"}
    worker = hire(nats.url)
    assert outcome(held.finish()) == outcome(parlor.json(*plan))
    worker.says("played")
    assert int(re.search(r"played (\d+) games", worker.log)[1]) >= 80
    assert worker.log.count(f"malformed message on {subject} is dropped") == 3
    assert held.log.count(f"malformed message on {results} is dropped") == 2


def test_two_tournaments_share_a_worker_and_one_is_resumed(nats, parlor, hire, run):
    worker = hire(nats.url)
    endless = run(*DICE, "search", "easy", "--games", 1000000, "--name", "endless", "--json",
                  "--cluster", nats.url)
    eventually(lambda: stored_games(parlor) > 0)
    duel = (*DICE, "medium", "random", "--sprt")
    assert outcome(parlor.json(*duel, "--cluster", nats.url)) == outcome(parlor.json(*duel))
    first = endless.stop()
    assert first["games"] > 0 and not first["finished"]
    assert queued(nats)["messages"] == 0
    before = stored_games(parlor)
    resumed = run("tournament", "--name", "endless", "--json", "--cluster", nats.url)
    eventually(lambda: stored_games(parlor) > before)
    assert resumed.stop()["games"] > first["games"]
    worker.stop()
    assert len(re.findall("played [1-9][0-9]* games", worker.log)) == 3
