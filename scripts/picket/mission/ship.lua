-- The methods of a mission's ships and their parts.
---@topic ships

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local entity = require("picket.mission.entity")
local native = require("native.ships")
local sandbox = require("lib.sandbox")
local tasks = require("picket.mission.tasks")

---@choices Verb "order"
local ORDERS = {
  "attack", -- (target: Ship) Fights the target until it is gone, whatever its side. The hull's
  -- [role](hulls.md#roles) sets the tactics.
  "escort", -- (ship: Ship) Keeps station on the ship, and fights what comes within 1,200 m of it.
  "go", -- (place: Place) Flies there around any obstacles, and stops on the place or at a [berth](#traffic) beside
  -- it. Only its turrets fire. A ship that is sent to a ring goes through.
  "tow", -- (load: Ship, destination: Place) Hooks the load, drags it there at 45 m/s and holds it. Any number of tugs
  -- can pull one load, and the latest order sets the destination. The load has no engines or guns until the last line
  -- parts. A line parts when it is shot through, or when its tug dies, flees or gets another order.
  "flee", -- Runs away, and jumps after four seconds with no enemy within 700 m.
  "hold", -- Stops and holds fire, turrets included.
  "free", -- The same as no order. A fighter picks its own fights. A wingman follows the player and fights what comes
  -- within 2,200 m. A large hull stays where it is and fires.
}

---@choices PartKind "kind of part"
local PART_KINDS = { "turret", "node" }

---A ship, or one of a ship's turrets or nodes. Once it has gone, queries give its last values and commands do nothing.
---@class Ship
local Ship = {}
local metatable = entity.metatable("ship", Ship)

---@param ship Ship
---@param command fun(id: integer, ...)
---@param ... any
local function if_present(ship, command, ...)
  if entity.present(ship) then
    command(entity.record(ship).id, ...)
  end
end

---@param ship Ship
---@param action string a past participle, such as "removed"
local function check_not_player(ship, action)
  if entity.record(ship).id == native.player() then
    check.fail("the player cannot be %s", action)
  end
end

---Replaces the ship's [order](#orders). The player and parts take no orders.
---@param verb Verb
---@param subject? Place The ship to attack, escort or tow, or the place to go to.
---@param destination? Place Where to tow the subject.
function Ship:order(verb, subject, destination)
  check_not_player(self, "given orders")
  entity.check_not_part(self, "given orders")
  check.choice(verb, "order", ORDERS)
  local place, load = self, 0 ---@type Place, integer
  if verb == "go" then
    place = entity.check_place(subject, "where to go")
  elseif verb == "attack" or verb == "escort" then
    place = entity.check_ship(subject, "what to " .. verb)
  elseif verb == "tow" then
    entity.check_not_part(entity.check_ship(subject, "what to tow"), "towed")
    place, load = entity.check_place(destination, "where to tow it"), entity.present_id(subject --[[@as Ship]])
  end
  if subject == self then
    check.fail("%s cannot be the target of its own order", self:name())
  end
  if entity.is_ring(place) and self:present() and entity.present_id(place) == 0 then
    check.fail("that ring was left behind by a warp")
  end
  if_present(self, native.order, verb, load, entity.id_and_position(place))
end

---Takes this many hit points from the ship, bypassing its shield.
---@param amount number
function Ship:damage(amount)
  if_present(self, native.damage, check.number(amount, "damage", 0, 1e12))
end

---Destroys the ship, at once or after it has broken up for this long. Until then it is alive, and blocks the drive.
---Of two calls, the one that ends sooner wins. A jump or a warp ends the break-up at once. For a wingman, so does the
---end of the mission.
---@param seconds? number
function Ship:destroy(seconds)
  if_present(self, native.destroy, tasks.to_ticks(seconds or 0, "the time to break up"))
end

---Removes the ship, with no effect or sound. The player cannot be removed.
function Ship:remove()
  check_not_player(self, "removed")
  if_present(self, native.remove)
end

---Makes the ship immune to everything but `destroy`, unless `on` is false. Its parts can still be attacked. The wing
---leaves an invulnerable large hull alone.
---@param on? boolean
function Ship:invulnerable(on)
  if_present(self, native.set_invulnerable, on == nil or check.type(on, "boolean", "invulnerable"))
end

---The ship's `"turret"`s, its `"node"`s, or by default both, in the order of the hull's file. Destroyed parts are
---included. A part is a ship that takes no orders, and it goes when its hull goes.
---@param kind? PartKind
---@return Ship[]
function Ship:parts(kind)
  kind = kind and check.choice(kind, "kind of part", PART_KINDS)
  local parts = {}
  for _, part in ipairs(entity.record(self).parts or {}) do
    parts[#parts + 1] = (not kind or entity.record(part).kind == kind) and part or nil
  end
  return parts
end

---Orders a revenant to attack the player, and opens the objective "Drive off NAME". She says one of her pilot's old
---lines at once, and `remarks` more (0 to 20) as `small_talk`. Does nothing if she is not present.
---@param remarks number
function Ship:challenge(remarks)
  local lines = {}
  for i = 1, check.number(remarks, "the number of remarks", 0, 20) do
    lines[i] = { self }
  end
  if self:present() then
    self:order("attack", api.player)
    api.objective.destroy("Drive off " .. self:name(), self)
    api.radio(self)
    api.small_talk(lines)
  end
end

-- The methods above can fail. Those below cannot, and missions call them every tick, so they are left unwrapped.
sandbox.keep_callers(Ship)

---Whether the ship has not been destroyed.
---@return boolean
function Ship:alive()
  return entity.status(self) ~= "destroyed"
end

---Whether the ship is alive and in the player's location. A ship that fled, went home, went through a ring, was left
---behind or was removed is alive but not present.
---@return boolean
function Ship:present()
  return entity.present(self)
end

---The ship's name, as the cockpit shows it.
---@return string
function Ship:name()
  return entity.record(self).name
end

---Where the ship is.
---@return Vec
function Ship:position()
  return entity.position(self)
end

---The direction of the ship's nose, with length 1.
---@return Vec
function Ship:facing()
  return entity.facing(self)
end

---The ship's remaining hit points, not counting its shield.
---@return number
function Ship:hp()
  return entity.hp(self)
end

---The length of the hull, in metres.
---@return number
function Ship:length()
  return entity.record(self).length
end

---Whether a tug has a line on the ship, here or on the other side of a ring.
---@return boolean
function Ship:towed()
  local status = entity.status(self)
  return (status == "present" or status == "through") and native.in_tow(entity.record(self).id)
end

---Makes the handle for a ship that the engine has just spawned, and spawns the ship's parts.
---@param id integer
---@param name string
---@param side Side
---@param skill? number
---@return Ship
return function(id, name, side, skill)
  local parts = {}
  local ship = entity.new({ id = id, kind = "ship", name = name, side = side, skill = skill, parts = parts }, metatable)
  for i = 1, native.part_count(id) do
    entity.save_before_slot_reuse()
    local part_id, part_name, kind = native.spawn_part(id, i)
    parts[i] = entity.new({ id = part_id, kind = kind, name = part_name, side = side }, metatable)
  end
  return ship
end
