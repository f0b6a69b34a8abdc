-- Drives to the side of the ball that is away from the goal, and pushes it. It never jumps.
local soccar = require "soccar"

return {
  name = "Pusher",
  games = "soccar",

  ---@param frame soccar.Frame
  tick = function(frame)
    local car, ball = frame.view.cars[frame.seat], soccar.vec(frame.view.ball.pos):flat()
    local shot = (soccar.rival_goal(car) - ball):unit()
    -- The target slides up to the ball as the car comes near, which bends its path into the shot.
    local target = ball - shot * (0.5 * soccar.distance(car.pos, ball))
    frame.draw.line(car.pos, target)
    return soccar.drive_to(car, target)
  end,
}
