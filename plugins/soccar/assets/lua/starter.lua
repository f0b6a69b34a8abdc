-- A bot for Soccar. Parlor calls `tick` 120 times a second.
local soccar = require "soccar"

local LOOK_AHEAD = 0.3 -- seconds. Try other values!

return {
  name = "Starter",
  games = "soccar",

  ---@param frame soccar.Frame
  ---@return soccar.Input input the controls that are held, such as { throttle = 1, jump = true }
  tick = function(frame)
    local car, ball = frame.view.cars[frame.seat], frame.view.ball
    local target = soccar.vec(ball.pos) + soccar.vec(ball.vel) * LOOK_AHEAD
    frame.draw.line(car.pos, target) -- press 0 in the game to see it

    -- It does not care which way the ball then goes. Can you get it behind the ball first?
    local input = soccar.drive_to(car, target)
    input.boost = math.abs(soccar.bearing(car, target)) < 0.2
    return input
  end,
}
