-- A bot for Liar's Dice. Parlor calls `act` whenever it has to move.
local dice = require "liars_dice"

local DOUBT = 0.3 -- it challenges a bid that is less likely than this. Try other values!

return {
  name = "Starter",
  games = "liars_dice",

  ---@param turn liars_dice.Turn
  ---@return string action one of turn.legal, such as "boost peek", "bid 3 4" or "challenge"
  act = function(turn)
    -- turn.view is all that this seat knows. A die that it cannot see is `false`.
    local bid = dice.last_bid(turn.view)
    for _, action in ipairs(turn.legal) do
      if bid and action == "challenge" then
        local odds = dice.odds(turn.view, bid.count, bid.face)
        print("The odds of that bid:", odds) -- goes to the bot's log
        if odds < DOUBT then
          return action
        end
      end
    end
    -- The first booster, or the lowest raise. Can you find a likelier one?
    return turn.legal[1]
  end,
}
