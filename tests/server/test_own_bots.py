"""Lua and exec: bots in rooms and tournaments. They run with their owners, never on the server."""

import sys

import pytest

from server.cups import table
from server.guests import Guest, names

DIARIST = """
local turns = 0
return {
  name = "Diarist",
  start = function(info) print("started") end,
  act = function(turn) turns = turns + 1; return turn.legal[#turn.legal] end,
  tick = function(frame) return { throttle = 1 } end,
  finish = function(result) print("finished", #result.scores) end,
}
"""
BROKEN = """return { name = "Broken",
  act = function() error("no idea") end,
  tick = function() error("no idea") end }
"""
PROGRAM = """
import json, sys, time
pause = float(sys.argv[1])
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "act":
        time.sleep(pause)
        pause = 0
        print(json.dumps({"action": message["legal"][0]}), flush=True)
"""
QUICK = {"dice": 1, "boosters": False}


@pytest.fixture
def bot(tmp_path):
    def write(text, name="mÿ bot.lua"):
        (tmp_path / name).write_text(text)
        return tmp_path / name
    return write


@pytest.fixture
def program(bot):
    return lambda pause: f"exec:{sys.executable} {bot(PROGRAM, 'bot.py')} {pause}"


def test_a_server_refuses_to_run_a_file_or_a_command(server, parlor, bot, tmp_path):
    (parlor.home / "bots").mkdir()
    (parlor.home / "bots" / "there.lua").write_text(DIARIST)
    command = f"exec:touch {tmp_path}/ran"
    host = Guest(server, server.open_room(), "Ada")
    for word in (str(bot(DIARIST)), "there.lua", command):
        assert host.refusal("setup", bots=[word]) == "bad_setup"
    assert host.last["room"]["bots"] == [] and not (tmp_path / "ran").exists()


def test_a_script_plays_a_program_and_hears_of_start_and_finish(server, launch, bot, program):
    host = launch("Ada", "host", "liars_dice", "--bot", bot(DIARIST), "--log",
                  env={"PARLOR_SERVER": server.url})
    guest = launch("Bo", "join", host.invitation(), "--bot", program(0), "--json")
    outcome = guest.outcome()
    assert outcome["moves"] > 0 and not outcome["conceded"] and "fault" not in outcome
    host.finish()
    assert [line.split()[1:] for line in host.stderr.splitlines()] == [["started"],
                                                                       ["finished", "2"]]


def test_in_a_room_a_built_in_bot_takes_over(server, launch, bot):
    code = server.open_room(seats=2, options={**QUICK, "dice": 2})
    ada = Guest(server, code, "Ada")
    broken = launch("Bo", "join", server.invitation(code), "--bot", bot(BROKEN), "--json",
                    "--effort", 10)
    ada.until("update")
    assert ada.play_alone()["conceded"] == []
    assert "mÿ bot.lua:2: no idea" in broken.outcome()["fault"]
    assert "Broken failed, so medium plays on" in broken.stderr
    assert "built-in bot" in ada.last["chat"]["text"] and "no idea" not in str(ada.frames)


@pytest.mark.parametrize("game", ["liars_dice", "bonsai", "soccar"])
def test_in_a_tournament_it_loses_and_all_learn_why(hold, launch, bot, game):
    cup = hold(game, "--games", 2 if game != "soccar" else 1, "--json")
    entrants = [launch("Bad", "join", cup.way_in, "--bot", bot(BROKEN, "bad.lua")),
                launch("Good", "join", cup.way_in, "--bot", bot(DIARIST), "--log")]
    report = cup.outcome()
    assert table(report, "wins", "disqualified") == [("Good", report["games"], False),
                                                     ("Bad", 0, game == "bonsai")]
    for entrant in entrants:
        assert f"bad.lua:{3 if game == 'soccar' else 2}: no idea" in entrant.finish()
    assert str(bot(BROKEN, "bad.lua").parent) not in str(report)


def test_a_tournament_s_limit_on_a_turn_replaces_the_usual_one_on_an_action(hold, launch, program):
    cup = hold("bonsai", "--entrants", 2, "--games", 1, "--json")
    launch("Slow", "join", cup.way_in, "--bot", program(1.5))
    launch("Quick", "join", cup.way_in, "--bot", "random")
    assert [result["faults"] for result in cup.outcome()["results"]] == [[None, None]]


def test_a_host_brings_a_script_beside_a_built_in_bot(launch, bot):
    host = launch("Ada", "host", "liars_dice", bot(DIARIST), "easy", "--bot", "random", "--log",
                  "--set", "boosters=off", "--listen", "127.0.0.1:0", "--json")
    assert len(host.outcome()["scores"]) == 3
    assert "Diarist: started" in host.stderr and "Diarist: finished" in host.stderr


def test_a_brought_bot_is_its_owner_s(server):
    code = server.open_room()
    host, ben, cem = (Guest(server, code, name) for name in ("Ada", "Ben", "Cem"))
    first, second = (Guest(server, code, name, owner=ben.token) for name in ("One", "Two"))
    owners = [member["owner"] for member in second.last["room"]["members"]]
    assert owners == [None] * 3 + [ben.id] * 2
    assert cem.refusal("kick", member=first.id) == ben.refusal("kick", member=cem.id) == "not_host"
    ben.send("kick", member=first.id)
    assert first.farewell() == "removed"
    host.send("kick", member=ben.id)
    assert second.farewell() == "removed"
    assert names(cem.catch_up()["room"]) == ["Ada", "Cem"]
