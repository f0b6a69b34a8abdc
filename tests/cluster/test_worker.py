"""What a worker refuses, and what it rides out, on one node of NATS."""

import base64
import json
import shutil

from cluster.programs import outcome
from support.programs import TEST_PLUGINS
from support.tournaments import stored_games
from support.waiting import eventually

PEBBLES = ("--plugin", TEST_PLUGINS / "good" / "pebbles.so")


def test_a_worker_with_other_rules_refuses_the_work(start_nats, hire, run):
    url = start_nats(1).url
    newer, bare = hire(url, "--plugin", TEST_PLUGINS / "revised" / "revised.so"), hire(url)
    held = run("tournament", "pebbles", "greedy", "random", "--games", 4, *PEBBLES, "--json",
               "--cluster", url)
    for program in (newer, held):
        program.says("of the rules of pebbles, and the worker has version 7")
    for program in (bare, held):
        program.says("the worker does not have the game “pebbles”")
    fitting = hire(url, *PEBBLES)
    assert held.finish()["games"] == 4
    fitting.says("played 4 games")
    assert newer.log.count("refusing") == bare.log.count("refusing") == 1


def hear(wire):
    while not (line := wire.reader.readline()).startswith(b"MSG"):
        if line.startswith(b"PING"):
            wire.send(b"PONG\r\n")
    _, _, _, *reply, size = line.split()
    return reply[0].decode() if reply else None, json.loads(wire.read(int(size)))


def say(wire, subject, body):
    data = json.dumps(body).encode()
    wire.send(f"PUB {subject} {len(data)}\r\n".encode() + data + b"\r\n")


def test_a_worker_runs_nothing_from_the_queue_outside_the_sandbox(start_nats, parlor, hire, run,
                                                                  tmp_path):
    nats, marker, local = start_nats(1), tmp_path / "ran", tmp_path / "local.lua"
    program = f"exec:touch {marker}"
    local.write_text("return { act = function(turn) return turn.legal[1] end }")
    assert "no exec: bot" in parlor.run("tournament", "liars_dice", "easy", program, "--cluster",
                                        nats.url, status=2).stderr

    # The test takes a real run's call and plan, and then poses as runs that send other bots.
    wire = nats.connect("parlor.tournaments")
    real = run("tournament", "liars_dice", "easy", "random", "--json", "--cluster", nats.url)
    _, call = hear(wire)
    plan = json.loads(base64.b64decode(nats.ask(
        "parlor.tournament." + call["run"], {"type": "parcel", "offset": 0, "jobs": 1})["part"]))
    real.stop()
    wire.close()
    worker, wire = hire(nats.url), nats.connect("parlor.tournament.*")
    worker.says("ready for games")
    say(wire, "parlor.tournaments", {**call, "run": "a b"})
    for number, (bot, cause) in enumerate([
            ({"bot": program}, "no exec: bot"),
            ({"bot": program + ".lua", "files": {program + ".lua": ""}}, "no exec: bot"),
            ({"bot": str(local)}, "unknown bot"),
            ({"bot": str(local), "files": {str(local): ""}}, "not a Lua file in a bot’s folder"),
            ({"bot": "a.lua", "files": {"a.lua": "", "../../out.lua": ""}}, "not a Lua file"),
            ({"bot": "a.lua", "files": {"b.lua": ""}}, "has no file")]):
        parcel = json.dumps({**plan, "bots": [plan["bots"][0], {**plan["bots"][1], **bot}]})
        say(wire, "parlor.tournaments", {**call, "run": str(number)})
        say(wire, hear(wire)[0], {"bytes": len(parcel),
                                  "part": base64.b64encode(parcel.encode()).decode()})
        reply, refusal = hear(wire)
        assert refusal["type"] == "refusal" and cause in refusal["cause"]
        say(wire, reply, {})
    wire.close()
    worker.stop()
    assert "malformed message on parlor.tournaments" in worker.log
    assert not marker.exists() and list(worker.home.iterdir()) == []


def test_files_and_replays_go_in_parts(start_nats, parlor, hire, tmp_path):
    url, bot = start_nats(1, "max_payload: 2048").url, tmp_path / "long.lua"
    bot.write_text("-- padding\n" * 2000 + "return { act = function(t) return t.legal[1] end }")
    hire(url)
    plan = ("tournament", "san_juan", bot, "random", "--games", 2, "--seed", 1,
            "--move-time", 60000)
    assert outcome(parlor.json(*plan, "--cluster", url, "--record", tmp_path / "replays")) == \
        outcome(parlor.json(*plan))
    parlor.run("replay", tmp_path / "replays" / "san_juan-0002.json", "--verify")


def test_a_tournament_outlasts_a_nats_that_loses_its_files(start_nats, parlor, hire, run, tmp_path):
    nats = start_nats(1)
    node, = nats.nodes
    plan = ("tournament", "liars_dice", "easy", "random", "--games", 50, "--seed", 2, "--effort", 5)
    held = run(*plan, "--json", "--cluster", nats.url)
    eventually(lambda: nats.stream("parlor_games")["state"]["messages"] > 0)
    node.kill()
    shutil.rmtree(tmp_path / "nats" / node.name)
    assert "cannot be reached" in parlor.run(*plan, "--cluster", nats.url, status=1).stderr
    hire(nats.url).says("waiting for NATS")
    held.says("the tournament waits for NATS")
    assert stored_games(parlor) == 0
    node.start()
    assert outcome(held.finish()) == outcome(parlor.json(*plan))


def test_wrong_usage(start_nats, parlor):
    url = start_nats(1, "authorization { token: secret }").url
    assert "needs --cluster" in parlor.run("worker", status=2).stderr
    assert "credentials" in parlor.run("worker", "--cluster", url, status=1).stderr
    assert "--jobs" in parlor.run("tournament", "bonsai", "easy", "random", "--jobs", 2,
                                  "--cluster", url, status=2).stderr


def test_bench_compares_two_workers_with_one(start_nats, parlor):
    figures = parlor.json("bench", "liars_dice", "--count", 4, "--cluster",
                          start_nats(1).url)["liars_dice"]
    assert figures["games"] == 4 and figures["effort"] > 1
    assert all(figures[name] > 0 for name in ("two_against_one", "queue_ms", "queue_percent",
                                              "games_per_s_no_queue"))
    assert list(parlor.home.iterdir()) == []
