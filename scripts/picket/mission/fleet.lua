-- Bringing ships into the mission, and finding them again by name.
local check = require("lib.check")
local native = require("native.ships")
local roster = require("picket.roster")
local ship = require("picket.mission.ship")
local story = require("native.story")
local vec = require("picket.mission.vec")

local fleet = {}

local WING_HULL = "lancer"
local SIDES = { "hostile", "friend", "neutral" }
local OPTIONS = { "name", "side", "at", "facing", "speed", "skill" }
local USUAL_SKILL = 50
local USUAL_RANGE = 1000 -- metres ahead of the player, for a ship that is given no place
local LONGEST_NAME = 56
local MOST_IN_A_FLIGHT = 500

local hulls = story.list("hulls")

fleet.player = ship.adopt(native.player(), "Player", "friend")

---@type string[]
local pilot_names = {}
---@type table<string, number>
local skills = {}
for i, entry in ipairs(roster) do
  pilot_names[i], skills[entry.name] = entry.name, entry.skill
end

---@type table<string, Ship[]>
local by_name = {}
---@type table<string, Ship>
local wingmen = {}
---@type table<string, integer> so that a second flight's numbers carry on from the first's
local numbered = {}

---@class SpawnOptions
---@field name? string
---@field side? Side
---@field at? Place
---@field facing? Vec
---@field speed? number
---@field skill? number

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
  local at = options.at or fleet.player:position() + fleet.player:facing() * USUAL_RANGE
  local clearance = ship.is(at) and at:length() + 2 * radius or 0
  return {
    hull = hull,
    radius = radius,
    name = check.text(options.name or hull_name, "a ship's name", LONGEST_NAME),
    side = check.choice(options.side or "hostile", "side", SIDES),
    at = ship.locate(ship.check_place(at, "'at'")) + vec.of(0, clearance, 0),
    facing = vec.check(options.facing or vec.of(0, 0, 1), "'facing'"):unit(),
    speed = check.number(options.speed or 0, "'speed'", 0, 2000),
    skill = check.number(options.skill or USUAL_SKILL, "'skill'", 0, 100),
  }
end

---@param plan Launch
---@param name string
---@param at Vec
---@return Ship
local function launch(plan, name, at)
  ship.make_room()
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

---@class Flight: { [integer]: Ship }
local Flight = {}
local flight_metatable = { __index = Flight }

---@param ... any as for Ship:order
function Flight:order(...)
  check.that(self, type(self) == "table", "what comes before :order", "a list of ships; use a colon")
  for _, member in ipairs(self) do
    member:order(...)
  end
end

---@type Flight
fleet.wing = setmetatable({}, flight_metatable)

---They come in a V, with the first at its point.
---@param hull string
---@param count integer
---@param options? SpawnOptions
---@return Flight
function fleet.spawn_flight(hull, count, options)
  local plan = plan_launch(hull, options)
  check.number(count, "the number of ships", 0, MOST_IN_A_FLIGHT)
  check.that(count, math.tointeger(count), "the number of ships", "a whole number")
  local forward = plan.facing
  local right = math.abs(forward.y) < 1 and vec.of(forward.z, 0, -forward.x):unit() or vec.of(1, 0, 0)
  local spacing = 2 * plan.radius + 50

  local flight = setmetatable({}, flight_metatable)
  for i = 1, count do
    local rank, side = i // 2, i % 2 == 0 and 1 or -1
    numbered[plan.name] = (numbered[plan.name] or 0) + 1
    local at = plan.at + (right * side - forward * 0.7) * (rank * spacing)
    flight[#flight + 1] = launch(plan, plan.name .. " " .. numbered[plan.name], at)
  end
  return flight
end

---@param name any
function fleet.launch_wingman(name)
  check.choice(name, "pilot", pilot_names)
  if wingmen[name] then
    check.fail("%s is in the wing twice", name)
  end
  ship.make_room()
  wingmen[name] = ship.adopt(native.spawn_wingman(WING_HULL, name, skills[name]), name, "friend")
  fleet.wing[#fleet.wing + 1] = wingmen[name]
end

---@class Pilot
---@field alive boolean
---@field skill number
---@field ship? Ship

---@param name string
---@return Pilot
function fleet.pilot(name)
  local own_ship = wingmen[check.choice(name, "pilot", pilot_names)]
  return { alive = not own_ship or own_ship:alive(), skill = skills[name], ship = own_ship }
end

---@param name string
---@return boolean
function fleet.is_pilot(name)
  return skills[name] ~= nil
end

---Of several ships with one name, one that is present if there is one.
---@param name string
---@return Ship?
function fleet.named(name)
  local namesakes = wingmen[name] and { wingmen[name] } or by_name[name] or {}
  for _, namesake in ipairs(namesakes) do
    if namesake:present() then
      return namesake
    end
  end
  return namesakes[1]
end

return fleet
