-- Always does what is most likely to be right: it never bluffs, and never suspects a bluff.
local dice = require "liars_dice"

---@param view liars_dice.View
---@param move parlor.Move
---@return number
local function chance_of_being_right(view, move)
  local bid = dice.last_bid(view)
  if move.verb == "bid" then
    return dice.odds(view, move.args[1], move.args[2])
  elseif move.verb == "challenge" and bid then
    return 1 - dice.odds(view, bid.count, bid.face)
  end
  return move.text == "boost peek" and 1 or 0
end

return {
  name = "Honest",
  games = "liars_dice",

  ---@param turn liars_dice.Turn
  act = function(turn)
    local best, best_chance = nil, -1
    for _, move in ipairs(turn.moves) do
      local chance = chance_of_being_right(turn.view, move)
      if chance > best_chance then
        best, best_chance = move, chance
      end
    end
    return best
  end,
}
