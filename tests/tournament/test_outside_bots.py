"""Tournaments with Lua files and other programs as bots."""

import shlex
import signal
import subprocess
import sys

import pytest

from support.tournaments import read_rows, running, stored_games

DICE = ("tournament", "liars_dice", "--set", "dice=1", "--effort", 20, "--seed", 1)
GAMBLER = "return {name = 'Gambler', act = function(t) return t.legal[math.random(#t.legal)] end}"
CLUMSY = """return {name = "=Clumsy", act = function(turn) print("here goes")
  return turn.view.nothing.here
end}"""
PROGRAM = """import json, sys
for line in sys.stdin:
    asked = json.loads(line)
    if asked["type"] == "act":
        print(json.dumps({"action": asked["legal"][0]}), flush=True)
"""
COMMAND = f"exec:{sys.executable} -S first.py"


def write(folder, name, text):
    (folder / name).write_text(text)
    return folder / name


def by_name(result):
    return {bot["name"]: bot for bot in result["standings"]}


def test_a_new_bot_and_a_program_are_rated_and_resumed_only_with_their_files(parlor, tmp_path):
    parlor.run("new", "bot", "liars_dice", tmp_path / "mine.lua")
    write(tmp_path, "first.py", PROGRAM)
    result = parlor.json(*DICE, "mine.lua", COMMAND, "random", "--games", 2, "--name", "own",
                         cwd=tmp_path)
    assert {bot["bot"] for bot in result["standings"]} == {
        str(tmp_path / "mine.lua"), COMMAND, "random"}
    assert result["games"] == 6 and not any(bot["faults"] for bot in result["standings"])
    more = ("tournament", "--name", "own", "--games", 3)
    assert "began in another folder" in parlor.run(*more, status=2).stderr
    write(tmp_path, "first.py", PROGRAM + "# better\n")
    assert "first.py has changed" in parlor.run(*more, status=2, cwd=tmp_path).stderr
    write(tmp_path, "first.py", PROGRAM)
    assert parlor.json(*more, cwd=tmp_path)["games"] == 9


def test_a_faulty_bot_loses_and_its_decision_can_be_repeated(parlor, tmp_path):
    clumsy = write(tmp_path, "clumsy bot.lua", CLUMSY)
    line = [*DICE, "easy", clumsy, "random", "--games", 4, "--name", "faults"]
    bots = by_name(parlor.json(*line, "--csv", tmp_path / "games.csv"))
    assert (bots["=Clumsy"]["losses"], bots["=Clumsy"]["faults"]) == (8, 8)
    assert not any(bot["disqualified"] for bot in bots.values()) and not bots["easy"]["faults"]
    lost = [row for row in read_rows(tmp_path / "games.csv") if row["fault"]]
    assert len(lost) == 8
    assert all("bot.lua:2:" in row["fault"] and "'=Clumsy" in row.values() for row in lost)
    assert "here goes" in parlor.run(*DICE, clumsy, "easy", "--games", 1, "--log").stderr
    text = parlor.run(*line).stdout
    assert "=Clumsy lost 8 games by a fault" in text
    command = next(shlex.split(row) for row in text.splitlines() if " decide " in row)
    assert "bot.lua:2:" in parlor.run(*command[1:], status=1).stderr


@pytest.mark.parametrize("bot, cause", [
    ("loop.lua", "time"), ("broken.lua", "broken.lua:1:"), ("exec:false", "status 1")])
def test_other_faults_are_told_with_their_cause(parlor, tmp_path, bot, cause):
    write(tmp_path, "loop.lua", "return {act = function() while true do end end}")
    write(tmp_path, "broken.lua", "return {act = missing.name}")
    result = parlor.json("tournament", "liars_dice", bot, "random", "--games", 2, "--move-time", 50,
                         cwd=tmp_path)
    sound, faulty = result["standings"]
    assert (sound["wins"], faulty["faults"]) == (2, 2) and cause in faulty["first_fault"]["cause"]


def test_where_the_game_says_so_a_fault_disqualifies_even_the_best(parlor, tmp_path):
    sore = write(tmp_path, "sore.lua", """local first
    return {name = "Sore", act = function(turn)
      if first == nil then first = turn.seat == 1 end
      return first and turn.ask("easy") or "nonsense"
    end}""")
    result = parlor.json("tournament", "bonsai", sore, "random", "--games", 3, "--effort", 5,
                         "--seed", 1)
    assert [(bot["name"], bot["wins"], bot["disqualified"]) for bot in result["standings"]] == [
        ("random", 1, False), ("Sore", 2, True)]


def test_a_game_that_a_kill_cut_short_is_played_again(parlor, tmp_path):
    write(tmp_path, "first.py", PROGRAM)
    write(tmp_path, "once.sh", f"mkdir hung 2> /dev/null && exec sleep 600\n{COMMAND[5:]}\n")
    line = [*DICE, "exec:sh once.sh", write(tmp_path, "gambler.lua", GAMBLER),
            write(tmp_path, "clumsy.lua", CLUMSY), "--jobs", 2, "--games", 6,
            "--move-time", 600000]
    with running(parlor, *line, "--name", "killed", cwd=tmp_path) as process:
        process.send_signal(signal.SIGKILL)
    assert 0 < stored_games(parlor) < 18
    result = parlor.json("tournament", "--name", "killed", "--csv", "killed.csv", cwd=tmp_path)
    assert result["games"] == stored_games(parlor) == 18
    whole = parlor.json(*line, "--csv", "whole.csv", cwd=tmp_path)
    assert [bot["faults"] for bot in whole["standings"]] == [0, 0, 12]
    assert read_rows(tmp_path / "killed.csv") == read_rows(tmp_path / "whole.csv")


def test_it_stops_when_a_required_file_is_edited(parlor, tmp_path):
    write(tmp_path, "style.lua", "return 1")
    bot = write(tmp_path, "bot.lua",
                "local n = require 'style' return {act = function(t) return t.legal[n] end}")
    with running(parlor, *DICE, bot, "easy", "--games", 1000000, "--jobs", 1,
                 stderr=subprocess.PIPE) as process:
        write(tmp_path, "style.lua", "return 1000")
        assert process.wait(60) == 2 and b"has changed since it began" in process.stderr.read()
        assert b"fault" not in process.stdout.read()
