-- A ship, or one of its parts, as a mission sees it.
local entity = require("picket.mission.entity")
local check = require("lib.argcheck")
local native = require("native.ships")
local sandbox = require("lib.sandbox")
local tasks = require("picket.mission.tasks")

local ship = {}

local VERBS = { "attack", "escort", "go", "tow", "flee", "hold", "free" }
local PART_KINDS = { "turret", "node" }

---@type Ship
local Ship = { name = entity.name, present = entity.present, hp = entity.hp, position = entity.position, facing = entity.facing }
local metatable = entity.metatable("ship", Ship)

---Takes on a ship that the engine has just spawned, and fits its parts.
---@param id integer
---@param name string
---@param side Side
---@return Ship
function ship.adopt(id, name, side)
  local parts = {}
  local self = entity.adopt({ id = id, kind = "ship", name = name, side = side, parts = parts }, metatable)
  for i = 1, native.part_count(id) do
    entity.make_room()
    local part_id, part_name, kind = native.spawn_part(id, i)
    parts[i] = entity.adopt({ id = part_id, kind = kind, name = part_name, side = side }, metatable)
  end
  return self
end

---@param value any
---@param what string
---@return Ship
function ship.check(value, what)
  return entity.is_ship(value) and value or check.that(value, false, what, "one ship")
end

---Destroyed, or breaking up and sure to be.
---@param self Ship
---@return boolean
function ship.doomed(self)
  return entity.hp(self) <= 0
end

---Whether a hostile tug has taken it out of this sky.
---@param self Ship
---@return boolean
function ship.is_captive(self)
  return not entity.record(self).remains and native.is_captive(entity.record(self).id)
end

---@return boolean
function Ship:alive()
  return entity.fate(self) ~= "destroyed"
end

---@return number
function Ship:length()
  return entity.record(self).length
end

---In the order of the hull's file, destroyed or not.
---@param kind? PartKind both, if left out
---@return Ship[]
function Ship:parts(kind)
  kind = kind and check.choice(kind, "kind of part", PART_KINDS)
  local parts = {}
  for _, part in ipairs(entity.record(self).parts or {}) do
    parts[#parts + 1] = (not kind or entity.record(part).kind == kind) and part or nil
  end
  return parts
end

---Whether a tug has a line on it, here or on the other side of a ring.
---@return boolean
function Ship:towed()
  local fate = entity.fate(self)
  return (fate == "present" or fate == "through") and native.in_tow(entity.record(self).id)
end

---Something done to a ship that has gone does nothing.
---@param self Ship
---@param action fun(id: integer, ...)
---@param ... any
local function if_present(self, action, ...)
  if entity.present(self) then
    action(entity.record(self).id, ...)
  end
end

---@param self Ship
---@param deed string
local function refuse_for_player(self, deed)
  if entity.record(self).id == native.player() then
    check.fail("the player cannot be %s", deed)
  end
end

---@param self Ship
---@param deed string
local function refuse_for_part(self, deed)
  local record = entity.record(self)
  if record.kind ~= "ship" then
    check.fail("%s is a %s, and only a whole ship can be %s", record.name, record.kind, deed)
  end
end

---@param verb Verb
---@param subject? Place
---@param destination? Place for "tow"
function Ship:order(verb, subject, destination)
  refuse_for_player(self, "given orders")
  refuse_for_part(self, "given orders")
  check.choice(verb, "order", VERBS)
  local place, load = self, 0 ---@type Place, integer
  if verb == "go" then
    place = entity.check_place(subject, "where to go")
  elseif verb == "attack" or verb == "escort" then
    place = ship.check(subject, "what to " .. verb)
  elseif verb == "tow" then
    refuse_for_part(ship.check(subject, "what to tow"), "towed")
    place, load = entity.check_place(destination, "where to tow it"), entity.id(subject --[[@as Ship]])
  end
  if subject == self then
    check.fail("%s cannot be the subject of its own order", self:name())
  end
  if entity.is_ring(place) and self:present() and entity.id(place) == 0 then
    check.fail("that ring was left behind by a warp")
  end
  local point = entity.locate(place)
  if_present(self, native.order, verb, entity.id(place), point.x, point.y, point.z, load)
end

---Sends a ship to a place. A tug takes its load along.
---@param self Ship
---@param place Place
function ship.send(self, place)
  refuse_for_part(self, "escorted")
  local load = self:present() and entity.with_id(native.load(entity.id(self)))
  if entity.is_ring(place) and entity.id(place) == 0 then
    return
  elseif load then
    self:order("tow", load, place)
  else
    self:order("go", place)
  end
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

ship.vocabulary = { verbs = VERBS, part_kinds = PART_KINDS, methods = Ship }

sandbox.keep_callers(Ship, { "parts", "order", "damage", "destroy", "remove", "invulnerable" })

return ship
