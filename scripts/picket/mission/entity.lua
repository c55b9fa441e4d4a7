-- The handles that a mission holds on ships, parts and rings. The engine reuses an entity's slot after the entity has
-- gone. Its last state is copied here just before that, so a handle stays valid for the whole flight.
---@topic space

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local libraries = require("picket.mission.libraries")
local native = require("native.ships")
local state = require("native.ship_state")
local stdlib = require("lib.sandbox_stdlib")
local vec = require("picket.mission.vec")

local entity = {}

local PLAYER_ID = native.player()
local status_of, hp_of, is_present, position_of = native.status, native.hp, native.is_present, native.position

---A vector, or wherever a ship or a ring is.
---@alias Place Vec|Ship|Ring

---@alias Entity Ship|Ring

---@choices Side "side"
local SIDES = { "hostile", "friend", "neutral" }
entity.SIDES = SIDES
---How many times any ship has changed sides, so that what depends on sides can be cached.
entity.side_changes = 0

---"through" has gone through a ring ahead of the player. "left" was left behind by the player's warp.
---@alias EntityStatus "present"|"destroyed"|"jumped"|"removed"|"through"|"left"

---@class EntityRecord
---@field id integer
---@field kind "ship"|"turret"|"node"|"ring"
---@field name string
---@field side Side
---@field length? number
---@field full_hp? number
---@field is_large? boolean
---@field is_wingman? boolean
---@field skill? number the player and parts have none
---@field parts? Ship[]
---@field last_state? EntityState set when its slot is reused

---@class EntityState
---@field status EntityStatus
---@field hp number
---@field missiles integer
---@field is_disabled boolean
---@field position Vec
---@field facing Vec
---@field up Vec

---@type table<Entity, EntityRecord>
local records = setmetatable({}, { __mode = "k" })
---The entities that still have a slot.
---@type table<integer, Entity>
local by_id = {}
---The reverse of `by_id`: a fast path for the queries that missions make every tick.
---@type table<Place, integer>
local ids = {}

---@param handle any
---@return EntityRecord
function entity.record(handle)
  return records[handle] or error("methods are called with a colon, as in ship:position()", 0)
end

---A script may store its own fields on a handle. It may not replace one of `methods`, because the library calls them
---too. The library never calls `replaceable` ones, so a script's own field of the same name wins.
---@param noun string
---@param methods table
---@param replaceable? string[] some of the methods' names
---@return metatable
function entity.metatable(noun, methods, replaceable)
  stdlib.guard(noun)
  local is_replaceable = {}
  for _, name in ipairs(replaceable or {}) do
    is_replaceable[name] = true
    methods[name] = not libraries.is_own_name(name) and methods[name] or nil
  end
  return {
    __index = methods,
    __newindex = function(self, key, value)
      if methods[key] and not is_replaceable[key] then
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

---Makes the handle for an entity that the engine has just spawned.
---@param record EntityRecord
---@param metatable metatable
---@return any handle
function entity.new(record, metatable)
  local handle = setmetatable({}, metatable)
  record.length, record.full_hp, record.is_large = native.size(record.id)
  records[handle], by_id[record.id], ids[handle] = record, handle, record.id
  return handle
end

---Saves the last state of the entity whose slot the next spawn will take. Call it before each spawn.
function entity.save_before_slot_reuse()
  local id = native.next_to_be_replaced()
  local handle = by_id[id]
  if handle then
    records[handle].last_state = {
      status = status_of(id),
      hp = hp_of(id),
      missiles = state.missiles(id),
      is_disabled = state.is_disabled(id),
      position = vec.new(position_of(id)),
      facing = vec.new(native.facing(id)),
      up = vec.new(native.up(id)),
    }
    by_id[id], ids[handle] = nil, nil
  end
end

---@param id integer
---@return any handle nil once its slot has been reused
function entity.with_id(id)
  return by_id[id]
end

---@param value any
---@return boolean is_ship_or_part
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
---@return Ship
function entity.check_ship(value, what)
  return entity.is_ship(value) and value or check.that(value, false, what, "one ship")
end

---@param value any one ship, or a list of them
---@param purpose string such as "to destroy"
---@return Ship[] copy
function entity.check_ships(value, purpose)
  check.that(value, entity.is_ship(value) or type(getmetatable(value)) ~= "string" and type(value) == "table",
    "what " .. purpose, "a ship or a list of ships")
  local ships = {}
  for i, ship in ipairs(entity.is_ship(value) and { value } or check.list(value, "what " .. purpose)) do
    ships[i] = entity.check_ship(ship, "each thing " .. purpose)
  end
  return ships
end

---@param ship Ship
---@param action string a past participle, such as "towed"
function entity.check_not_part(ship, action)
  local record = entity.record(ship)
  if record.kind ~= "ship" then
    check.fail("%s is a %s, and only a whole ship can be %s", record.name, record.kind, action)
  end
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

---@param handle Entity
---@return EntityStatus
function entity.status(handle)
  local id = ids[handle]
  return id and status_of(id) or entity.record(handle).last_state.status
end

---@param handle Entity
---@return boolean
function entity.present(handle)
  return is_present(ids[handle] or entity.record(handle).id)
end

---@param ship Ship
---@return number
function entity.hp(ship)
  local id = ids[ship]
  return id and hp_of(id) or entity.record(ship).last_state.hp
end

---@param ship Ship
---@return number share of its hit points
function entity.health(ship)
  return entity.hp(ship) / records[ship].full_hp
end

---@param ship Ship
---@return boolean
function entity.is_disabled(ship)
  local last_state = entity.record(ship).last_state
  return last_state and last_state.is_disabled or not last_state and state.is_disabled(ids[ship])
end

---@param ship Ship
---@return Ship? host
function entity.docked_with(ship)
  return entity.present(ship) and entity.with_id(state.docked_with(ids[ship])) or nil
end

---Whether the ship is destroyed, or is breaking up.
---@param ship Ship
---@return boolean
function entity.is_doomed(ship)
  return entity.hp(ship) <= 0
end

---@param handle Entity
---@return Vec copy
function entity.position(handle)
  local id = ids[handle]
  return id and vec.new(position_of(id)) or entity.record(handle).last_state.position * 1
end

---@param handle Entity
---@return Vec copy
function entity.facing(handle)
  local id = ids[handle]
  return id and vec.new(native.facing(id)) or entity.record(handle).last_state.facing * 1
end

---@param place Place
---@return integer id 0 for a vector, and for an entity that is not present
function entity.present_id(place)
  local id = ids[place]
  return id and is_present(id) and id or 0
end

---Whether a place is a vector, or a ship or a ring that is present.
---@param place Place
---@return boolean
function entity.is_here(place)
  return not records[place] or entity.present(place --[[@as Entity]])
end

---@param place Place
---@return Vec
function entity.locate(place)
  return records[place] and entity.position(place --[[@as Entity]]) or place --[[@as Vec]]
end

---Where a ship appears for a place: on a point or a ring, or just above a ship.
---@param place Place
---@param width number of the ship that appears
---@return Vec
function entity.spot_for(place, width)
  return entity.locate(place) + vec.new(0, entity.is_ship(place) and records[place].length + width or 0, 0)
end

---`present_id` and `locate` in one call, which allocates no vector.
---@param place Place
---@return integer id, number x, number y, number z
function entity.id_and_position(place)
  local id = ids[place]
  if id then
    return is_present(id) and id or 0, position_of(id)
  end
  local point = entity.locate(place)
  return 0, point.x, point.y, point.z
end

---@param place Place
---@return integer? id of the hull to measure to, or nil if the place counts as a point
local function hull_id(place)
  local id = ids[place]
  return id and id ~= PLAYER_ID and records[place].kind ~= "ring" and is_present(id) and id or nil
end

---@param a Place
---@param b Place
---@return number metres
function entity.distance(a, b)
  local hull_a, hull_b = hull_id(a), hull_id(b)
  if hull_a and hull_b then
    return native.distance_between(hull_a, hull_b)
  end
  local _, x, y, z = entity.id_and_position(hull_a and b or a)
  local hull = hull_a or hull_b
  if hull then
    return native.distance_to_point(hull, x, y, z)
  end
  local _, to_x, to_y, to_z = entity.id_and_position(b)
  x, y, z = x - to_x, y - to_y, z - to_z
  return math.sqrt(x * x + y * y + z * z)
end

---The distance in metres, as the jump drive measures it: to a ship's hull, to a ring's centre, and from the player's
---seat.
---@param a Place
---@param b Place
---@return number
function api.distance(a, b)
  return entity.distance(entity.check_place(a, "distance's first place"),
    entity.check_place(b, "distance's second place"))
end

return entity
