"""Each game's Lua helpers, held against its rules by bots that check as they play."""

import itertools
import json
import re

import pytest

from support.programs import ROOT


@pytest.fixture
def log_of(parlor, tmp_path):
    def run(game, source, *arguments, games=1):
        bot = tmp_path / "checker.lua"
        bot.write_text(f'local {game} = require "{game}"\n{source}')
        result = parlor.run("match", game, bot, *arguments, "--games", games, "--seed", 1,
                            "--effort", 1, "--jobs", 1, "--log", "--json")
        assert json.loads(result.stdout)["bots"][0]["faults"] == 0, result.stderr
        return [line.split()[1:] for line in result.stderr.splitlines()]

    return run


@pytest.mark.parametrize("wild", [False, True])
def test_the_odds_of_a_bid_are_those_of_all_throws(log_of, wild):
    log = log_of("liars_dice", """return {
      start = function(info)
        local view = { wild_ones = info.options.wild_ones, seats = 3, players = {
          { dice = { 1, 4, false } }, { dice = {} }, { dice = { false, 4, false } } } }
        assert(liars_dice.next_seat(view, 1) == 3 and liars_dice.next_seat(view, 3) == 1)
        for count = 1, 7 do for face = 2, 6 do
          print(count, face, liars_dice.odds(view, count, face))
        end end
      end,
      act = function(turn) return turn.ask("easy") end,
    }""", "easy", "--set", f"wild_ones={str(wild).lower()}")
    tables = [(1, 4, 4, *hidden) for hidden in itertools.product(range(1, 7), repeat=3)]
    assert len(log) == 35
    for count, face, odds in log:
        met = sum(dice.count(int(face)) + wild * dice.count(1) >= int(count) for dice in tables)
        assert float(odds) == pytest.approx(met / len(tables))


def test_san_juans_cards_are_those_of_the_rules(log_of):
    log = log_of("san_juan", """return {
      start = function()
        for name, card in pairs(san_juan.cards) do
          print(name, card.cost, san_juan.cost({ edition = 2 }, name), card.points, card.class)
        end
      end,
      act = function(turn) return turn.ask("easy") end,
    }""", "easy")
    rows = re.findall(r'CARD\(SJ_\w+, "(\w+)",.*?\{(\d), (\d)\}, (\d), \d+, \{\d, \d\},\s*'
                      r"(?:SJ_CLASS_(\w+))?",
                      (ROOT / "plugins/san_juan/rules/card_rows.h").read_text(), re.S)
    assert log == sorted([*row[:4], row[4].lower() or "violet"] for row in rows)


def test_bonsais_grid_and_cards_agree_with_the_rules(log_of):
    log = log_of("bonsai", """return {
      act = function(turn)
        local grid = bonsai.grid(turn.view.players[turn.seat])
        for _, move in ipairs(turn.moves) do
          local tile, q, r = table.unpack(move.args)
          if move.verb == "place" then
            local support = (tile == "wood" or tile == "leaf") and "wood" or "leaf"
            assert(grid:at(q, r) == "free" and grid:around(q, r)[support] > 0, move.text)
          end
        end
        return turn.ask("easy")
      end,
      finish = function(result)
        for _, event in ipairs(result.history) do
          if event.type == "card" then
            print("card", event.card.type, bonsai.card_type(result.view, event.card.id))
          end
        end
        for _, player in ipairs(result.view.players) do
          local grid, sides, out = bonsai.grid(player), 0, { left = 0, right = 0, none = 0 }
          for _, placed in ipairs(player.tree) do
            local around = grid:around(placed.q, placed.r)
            local side = bonsai.protrudes(placed.q, placed.r) or "none"
            sides = sides + (placed.tile == "flower" and around.free + around.pot or 0)
            out[side] = out[side] + 1
          end
          print("flowers", player.score.flowers, sides)
          print("left", player.tally.protruding.left, out.left)
          print("right", player.tally.protruding.right, out.right)
        end
      end,
    }""", "easy", "easy", "medium", games=4)
    assert {what for what, ruled, _ in log if ruled != "0"} == {"card", "flowers", "left", "right"}
    assert [line for line in log if line[1] != line[2]] == []


def test_soccars_steering_reaches_each_big_pad_and_turns_in_the_air(log_of):
    log = log_of("soccar", """
    local v = soccar.vec(1, 2, 2)
    assert(v:length() == 3 and (2 * v - { 1, 1, 1 }).y == 3 and (-v / 2):cross(v):length() == 0)
    local next_pad, airborne, aim = 1, 0, nil
    return { tick = function(frame)
      local car = frame.view.cars[frame.seat]
      if frame.view.phase ~= "play" then return {} end
      if airborne < 140 then
        airborne = airborne + 1
        aim = aim or (soccar.vec(car.up):cross(car.forward) + { 0, 0, 0.5 }):unit()
        if airborne == 140 then print("facing", aim:dot(car.forward), car.on_ground) end
        return airborne < 30 and { jump = airborne ~= 26 and airborne ~= 27 }
          or soccar.face(car, aim)
      end
      while soccar.pads[next_pad] and not soccar.pads[next_pad].big do next_pad = next_pad + 1 end
      local pad = soccar.pads[next_pad]
      if not pad then return frame.ask("hard") end -- a draw would go on for half an hour
      if frame.view.pads[next_pad] > 0 and soccar.distance(car.pos, pad.pos) < 300 then
        print("pad", next_pad)
        next_pad = next_pad + 1
      end
      return soccar.drive_to(car, pad.pos, soccar.TOP_SPEED)
    end }""", "random", "--set", "minutes=1")
    (_, facing, on_ground), *pads = log
    assert float(facing) > 0.95 and on_ground == "false"
    assert [int(number) for _, number in pads] == [4, 5, 16, 19, 30, 31]
