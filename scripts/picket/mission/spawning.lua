-- Spawns ships and flights, and finds ships by name.
---@topic ships

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local entity = require("picket.mission.entity")
local limits = require("picket.mission.api_argument_limits")
local native = require("native.ships")
local new_ship = require("picket.mission.ship").new
local ordered = require("lib.ordered")
local pilots = require("picket.mission.pilots")
local state = require("native.ship_state")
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
---@alias Health number

---@choices Arrival "way to arrive"
local ARRIVALS = { "jump" }

---@options SpawnOptions "spawn option"
local OPTIONS = {
  "name", -- (ShipName?) The name in the cockpit and on the radio. Default: the hull's name.
  "side", -- (Side?) `"hostile"`, `"friend"` or `"neutral"`. Default: `"hostile"`.
  "at", -- (Place?) Default: 1 km ahead of the player. Given a ship, just above that ship. Ships that would overlap are
  -- [moved apart](#traffic).
  "facing", -- (Vec?) A direction. Default: +z.
  "toward", -- (Place?) A place to face, in place of `facing`.
  "from", -- (Ship?) A large hull to [launch](#docking) from, in place of `at`. If that hull has gone, the ship appears
  -- where it was.
  "arrive", -- (Arrival?) With `"jump"`, the ship arrives with the jump effect.
  "health", -- (Health?) The share of its hit points that it starts with, above 0 and up to 1. Default: 1.
  "speed", -- (Speed?) Metres a second, up to 2,000. Default: 0.
  "skill", -- (Skill?) From 0 to 100. It sets the pilot's aim, how soon and how often it evades, and how close it flies
  -- on an attack pass. Default: 50.
}
local DEFAULT_SKILL = 50
local DEFAULT_DISTANCE = 1000

local hulls = story.list("hulls")
---The player's own versions of hulls, such as "player/lancer", by the hull's id.
---@type table<string, string>
spawning.player_versions = {}
local is_player_version = {}
for _, id in ipairs(story.list("hulls/player")) do
  spawning.player_versions[id], is_player_version["player/" .. id] = "player/" .. id, true
end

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
---@param subject? Place|Place[]
---@param destination? Place
function Flight:order(verb, subject, destination)
  check.that(self, type(self) == "table", "what comes before :order", "a list of ships; use a colon")
  for _, ship in ipairs(self) do
    ship:order(verb, subject, destination)
  end
end

---@param ships Ship[]
---@param measure fun(ship: Ship): number?
---@return Ship? present
local function least_by(ships, measure)
  local found, least = nil, math.huge
  for _, ship in ipairs(api.present(ships)) do
    local value = measure(ship)
    if value and value < least then
      found, least = ship, value
    end
  end
  return found
end

---The ship with the least skill among those that are present, or nil if there is none. The first wins a tie. The
---player and parts have no skill, and do not count.
---@return Ship?
function Flight:least_skilled()
  check.that(self, type(self) == "table", "what comes before :least_skilled", "a list of ships; use a colon")
  return least_by(self, function(ship)
    return entity.record(ship).skill
  end)
end

---The ship with the least health among those that are present, or nil if there is none. The first wins a tie.
---@return Ship?
function Flight:weakest()
  check.that(self, type(self) == "table", "what comes before :weakest", "a list of ships; use a colon")
  return least_by(self, entity.health)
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
---@field health number
---@field host? Ship
---@field arrive? Arrival

---@param options table
---@param first string
---@param second string
local function check_not_both(options, first, second)
  if options[first] ~= nil and options[second] ~= nil then
    check.fail("give either '%s' or '%s', not both", first, second)
  end
end

---Checks the arguments of a spawn, and fills in the defaults.
---@param hull any
---@param options any
---@return SpawnParams
local function read_params(hull, options)
  local hull_name, radius = native.hull(is_player_version[hull] and hull or check.choice(hull, "hull", hulls))
  options = check.options(options, "spawn option", OPTIONS)
  check_not_both(options, "at", "from")
  check_not_both(options, "arrive", "from")
  check_not_both(options, "facing", "toward")
  local host = options.from and entity.check_ship(options.from, "'from'")
  if host and not entity.record(host).is_large then
    check.fail("%s is too small to launch a ship; 'from' takes a large hull", host:name())
  end
  local place = host or options.at or api.player:position() + api.player:facing() * DEFAULT_DISTANCE
  local at = entity.spot_for(entity.check_place(place, "'at'"), 2 * radius)
  local facing = options.toward and entity.locate(entity.check_place(options.toward, "'toward'")) - at
  local health = check.number(options.health or 1, "'health'", 0, 1)
  return {
    hull = hull,
    radius = radius,
    name = check.text(options.name or hull_name, "a ship's name", limits.NAME),
    side = check.choice(options.side or "hostile", "side", entity.SIDES),
    at = at,
    facing = (facing or vec.check(options.facing or vec.new(0, 0, 1), "'facing'")):unit(),
    health = check.that(health, health > 0, "'health'", "more than 0"),
    host = host and host:present() and host or nil,
    arrive = options.arrive and check.choice(options.arrive, "way to arrive", ARRIVALS),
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
    facing.x, facing.y, facing.z, params.host and entity.present_id(params.host))
  local ship = new_ship(id, name, params.side, params.skill)
  state.set_hp(id, params.health * entity.record(ship).full_hp)
  if params.arrive then
    state.show_jump_in(id)
  end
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

---Gives the player another hull, before launch.
---@param hull any
---@return string[] stores the ids of what its rack takes, with the default first
function spawning.set_player_hull(hull)
  local stores = state.set_player_hull(check.choice(hull, "hull", hulls))
  local record = entity.record(api.player)
  record.length, record.full_hp, record.is_large = native.size(record.id)
  return stores
end

---Fills the player's rack, before launch.
---@param stores string[] from set_player_hull
---@param store any
---@param missiles? integer
function spawning.load_player_rack(stores, store, missiles)
  check.choice(store, "store", stores)
  for index, id in ipairs(stores) do
    if id == store then
      state.load_player_rack(index, missiles)
    end
  end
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
