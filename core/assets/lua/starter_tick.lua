-- A bot for a real-time game. Parlor calls `tick` for each step of the game.
return {
  name = "Starter",

  ---@param frame parlor.Frame
  ---@return table input the controls that are held
  tick = function(frame)
    -- frame.view is the state of the game. Start from a built-in bot's input, and change it.
    local input = frame.ask("random")
    return input
  end,
}
