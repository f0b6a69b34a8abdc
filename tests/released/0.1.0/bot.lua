-- Plays every game, and holds the host to each name that this release gives a bot.
local seat, calls = nil, 0

local FIELDS = {
  bonsai = function(view) return view.players[seat].tree and view.deck end,
  fish = function(view) return view.players[seat].hand and not view.pond[1] end,
  liars_dice = function(view)
    return view.players[seat].dice and require("liars_dice").odds(view, 1, 2) <= 1
  end,
  san_juan = function(view) return view.players[seat].hand and require("san_juan").cards end,
  soccar = function(view) return #view.cars[seat].pos == 3 and view.ball.pos end,
}
local has_fields

---@param turn parlor.Turn
local function try_all(turn)
  local game = turn.sample()
  assert(game:to_act() == seat and not game:over() and #game:legal() == #turn.legal)
  assert(game:moves()[1].text == turn.moves[1].text and turn.moves[1].verb and turn.moves[1].args)
  assert(has_fields(game:view(seat)) and #game:scores() == #game:clone():estimate())
  assert(not pcall(game.apply, game, "no such action"))
  game:clone():apply(turn.ask("random"))
  assert(turn.time_left() > 0 and (not turn.history[1] or turn.history[1].type))
  local total = 0
  for _, share in pairs(game:playout()) do total = total + share end
  assert(game:over() and (total == 0 or math.abs(total - 1) < 1e-6))
end

return {
  name = "Keeper",
  games = { "bonsai", "fish", "liars_dice", "san_juan", "soccar" },

  start = function(info)
    assert(info.seats >= 2 and type(info.options) == "table")
    seat, has_fields = info.seat, FIELDS[info.game]
  end,

  ---@param turn parlor.Turn
  act = function(turn)
    calls = calls + 1
    assert(turn.seat == seat and has_fields(turn.view))
    if calls <= 3 then try_all(turn) end
    return calls % 5 == 0 and turn.moves[math.random(#turn.moves)] or turn.ask("medium")
  end,

  ---@param frame soccar.Frame
  tick = function(frame)
    calls = calls + 1
    local car, ball = frame.view.cars[seat], frame.view.ball
    if calls <= 3 then
      assert(frame.seat == seat and has_fields(frame.predict(0.5, { throttle = 1 })))
      assert(frame.ask("easy").throttle and frame.time_left() > 0)
      frame.draw.line(car.pos, ball.pos, 0xFF0000)
      frame.draw.text(ball.pos, "ball")
      return require("soccar").drive_to(car, ball.pos)
    end
    return frame.ask("medium")
  end,

  finish = function(result)
    assert(result.seat == seat and result.scores[seat] and result.view and result.history)
    assert(type(result.won) == "boolean" and result.winners)
    print("finished")
  end,
}
