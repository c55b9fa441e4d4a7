-- The methods of a mission's ships and their parts.
---@topic ships

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local entity = require("picket.mission.entity")
local limits = require("picket.mission.api_argument_limits")
local native = require("native.ships")
local sandbox = require("lib.sandbox")
local state = require("native.ship_state")
local tasks = require("picket.mission.tasks")
local vec = require("picket.mission.vec")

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
  "patrol", -- (places: Place[]) Flies to each place in turn, in a loop. A fighter leaves it to fight what comes within
  -- 1,500 m, and comes back. There can be up to 16 places.
  "dock", -- (host: Ship) Closes with the host, moving or not, and [docks](#docking) until its next order.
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

---@param ship Ship
---@param places any
local function start_patrol(ship, places)
  check.that(places, type(places) == "table" and getmetatable(places) ~= "ship" and places[1] ~= nil, "what to patrol",
    "a list of places")
  check.number(#check.list(places, "what to patrol"), "the number of places to patrol", 1, limits.PATROL_PLACES)
  local stops = {}
  for i, place in ipairs(places) do
    entity.check_place(place, "each place to patrol")
    stops[i] = (entity.is_ring(place) or place == ship) and entity.position(place) or place
  end
  if_present(ship, native.order, "patrol", 0, entity.id_and_position(stops[1]))
  for i, stop in ipairs(stops) do
    if_present(ship, native.set_patrol_place, i, entity.id_and_position(stop))
  end
end

---Replaces the ship's [order](#orders). The player and parts take no orders.
---@param verb Verb
---@param subject? Place|Place[] The ship to attack, escort, tow or dock with, the place to go to, or those to patrol.
---@param destination? Place Where to tow the subject.
function Ship:order(verb, subject, destination)
  check_not_player(self, "given orders")
  entity.check_not_part(self, "given orders")
  check.choice(verb, "order", ORDERS)
  local place, load = self, 0 ---@type Place, integer
  if verb == "patrol" then
    return start_patrol(self, subject)
  elseif verb == "dock" then
    place = entity.check_ship(subject, "what to dock with")
    entity.check_not_part(place, "docked with")
  elseif verb == "go" then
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

---Flies straight ahead at this speed, or at its top speed, until its next order. It holds fire and avoids nothing.
---@param speed Speed
function Ship:cruise(speed)
  check_not_player(self, "given orders")
  entity.check_not_part(self, "given orders")
  if_present(self, native.cruise, check.number(speed, "the speed", 0, limits.SPEED))
end

---Takes this many hit points from the ship, bypassing its shield.
---@param amount number
function Ship:damage(amount)
  if_present(self, state.damage, check.number(amount, "damage", 0, 1e12))
end

---Destroys the ship, at once or after it has broken up for this long. Until then it is alive, and blocks the drive.
---Of two calls, the one that ends sooner wins. A jump or a warp ends the break-up at once. For a wingman, so does the
---end of the mission.
---@param seconds? number
function Ship:destroy(seconds)
  if_present(self, state.destroy, tasks.to_ticks(seconds or 0, "the time to break up"))
end

---Removes the ship, with no effect or sound. The player cannot be removed.
function Ship:remove()
  check_not_player(self, "removed")
  if_present(self, state.remove)
end

---Makes the ship immune to everything but `destroy`, unless `on` is false. Its parts can still be attacked. The wing
---leaves an invulnerable large hull alone.
---@param on? boolean
function Ship:invulnerable(on)
  if_present(self, state.set_invulnerable, on == nil or check.type(on, "boolean", "invulnerable"))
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

---The part with this name, as the cockpit shows it. Any other name is an error, which lists those that there are.
---@param name string
---@return Ship
function Ship:part(name)
  local names, by_name = {}, {}
  for i, part in ipairs(entity.record(self).parts or {}) do
    names[i], by_name[part:name()] = part:name(), part
  end
  if not by_name[check.that(name, type(name) == "string", "a part's name", "text")] then
    check.fail("%s has no part called '%s'; %s", self:name(), name,
      names[1] and "it has " .. table.concat(names, ", ") or "it has no parts at all")
  end
  return by_name[name]
end

---Gives the ship's side, after changing it to `side` if that is given. The ship keeps its damage and parts, and stays
---the player's target. Its fights with ships that are no longer enemies end. The player and the wing cannot change.
---@param side? Side
---@return Side
function Ship:side(side)
  local record = entity.record(self)
  if side ~= nil and check.choice(side, "side", entity.SIDES) ~= record.side then
    entity.check_not_part(self, "given a new side")
    if self == api.player or record.is_wingman then
      check.fail("the player and the wing cannot change sides")
    elseif self:present() then
      state.set_side(record.id, side)
      entity.side_changes = entity.side_changes + 1
      for _, piece in ipairs({ self, table.unpack(record.parts) }) do
        entity.record(piece).side = side
      end
    end
  end
  return record.side
end

---Gives the ship back this many hit points, or all of them. Parts are repaired one by one, and destroyed ones stay
---destroyed. A ship that is breaking up cannot be saved.
---@param hp? number
function Ship:repair(hp)
  local repaired = entity.hp(self) + check.number(hp or 1e12, "the hit points to repair", 0, 1e12)
  if not entity.is_doomed(self) then
    if_present(self, state.set_hp, math.min(repaired, entity.record(self).full_hp))
  end
end

---Fills the ship's missile rack.
function Ship:rearm()
  if_present(self, state.rearm)
end

---Takes away the ship's engines, guns and drive, or gives them back if `on` is false. A disabled ship drifts to a stop
---and does not block the player's drive. Nobody picks a fight with it, and for two seconds no shot harms its hull.
---@param on? boolean
function Ship:disable(on)
  entity.check_not_part(self, "disabled")
  if_present(self, state.set_disabled, on == nil or check.type(on, "boolean", "disable"))
end

---Makes the ship jump out at once, whoever is near. Anything docked with it goes too. The player cannot be made to.
function Ship:jump_out()
  check_not_player(self, "made to jump")
  entity.check_not_part(self, "made to jump")
  if not entity.is_doomed(self) then
    if_present(self, state.jump_out)
  end
end

---Brings back a ship that has fled or jumped out, as damaged as it left, and with no order. It faces `toward`, or by
---default the player. Does nothing to any other ship.
---@param place Place
---@param toward? Place
function Ship:jump_in(place, toward)
  entity.check_not_part(self, "made to jump")
  local record = entity.record(self)
  local at = entity.spot_for(entity.check_place(place, "where to jump in"), record.length)
  local facing = (entity.locate(entity.check_place(toward or api.player, "what to face")) - at):unit()
  if entity.status(self) == "jumped" and self ~= api.player then
    if record.last_state then
      check.fail("%s cannot come back, because too many ships have been spawned since it left", record.name)
    end
    state.jump_in(record.id, at.x, at.y, at.z, facing.x, facing.y, facing.z)
  end
end

---The point that is this many metres to the ship's right, above it and ahead of it.
---@param right number
---@param up number
---@param ahead number
---@return Vec
function Ship:offset(right, up, ahead)
  local record, forward = entity.record(self), entity.facing(self)
  local top = record.last_state and record.last_state.up or vec.new(native.up(record.id))
  local side = vec.new(top.y * forward.z - top.z * forward.y, top.z * forward.x - top.x * forward.z,
    top.x * forward.y - top.y * forward.x)
  return entity.position(self) + side * check.number(right, "the distance to the right", -1e6, 1e6)
    + top * check.number(up, "the distance up", -1e6, 1e6)
    + forward * check.number(ahead, "the distance ahead", -1e6, 1e6)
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

---The positions of the ship's [hangar](#docking) and of its door. Nothing if it has no hangar, or is not present.
---@return Vec? inside
---@return Vec? door
function Ship:hangar()
  if not entity.present(self) then
    return
  end
  local x, y, z, door_x, door_y, door_z = native.hangar(entity.record(self).id)
  local inside, door = vec.new(x, y, z), vec.new(door_x, door_y, door_z)
  if inside ~= door then
    return inside, door
  end
end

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

---The share of the ship's hit points that is left, from 0 to 1.
---@return number
function Ship:health()
  return entity.health(self)
end

---How many missiles the ship has left.
---@return integer
function Ship:missiles()
  local record = entity.record(self)
  return record.last_state and record.last_state.missiles or state.missiles(record.id)
end

---Whether the ship is disabled.
---@return boolean
function Ship:disabled()
  return entity.is_disabled(self)
end

---The ship that this one is docked with, or nil.
---@return Ship?
function Ship:docked()
  return entity.docked_with(self)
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

local metatable = entity.metatable("ship", Ship, { "challenge", "disable", "disabled", "docked", "health", "jump_in",
  "jump_out", "missiles", "offset", "part", "rearm", "repair", "side" })

local ships = {}

---@param ship Ship
function ships.spawn_parts(ship)
  local host = entity.record(ship)
  for i = 1, native.part_count(host.id) do
    entity.save_before_slot_reuse()
    local id, name, kind = native.spawn_part(host.id, i)
    host.parts[i] = entity.new({ id = id, kind = kind, name = name, side = host.side }, metatable)
  end
end

---Makes the handle for a ship that the engine has just spawned, and spawns the ship's parts.
---@param id integer
---@param name string
---@param side Side
---@param skill? number
---@return Ship
function ships.new(id, name, side, skill)
  local ship = entity.new({ id = id, kind = "ship", name = name, side = side, skill = skill, parts = {} }, metatable)
  ships.spawn_parts(ship)
  return ship
end

return ships
