-- Meditates until its supply is nearly full, and then places what scores most.

---@param turn bonsai.Turn
---@param move parlor.Move
---@return number
local function liking(turn, move)
  local me = turn.view.players[turn.seat]
  if move.verb == "place" or move.verb == "claim" then
    -- The rules know the points: try the move on a copy of the game.
    return 1 + turn.sample():apply(move):scores()[turn.seat] - me.score.total
  elseif move.verb == "cultivate" then
    local can_plant = #turn.sample():apply(move):legal() > 1
    local tiles = me.supply.wood + me.supply.leaf + me.supply.flower + me.supply.fruit
    return can_plant and tiles >= 4 and 1 or -1
  elseif move.verb == "take" or move.verb == "discard" then
    local held = me.supply[move.args[1]]
    return move.verb == "take" and -held or held
  end
  return move.verb == "prune" and 2 or 0
end

return {
  name = "Sprout",
  games = "bonsai",

  ---@param turn bonsai.Turn
  act = function(turn)
    local best, best_liking = nil, -math.huge
    for _, move in ipairs(turn.moves) do
      local value = liking(turn, move) + math.random() / 2 -- chance settles a tie
      if value > best_liking then
        best, best_liking = move, value
      end
    end
    return best
  end,
}
