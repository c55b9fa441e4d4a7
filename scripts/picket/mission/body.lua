-- What a mission's ships, parts and rings have in common: a handle on something in the engine. The
-- engine uses a slot again once its body has gone, so just before that its last state is copied here,
-- and every handle stays safe for ever.
local check = require("lib.check")
local native = require("native.ships")
local vec = require("picket.mission.vec")

local body = {}

local PLAYER_ID = native.player()

---@alias Body Ship|Ring
---@alias Fate "present"|"destroyed"|"jumped"|"removed"|"through"|"left"

---@class BodyRecord
---@field id integer
---@field kind "ship"|"turret"|"node"|"ring"
---@field name string
---@field side Side
---@field length? number
---@field parts? Ship[]
---@field remains? { fate: Fate, hp: number, position: Vec, facing: Vec }

---@type table<Body, BodyRecord>
local records = setmetatable({}, { __mode = "k" })
---@type table<integer, Body>
local in_slots = {}

---@return BodyRecord never
local function misused()
  error("methods are called with a colon, as in ship:position()", 0)
end

---What missions ask every tick looks in `records` for itself, since a call costs more than its answer.
---@param self any
---@return BodyRecord
function body.record(self)
  return records[self] or misused()
end

---@param noun string
---@param methods table
---@return metatable
function body.metatable(noun, methods)
  return {
    __index = methods,
    __metatable = noun,
    __tostring = function(self)
      return records[self].name
    end,
    __concat = function(a, b)
      return tostring(a) .. tostring(b)
    end,
  }
end

---@param record BodyRecord
---@param metatable metatable
---@return any handle
function body.adopt(record, metatable)
  local self = setmetatable({}, metatable)
  record.length = native.length(record.id)
  records[self], in_slots[record.id] = record, self
  return self
end

---Call before each spawn.
function body.make_room()
  local id = native.vacancy()
  if in_slots[id] then
    records[in_slots[id]].remains = {
      fate = native.fate(id),
      hp = native.hp(id),
      position = vec.of(native.position(id)),
      facing = vec.of(native.facing(id)),
    }
    in_slots[id] = nil
  end
end

---@param id integer
---@return any handle nil once its slot has been used again
function body.with_id(id)
  return in_slots[id]
end

---A ship or a part.
---@param value any
---@return boolean
function body.is_ship(value)
  local record = records[value]
  return record ~= nil and record.kind ~= "ring"
end

---@param value any
---@return boolean
function body.is_ring(value)
  local record = records[value]
  return record ~= nil and record.kind == "ring"
end

---@param value any
---@param what string
---@return Place
function body.check_place(value, what)
  if records[value] then
    return value
  end
  return vec.check(check.that(value, vec.is(value), what, "a vec(x, y, z), a ship or a ring"), what)
end

---@param self Body
---@return Fate
function body.fate(self)
  local record = records[self] or misused()
  return record.remains and record.remains.fate or native.fate(record.id)
end

---@param self Body
---@return boolean
function body.present(self)
  local record = records[self] or misused()
  return native.is_present(record.id)
end

---@param self Ship
---@return number
function body.hp(self)
  local record = records[self] or misused()
  return record.remains and record.remains.hp or native.hp(record.id)
end

---@param self Body
---@return string
function body.name(self)
  return body.record(self).name
end

---@param self Body
---@return Vec
function body.position(self)
  local record = records[self] or misused()
  return record.remains and record.remains.position * 1 or vec.of(native.position(record.id))
end

---@param self Body
---@return Vec
function body.facing(self)
  local record = records[self] or misused()
  return record.remains and record.remains.facing * 1 or vec.of(native.facing(record.id))
end

---The engine's id for a place that is present, or else 0.
---@param place Place
---@return integer
function body.id(place)
  local record = records[place]
  return record and native.is_present(record.id) and record.id or 0
end

---@param place Place
---@return Vec
function body.locate(place)
  return records[place] and body.position(place --[[@as Body]]) or place --[[@as Vec]]
end

---The same as `id` and `locate` together, without making a vector.
---@param place Place
---@return integer id, number x, number y, number z
function body.whereabouts(place)
  local record = records[place]
  if record and not record.remains then
    return native.is_present(record.id) and record.id or 0, native.position(record.id)
  end
  local point = record and record.remains.position or place
  return 0, point.x, point.y, point.z
end

---The id of the hull to measure to, or nil if the place counts as a point.
---@param place Place
---@return integer?
local function hull_of(place)
  local record = records[place]
  if record and record.id ~= PLAYER_ID and record.kind ~= "ring" and native.is_present(record.id) then
    return record.id
  end
  return nil
end

---To a ship's hull or a ring's middle, and from the player's seat: as the jump drive measures.
---@param a Place
---@param b Place
---@return number
function body.distance(a, b)
  local hull_a, hull_b = hull_of(a), hull_of(b)
  if hull_a and hull_b then
    return native.distance_between(hull_a, hull_b)
  end
  local _, x, y, z = body.whereabouts(hull_a and b or a)
  local hull = hull_a or hull_b
  if hull then
    return native.distance_to_point(hull, x, y, z)
  end
  local _, to_x, to_y, to_z = body.whereabouts(b)
  x, y, z = x - to_x, y - to_y, z - to_z
  return math.sqrt(x * x + y * y + z * z)
end

return body
