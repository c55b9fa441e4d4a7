-- The dead, as the tender sends them back.
local bag = require("picket.mission.shuffle_bag")
local check = require("lib.argcheck")
local fleet = require("picket.mission.spawning")
local old_dead = require("picket.voices.default_revenants")
local pilots = require("picket.mission.pilots")
local rings = require("picket.mission.rings")

local revenants = {}

local OPTIONS = { "at", "facing", "speed", "overnight" }

---@type table<RosterEntry, Ship> the last that was sent for each
local sent = {}
---@type table<Ship, RosterEntry>
local who_was = {}

---The mission's `spawn_revenants`.
---@param options? RevenantOptions
---@return Flight
function revenants.spawn(options)
  options = check.options(options, "revenant option", OPTIONS)
  local dead, overnight = {}, check.type(options.overnight or false, "boolean", "'overnight'")
  for _, pilot in ipairs(pilots.all) do
    dead[#dead + 1] = (pilot.died_earlier or not overnight and not pilots.is_alive(pilot)) and pilot or nil
  end
  local crew = {}
  for _, entry in ipairs(dead[1] and dead or old_dead) do
    crew[#crew + 1] = not (sent[entry] and rings.in_reach(sent[entry])) and entry or nil
  end
  local flight = fleet.spawn_crewed("revenant", crew,
    { at = options.at, facing = options.facing, speed = options.speed })
  for i, entry in ipairs(crew) do
    sent[entry], who_was[flight[i]] = flight[i], entry
  end
  return flight
end

---@param value any
---@return boolean
function revenants.is(value)
  return who_was[value] ~= nil
end

---Something that she once said. One who died before she could speak has only static.
---@param revenant Ship
---@return string
function revenants.replay(revenant)
  local said = who_was[revenant].said
  return said and said[1] and bag.draw(said) or "..."
end

revenants.vocabulary = { options = OPTIONS }

return revenants
