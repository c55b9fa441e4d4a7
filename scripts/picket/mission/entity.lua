-- What a mission's ships, parts and rings have in common: a handle on something in the engine. The
-- engine uses a slot again once its body has gone, so just before that its last state is copied here,
-- and every handle stays safe for ever.
local check = require("lib.argcheck")
local native = require("native.ships")
local stdlib = require("lib.sandbox_stdlib")
local vec = require("picket.mission.vec")

local entity = {}

local PLAYER_ID = native.player()
local fate_of, hp_of, is_present, position_of = native.fate, native.hp, native.is_present, native.position

---@alias Entity Ship|Ring
---@alias Fate "present"|"destroyed"|"jumped"|"removed"|"through"|"left"

---@class EntityRecord
---@field id integer
---@field kind "ship"|"turret"|"node"|"ring"
---@field name string
---@field side Side
---@field length? number
---@field parts? Ship[]
---@field remains? { fate: Fate, hp: number, position: Vec, facing: Vec }

---@type table<Entity, EntityRecord>
local records = setmetatable({}, { __mode = "k" })
---@type table<integer, Entity>
local in_slots = {}
---The reverse of `in_slots`, and the short way to what missions ask every tick.
---@type table<Place, integer>
local ids = {}

---@param self any
---@return EntityRecord
function entity.record(self)
  return records[self] or error("methods are called with a colon, as in ship:position()", 0)
end

---A script may keep its own fields on a handle, but the library must be able to trust the methods.
---@param noun string
---@param methods table
---@return metatable
function entity.metatable(noun, methods)
  stdlib.guard(noun)
  return {
    __index = methods,
    __newindex = function(self, key, value)
      if methods[key] then
        check.fail("'%s' is one of a %s's methods, and cannot be set", key, noun)
      end
      rawset(self, key, value)
    end,
    __metatable = noun,
    __tostring = function(self)
      return records[self].name
    end,
    __concat = function(a, b)
      return tostring(a) .. tostring(b)
    end,
  }
end

---@param record EntityRecord
---@param metatable metatable
---@return any handle
function entity.adopt(record, metatable)
  local self = setmetatable({}, metatable)
  record.length = native.length(record.id)
  records[self], in_slots[record.id], ids[self] = record, self, record.id
  return self
end

---Call before each spawn.
function entity.make_room()
  local id = native.vacancy()
  local leaver = in_slots[id]
  if leaver then
    records[leaver].remains = {
      fate = native.fate(id),
      hp = native.hp(id),
      position = vec.of(native.position(id)),
      facing = vec.of(native.facing(id)),
    }
    in_slots[id], ids[leaver] = nil, nil
  end
end

---@param id integer
---@return any handle nil once its slot has been used again
function entity.with_id(id)
  return in_slots[id]
end

---A ship or a part.
---@param value any
---@return boolean
function entity.is_ship(value)
  local record = records[value]
  return record ~= nil and record.kind ~= "ring"
end

---@param value any
---@return boolean
function entity.is_ring(value)
  local record = records[value]
  return record ~= nil and record.kind == "ring"
end

---@param value any
---@param what string
---@return Place
function entity.check_place(value, what)
  if records[value] then
    return value
  end
  return vec.check(check.that(value, vec.is(value), what, "a vec(x, y, z), a ship or a ring"), what)
end

---@param self Entity
---@return Fate
function entity.fate(self)
  local id = ids[self]
  return id and fate_of(id) or entity.record(self).remains.fate
end

---@param self Entity
---@return boolean
function entity.present(self)
  return is_present(ids[self] or entity.record(self).id)
end

---@param self Ship
---@return number
function entity.hp(self)
  local id = ids[self]
  return id and hp_of(id) or entity.record(self).remains.hp
end

---@param self Entity
---@return string
function entity.name(self)
  return entity.record(self).name
end

---@param self Entity
---@return Vec
function entity.position(self)
  local id = ids[self]
  return id and vec.of(position_of(id)) or entity.record(self).remains.position * 1
end

---@param self Entity
---@return Vec
function entity.facing(self)
  local id = ids[self]
  return id and vec.of(native.facing(id)) or entity.record(self).remains.facing * 1
end

---The engine's id for a place that is present, or else 0.
---@param place Place
---@return integer
function entity.id(place)
  local id = ids[place]
  return id and is_present(id) and id or 0
end

---@param place Place
---@return Vec
function entity.locate(place)
  return records[place] and entity.position(place --[[@as Entity]]) or place --[[@as Vec]]
end

---The same as `id` and `locate` together, without making a vector.
---@param place Place
---@return integer id, number x, number y, number z
function entity.whereabouts(place)
  local id = ids[place]
  if id then
    return is_present(id) and id or 0, position_of(id)
  end
  local point = entity.locate(place)
  return 0, point.x, point.y, point.z
end

---The id of the hull to measure to, or nil if the place counts as a point.
---@param place Place
---@return integer?
local function hull_of(place)
  local id = ids[place]
  return id and id ~= PLAYER_ID and records[place].kind ~= "ring" and is_present(id) and id or nil
end

---To a ship's hull or a ring's middle, and from the player's seat: as the jump drive measures.
---@param a Place
---@param b Place
---@return number
function entity.distance(a, b)
  local hull_a, hull_b = hull_of(a), hull_of(b)
  if hull_a and hull_b then
    return native.distance_between(hull_a, hull_b)
  end
  local _, x, y, z = entity.whereabouts(hull_a and b or a)
  local hull = hull_a or hull_b
  if hull then
    return native.distance_to_point(hull, x, y, z)
  end
  local _, to_x, to_y, to_z = entity.whereabouts(b)
  x, y, z = x - to_x, y - to_y, z - to_z
  return math.sqrt(x * x + y * y + z * z)
end

return entity
