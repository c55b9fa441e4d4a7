-- Lists the checkpoints that a flight can go back to.

local HALF_A_TICK = 0.5 / 60

---@class Checkpoint
---@field name string
---@field t number seconds into the flight
---@field health number the player's, from 0 to 1

---Leaves out any at the launch or in the flight's latest tick, and all but the last of one tick.
---@param events table[]
---@param seconds number that have been flown
---@return Checkpoint[] from the latest
return function(events, seconds)
  local found = {}
  for _, event in ipairs(events) do
    if event.kind == "checkpoint" and event.t > 0 and event.t < seconds - HALF_A_TICK then
      if found[1] and found[1].t == event.t then
        table.remove(found, 1)
      end
      table.insert(found, 1, { name = event.name or "", t = event.t, health = event.health or 1 })
    end
  end
  return found
end
