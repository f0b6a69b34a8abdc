-- Plays each way to start a turn to its end on a copy of the game, and takes the one that leaves
-- the best position: points now, and tiles and cards for later. Within a turn it goes by rules of
-- thumb, which keep wood in the open and leaves in pairs, for fruit.
local bonsai = require "bonsai"

local TILES = { wood = 1.2, leaf = 2.2, flower = 1.6, fruit = 3.2 } -- points for one in the supply
local CARDS = { growth = 3, tool = 3, parchment = 12 } -- for one at the start of the game
local WOOD = 4 -- for wood in the tree, likewise

---From 1 at the start of the game to 0 at its end.
---@param view bonsai.View
---@return number
local function time_to_grow(view)
  return math.min(#view.deck / (math.max(view.seats, 2) * 12), 1)
end

---@param grid bonsai.Grid
---@param tile string
---@param q integer
---@param r integer
---@return number
local function rate_cell(grid, tile, q, r)
  local around = grid:around(q, r)
  local cost = around.flower -- each loses a free side
  if tile == "wood" then
    return 8 + around.free - r / 10 - cost
  elseif tile == "leaf" then
    return 5 + math.min(around.leaf, 1) + around.free / 4 - cost
  end
  cost = cost + 3 * math.min(around.wood, 1) -- a leaf could go there
  if tile == "fruit" then
    return 10 - cost
  end
  return around.free + around.pot - cost + (bonsai.protrudes(q, r) and 0.5 or 0)
end

---The next step of a turn that has begun.
---@param view bonsai.View
---@param moves parlor.Move[]
---@return parlor.Move
local function next_step(view, moves)
  local me = view.players[view.turn]
  local grid = bonsai.grid(me)
  local best, best_rating = moves[1], -math.huge
  for _, move in ipairs(moves) do
    local verb, tile = move.verb, move.args[1]
    local rating = verb == "renounce" and -1 or 0
    if verb == "place" then
      rating = rate_cell(grid, tile, move.args[2], move.args[3])
    elseif verb == "take" or verb == "discard" then
      local need = TILES[tile] / (1 + me.supply[tile])
      rating = verb == "take" and need or -need
    end
    if rating > best_rating then
      best, best_rating = move, rating
    end
  end
  return best
end

---@param view bonsai.View
---@param me bonsai.players
---@return number
local function rate_position(view, me)
  local time = time_to_grow(view)
  local rating = me.score.total + WOOD * time * me.tally.tiles.wood
  for tile, points in pairs(TILES) do
    -- A second tile of a kind has to wait longer than the first.
    rating = rating + points * me.supply[tile] ^ 0.7 * (view.turns_left and 0.5 or 1)
  end
  for _, id in ipairs(me.cards) do
    rating = rating + time * (CARDS[bonsai.card_type(view, id)] or 0)
  end
  return rating
end

---@param turn bonsai.Turn
---@param opening parlor.Move
---@return number
local function try_turn(turn, opening)
  local game = turn.sample():apply(opening)
  local view = game:view()
  while view.phase ~= "start" and view.phase ~= "over" do
    view = game:apply(next_step(view, game:moves())):view()
  end
  local me = view.players[turn.seat]
  if turn.view.turns_left and turn.view.turns_left <= view.seats then
    return me.score.total -- its last turn
  end
  return rate_position(turn.view, me)
end

return {
  name = "Gardener",
  games = "bonsai",

  ---@param turn bonsai.Turn
  act = function(turn)
    if turn.view.phase ~= "start" then
      return next_step(turn.view, turn.moves)
    end
    local best, best_rating = nil, -math.huge
    for _, move in ipairs(turn.moves) do
      local rating = try_turn(turn, move)
      if move.verb == "prune" and turn.view.players[turn.seat].supply.wood > 0 then
        rating = rating + 20 * time_to_grow(turn.view) -- room for more wood
      end
      if rating > best_rating then
        best, best_rating = move, rating
      end
    end
    return best
  end,
}
