"""A Lua bot plays the same from the same seed, and knows no more than its seat."""

import json

import pytest

from support.bots import write_bot
from support.programs import Engine

TURN_BASED = ["liars_dice", "san_juan", "bonsai"]

# It leans on all that stock Lua changes from run to run.
FICKLE = """
local set, things = {}, {}
for _, text in ipairs(turn.legal) do set[text] = true; things[{ text }] = true end
local names, position = {}, #tostring({}) + tostring(turn):byte(-1) + math.random(100)
for text in pairs(set) do names[#names + 1] = text end
for thing in pairs(things) do names[#names + 1] = thing[1] end
for key in pairs(turn.view) do position = position * 3 % 1009 + #key end
while turn.time_left() > 0 do position = position + turn.sample():playout()[1] end
do return names[math.floor(position) % #names + 1] end
"""


def moves_of_games(parlor, game, bot, folder, seed, jobs):
    tally = parlor.json("match", game, bot, "easy", "--games", 2, "--effort", 2, "--seed", seed,
                        "--jobs", jobs, "--record", folder)
    assert tally["bots"][0]["faults"] == 0
    return [json.loads(path.read_text())["actions"] for path in sorted(folder.iterdir())]


@pytest.mark.parametrize("game", TURN_BASED)
def test_the_same_seed_and_effort_give_the_same_games(parlor, tmp_path, game):
    bot = write_bot(tmp_path, FICKLE)
    first, again, other = (moves_of_games(parlor, game, bot, tmp_path / str(run), seed, jobs)
                           for run, (seed, jobs) in enumerate([(1, 1), (1, 2), (2, 1)]))
    assert first == again != other


# It tells all that it can find out.
NOSY = """
local function show(value)
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, inner in pairs(value) do parts[#parts + 1] = key .. "=" .. show(inner) end
  return "{" .. table.concat(parts, ",") .. "}"
end
print(show(turn.view), show(turn.history), math.random(1 << 40))
print(turn.ask("medium"), turn.ask("search"), turn.ask("random"))
for _ = 1, 3 do
  local game = turn.sample()
  print(show(game:view(1)), show(game:view(2)), show(game:clone():playout()))
end
"""


def swap_a_secret(game, state):
    """Changes what seat 1 holds."""
    rival = state["players"][1]
    if game == "liars_dice":
        rival["dice"] = [face % 6 + 1 for face in rival["dice"]]
    elif game == "san_juan":
        rival["hand"], state["supply_pile"][:4] = state["supply_pile"][:4], rival["hand"]
    else:
        state["deck"].reverse()


def what_the_bot_learns(parlor, tmp_path, game, position, seed):
    """At its first decision, in a match from that position that it then concedes."""
    with Engine(parlor, game) as engine:
        engine("new", seats=2, seed=1)
        scores = engine("set", state=position)["scores"]
    replay = tmp_path / "position.json"
    replay.write_text(json.dumps({
        "format": "parlor-replay", "version": 1, "game": game, "rules_version": 1, "options": {},
        "seed": seed * 64, "seats": [{}, {}], "position": position, "actions": [],
        "result": {"winners": [1], "scores": scores, "conceded": [0]}}))
    result = parlor.run("decide", replay, write_bot(tmp_path, NOSY), "--effort", 20)
    assert len(result.stderr.splitlines()) >= 5
    return result.stderr + result.stdout


@pytest.mark.parametrize("game", TURN_BASED)
def test_two_games_that_differ_in_another_seats_secrets_look_the_same(parlor, tmp_path, game):
    with Engine(parlor, game) as engine:
        engine("new", seats=2, seed=1)
        one, other = engine.state(), engine.state()
    swap_a_secret(game, other)
    assert one != other
    learnt = what_the_bot_learns(parlor, tmp_path, game, one, "a")
    assert learnt == what_the_bot_learns(parlor, tmp_path, game, other, "a")
    assert learnt != what_the_bot_learns(parlor, tmp_path, game, one, "b")
