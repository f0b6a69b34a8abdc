---@meta
-- Written by `parlor new types soccar`.

---@alias soccar.phase
---| "countdown"
---| "play"
---| "goal"
---| "over"

---@class soccar.ball
---@field pos number[]
---@field vel number[]
---@field spin number[]

---@class soccar.stats
---@field goals integer
---@field assists integer
---@field shots integer
---@field saves integer
---@field demolitions integer
---@field touches integer
---@field aerial_touches integer
---@field jumps integer
---@field dodges integer

---@class soccar.cars
---@field team integer
---@field pos number[]
---@field vel number[]
---@field spin number[]
---@field forward number[]
---@field up number[]
---@field boost number
---@field on_ground boolean
---@field supersonic boolean
---@field demolished boolean
---@field stats soccar.stats

---@class soccar.View
---@field phase soccar.phase
---@field clock number
---@field overtime boolean
---@field overtime_clock number
---@field score integer[]
---@field ball soccar.ball
---@field pads number[]
---@field cars soccar.cars[] (by seat)
---@field last_touch parlor.Seat?

---@class soccar.Input
---@field throttle number? (from -1 to 1)
---@field steer number? (from -1 to 1)
---@field pitch number? (from -1 to 1)
---@field yaw number? (from -1 to 1)
---@field roll number? (from -1 to 1)
---@field jump boolean?
---@field boost boolean?
---@field handbrake boolean?
---@field reset_ball boolean?

---@class soccar.Frame: parlor.Frame
---@field view soccar.View
---@field predict fun(seconds: number, input?: soccar.Input): soccar.View
---@field ask fun(bot: string): soccar.Input
