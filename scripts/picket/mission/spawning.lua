-- Bringing ships into the mission, and finding them again by name.
local entity = require("picket.mission.entity")
local check = require("lib.argcheck")
local native = require("native.ships")
local ordered = require("lib.ordered")
local pilots = require("picket.mission.pilots")
local ship = require("picket.mission.ship")
local story = require("native.story")
local vec = require("picket.mission.vec")

local fleet = {}

local SIDES = { "hostile", "friend", "neutral" }
local OPTIONS = { "name", "side", "at", "facing", "speed", "skill" }
local DEFAULT_SKILL = 50
local DEFAULT_RANGE = 1000 -- metres ahead of the player, for a ship that is given no place
local MAX_SKILL, MAX_SPEED = 100, 2000
local LONGEST_NAME = 56
local MAX_IN_A_FLIGHT = 500

local hulls = story.list("hulls")

fleet.player = ship.adopt(native.player(), "Player", "friend")

---@type table<string, Ship[]>
local by_name = {}
---@type table<string, integer> so that a second flight's numbers carry on from the first's
local numbered = {}

---@class Launch
---@field hull string
---@field radius number
---@field name string
---@field side Side
---@field at Vec
---@field facing Vec
---@field speed number
---@field skill number

---@param hull any
---@param options any
---@return Launch
local function plan_launch(hull, options)
  local hull_name, radius = native.hull(check.choice(hull, "hull", hulls))
  options = check.options(options, "spawn option", OPTIONS)
  local at = options.at or fleet.player:position() + fleet.player:facing() * DEFAULT_RANGE
  local clearance = entity.is_ship(at) and at:length() + 2 * radius or 0
  return {
    hull = hull,
    radius = radius,
    name = check.text(options.name or hull_name, "a ship's name", LONGEST_NAME),
    side = check.choice(options.side or "hostile", "side", SIDES),
    at = entity.locate(entity.check_place(at, "'at'")) + vec.of(0, clearance, 0),
    facing = vec.check(options.facing or vec.of(0, 0, 1), "'facing'"):unit(),
    speed = check.number(options.speed or 0, "'speed'", 0, MAX_SPEED),
    skill = check.number(options.skill or DEFAULT_SKILL, "'skill'", 0, MAX_SKILL),
  }
end

---@param plan Launch
---@param name string
---@param at Vec
---@return Ship
local function launch(plan, name, at)
  entity.make_room()
  local facing = plan.facing
  local id = native.spawn(plan.hull, name, plan.side, plan.skill, plan.speed, at.x, at.y, at.z,
    facing.x, facing.y, facing.z)
  local launched = ship.adopt(id, name, plan.side)
  local namesakes = { launched }
  for _, other in ipairs(by_name[name] or {}) do
    namesakes[#namesakes + 1] = other:present() and other or nil
  end
  by_name[name] = namesakes
  return launched
end

---@param hull string
---@param options? SpawnOptions
---@return Ship
function fleet.spawn(hull, options)
  local plan = plan_launch(hull, options)
  return launch(plan, plan.name, plan.at)
end

---@type Flight
local Flight = {}
-- Hidden, since a __gc put here would run with no limits. It is no string, so that a flight still counts as a list.
local flight_metatable = { __index = Flight, __metatable = false }

---@param ... any as for Ship:order
function Flight:order(...)
  check.that(self, type(self) == "table", "what comes before :order", "a list of ships; use a colon")
  for _, member in ipairs(self) do
    member:order(...)
  end
end

---@type Flight
fleet.wing = setmetatable({}, flight_metatable)

---@param ships Ship[]
---@return Flight
function fleet.present(ships)
  check.that(ships, not entity.is_ship(ships), "what is given to present", "a list of ships")
  local here = setmetatable({}, flight_metatable)
  for _, member in ipairs(check.list(ships, "what is given to present")) do
    here[#here + 1] = ship.check(member, "each thing in the list"):present() and member or nil
  end
  return here
end

---A V, with the first at its point.
---@param plan Launch
---@param number integer
---@return Vec
local function place_in_flight(plan, number)
  local forward = plan.facing
  local right = math.abs(forward.y) < 1 and vec.of(forward.z, 0, -forward.x):unit() or vec.of(1, 0, 0)
  local rank, side = number // 2, number % 2 == 0 and 1 or -1
  return plan.at + (right * side - forward * 0.7) * (rank * (2 * plan.radius + 50))
end

---@param hull string
---@param count integer
---@param options? SpawnOptions
---@return Flight
function fleet.spawn_flight(hull, count, options)
  local plan = plan_launch(hull, options)
  check.number(count, "the number of ships", 0, MAX_IN_A_FLIGHT)
  check.that(count, math.tointeger(count), "the number of ships", "a whole number")
  local flight = setmetatable({}, flight_metatable)
  for i = 1, count do
    numbered[plan.name] = (numbered[plan.name] or 0) + 1
    flight[#flight + 1] = launch(plan, plan.name .. " " .. numbered[plan.name], place_in_flight(plan, i))
  end
  return flight
end

---A flight with a ship for each of the crew, under her name and at her skill.
---@param hull string
---@param crew RosterEntry[]
---@param options SpawnOptions
---@return Flight
function fleet.spawn_crewed(hull, crew, options)
  local plan = plan_launch(hull, options)
  local flight = setmetatable({}, flight_metatable)
  for i, entry in ipairs(crew) do
    plan.skill = entry.skill
    flight[i] = launch(plan, entry.name, place_in_flight(plan, i))
  end
  return flight
end

---@return string[] names of every ship that has flown
function fleet.names()
  local names = ordered.keys(by_name)
  for _, wingman in ipairs(fleet.wing) do
    names[#names + 1] = wingman:name()
  end
  return names
end

---Of several ships with one name, one that is present if there is one. A wingman's name is her own,
---and never that of what comes back.
---@param name string
---@return Ship?
function fleet.named(name)
  local pilot = pilots.named(name)
  if pilot and (pilot.ship or pilot.died_earlier) then
    return pilot.ship
  end
  for _, namesake in ipairs(by_name[name] or {}) do
    if namesake:present() then
      return namesake
    end
  end
  return (by_name[name] or {})[1]
end

fleet.vocabulary = { sides = SIDES, options = OPTIONS, methods = Flight, longest_name = LONGEST_NAME,
  most_skill = MAX_SKILL, most_speed = MAX_SPEED, most_in_a_flight = MAX_IN_A_FLIGHT }

return fleet
