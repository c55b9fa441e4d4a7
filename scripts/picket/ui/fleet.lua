-- The hulls that the screens draw, as the campaign declares them.
local cast = require("picket.campaign.cast")
local data = require("native.data")
local index_of = require("lib.index_of")
local lazy = require("lib.lazy")

local ship_choice = lazy.module("picket.campaign.ship_choice") ---@module "picket.campaign.ship_choice"

---@class Fleet: SceneryHulls
---@field player string
---@field wing table<string, string> by pilot. Picket's pilots are included, since they fly Picket's own missions

local fleet = {}

---Reads the cast, so call it when a screen opens and not in each frame.
---@param flight? { ship: string } a briefing or a loadout, which gives the player its ship
---@return Fleet
function fleet.read(flight)
  local declared = cast.read_or_builtin()
  local hulls = declared.scenery --[[@as Fleet]]
  local ship = flight and flight.ship or declared.player_hull
  hulls.player, hulls.wing = index_of(data.list("hulls/player"), ship) and "player/" .. ship or ship, {}
  for _, each in ipairs({ cast.builtin(), declared }) do
    for _, pilot in ipairs(each.pilots) do
      hulls.wing[pilot.name] = pilot.hull
    end
  end
  return hulls
end

---@param campaign Campaign
---@return Fleet fleet with the ship that the player has chosen
function fleet.of(campaign)
  local offer = ship_choice.offer(campaign)
  return fleet.read(offer and offer.loadout)
end

return fleet
