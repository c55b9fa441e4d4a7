-- The ship and store that the player last chose for a practice fight.
local cast = require("picket.campaign.cast")
local draw = require("native.draw")
local index_of = require("lib.index_of")
local options = require("lib.options")

local loadout = {}

---A saved choice that is no longer on offer, as after a mod has been removed, gives way to the default.
---@return Loadout chosen
---@return PlayerShip ship
---@return ShipStore store
function loadout.read()
  local saved, builtin = options.get("practice_loadout"), cast.builtin()
  local id = index_of(builtin.ships, saved.ship) and saved.ship or builtin.player_hull
  local ship = draw.player_ship(id)
  local store = ship.stores[1]
  for _, offered in ipairs(ship.stores) do
    store = offered.id == saved.store and offered or store
  end
  return { ship = id, store = store.id }, ship, store
end

---@param chosen Loadout
function loadout.save(chosen)
  options.set("practice_loadout", chosen)
end

return loadout
