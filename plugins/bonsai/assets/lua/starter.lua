-- A bot for Bonsai. Parlor calls `act` for each step of a turn: a card, a tile, a goal.

return {
  name = "Starter",
  games = "bonsai",

  ---@param turn bonsai.Turn
  ---@return string action one of turn.legal, such as "meditate 2" or "place leaf 1 -1"
  act = function(turn)
    -- turn.view is all that this seat knows; turn.moves are the legal actions, split into words.
    local best, best_score
    for _, move in ipairs(turn.moves) do
      if move.verb == "place" then
        -- Try it on a copy of the game. `require "bonsai"` has helpers to look at a tree.
        local score = turn.sample():apply(move):scores()[turn.seat]
        if not best or score > best_score then
          best, best_score = move.text, score
        end
      end
    end
    if best then
      print(best, "brings my score to", best_score) -- goes to the bot's log
    end
    -- Leave the rest to a built-in bot, until you have taken over every step.
    return best or turn.ask("easy")
  end,
}
