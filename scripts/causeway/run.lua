-- One attempt at a road: the craft's current and previous state, and its recorded trajectory.
local trajectory = require("causeway.trajectory")

---@class Run
---@field state CraftState
---@field before CraftState a tick earlier
---@field reached number the craft's z, frozen when the run ends
---@field ticks integer keeps counting after the run ends, unlike `state.ticks`
---@field trajectory Trajectory
---@field private craft Craft
local Run = {}
Run.__index = Run

Run.TICKS_PER_SECOND = 60

---@type CraftInput
local NO_INPUT = { steer = 0, throttle = 0, jump = false }

---@param road Road
---@return Run
function Run.new(road)
  local craft = road:craft()
  local state = craft:state()
  local self = { craft = craft, state = state, before = state, reached = state.z, ticks = 0, trajectory = {} }
  trajectory.add(self.trajectory, state)
  return setmetatable(self, Run)
end

---@param input CraftInput
function Run:tick(input)
  self.craft:step(input.steer, input.throttle, input.jump)
  self.before, self.state, self.ticks = self.state, self.craft:state(), self.ticks + 1
  self.reached = self.before.outcome and self.reached or self.state.z
  if self.ticks % trajectory.SAMPLE_TICKS == 0 and self.ticks < self.state.ticks + trajectory.SAMPLE_TICKS then
    trajectory.add(self.trajectory, self.state)
  end
end

---@param blend number from 0, the previous tick, to 1, the current one
---@return CraftPose
function Run:pose(blend)
  local pose = {}
  for _, key in ipairs({ "x", "y", "z", "speed", "lateral_speed", "vertical_speed" }) do
    pose[key] = self.before[key] + (self.state[key] - self.before[key]) * blend
  end
  return pose
end

---@param moves SolverMove[]
---@return fun(): CraftInput next_input call once for each tick; it releases everything after the last move
function Run.playback(moves)
  local index, held = 1, 0
  return function()
    if moves[index] and held == moves[index].ticks then
      index, held = index + 1, 0
    end
    held = held + 1
    return moves[index] or NO_INPUT
  end
end

---@param ticks number
---@return string seconds such as "41.25"
function Run.format_time(ticks)
  return ("%.2f"):format(ticks / Run.TICKS_PER_SECOND)
end

return Run
