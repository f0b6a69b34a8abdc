-- Helpers for Soccar: `local soccar = require "soccar"`. Lengths are centimetres, and z is up.
local soccar = {
  SIDE_WALL = 4096, -- |x|
  BACK_WALL = 5120, -- |y|
  GOAL_HALF_WIDTH = 896,
  GOAL_HEIGHT = 640,
  BALL_RADIUS = 91.25,
  GRAVITY = 650,
  ENGINE_SPEED = 1410, -- the most without boost
  TOP_SPEED = 2300,
}

---A list of three numbers, like those in the view, that also has x, y, z and arithmetic. Of two
---operands only one has to be a Vector.
---@class soccar.Vector
---@field [integer] number
---@field x number
---@field y number
---@field z number
---@operator add(soccar.Point): soccar.Vector
---@operator sub(soccar.Point): soccar.Vector
---@operator mul(number): soccar.Vector
---@operator div(number): soccar.Vector
---@operator unm: soccar.Vector
local Vector = {}

---@alias soccar.Point soccar.Vector|number[]

local AXES = { x = 1, y = 2, z = 3 }
local arithmetic = {}

---`vec(x, y, z)`, or `vec(car.pos)`.
---@param x number|soccar.Point
---@param y? number
---@param z? number
---@return soccar.Vector
local function vec(x, y, z)
  if type(x) == "table" then
    return setmetatable({ x[1], x[2], x[3] or 0 }, arithmetic)
  end
  return setmetatable({ x, y, z or 0 }, arithmetic)
end
soccar.vec = vec

function arithmetic.__index(v, key)
  return Vector[key] or rawget(v, AXES[key])
end

function arithmetic.__newindex(v, key, value)
  rawset(v, AXES[key] or key, value)
end

function arithmetic.__add(a, b)
  return vec(a[1] + b[1], a[2] + b[2], a[3] + b[3])
end

function arithmetic.__sub(a, b)
  return vec(a[1] - b[1], a[2] - b[2], a[3] - b[3])
end

function arithmetic.__mul(a, b)
  if type(a) == "number" then
    a, b = b, a
  end
  return vec(a[1] * b, a[2] * b, a[3] * b)
end

function arithmetic.__div(v, divisor)
  return v * (1 / divisor)
end

function arithmetic.__unm(v)
  return v * -1
end

function arithmetic.__tostring(v)
  return ("(%.5g, %.5g, %.5g)"):format(v[1], v[2], v[3])
end

---@param other soccar.Point
---@return number
function Vector:dot(other)
  return self[1] * other[1] + self[2] * other[2] + self[3] * other[3]
end

---@param other soccar.Point
---@return soccar.Vector
function Vector:cross(other)
  return vec(self[2] * other[3] - self[3] * other[2], self[3] * other[1] - self[1] * other[3],
    self[1] * other[2] - self[2] * other[1])
end

---@return number
function Vector:length()
  return math.sqrt(self:dot(self))
end

---Of length 1, unless it is zero.
---@return soccar.Vector
function Vector:unit()
  return self / math.max(self:length(), 1e-9)
end

---Its shadow on the floor.
---@return soccar.Vector
function Vector:flat()
  return vec(self[1], self[2], 0)
end

---@param value number
---@param low number
---@param high number
---@return number
function soccar.clamp(value, low, high)
  return math.max(low, math.min(high, value))
end

---Along the floor.
---@param a soccar.Point
---@param b soccar.Point
---@return number
function soccar.distance(a, b)
  return math.sqrt((a[1] - b[1]) ^ 2 + (a[2] - b[2]) ^ 2)
end

---The middle of the goal line that a car defends.
---@param car soccar.cars
---@return soccar.Vector
function soccar.own_goal(car)
  return vec(0, car.team == 0 and -soccar.BACK_WALL or soccar.BACK_WALL, 0)
end

---@param car soccar.cars
---@return soccar.Vector
function soccar.rival_goal(car)
  return -soccar.own_goal(car)
end

---The boost pads, in the order of `view.pads`.
---@type { pos: soccar.Vector, big: boolean }[]
soccar.pads = {}
-- One half of the pitch; the other is the same, turned round.
for i, pad in ipairs({
  { 0, -4240 }, { -1792, -4184 }, { 1792, -4184 }, { -3072, -4096, big = true },
  { 3072, -4096, big = true }, { -940, -3308 }, { 940, -3308 }, { 0, -2816 }, { -3584, -2484 },
  { 3584, -2484 }, { -1788, -2300 }, { 1788, -2300 }, { -2048, -1036 }, { 2048, -1036 },
  { 0, -1024 }, { -3584, 0, big = true }, { -1024, 0 },
}) do
  soccar.pads[i] = { pos = vec(pad[1], pad[2]), big = pad.big or false }
  soccar.pads[35 - i] = { pos = vec(-pad[1], -pad[2]), big = pad.big or false }
end

---A direction as the car sees it: x is ahead, y to its right, and z above its roof.
---@param car soccar.cars
---@param direction soccar.Point
---@return soccar.Vector
function soccar.relative(car, direction)
  local v = vec(direction)
  return vec(v:dot(car.forward), v:dot(vec(car.up):cross(car.forward)), v:dot(car.up))
end

---The angle from the car's nose to a place, in radians; positive is to the right.
---@param car soccar.cars
---@param place soccar.Point
---@return number
function soccar.bearing(car, place)
  local offset = soccar.relative(car, vec(place) - car.pos)
  return math.atan(offset.y, offset.x)
end

---The `steer` that turns a car towards a place.
---@param car soccar.cars
---@param place soccar.Point
---@return number
function soccar.steer(car, place)
  return soccar.clamp(5 * soccar.bearing(car, place) - 0.15 * vec(car.spin):dot(car.up), -1, 1)
end

---The input that drives to a place. It boosts only for a speed that the engine cannot reach.
---@param car soccar.cars
---@param place soccar.Point
---@param speed? number ENGINE_SPEED by default
---@return soccar.Input
function soccar.drive_to(car, place, speed)
  speed = speed or soccar.ENGINE_SPEED
  local turn, now = math.abs(soccar.bearing(car, place)), vec(car.vel):dot(car.forward)
  if turn > 0.2 then
    -- The faster a car, the wider it turns. Too fast, it would circle the place for ever.
    local radius = soccar.distance(car.pos, place) / (2 * math.sin(math.min(turn, math.pi / 2)))
    speed = math.min(speed, math.max(2 * radius, 500))
  end
  return {
    throttle = soccar.clamp((speed - now) / 100 + 0.2, -1, 1),
    steer = soccar.steer(car, place),
    boost = speed > soccar.ENGINE_SPEED and now < speed - 30 and turn < 0.4,
    handbrake = turn > 2.2 and now > 700,
  }
end

---In the air, the input that points the nose in a direction, with the roof up.
---@param car soccar.cars
---@param direction soccar.Point
---@return soccar.Input
function soccar.face(car, direction)
  local aim, spin = soccar.relative(car, direction), soccar.relative(car, car.spin)
  local sky = soccar.relative(car, { 0, 0, 1 })
  return {
    throttle = 1,
    pitch = soccar.clamp(3 * math.atan(aim.z, math.abs(aim.x)) + 0.7 * spin.y, -1, 1),
    yaw = soccar.clamp(3 * math.atan(aim.y, aim.x) - 0.7 * spin.z, -1, 1),
    roll = soccar.clamp(2 * math.atan(sky.y, sky.z) + 0.4 * spin.x, -1, 1),
  }
end

return soccar
