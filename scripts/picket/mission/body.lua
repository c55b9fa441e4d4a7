-- What a mission's ships, parts and rings have in common: a handle on something in the engine. The
-- engine uses a slot again once its body has gone, so just before that its last state is copied here,
-- and every handle stays safe for ever.
local check = require("lib.check")
local native = require("native.ships")
local vec = require("picket.mission.vec")

local body = {}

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

---@param self any
---@return BodyRecord
function body.record(self)
  return records[self] or error("methods are called with a colon, as in ship:position()", 0)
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
  return records[value] ~= nil and records[value].kind ~= "ring"
end

---@param value any
---@return boolean
function body.is_ring(value)
  return records[value] ~= nil and records[value].kind == "ring"
end

---@param value any
---@param what string
---@return Place
function body.check_place(value, what)
  check.that(value, records[value] or vec.is(value), what, "a vec(x, y, z), a ship or a ring")
  return records[value] and value or vec.check(value, what)
end

---@param self Body
---@return Fate
function body.fate(self)
  local record = body.record(self)
  return record.remains and record.remains.fate or native.fate(record.id)
end

---@param self Body
---@return boolean
function body.present(self)
  return body.fate(self) == "present"
end

---@param self Body
---@return string
function body.name(self)
  return body.record(self).name
end

---@param self Body
---@return Vec
function body.position(self)
  local record = body.record(self)
  return record.remains and record.remains.position * 1 or vec.of(native.position(record.id))
end

---@param self Body
---@return Vec
function body.facing(self)
  local record = body.record(self)
  return record.remains and record.remains.facing * 1 or vec.of(native.facing(record.id))
end

---The engine's id for a place that is present, or else 0.
---@param place Place
---@return integer
function body.id(place)
  return records[place] and body.present(place --[[@as Body]]) and records[place].id or 0
end

---@param place Place
---@return Vec
function body.locate(place)
  return records[place] and body.position(place --[[@as Body]]) or place --[[@as Vec]]
end

---The id of the hull to measure to, or 0 if the place counts as a point.
---@param place Place
---@return integer
local function hull_of(place)
  local id = body.is_ring(place) and 0 or body.id(place)
  return id == native.player() and 0 or id
end

---To a ship's hull or a ring's middle, and from the player's seat: as the jump drive measures.
---@param a Place
---@param b Place
---@return number
function body.distance(a, b)
  local id_a, id_b = hull_of(a), hull_of(b)
  if id_a ~= 0 and id_b ~= 0 then
    return native.distance_between(id_a, id_b)
  elseif id_a == 0 and id_b == 0 then
    return (body.locate(a) - body.locate(b)):length()
  end
  local point = body.locate(id_a == 0 and a or b)
  return native.distance_to_point(id_a + id_b, point.x, point.y, point.z)
end

return body
