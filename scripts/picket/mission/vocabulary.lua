-- Every name and limit that a mission is held to, gathered from the modules that enforce them, for `picket check`.
local api = require("picket.mission.api")
local fleet = require("picket.mission.spawning")
local flight = require("picket.mission.runner")
local objectives = require("picket.mission.objectives")
local ordered = require("lib.ordered")
local pilots = require("picket.mission.pilots")
local revenants = require("picket.mission.revenants")
local rings = require("picket.mission.rings")
local sandbox = require("lib.sandbox")
local ship = require("picket.mission.ship")
local speech = require("picket.mission.dialogue")
local story = require("native.story")
local vec = require("picket.mission.vec")

local vocabulary = {}

---Each module's own `vocabulary` is under its name. Its `methods` are a list of names.
---@class Vocabulary
---@field api string[] the globals that are the game's, and not Lua's
---@field globals table<string, string[]> every global, with the names in it
---@field actions string[]
---@field [string] table<string, any>

---Call it once, in a sandbox whose script is empty.
---@return Vocabulary
function vocabulary.gather()
  local words = { api = ordered.keys(api), globals = {}, actions = story.actions() }
  sandbox.run(api, print)
  for name, value in pairs(sandbox.globals()) do
    words.globals[name] = type(value) == "table" and ordered.keys(value) or {}
  end
  for name, module in pairs({ fleet = fleet, flight = flight, objectives = objectives, pilots = pilots,
    revenants = revenants, rings = rings, ship = ship, speech = speech, vec = vec }) do
    words[name] = {}
    for key, value in pairs(module.vocabulary --[[@as table<string, any>]]) do
      words[name][key] = key == "methods" and ordered.keys(value) or value
    end
  end
  return words
end

return vocabulary
