-- The hulls that the screens draw, as the campaign declares them.
local cast = require("picket.campaign.cast")

---@class Fleet: SceneryHulls
---@field player string
---@field wing table<string, string> by pilot. Picket's pilots are included, since they fly Picket's own missions

local fleet = {}

---Reads the cast, so call it when a screen opens and not in each frame.
---@param briefing? Briefing of a mission, which may give the player another ship
---@return Fleet
function fleet.read(briefing)
  local declared = cast.read_or_builtin()
  local hulls = declared.scenery --[[@as Fleet]]
  hulls.player, hulls.wing = briefing and briefing.player_hull or declared.player_hull, {}
  for _, each in ipairs({ cast.builtin(), declared }) do
    for _, pilot in ipairs(each.pilots) do
      hulls.wing[pilot.name] = pilot.hull
    end
  end
  return hulls
end

return fleet
