-- Spawns ships and flights, and finds ships by name.
---@topic ships

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local entity = require("picket.mission.entity")
local limits = require("picket.mission.api_argument_limits")
local native = require("native.ships")
local new_ship = require("picket.mission.ship")
local ordered = require("lib.ordered")
local pilots = require("picket.mission.pilots")
local story = require("native.story")
local vec = require("picket.mission.vec")

local spawning = {}

---The name of a file in `hulls/`, the game's or your own.
---@alias Hull string
---| "beacon" # A moored marker
---| "bomber" # A ship killer, with torpedoes
---| "carrier" # 1,100 m, with 8 turrets and a hangar to fly through
---| "corvette" # A Ridge warship, with 3 turrets
---| "cutter" # Fast and frail; goes for large hulls
---| "fortress" # A moored star fort, with 12 turrets and 3 nodes
---| "gantry" # A dockyard frame, with 2 nodes
---| "gunboat" # A blockader, with 2 turrets and missiles
---| "hospital_ship" # 400 m, and no guns
---| "hulk" # A wreck
---| "lancer" # The wing's fighter
---| "lifeboat" # A cabin and a lamp
---| "lighter" # A freighter
---| "picket" # The player's fighter
---| "raider" # The enemy's fighter
---| "rebuilt_cruiser" # A capital ship, with 8 turrets and 3 nodes
---| "recovery_drone" # A salvage robot, lightly armed
---| "revenant" # A rebuilt lancer
---| "scout" # Unarmed; bolts from anyone near
---| "sentry" # A moored gun
---| "tender" # The 9 km dockyard, with 20 turrets and 12 nodes
---| "tug" # All engine

---@alias ShipName string
---@alias ShipCount integer
---@alias Speed number
---@alias Skill number

---@choices Side "side"
local SIDES = { "hostile", "friend", "neutral" }

---@options SpawnOptions "spawn option"
local OPTIONS = {
  "name", -- (ShipName?) The name in the cockpit and on the radio. Default: the hull's name.
  "side", -- (Side?) `"hostile"`, `"friend"` or `"neutral"`. Default: `"hostile"`.
  "at", -- (Place?) Default: 1 km ahead of the player. Given a ship, just above that ship. Ships that would overlap are
  -- [moved apart](#traffic).
  "facing", -- (Vec?) A direction. Default: +z.
  "speed", -- (Speed?) Metres a second, up to 2,000. Default: 0.
  "skill", -- (Skill?) From 0 to 100. It sets the pilot's aim, how soon and how often it evades, and how close it flies
  -- on an attack pass. Default: 50.
}
local DEFAULT_SKILL = 50
local DEFAULT_DISTANCE = 1000

local hulls = story.list("hulls")

---@type table<string, Ship[]>
local by_name = {}
---The last number given under each name, so that a second flight's numbers follow the first's.
---@type table<string, integer>
local last_number = {}

---The player's ship.
---@type Ship
api.player = new_ship(native.player(), "Player", "friend")
spawning.player = api.player

---A list of ships that takes orders.
---@class Flight: { [integer]: Ship }
local Flight = {}
-- Hidden, because a __gc added by a script would run with no limits. A string here would stop it passing as a list.
local flight_metatable = { __index = Flight, __metatable = false }

---Gives the [order](#orders) to each ship in the flight.
---@param verb Verb
---@param subject? Place
---@param destination? Place
function Flight:order(verb, subject, destination)
  check.that(self, type(self) == "table", "what comes before :order", "a list of ships; use a colon")
  for _, ship in ipairs(self) do
    ship:order(verb, subject, destination)
  end
end

---The ship with the least skill among those that are present, or nil if there is none. The first wins a tie. The
---player and parts have no skill, and do not count.
---@return Ship?
function Flight:least_skilled()
  check.that(self, type(self) == "table", "what comes before :least_skilled", "a list of ships; use a colon")
  local found, least = nil, math.huge
  for _, ship in ipairs(api.present(self)) do
    local skill = entity.record(ship).skill
    if skill and skill < least then
      found, least = ship, skill
    end
  end
  return found
end

---The ships of the wingmen who launched. It may be empty.
---@type Flight
api.wing = setmetatable({}, flight_metatable)

---The ships in the list that are present.
---@param ships Ship[]
---@return Flight
function api.present(ships)
  check.that(ships, not entity.is_ship(ships), "what is given to present", "a list of ships")
  local flight = setmetatable({}, flight_metatable)
  for _, ship in ipairs(check.list(ships, "what is given to present")) do
    flight[#flight + 1] = entity.check_ship(ship, "each thing in the list"):present() and ship or nil
  end
  return flight
end

---@class SpawnParams
---@field hull string
---@field radius number
---@field name string
---@field side Side
---@field at Vec
---@field facing Vec
---@field speed number
---@field skill number

---Checks the arguments of a spawn, and fills in the defaults.
---@param hull any
---@param options any
---@return SpawnParams
local function read_params(hull, options)
  local hull_name, radius = native.hull(check.choice(hull, "hull", hulls))
  options = check.options(options, "spawn option", OPTIONS)
  local at = options.at or api.player:position() + api.player:facing() * DEFAULT_DISTANCE
  local clearance = entity.is_ship(at) and at:length() + 2 * radius or 0
  return {
    hull = hull,
    radius = radius,
    name = check.text(options.name or hull_name, "a ship's name", limits.NAME),
    side = check.choice(options.side or "hostile", "side", SIDES),
    at = entity.locate(entity.check_place(at, "'at'")) + vec.new(0, clearance, 0),
    facing = vec.check(options.facing or vec.new(0, 0, 1), "'facing'"):unit(),
    speed = check.number(options.speed or 0, "'speed'", 0, limits.SPEED),
    skill = check.number(options.skill or DEFAULT_SKILL, "'skill'", 0, limits.SKILL),
  }
end

---@param params SpawnParams
---@param name string
---@param at Vec
---@return Ship
local function spawn_one(params, name, at)
  entity.save_before_slot_reuse()
  local facing = params.facing
  local id = native.spawn(params.hull, name, params.side, params.skill, params.speed, at.x, at.y, at.z,
    facing.x, facing.y, facing.z)
  local ship = new_ship(id, name, params.side, params.skill)
  local same_name = { ship }
  for _, other in ipairs(by_name[name] or {}) do
    same_name[#same_name + 1] = other:present() and other or nil
  end
  by_name[name] = same_name
  return ship
end

---A position in a V, with ship 1 at the point.
---@param params SpawnParams
---@param number integer
---@return Vec
local function formation_position(params, number)
  local forward = params.facing
  local right = math.abs(forward.y) < 1 and vec.new(forward.z, 0, -forward.x):unit() or vec.new(1, 0, 0)
  local rank, side = number // 2, number % 2 == 0 and 1 or -1
  return params.at + (right * side - forward * 0.7) * (rank * (2 * params.radius + 50))
end

---Spawns a ship with one of the [hulls](hulls.md). Until it gets an order, it acts as under `"free"`.
---@param hull Hull
---@param options? SpawnOptions
---@return Ship
function api.spawn(hull, options)
  local params = read_params(hull, options)
  return spawn_one(params, params.name, params.at)
end

---Spawns ships in a V. They are named "Raider 1", "Raider 2" and so on, and a second flight's numbers follow the
---first's.
---@param hull Hull
---@param count ShipCount
---@param options? SpawnOptions
---@return Flight
function api.spawn_flight(hull, count, options)
  local params = read_params(hull, options)
  check.number(count, "the number of ships", 0, limits.SHIPS_IN_A_FLIGHT)
  check.that(count, math.tointeger(count), "the number of ships", "a whole number")
  local flight, name = setmetatable({}, flight_metatable), params.name
  for i = 1, count do
    last_number[name] = (last_number[name] or 0) + 1
    flight[#flight + 1] = spawn_one(params, name .. " " .. last_number[name], formation_position(params, i))
  end
  return flight
end

---Spawns a flight with a ship for each pilot, which takes the pilot's name and skill.
---@param hull string
---@param crew RevenantPilot[]
---@param options SpawnOptions
---@return Flight
function spawning.spawn_for_pilots(hull, crew, options)
  local params = read_params(hull, options)
  local flight = setmetatable({}, flight_metatable)
  for i, pilot in ipairs(crew) do
    params.skill = pilot.skill
    flight[i] = spawn_one(params, pilot.name, formation_position(params, i))
  end
  return flight
end

---@return string[] names of every ship that has been in the flight
function spawning.names()
  local names = ordered.keys(by_name)
  for _, wingman in ipairs(api.wing) do
    names[#names + 1] = wingman:name()
  end
  return names
end

---If several ships have the name, prefers one that is present. A wingman's name never finds her revenant.
---@param name string
---@return Ship?
function spawning.find(name)
  local pilot = pilots.find(name)
  if pilot and (pilot.ship or pilot.died_earlier) then
    return pilot.ship
  end
  for _, ship in ipairs(by_name[name] or {}) do
    if ship:present() then
      return ship
    end
  end
  return (by_name[name] or {})[1]
end

return spawning
