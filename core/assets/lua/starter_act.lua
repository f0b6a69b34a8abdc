-- A bot for a turn-based game. Parlor calls `act` whenever it has to move.
return {
  name = "Starter",

  ---@param turn parlor.Turn
  ---@return string action one of turn.legal
  act = function(turn)
    -- turn.view is all that this seat knows. Try each action in a game that fits it,
    -- and take the one with the best score.
    local best, best_score
    for _, action in ipairs(turn.legal) do
      local score = turn.sample():apply(action):scores()[turn.seat] + math.random()
      if not best or score > best_score then
        best, best_score = action, score
      end
    end
    return best
  end,
}
