-- Chooses the location and camera angle for the sky behind a menu.
local record_text = require("picket.story.wingman_record_text")

local backdrops = {}

backdrops.HOME = "anvil_picket"

-- Pitch and yaw that put each location's main feature at the top right.
local ANGLES = {
  kestrel_gate = { -5, 0 },
  anvil_picket = { -8, -10 },
  harrow_reach = { -5, -42 },
  marrow_field = { -4, -4 },
  tessellate_yard = { 0, 0 },
  sable_deep = { -6, -8 },
}

---@param location string
---@return number pitch, number yaw zero for a mod's location
function backdrops.angles(location)
  local angles = ANGLES[location] or { 0, 0 }
  return angles[1], angles[2]
end

---@param death DeathRecord
---@param otherwise? string for a death in a mod's location; HOME by default
---@return string location
function backdrops.location_of_death(death, otherwise)
  local location = record_text.region(death):lower():gsub(" ", "_")
  return ANGLES[location] and location or otherwise or backdrops.HOME
end

return backdrops
