-- A ship as a mission sees it. The engine uses a ship's slot again once it has gone, so just before
-- that its last state is copied here, and every method stays safe for ever.
local check = require("lib.check")
local native = require("native.ships")
local tasks = require("picket.mission.tasks")
local vec = require("picket.mission.vec")

local ship = {}

---@alias Place Vec|Ship
---@alias Side "hostile"|"friend"|"neutral"
---@alias Fate "present"|"destroyed"|"jumped"|"removed"

---@class ShipRecord
---@field id integer
---@field name string
---@field side Side
---@field length number
---@field remains? { fate: Fate, hp: number, position: Vec, facing: Vec }

---@class Ship
local Ship = {}

---@type table<Ship, ShipRecord>
local records = setmetatable({}, { __mode = "k" })
---@type table<integer, ShipRecord>
local in_slots = {}

local metatable = {
  __index = Ship,
  __metatable = "ship",
  __tostring = function(self)
    return records[self].name
  end,
  __concat = function(a, b)
    return tostring(a) .. tostring(b)
  end,
}

---@param self any
---@return ShipRecord
local function record_of(self)
  return records[self] or error("a ship's methods are called with a colon, as in ship:alive()", 0)
end

---@param id integer
---@param name string
---@param side Side
---@return Ship
function ship.adopt(id, name, side)
  local self = setmetatable({}, metatable)
  records[self] = { id = id, name = name, side = side, length = native.length(id) }
  in_slots[id] = records[self]
  return self
end

---Call before each spawn.
function ship.make_room()
  local id = native.vacancy()
  if in_slots[id] then
    in_slots[id].remains = {
      fate = native.fate(id),
      hp = native.hp(id),
      position = vec.of(native.position(id)),
      facing = vec.of(native.facing(id)),
    }
    in_slots[id] = nil
  end
end

---@param value any
---@return boolean
function ship.is(value)
  return records[value] ~= nil
end

---@param value any
---@param what string
---@return Ship
function ship.check(value, what)
  return check.that(value, ship.is(value), what, "one ship")
end

---@param value any
---@param what string
---@return Place
function ship.check_place(value, what)
  check.that(value, ship.is(value) or vec.is(value), what, "a vec(x, y, z) or a ship")
  return ship.is(value) and value or vec.check(value, what)
end

---@param self Ship
---@return Fate
function ship.fate(self)
  local record = record_of(self)
  return record.remains and record.remains.fate or native.fate(record.id)
end

---Destroyed, or breaking up and sure to be.
---@param self Ship
---@return boolean
function ship.doomed(self)
  return self:hp() <= 0
end

---@param self Ship
---@return Side
function ship.side(self)
  return record_of(self).side
end

---The engine's id for a place that is a present ship, or else 0.
---@param place Place
---@return integer
function ship.id(place)
  return ship.is(place) and place --[[@as Ship]]:present() and records[place].id or 0
end

---@param place Place
---@return Vec
function ship.locate(place)
  return ship.is(place) and place --[[@as Ship]]:position() or place --[[@as Vec]]
end

---To a ship's hull, and from the player's seat: as the jump drive measures.
---@param a Place
---@param b Place
---@return number
function ship.distance(a, b)
  local id_a, id_b, player = ship.id(a), ship.id(b), native.player()
  id_a, id_b = id_a == player and 0 or id_a, id_b == player and 0 or id_b
  if id_a ~= 0 and id_b ~= 0 then
    return native.distance_between(id_a, id_b)
  elseif id_a == 0 and id_b == 0 then
    return (ship.locate(a) - ship.locate(b)):length()
  end
  local point = ship.locate(id_a == 0 and a or b)
  return native.distance_to_point(id_a + id_b, point.x, point.y, point.z)
end

---@return string
function Ship:name()
  return record_of(self).name
end

---@return boolean
function Ship:alive()
  return ship.fate(self) ~= "destroyed"
end

---@return boolean
function Ship:present()
  return ship.fate(self) == "present"
end

---@return Vec
function Ship:position()
  local record = record_of(self)
  return record.remains and record.remains.position * 1 or vec.of(native.position(record.id))
end

---@return Vec
function Ship:facing()
  local record = record_of(self)
  return record.remains and record.remains.facing * 1 or vec.of(native.facing(record.id))
end

---@return number
function Ship:hp()
  local record = record_of(self)
  return record.remains and record.remains.hp or native.hp(record.id)
end

---@return number
function Ship:length()
  return record_of(self).length
end

---Something done to a ship that has gone does nothing.
---@param self Ship
---@param action fun(id: integer, ...)
---@param ... any
local function if_present(self, action, ...)
  if ship.fate(self) == "present" then
    action(records[self].id, ...)
  end
end

---@param self Ship
---@param deed string
local function refuse_for_player(self, deed)
  if record_of(self).id == native.player() then
    check.fail("the player cannot be %s", deed)
  end
end

local VERBS = { "attack", "escort", "go", "flee", "hold", "free" }

---@param verb "attack"|"escort"|"go"|"flee"|"hold"|"free"
---@param subject? Place
function Ship:order(verb, subject)
  refuse_for_player(self, "given orders")
  check.choice(verb, "order", VERBS)
  local place = self ---@type Place
  if verb == "go" then
    place = ship.check_place(subject, "where to go")
  elseif verb == "attack" or verb == "escort" then
    place = ship.check(subject, "what to " .. verb)
  end
  if subject == self then
    check.fail("%s cannot be the subject of its own order", self:name())
  end
  local point = ship.locate(place)
  if_present(self, native.order, verb, ship.id(place), point.x, point.y, point.z)
end

---@param amount number hit points
function Ship:damage(amount)
  if_present(self, native.damage, check.number(amount, "damage", 0, 1e12))
end

---@param seconds? number how long it takes to break up
function Ship:destroy(seconds)
  if_present(self, native.destroy, tasks.ticks_in(seconds or 0, "the time to break up"))
end

function Ship:remove()
  refuse_for_player(self, "removed")
  if_present(self, native.remove)
end

---@param on? boolean true if left out
function Ship:invulnerable(on)
  if_present(self, native.set_invulnerable, on == nil or check.type(on, "boolean", "invulnerable"))
end

return ship
