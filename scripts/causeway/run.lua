-- One attempt at a road: the craft's current and previous state, and its recorded trajectory.
local recorded_path = require("causeway.recorded_path")

---@class Run
---@field state CraftState
---@field before CraftState a tick earlier
---@field reached number the craft's z, frozen when the run ends
---@field ticks integer keeps counting after the run ends, unlike `state.ticks`
---@field recorded_path RecordedPath
---@field private craft Craft
---@field private replay? { moves: SolverMove[], index: integer, since: integer } the current move, and its first tick
local Run = {}
Run.__index = Run

Run.TICKS_PER_SECOND = 60

---@type CraftInput
local NO_INPUT = { steer = 0, throttle = 0, jump = false }

---@param road Road
---@param moves? SolverMove[] to replay
---@return Run
function Run.new(road, moves)
  local craft = road:craft()
  local state = craft:state()
  local self = { craft = craft, state = state, before = state, reached = state.z, ticks = 0, recorded_path = {},
    replay = moves and { moves = moves, index = 1, since = 0 } }
  recorded_path.add(self.recorded_path, state)
  return setmetatable(self, Run)
end

---The solver's input for the next tick. Everything is released after its last move.
---@return CraftInput
function Run:replay_input()
  local replay = assert(self.replay)
  local move = replay.moves[replay.index]
  if move and self.ticks == replay.since + move.ticks then
    replay.index, replay.since = replay.index + 1, self.ticks
  end
  return replay.moves[replay.index] or NO_INPUT
end

---@param input? CraftInput a replay needs none
function Run:tick(input)
  input = input or self:replay_input()
  self.craft:step(input.steer, input.throttle, input.jump)
  self.before, self.state, self.ticks = self.state, self.craft:state(), self.ticks + 1
  self.reached = self.before.outcome and self.reached or self.state.z
  if self.ticks % recorded_path.SAMPLE_TICKS == 0 and self.ticks < self.state.ticks + recorded_path.SAMPLE_TICKS then
    recorded_path.add(self.recorded_path, self.state)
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

---@param ticks number
---@return string seconds such as "41.25"
function Run.format_time(ticks)
  return ("%.2f"):format(ticks / Run.TICKS_PER_SECOND)
end

return Run
