-- Lists the checkpoints that a flight can go back to.

local HALF_A_TICK = 0.5 / 60

---@class Checkpoint
---@field name string
---@field t number seconds into the flight

---Leaves out any at the launch, or in the flight's latest tick.
---@param events table[]
---@param seconds number that have been flown
---@return Checkpoint[] from the latest
return function(events, seconds)
  local found = {}
  for _, event in ipairs(events) do
    if event.kind == "checkpoint" and event.t > 0 and event.t < seconds - HALF_A_TICK then
      table.insert(found, 1, event)
    end
  end
  return found
end
