-- Meets the ball where it will be, from the side that sends it at the goal, and dodges into it.
-- When it is on the wrong side, or a team-mate is nearer, it falls back and picks up boost.
local soccar = require "soccar"
local vec, distance, clamp = soccar.vec, soccar.distance, soccar.clamp

local TICK = 1 / 120
local PLAN_TICKS = 8 -- predicting is the costly part, so a plan is kept this long
local REACH = 150 -- the highest ball that it goes for
local DODGE_RANGE = 230

---@class Plan
---@field name string
---@field place soccar.Vector
---@field shot? soccar.Vector the direction in which to hit the ball there
---@field speed number

local plan ---@type Plan
local ticks, dodged_at, moved_at = 0, -math.huge, 0

---A rough guess of how long a car needs to get somewhere.
---@param car soccar.cars
---@param place soccar.Point
---@return number
local function travel_time(car, place)
  local top = car.boost > 20 and 2000 or soccar.ENGINE_SPEED
  local speed = (math.max(vec(car.vel):dot(car.forward), 0) + 2 * top) / 3
  return (distance(car.pos, place) - 150) / speed + 0.35 * math.abs(soccar.bearing(car, place))
end

---The first low ball that the car can get to, and when. Predictions are cheapest in rising order.
---@param frame soccar.Frame
---@param car soccar.cars
---@return soccar.ball, number
local function meeting(frame, car)
  local ball, seconds = frame.view.ball, 0
  while seconds < 3 and (ball.pos[3] > REACH or travel_time(car, ball.pos) > seconds)
    and math.abs(ball.pos[2]) < soccar.BACK_WALL do
    seconds = seconds + 0.05 + seconds / 8
    -- With the brakes on, so that its own car is less likely to hit the ball on the way.
    ball = frame.predict(seconds, { throttle = -1 }).ball
  end
  return ball, seconds
end

---Home, by way of a pad if the tank is low and the detour is short.
---@param view soccar.View
---@param car soccar.cars
---@param home soccar.Vector
---@return soccar.Vector
local function way_home(view, car, home)
  local best, least = home, car.boost < 50 and 0 or -math.huge
  for i, pad in ipairs(soccar.pads) do
    local detour = distance(car.pos, pad.pos) + distance(pad.pos, home) - distance(car.pos, home)
    local cost = detour - (pad.big and 900 or 120)
    if view.pads[i] == 0 and cost < least and math.abs(soccar.bearing(car, pad.pos)) < 0.8 then
      best, least = pad.pos, cost
    end
  end
  return best
end

---@param view soccar.View
---@param car soccar.cars
---@param ball soccar.Vector
---@return boolean
local function mate_is_nearer(view, car, ball)
  local goal = soccar.own_goal(car)
  for _, mate in ipairs(view.cars) do
    if mate.team == car.team and not mate.demolished
      and distance(mate.pos, goal) < distance(ball, goal)
      and travel_time(mate, ball) < travel_time(car, ball) then
      return true
    end
  end
  return false
end

---@param frame soccar.Frame
---@param car soccar.cars
---@return Plan
local function make_plan(frame, car)
  local met, seconds = meeting(frame, car)
  local ball, own_goal = vec(met.pos), soccar.own_goal(car)
  -- A hit from here would send the ball this way.
  local run = (ball - car.pos):flat():unit()
  local wrong_side = run:dot((own_goal - ball):flat():unit()) > 0.2
  if wrong_side or mate_is_nearer(frame.view, car, ball) then
    local home = ball:flat() + (own_goal * 0.95 - ball):flat() * 0.7
    -- Pass the ball on the side that the car is on.
    home.x = home.x + (car.pos[1] > ball.x and 500 or -500)
    return { name = "fall back", place = way_home(frame.view, car, home), speed = 2000 }
  end
  -- The hit must also undo the ball's own motion.
  local shot = ((soccar.rival_goal(car) * 1.05 - ball):flat():unit() * 2500 - met.vel):flat():unit()
  local early = frame.view.ball.pos[3] > REACH and seconds > travel_time(car, ball) + 0.2
  local speed = early and distance(car.pos, ball) / seconds or soccar.TOP_SPEED
  return { name = "shoot", place = ball, shot = shot, speed = speed }
end

---A dodge is a jump, a release, and a second jump with the stick held over.
---@param car soccar.cars
---@param ball soccar.Point
---@return soccar.Input? input nil when no dodge is under way
local function dodge(car, ball)
  local elapsed, bearing = ticks - dodged_at, soccar.bearing(car, ball)
  if elapsed < 10 then
    return { throttle = 1, jump = elapsed < 8 }
  elseif elapsed < 80 then
    return { throttle = 1, jump = true, pitch = -math.cos(bearing), yaw = math.sin(bearing) }
  end
end

---@param car soccar.cars
---@param ball soccar.ball
---@return boolean
local function should_dodge(car, ball)
  local soon = vec(ball.pos) - car.pos + (vec(ball.vel) - car.vel) * 0.15
  local goalwards = soon:flat():unit():dot((soccar.rival_goal(car) - ball.pos):flat():unit())
  return car.on_ground and soon:length() < DODGE_RANGE and soon.z < REACH and goalwards > 0.8
    and math.abs(soccar.bearing(car, ball.pos)) < 0.7
end

---@param car soccar.cars
---@return soccar.Input
local function drive(car)
  local place = plan.place:flat()
  if plan.shot then
    -- The target slides up to the ball as the car comes near, which bends its path into the shot.
    place = place - plan.shot * math.min(0.55 * distance(car.pos, place), 1200)
  end
  local wall, back = soccar.SIDE_WALL - 150, soccar.BACK_WALL - 100
  place = vec(clamp(place.x, -wall, wall), clamp(place.y, -back, back))
  if math.abs(car.pos[2]) > soccar.BACK_WALL then -- in a goal, a post may be in the way
    place = vec(clamp(place.x, -600, 600), car.pos[2] * 0.9)
  end
  return soccar.drive_to(car, place, plan.speed)
end

return {
  name = "Striker",
  games = "soccar",

  ---@param frame soccar.Frame
  tick = function(frame)
    local car, ball = frame.view.cars[frame.seat], frame.view.ball
    if ticks % PLAN_TICKS == 0 then
      plan = make_plan(frame, car)
    end
    ticks = ticks + 1
    frame.draw.line(car.pos, plan.place)
    frame.draw.text(plan.place, plan.name)

    if vec(car.vel):length() > 50 or frame.view.phase ~= "play" then
      moved_at = ticks
    end
    -- A hop also frees a car that is stuck, or lies on its roof.
    local stuck = (ticks - moved_at) * TICK > 1.5
    if not dodge(car, ball.pos) and (stuck or should_dodge(car, ball)) then
      dodged_at, moved_at = ticks, ticks
    end
    return dodge(car, ball.pos) or car.on_ground and drive(car)
      or soccar.face(car, (plan.place - car.pos):flat())
  end,
}
