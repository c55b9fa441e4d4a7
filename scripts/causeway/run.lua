-- One attempt at a road, from the start line to whatever ends it.
local track = require("causeway.trajectory")

---@class Run
---@field state CraftState
---@field before CraftState a tick earlier
---@field reached number how far it had gone when its fate was sealed, or has gone so far
---@field ticks integer including those since its fate was sealed
---@field track Track
---@field private craft Craft
local Run = {}
Run.__index = Run

Run.TICKS_A_SECOND = 60

---@type Handling
Run.HANDS_OFF = { steer = 0, throttle = 0, jump = false }

---@param road Road
---@return Run
function Run.new(road)
  local craft = road:craft()
  local state = craft:state()
  local self = setmetatable({ craft = craft, state = state, before = state, reached = state.z, ticks = 0, track = {} },
    Run)
  track.add(self.track, state)
  return self
end

---@param handling Handling
function Run:tick(handling)
  self.craft:step(handling.steer, handling.throttle, handling.jump)
  self.before, self.state, self.ticks = self.state, self.craft:state(), self.ticks + 1
  self.reached = self.before.fate and self.reached or self.state.z
  if self.ticks % track.EVERY == 0 and self.ticks < self.state.ticks + track.EVERY then
    track.add(self.track, self.state)
  end
end

---@param blend number from 0, the tick before, to 1
---@return Pose
function Run:pose(blend)
  local pose = {}
  for _, key in ipairs({ "x", "y", "z", "speed", "drift", "climb" }) do
    pose[key] = self.before[key] + (self.state[key] - self.before[key]) * blend
  end
  return pose
end

---@param moves Move[]
---@return fun(): Handling driver to be called once a tick; it lets go when the moves run out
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
  return ("%.2f"):format(ticks / Run.TICKS_A_SECOND)
end

return Run
