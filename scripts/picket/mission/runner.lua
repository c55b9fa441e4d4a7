-- The entry points that the engine calls in a mission's Lua state: load the file, run a tick, and make the debrief.
---@topic file

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local console = require("picket.mission.console")
local dialogue = require("picket.mission.dialogue")
local entity = require("picket.mission.entity")
local libraries = require("picket.mission.libraries")
local limits = require("picket.mission.api_argument_limits")
local listeners = require("picket.mission.listeners")
local objectives = require("picket.mission.objectives")
local ordered = require("lib.ordered")
local outcome = require("picket.mission.outcome")
local pilots = require("picket.mission.pilots")
local radio_director = require("picket.mission.radio_director")
local read_run_step = require("picket.mission.run_script")
local rings = require("picket.mission.rings")
local sandbox = require("lib.sandbox")
local ships = require("picket.mission.ship")
local spawning = require("picket.mission.spawning")
local story = require("native.story")
local tasks = require("picket.mission.tasks")
local wing_chatter = require("picket.mission.wing_chatter")

-- These only add to `api`.
require("picket.mission.campaign_state")
require("picket.mission.cutscene")
require("picket.mission.objective_kinds")
require("picket.mission.scene_setup")

local runner = {}

---What a mission file returns. Write `---@type Mission` above its `return`.
---@options Mission "mission field"
local FIELDS = {
  "title", -- (Title) The mission's name in the menus and the briefing.
  "location", -- (Location) Where the player starts: a [location](locations.md), or `"location/place"`.
  "wing", -- (Wingman[]?) The [wingmen](#wingmen) who fly, if they are alive. In a campaign the player can choose other
  -- pilots or none, so do not count on anyone being there.
  "player", -- (PlayerOptions?) `{ hull = "lancer" }` sets the player's ship. Without it, the player's choice
  -- stands. `--ship` makes that choice for `picket play` and `picket sim`.
  "voices", -- (SpeakerName[]?) Your own speakers who are not ships. Any name can speak, and `picket check` uses this
  -- list to tell a new speaker from a typo.
  "briefing", -- (Line[]?) A list of `{ speaker, text, ... }`. Further pairs are stand-ins: the first speaker who is
  -- alive says their text. `picket play` skips the briefing, and `picket sim` prints it.
  "debrief", -- (DebriefLines?) A list like the briefing, which is shown after a win. Or a function that makes the list
  -- from the [report](#the-debrief), and is called after a win or a loss.
  "run", -- (fun()?) The mission's script, which starts at launch. It is required, unless there is a `next`.
  "next", -- (NextStep?) Makes the file the script of a [run](runs.md), which chooses the missions to fly.
}

---@options PlayerOptions "player option"
local PLAYER_OPTIONS = {
  "hull", -- (Hull?) The player's ship.
  "store", -- (string?) What is in the rack: the id of one of the hull's [stores](hulls.md#stores). Default: the
  -- player's choice if the ship takes it, and otherwise the hull's `missiles`.
  "missiles", -- (integer?) How many the player starts with, from 0 to 99. Default: a full rack.
}
local MAX_MISSILES = 99

---@alias Title string
---@alias SpeakerName string
---@alias DebriefLines Line[]|fun(report: Report): Line[]?

---@alias NextStep fun(progress: RunProgress): RunStep

---@class Briefing
---@field title string
---@field location string its id
---@field place string its name
---@field wing string[] the pilots who launch
---@field has_fixed_loadout? boolean the mission names the player's hull or store
---@field ship string the hull that the player flies
---@field step? CheckedRunStep if the mission is a run's script
---@field seats integer the length of the mission's `wing`
---@field lines SpokenLine[]

---@class Debrief
---@field lines SpokenLine[]
---@field objectives ReportObjective[]
---@field seconds number
---@field kills { player: integer, wing: integer }
---@field shots { fired: integer, hit: integer, hit_large: integer }
---@field damage number
---@field rescues integer
---@field dead string[]

---Calls that a released mission may have used as names of its own.
local LATER_NAMES = { "on", "say", "checkpoint", "radio_story", "radio_warning", "has_used", "cutscene", "scene_setup",
  "cool_drive" }

---@type table
local mission
---@type thread
local run_thread

---Calls a function that checks one of the mission's fields. An error names the line that sets the field.
---@param field any
---@param checker function
---@param ... any
---@return any
local function at_field(field, checker, ...)
  local name = tostring(field)
  return sandbox.call_at(sandbox.line_with(name .. " =", name .. "=", "return"), checker, ...)
end

---@param voices any
local function check_voices(voices)
  for _, name in ipairs(check.list(voices, "the voices")) do
    check.text(name, "a voice's name", limits.NAME)
  end
end

---@param wing any[]
---@return string[] names
local function launch_wing(wing)
  local names = {}
  for i, ship in ipairs(pilots.launch(wing)) do
    api.wing[i], names[i] = ship, ship:name()
    entity.record(ship).is_wingman = true
  end
  return names
end

---@param options any the mission's `player`
---@param stores string[] of the ship that the player chose
---@param chosen_store? string
local function equip_player(options, stores, chosen_store)
  options = check.options(options, "player option", PLAYER_OPTIONS)
  stores = options.hull and spawning.set_player_hull(options.hull) or stores
  local store, missiles = stores[1], options.missiles
  for _, id in ipairs(stores) do
    store = id == chosen_store and id or store
  end
  if missiles ~= nil then
    check.that(missiles, math.tointeger(check.number(missiles, "'missiles'", 0, MAX_MISSILES)), "'missiles'",
      "a whole number")
  end
  spawning.load_player_rack(stores, options.store or store, missiles)
  ships.spawn_parts(api.player)
end

---@return Briefing
function runner.load()
  local situation = story.situation() or {}
  local stores = spawning.set_player_hull(situation.ship or pilots.cast.player_hull)
  for _, name in ipairs(LATER_NAMES) do
    api[name] = not libraries.is_own_name(name) and api[name] or nil
  end
  mission = sandbox.run(api, story.print)
  at_field("return", check.that, mission, type(mission) == "table", "the mission file's return value",
    "a table with a title, a location and run")
  for _, field in ipairs(ordered.keys(mission)) do
    at_field(field, check.options, { [field] = true }, "mission field", FIELDS)
  end
  local title = at_field("title", check.text, mission.title, "the mission's title", limits.TITLE)
  local location, wing = mission.location, at_field("wing", check.list, mission.wing or {}, "the wing")
  local place = at_field("location", rings.load_location, location, "the location")
  story.set_location(location)
  at_field("player", equip_player, mission.player, stores, situation.store)
  if situation.store and not situation.scene and not (mission.player or {}).hull then
    check.choice(situation.store, "store", stores)
  end
  at_field("voices", check_voices, mission.voices or {})
  local run = mission.run or mission.next and function() end
  run_thread = tasks.start(at_field("run", check.type, run, "function", "the mission's run"), "run")
  if type(mission.debrief) ~= "function" then
    at_field("debrief", dialogue.assign_speakers, mission.debrief or {}, "debrief")
  end
  return {
    title = title,
    location = location,
    place = place,
    wing = at_field("wing", launch_wing, wing),
    seats = #wing,
    has_fixed_loadout = mission.player and (mission.player.hull or mission.player.store) ~= nil,
    ship = mission.player and mission.player.hull or situation.ship or pilots.cast.player_hull,
    lines = at_field("briefing", dialogue.assign_speakers, mission.briefing or {}, "briefing"),
    step = mission.next and at_field("next", read_run_step, mission.next),
  }
end

local function check_for_ending()
  local status, outstanding = entity.status(api.player), objectives.outstanding()
  local is_finished = status == "jumped" or coroutine.status(run_thread) == "dead"
  if outcome.result then
    return
  elseif status == "destroyed" then
    outcome.declare("lost", "You were killed.", "died")
  elseif status == "jumped" and outstanding then
    outcome.declare("lost", "You jumped with the job undone: " .. outstanding.text, "jumped")
  elseif is_finished and not outstanding and not entity.is_doomed(api.player) then
    objectives.close_passive()
    outcome.declare("won", "", "")
  end
end

---@param tick integer
---@param console_line? string
function runner.tick(tick, console_line)
  tasks.tick = tick
  if console_line then
    console.run(console_line)
  end
  local status = entity.status(api.player)
  if status == "destroyed" then
    check_for_ending()
  elseif status == "jumped" and not objectives.has_open_jump() then
    outcome.declare("lost", "You jumped out before the job was done.", "jumped")
  else
    rings.step()
    objectives.step()
    tasks.step(listeners.start_tasks)
    wing_chatter.step()
    radio_director.step()
    check_for_ending()
  end
  if outcome.result == "won" then
    objectives.close_passive() -- for a script that called win()
  end
end

---@param report Report without its objectives
---@return Debrief
function runner.debrief(report)
  local debrief = {
    objectives = objectives.summary(),
    seconds = report.seconds,
    kills = { player = report.kills.player, wing = report.kills.wing },
    shots = { fired = report.shots.fired, hit = report.shots.hit, hit_large = report.shots.hit_large },
    damage = report.damage,
    rescues = report.rescues,
    dead = { table.unpack(report.dead) },
  }
  local lines = report.outcome == "won" and mission.debrief
  if type(mission.debrief) == "function" then
    report.objectives = objectives.summary()
    lines = sandbox.call(mission.debrief, report)
  end
  debrief.lines = at_field("debrief", dialogue.assign_speakers, lines or {}, "debrief")
  return debrief
end

return runner
