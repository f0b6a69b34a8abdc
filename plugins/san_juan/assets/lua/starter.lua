-- A bot for San Juan. Parlor calls `act` for each step: a role, a building, a card to pay with.
local san_juan = require "san_juan"

return {
  name = "Starter",
  games = "san_juan",

  ---@param turn san_juan.Turn
  ---@return string action one of turn.legal, such as "role builder", "build well" or "pay hero"
  act = function(turn)
    -- turn.view is all that this seat knows; turn.moves are the legal actions, split into words.
    local me = turn.view.players[turn.seat]
    for _, move in ipairs(turn.moves) do
      if move.text == "role builder" and #me.hand >= 4 then
        return move.text
      elseif move.verb == "build" and san_juan.cards[move.args[1]].points >= 3 then
        print("Building", move.args[1]) -- goes to the bot's log
        return move.text
      end
    end
    -- Leave the rest to a built-in bot, until you have taken over every step.
    return turn.ask("easy")
  end,
}
