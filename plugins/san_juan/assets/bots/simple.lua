-- Builds the dearest card that it can, and pays with the cheapest. It ignores what buildings do.
local san_juan = require "san_juan"

---How much it likes a move. Passing is 0.
---@param me san_juan.players
---@param move parlor.Move
---@return number
local function liking(me, move)
  local verb, word = move.verb, move.args[1]
  if verb == "role" then
    local goods, room = san_juan.prices(me)
    local roles = { builder = #me.hand - 2, trader = #goods, producer = #room / 2 }
    return roles[word] or 1.2
  elseif verb == "produce" or verb == "sell" then
    return san_juan.cards[me.buildings[word].card].price
  elseif verb == "build" or verb == "keep" or verb == "take" then
    return move.args[2] == "over" and -1 or san_juan.cards[word].cost
  elseif verb == "pay" or verb == "discard" then
    return -san_juan.cards[word].cost
  end
  return verb == "pass" and 0 or -1
end

return {
  name = "Spender",
  games = "san_juan",

  ---@param turn san_juan.Turn
  act = function(turn)
    local me, best = turn.view.players[turn.seat], turn.moves[1]
    for _, move in ipairs(turn.moves) do
      if liking(me, move) > liking(me, best) then
        best = move
      end
    end
    return best
  end,
}
