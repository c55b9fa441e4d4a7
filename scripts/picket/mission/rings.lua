-- Warp rings, the locations that they lead to, and the ships that have gone through them.
---@topic space

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local entity = require("picket.mission.entity")
local native = require("native.rings")
local story = require("native.story")
local tasks = require("picket.mission.tasks")
local vec = require("picket.mission.vec")

local rings = {}

---The name of a file in `locations/`, the game's or your own, or `"location/place"` for a place in that file.
---@alias Location string
---| "harrow_reach" # A line of beacons
---| "harrow_reach/far_end" # The last beacons, and a breaker's mooring
---| "marrow_field" # Wrecks of the old war
---| "tessellate_yard" # A lattice of scaffolding
---| "tessellate_yard/interior" # A hall, with a door at each end

---@options RingOptions "ring option"
local OPTIONS = {
  "at", -- (Place) Where the ring is.
  "to", -- (Location) The [location](locations.md) that it leads to, or `"location/place"`.
  "facing", -- (Vec?) The direction that leads through it. Default: +z.
}
local MAX_LOCATION_BYTES = 200

local locations = story.list("locations")

---A warp ring.
---@class Ring
local Ring = {}
local metatable = entity.metatable("ring", Ring)

---@type table<Ring, integer> how many open `warp` objectives name each ring
local objective_counts = {}

---The player's warps so far.
---@type { ring: Ring, left_enemies: boolean }[]
rings.warps = {}

---Loads a location or a "location/place" now, so that an error in its file is reported at the call that names it.
---@param id any
---@param what string
---@return string name
function rings.load_location(id, what)
  local location, slash, place = check.text(id, what, MAX_LOCATION_BYTES):match("^([^/]*)(/?)(.*)")
  local _, places = story.load_location(check.choice(location, "location", locations))
  if slash == "/" and not places[1] then
    check.fail("%s has no places, so there is no '%s' in it", location, place)
  elseif slash == "/" then
    check.choice(place, "place", places)
  end
  return check.text(story.load_location(id), "the name of " .. id, MAX_LOCATION_BYTES)
end

---Spawns a warp [ring](#rings), 400 m across. Other ships can always use it. The player can use it while an
---`objective.warp` names it.
---@param options RingOptions
---@return Ring
function api.spawn_ring(options)
  options = check.options(options, "ring option", OPTIONS)
  local at = entity.locate(entity.check_place(options.at, "a ring's 'at'"))
  rings.load_location(options.to, "a ring's 'to'")
  local facing = vec.check(options.facing or vec.new(0, 0, 1), "'facing'"):unit()
  entity.save_before_slot_reuse()
  local id = native.spawn(options.to, at.x, at.y, at.z, facing.x, facing.y, facing.z)
  return entity.new({ id = id, kind = "ring", name = "The ring", side = "neutral" }, metatable)
end

---Stops the player from jumping for this long. The drive's lamp counts down, and rings still work. 0 ends the wait.
---@param seconds number
function api.cool_drive(seconds)
  story.cool_drive(tasks.to_ticks(seconds, "the time to cool"))
end

---Always "The ring".
---@return string
function Ring:name()
  return entity.record(self).name
end

---False once a warp has left the ring behind.
---@return boolean
function Ring:present()
  return entity.present(self)
end

---The ring's centre.
---@return Vec
function Ring:position()
  return entity.position(self)
end

---The direction that leads through the ring.
---@return Vec
function Ring:facing()
  return entity.facing(self)
end

---A ring is open to the player while at least one objective names it.
---@param ring Ring
---@param change 1|-1
function rings.count_objective(ring, change)
  objective_counts[ring] = (objective_counts[ring] or 0) + change
  native.set_open(entity.present_id(ring), objective_counts[ring] > 0)
end

---Records the player's warp, if there was one in this tick.
function rings.step()
  local id, left_enemies = native.warp()
  if id then
    rings.warps[#rings.warps + 1] = { ring = entity.with_id(id), left_enemies = left_enemies }
  end
end

---@param ship Ship
---@return Ring? ring that the ship is waiting on the other side of
---@return integer tick when the ship went through
function rings.taken_by(ship)
  if entity.status(ship) ~= "through" then
    return nil, 0
  end
  local id, tick = native.taken_by(entity.record(ship).id)
  return entity.with_id(id), tick
end

---Whether a ship is present, or has gone through a ring that the player can still follow it through.
---@param ship Ship
---@return boolean
function rings.is_reachable(ship)
  if entity.present(ship) then
    return true
  end
  local ring, tick = rings.taken_by(ship)
  return ring ~= nil and ((objective_counts[ring] or 0) > 0 or tasks.tick < tick + tasks.GRACE_TICKS)
end

return rings
