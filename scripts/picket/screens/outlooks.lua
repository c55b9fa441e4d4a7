-- Which way to look in each location, and in which of them somebody died.
local service_record = require("picket.service_record")

local outlooks = {}

outlooks.HOME = "anvil_picket"

-- Pitch and yaw that put each location's best sight high on the right.
outlooks.ANGLES = {
  kestrel_gate = { -5, 0 },
  anvil_picket = { -8, -10 },
  harrow_reach = { -5, -42 },
  marrow_field = { -4, -4 },
  tessellate_yard = { 0, 0 },
  sable_deep = { -6, -8 },
}

---@param death Death
---@return string location home, for a place that is not one of these
function outlooks.where(death)
  local location = service_record.region(death):lower():gsub(" ", "_")
  return outlooks.ANGLES[location] and location or outlooks.HOME
end

return outlooks
