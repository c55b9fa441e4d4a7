-- Whether the ships and places that an objective needs are still there, and why not.
local entity = require("picket.mission.entity")
local rings = require("picket.mission.rings")
local ship = require("picket.mission.ship")
local vec = require("picket.mission.vec")

local losses = {}

---Why an objective that needs this ship has failed, if it has.
---@param needed Ship
---@return string?
function losses.of(needed)
  if ship.doomed(needed) then
    return needed:name() .. " was destroyed."
  elseif not rings.in_reach(needed) then
    return needed:name() .. (entity.fate(needed) == "left" and " was left behind." or " has gone.")
  end
  return nil
end

---A test, to be made later, of why the place is no longer there.
---@param place Place
---@return fun(): string?
function losses.watch(place)
  local sky = #rings.warps
  return function()
    if entity.is_ship(place) then
      local still_there = place --[[@as Ship]]:present() -- even if it is breaking up
      return not still_there and losses.of(place --[[@as Ship]]) or nil
    end
    local left = #rings.warps > sky or entity.is_ring(place) and entity.id(place) == 0
    return left and (entity.is_ring(place) and "The ring" or "The marker") .. " was left behind." or nil
  end
end

---@param place Place
---@return Place? place if it is under this sky
function losses.here(place)
  return (entity.id(place) ~= 0 or vec.is(place)) and place or nil
end

return losses
