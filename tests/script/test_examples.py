"""The bots that ship with Parlor, the guide's first bot, and the annotations for editors."""

import json
import re
import shlex
import sys

import pytest

from support.programs import ROOT, SANITIZED

TURN_GAMES = ["liars_dice", "san_juan", "bonsai"]
GAMES = [*TURN_GAMES, "soccar"]
SHORT = {"soccar": ["--set", "minutes=1"]}


def play(parlor, game, *arguments, games=1, effort=10):
    """The bots' results. An effort keeps a busy machine from making one late."""
    result = parlor.run("match", game, *arguments, *SHORT.get(game, []), "--games", games,
                        "--effort", effort, "--seed", 1, "--jobs", 1, "--json")
    bots = json.loads(result.stdout)["bots"]
    assert [bot["faults"] for bot in bots] == [0] * len(bots), result.stderr
    return bots


@pytest.mark.parametrize("game", GAMES)
def test_the_guides_first_bot_and_a_new_bot_play(parlor, tmp_path, game):
    first = tmp_path / "first.lua"
    first.write_text(re.search(r"```lua\n(.*?)```", (ROOT / "docs/bots.md").read_text(), re.S)[1])
    parlor.run("new", "bot", game, tmp_path / "mine.lua")
    assert f'games = "{game}"' in (tmp_path / "mine.lua").read_text()
    bots = play(parlor, game, first, tmp_path / "mine.lua")
    assert [bot["name"] for bot in bots] == ["First", "mine"]


@pytest.mark.parametrize("game, options", [
    ("liars_dice", ["wild_ones=true", "strict_muzzle=true"]),
    ("san_juan", ["new_buildings=true", "draft_start=true", "edition=2"]),
    ("bonsai", ["goals=brown,green,orange,pink,blue"]),
    *([] if SANITIZED else [("soccar", [])]),
])
def test_the_examples_play_at_a_larger_table(parlor, game, options):
    others = ["random", "medium"] if game == "soccar" else ["monte_carlo.lua", "easy"]
    play(parlor, game, "simple.lua", "strong.lua", *others,
         *(f"--set={option}" for option in options),
         games=1 if SANITIZED or game == "soccar" else 8)


@pytest.mark.parametrize("game", GAMES)
def test_the_strong_example_beats_easy(parlor, game):
    games = 1 if game == "soccar" else 3 if SANITIZED else 20
    assert play(parlor, game, "strong.lua", "easy", games=games)[0]["score"] > 0.6


@pytest.mark.parametrize("game", TURN_GAMES)
def test_monte_carlo_is_short_and_beats_random(parlor, game):
    assert len((ROOT / "core/assets/bots/monte_carlo.lua").read_text().splitlines()) < 60
    games, effort = (1, 30) if SANITIZED and game == "san_juan" else (1 if SANITIZED else 3, 200)
    assert play(parlor, game, "monte_carlo.lua", "random", games=games,
                effort=effort)[0]["score"] > 0.6


def test_the_python_example_plays_like_its_lua_twin(parlor, tmp_path):
    script = ROOT / "plugins/liars_dice/assets/bots/simple.py"
    records = []
    for bot in ["simple.lua", "exec:" + shlex.join([sys.executable, str(script)])]:
        folder = tmp_path / str(len(records))
        play(parlor, "liars_dice", bot, "easy", "--record", folder, games=2)
        records.append([json.loads(file.read_text())["actions"]
                        for file in sorted(folder.iterdir())])
    assert len(records[0]) == 2 and records[0] == records[1]


def test_a_program_drives_a_car(parlor, tmp_path):
    script = tmp_path / "driver.py"
    script.write_text("""
import json, sys
for line in sys.stdin:
    if '"tick"' in line:
        print('{"input":{"throttle":1,"jump":true}}', flush=True)
    elif '"finish"' in line:
        end = json.loads(line)
        print("jumps:", end["view"]["cars"][end["seat"]]["stats"]["jumps"], file=sys.stderr)
""")
    result = parlor.run("match", "soccar", "exec:" + shlex.join([sys.executable, str(script)]),
                        "easy", *SHORT["soccar"], "--games", 1, "--seed", 1, "--effort", 1, "--log")
    assert re.search(r"jumps: [1-9]", result.stderr)


@pytest.mark.parametrize("word, advice", [
    ("strong", "did you mean “strong.lua”?"),
    (ROOT / "plugins/liars_dice/assets/bots/simple.py", "exec:COMMAND"),
])
def test_a_misnamed_example_gets_advice(parlor, word, advice):
    assert advice in parlor.run("match", "liars_dice", word, "easy", status=2).stderr


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_types_are_up_to_date(parlor, game):
    shipped = ROOT / "plugins" / game / "assets/lua/types.lua"
    assert shipped.read_text() == parlor.run("new", "types", game).stdout, (
        f"run: parlor new types {game} > {shipped}")


def test_the_annotations_name_what_a_bot_is_given(parlor, tmp_path):
    text = (ROOT / "core/assets/lua/parlor.lua").read_text()
    methods = re.findall(r"function Game:(\w+)", text)
    bot = tmp_path / "lister.lua"
    bot.write_text("""
local seen = {}
local function list(class, members)
  for name in pairs(seen[class] and {} or members) do print(class .. "." .. name) end
  seen[class] = true
end
return {
  start = function(info) list("Info", info) end,
  finish = function(result) list("Result", result) end,
  act = function(turn)
    list("Move", turn.moves[1])
    list("Turn", turn)
    local game = turn.sample()
    for name in ("METHODS"):gmatch("%S+") do assert(game[name], name) end
    assert(#game:moves() == #turn.moves and game:moves()[1].verb == turn.moves[1].verb)
    return turn.legal[#turn.legal]
  end,
  tick = function(frame) list("Frame", frame) list("Draw", frame.draw) error("enough") end,
}""".replace("METHODS", " ".join(methods)))
    given = set()
    for game in ["liars_dice", "soccar"]:
        log = parlor.run("match", game, bot, "easy", *SHORT.get(game, []), "--games", 1, "--seed",
                         1, "--effort", 1, "--log").stderr
        given |= set(re.findall(r"^lister: (.*)", log, re.M))
    annotated = {f"{name}.{field}"
                 for name, body in re.findall(r"---@class parlor\.(\w+)\n((?:---.*\n)*)", text)
                 for field in re.findall(r"---@field (\w+)", body) if name != "Bot"}
    assert "playout" in methods and given == annotated
