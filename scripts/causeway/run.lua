-- One attempt at a road, from the start line to whatever ends it.
local trajectory = require("causeway.trajectory")

---@class Run
---@field state CraftState
---@field before CraftState a tick earlier
---@field reached number how far it had gone when its outcome was sealed, or has gone so far
---@field ticks integer including those since its outcome was sealed
---@field trajectory Trajectory
---@field private craft Craft
local Run = {}
Run.__index = Run

Run.TICKS_PER_SECOND = 60

---@type CraftInput
Run.HANDS_OFF = { steer = 0, throttle = 0, jump = false }

---@param road Road
---@return Run
function Run.new(road)
  local craft = road:craft()
  local state = craft:state()
  local self = setmetatable({ craft = craft, state = state, before = state, reached = state.z, ticks = 0, trajectory = {} },
    Run)
  trajectory.add(self.trajectory, state)
  return self
end

---@param input CraftInput
function Run:tick(input)
  self.craft:step(input.steer, input.throttle, input.jump)
  self.before, self.state, self.ticks = self.state, self.craft:state(), self.ticks + 1
  self.reached = self.before.outcome and self.reached or self.state.z
  if self.ticks % trajectory.EVERY == 0 and self.ticks < self.state.ticks + trajectory.EVERY then
    trajectory.add(self.trajectory, self.state)
  end
end

---@param blend number from 0, the tick before, to 1
---@return CraftPose
function Run:pose(blend)
  local pose = {}
  for _, key in ipairs({ "x", "y", "z", "speed", "lateral_speed", "vertical_speed" }) do
    pose[key] = self.before[key] + (self.state[key] - self.before[key]) * blend
  end
  return pose
end

---@param moves SolverMove[]
---@return fun(): CraftInput driver to be called once a tick; it lets go when the moves run out
function Run.driver(moves)
  local index, held = 1, 0
  return function()
    if moves[index] and held == moves[index].ticks then
      index, held = index + 1, 0
    end
    held = held + 1
    return moves[index] or Run.HANDS_OFF
  end
end

---@param ticks number
---@return string time as 41.25
function Run.clock(ticks)
  return ("%.2f"):format(ticks / Run.TICKS_PER_SECOND)
end

return Run
