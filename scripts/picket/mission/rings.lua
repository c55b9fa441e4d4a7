-- Warp rings, and what has become of those who went through them.
local entity = require("picket.mission.entity")
local check = require("lib.argcheck")
local native = require("native.rings")
local story = require("native.story")
local tasks = require("picket.mission.tasks")
local vec = require("picket.mission.vec")

local rings = {}

local OPTIONS = { "at", "to", "facing" }
local LONGEST_LOCATION = 200

local locations = story.list("locations")

---@type Ring
local Ring = { name = entity.name, present = entity.present, position = entity.position, facing = entity.facing }
local metatable = entity.metatable("ring", Ring)

---@type table<Ring, integer> how many open objectives name each
local wanted = {}

---The player's warps so far.
---@type { ring: Ring, left_enemies: boolean }[]
rings.warps = {}

---Reads a location, or "location/place", so that a mistake in it shows at once.
---@param id any
---@param what string
---@return string name
function rings.read_location(id, what)
  local location, slash, place = check.text(id, what, LONGEST_LOCATION):match("^([^/]*)(/?)(.*)")
  local _, places = story.read_location(check.choice(location, "location", locations))
  if slash == "/" and not places[1] then
    check.fail("%s has no places, so there is no '%s' in it", location, place)
  elseif slash == "/" then
    check.choice(place, "place", places)
  end
  return check.text(story.read_location(id), "the name of " .. id, LONGEST_LOCATION)
end

---@param options RingOptions
---@return Ring
function rings.spawn(options)
  options = check.options(options, "ring option", OPTIONS)
  local at = entity.locate(entity.check_place(options.at, "a ring's 'at'"))
  rings.read_location(options.to, "a ring's 'to'")
  local facing = vec.check(options.facing or vec.of(0, 0, 1), "'facing'"):unit()
  entity.make_room()
  local id = native.spawn(options.to, at.x, at.y, at.z, facing.x, facing.y, facing.z)
  return entity.adopt({ id = id, kind = "ring", name = "The ring", side = "neutral" }, metatable)
end

---@param ring Ring
---@param change 1|-1 in the number of open objectives that name it
function rings.want(ring, change)
  wanted[ring] = (wanted[ring] or 0) + change
  native.set_open(entity.id(ring), wanted[ring] > 0)
end

---Takes note of a warp in this tick.
function rings.step()
  local id, left_enemies = native.warp()
  if id then
    rings.warps[#rings.warps + 1] = { ring = entity.with_id(id), left_enemies = left_enemies }
  end
end

---The ring that a ship is waiting on the other side of, and since which tick.
---@param ship Ship
---@return Ring?, integer
function rings.taken_by(ship)
  if entity.fate(ship) ~= "through" then
    return nil, 0
  end
  local id, tick = native.taken_by(entity.record(ship).id)
  return entity.with_id(id), tick
end

---Whether a ship is here, or on the other side of a ring that the player can follow it through.
---@param ship Ship
---@return boolean
function rings.in_reach(ship)
  if entity.present(ship) then
    return true
  end
  local ring, tick = rings.taken_by(ship)
  return ring ~= nil and ((wanted[ring] or 0) > 0 or tasks.tick() < tick + tasks.GRACE_TICKS)
end

rings.vocabulary = { options = OPTIONS, methods = Ring }

return rings
