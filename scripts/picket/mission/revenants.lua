-- Revenants: dead pilots whom the enemy rebuilds and sends against the player.
---@topic ships

local api = require("picket.mission.api")
local bag = require("picket.mission.shuffle_bag")
local check = require("lib.argcheck")
local pilots = require("picket.mission.pilots")
local rings = require("picket.mission.rings")
local spawning = require("picket.mission.spawning")

local revenants = {}

---@options RevenantOptions "revenant option"
local OPTIONS = {
  "side", -- (Side?) As for `spawn`.
  "at", -- (Place?) As for `spawn`.
  "facing", -- (Vec?) As for `spawn`.
  "toward", -- (Place?) As for `spawn`.
  "arrive", -- (Arrival?) As for `spawn`.
  "speed", -- (Speed?) As for `spawn`.
  "overnight", -- (boolean?) If true, only deaths before this flight count.
}

---@type table<RevenantPilot, Ship>
local latest_ship = {}
---@type table<Ship, RevenantPilot>
local pilot_of = {}

---Spawns the dead wingmen as a hostile flight, with their own names and skills. If nobody has died, the campaign's
---[stand-ins](cast.md#revenants) come instead. Any revenant that is already flying is left out, so the flight may be
---empty.
---@param options? RevenantOptions
---@return Flight
function api.spawn_revenants(options)
  options = check.options(options, "revenant option", OPTIONS)
  local dead, overnight = {}, check.type(options.overnight or false, "boolean", "'overnight'")
  for _, pilot in ipairs(pilots.all) do
    dead[#dead + 1] = (pilot.died_earlier or not overnight and not pilots.is_alive(pilot)) and pilot or nil
  end
  local crew = {}
  for _, pilot in ipairs(dead[1] and dead or pilots.cast.revenants.stand_ins) do
    crew[#crew + 1] = not (latest_ship[pilot] and rings.is_reachable(latest_ship[pilot])) and pilot or nil
  end
  local flight = spawning.spawn_for_pilots(pilots.cast.revenants.hull, crew,
    { at = options.at, facing = options.facing, toward = options.toward, arrive = options.arrive,
      speed = options.speed, side = options.side })
  for i, pilot in ipairs(crew) do
    latest_ship[pilot], pilot_of[flight[i]] = flight[i], pilot
  end
  return flight
end

---@param speaker any
---@return boolean
function revenants.is_revenant(speaker)
  return pilot_of[speaker] ~= nil
end

---A line that the revenant's pilot said while alive, or "..." if she never spoke.
---@param speaker any
---@return string? line nil if the speaker is not a revenant
function revenants.recorded_line(speaker)
  local pilot = pilot_of[speaker]
  return pilot and (pilot.said and pilot.said[1] and bag.draw(pilot.said) or "...")
end

return revenants
