-- The hulls that the screens draw for the player and the wing.
local cast = require("picket.campaign.cast")

local fleet = {}

fleet.PLAYER_HULL = "picket"

---Reads the cast, so call it when a screen opens and not in each frame.
---@return table<string, string> hulls by pilot. Picket's pilots are included, since they fly Picket's own missions
function fleet.wing_hulls()
  local hulls = {}
  for _, each in ipairs({ cast.builtin(), cast.read_or_builtin() }) do
    for _, pilot in ipairs(each.pilots) do
      hulls[pilot.name] = pilot.hull
    end
  end
  return hulls
end

return fleet
