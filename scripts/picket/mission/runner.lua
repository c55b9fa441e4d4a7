-- What the engine calls in a mission's state: load it, tick it, and debrief it.
local api = require("picket.mission.api")
local entity = require("picket.mission.entity")
local chatter = require("picket.mission.wing_chatter")
local check = require("lib.argcheck")
local console = require("picket.mission.console")
local ending = require("picket.mission.ending")
local fleet = require("picket.mission.spawning")
local objectives = require("picket.mission.objectives")
local ordered = require("lib.ordered")
local pilots = require("picket.mission.pilots")
local rings = require("picket.mission.rings")
local sandbox = require("lib.sandbox")
local ship = require("picket.mission.ship")
local speech = require("picket.mission.dialogue")
local story = require("native.story")
local tasks = require("picket.mission.tasks")

local flight = {}

local FIELDS = { "title", "location", "wing", "voices", "briefing", "debrief", "run" }
local LONGEST_TITLE = 80

---@class Briefing
---@field title string
---@field location string its id
---@field place string its name
---@field wing string[] those who launch
---@field seats integer how many could
---@field lines SpokenLine[]

---@class Debrief
---@field lines SpokenLine[]
---@field objectives ObjectiveSummary[]
---@field seconds number
---@field kills { player: integer, wing: integer }
---@field dead string[]

---@type table
local mission
---@type thread
local run

---Runs a check on one of the mission's fields, blaming the line where that field is set.
---@param field any
---@param test function
---@param ... any
---@return any
local function at_field(field, test, ...)
  local name = tostring(field)
  return sandbox.call_at(sandbox.line_with(name .. " =", name .. "=", "return"), test, ...)
end

---@param wanted any[]
---@return string[] names
local function launch_wing(wanted)
  local names = {}
  for i, wingman in ipairs(pilots.launch(wanted)) do
    fleet.wing[i], names[i] = wingman, wingman:name()
  end
  return names
end

---@return Briefing
function flight.load()
  mission = sandbox.run(api, story.print)
  at_field("return", check.that, mission, type(mission) == "table", "what a mission file returns",
    "a table with a title, a location and run")
  for _, field in ipairs(ordered.keys(mission)) do
    at_field(field, check.options, { [field] = true }, "mission field", FIELDS)
  end
  local title = at_field("title", check.text, mission.title, "the mission's title", LONGEST_TITLE)
  local location, wing = mission.location, at_field("wing", check.list, mission.wing or {}, "the wing")
  local place = at_field("location", rings.read_location, location, "the location")
  story.set_location(location)
  at_field("voices", speech.check_voices, mission.voices or {})
  run = tasks.start(at_field("run", check.type, mission.run, "function", "the mission's run"), "run")
  if type(mission.debrief) ~= "function" then
    at_field("debrief", speech.cast, mission.debrief or {}, "debrief")
  end
  return {
    title = title,
    location = location,
    place = place,
    wing = at_field("wing", launch_wing, wing),
    seats = #wing,
    lines = at_field("briefing", speech.cast, mission.briefing or {}, "briefing"),
  }
end

local function decide()
  local fate, outstanding = entity.fate(fleet.player), objectives.outstanding()
  local finished = fate == "jumped" or coroutine.status(run) == "dead"
  if ending.outcome then
    return
  elseif fate == "destroyed" then
    ending.declare("lost", "You were killed.")
  elseif fate == "jumped" and outstanding then
    ending.declare("lost", "You jumped with the job undone: " .. outstanding.text)
  elseif finished and not outstanding and not ship.doomed(fleet.player) then
    objectives.settle()
    ending.declare("won", "")
  end
end

---@param tick integer
---@param typed? string a line from the console
function flight.tick(tick, typed)
  tasks.set_tick(tick)
  if typed then
    console.run(typed)
  end
  local fate = entity.fate(fleet.player)
  if fate == "destroyed" then
    decide()
  elseif fate == "jumped" and not objectives.any_open_with("jump") then
    ending.declare("lost", "You jumped out before the job was done.")
  else
    rings.step()
    objectives.step()
    tasks.step()
    speech.step()
    chatter.step()
    decide()
  end
  if ending.outcome == "won" then
    objectives.settle() -- after win()
  end
end

---@param report table as `picket sim --json` gives it
---@return Debrief
function flight.debrief(report)
  local debrief = {
    objectives = objectives.summary(),
    seconds = report.seconds,
    kills = { player = report.kills.player, wing = report.kills.wing },
    dead = { table.unpack(report.dead) },
  }
  -- A plain list is written for a win. A function can see the outcome for itself.
  local lines = report.outcome == "won" and mission.debrief
  if type(mission.debrief) == "function" then
    report.objectives = objectives.summary()
    lines = sandbox.call(mission.debrief, report)
  end
  debrief.lines = at_field("debrief", speech.cast, lines or {}, "debrief")
  return debrief
end

flight.vocabulary = { fields = FIELDS, longest_title = LONGEST_TITLE }

return flight
