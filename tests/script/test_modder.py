"""From `parlor new bot` to finding a mistake."""

import json
import shlex
import subprocess
import threading

import pytest

from support.bots import write_bot
from support.programs import TEST_PLUGINS


@pytest.mark.parametrize("folder, game", [("good", "pebbles"), ("realtime", "tug")])
def test_a_game_that_ships_no_lua_gets_a_working_bot(parlor, tmp_path, folder, game):
    plugin = ("--plugin", TEST_PLUGINS / folder / f"{game}.so")
    bot = tmp_path / "my bot.lua"
    parlor.run("new", "bot", game, bot, *plugin)
    tally = parlor.json("match", game, bot, "random", "--games", 2, "--effort", 5, *plugin)
    assert tally["games"] == 2 and tally["bots"][0]["faults"] == 0


def test_the_suggested_commands_fill_a_table_for_three(parlor):
    plugin = ("--plugin", TEST_PLUGINS / "plain" / "noughts_for_three.so")
    advice = parlor.run("new", "bot", "noughts", *plugin).stdout
    commands = [shlex.split(line[19:])[1:] for line in advice.splitlines()[2:5]]
    assert [command[0] for command in commands] == ["play", "play", "match"]
    for command in commands:
        parlor.run(*command, *plugin, *(["--games", 1] if command[0] == "match" else ["--text"]))


def test_a_new_bot_overwrites_nothing(parlor, tmp_path):
    bot = tmp_path / "mine.lua"
    bot.write_text("-- my work")
    assert "mine.lua" in parlor.run("new", "bot", "bonsai", bot, status=1).stderr
    assert bot.read_text() == "-- my work"


TIRING = {
    "san_juan": "local calls = 0\nlocal function think() calls = calls + math.random(2)\n"
                "if calls > 9 then error('tired at ' .. calls) end end\n"
                "return { act = function(turn) think() return turn.legal[#turn.legal] end }\n",
    "soccar": "local calls = 0\nlocal function think() calls = calls + math.random(2)\n"
              "if calls > 99 then error('tired at ' .. calls) end end\n"
              "return { tick = function() think() return { throttle = 1 } end }\n",
}


@pytest.mark.parametrize("game", TIRING)
def test_an_error_comes_with_a_command_that_repeats_the_very_decision(parlor, tmp_path, game):
    bot = tmp_path / "it's mine.lua"
    bot.write_text(TIRING[game])
    told = parlor.run("match", game, "easy", bot, "--games", 1, "--effort", 5).stderr
    error = "it's mine.lua:3: tired at " + told.partition("tired at ")[2].split()[0]
    assert error in told and "it's mine.lua:3, in think" in told and "it's mine.lua:4" in told
    command = shlex.split(told.partition("To repeat this decision:\n")[2].splitlines()[0])[1:]
    assert error in parlor.run(*command, status=1).stderr
    bot.write_text(TIRING[game].replace("error(", "print("))
    mended = parlor.run(*command)
    assert mended.stdout.strip() and mended.stderr.strip() == error.partition(": ")[2]


def test_start_and_finish_frame_each_game(parlor, tmp_path):
    bot = tmp_path / "bot.lua"
    bot.write_text("""
        local seat
        return {
          name = "Framed",
          start = function(info) seat = info.seat; print("start", info.seats) end,
          act = function(turn) assert(turn.seat == seat); return turn.moves[1].text end,
          finish = function(result) print("finish", #result.scores) end,
        }""")
    result = parlor.run("match", "liars_dice", bot, "easy", "--games", 2, "--jobs", 1, "--effort",
                        1, "--log", "--json")
    assert result.stderr.splitlines() == ["Framed: start  2", "Framed: finish  2"] * 2
    assert json.loads(result.stdout)["bots"][0]["name"] == "Framed"


def test_a_save_reloads_the_bot_and_a_broken_one_keeps_it(parlor, tmp_path):
    bot = write_bot(tmp_path, "print('first')")
    with parlor.start("play", "bonsai", bot, "--text", "--log", "--effort", 1,
                      stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                      text=True) as game:
        def hear(words):
            assert any(words in line for line in game.stderr)

        def play_a_turn():
            game.stdin.write("cultivate\ndone\n")
            game.stdin.flush()

        patience = threading.Timer(60, game.kill)
        patience.start()
        try:
            play_a_turn()
            hear("first")
            write_bot(tmp_path, "print('second'")
            hear("the old bot plays on: bot.lua:3")
            play_a_turn()
            hear("first")
            write_bot(tmp_path, "print('third')")
            hear("Reloaded")
            play_a_turn()
            hear("third")
        finally:
            patience.cancel()
            game.kill()
