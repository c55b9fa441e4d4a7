-- The wingmen: who is alive, who launched, and what each has said.
---@topic ships

local api = require("picket.mission.api")
local cast = require("picket.campaign.cast")
local check = require("lib.argcheck")
local entity = require("picket.mission.entity")
local may_repeat = require("picket.campaign.mission_start_situation").revenant_may_repeat
local native = require("native.ships")
local new_ship = require("picket.mission.ship").new
local story = require("native.story")
local voices = require("picket.campaign.voices")

local pilots = {}

local builtin_mission = story.builtin_mission()
pilots.cast = builtin_mission and cast.of_builtin_mission(builtin_mission) or cast.read()

---The name of a pilot on the roster.
---@alias Wingman string

---@class PilotRecord: RevenantPilot
---@field hull string
---@field lines Voice
---@field said string[] the lines that her revenant can repeat
---@field died_earlier boolean before this flight
---@field left_at_home? boolean the mission's `wing` names her, but the player chose otherwise
---@field ship? Ship

local situation = story.situation() or {}

---@type string[]
local names = {}
---@type table<string, PilotRecord>
local by_name = {}
---In the roster's order.
---@type PilotRecord[]
pilots.all = {}

for i, entry in ipairs(pilots.cast.pilots) do
  local lines = voices.of(entry)
  local history = (situation.pilots or {})[entry.name] or {}
  local said = history.said or history.dead and { lines.last_words[1], table.unpack(lines.remembered) } or {}
  pilots.all[i] = { name = entry.name, skill = history.skill or entry.skill, lines = lines, said = said,
    hull = entry.hull, died_earlier = history.dead or false }
  names[i], by_name[entry.name] = entry.name, pilots.all[i]
end

---@param name string
---@return PilotRecord?
function pilots.find(name)
  return by_name[name]
end

---@param name string
---@return string? name of the pilot who has this name, ignoring capitals
function pilots.spelling_of(name)
  for _, known in ipairs(names) do
    if known:lower() == name:lower() then
      return known
    end
  end
end

---@param pilot PilotRecord
---@return boolean
function pilots.is_alive(pilot)
  return not pilot.died_earlier and (not pilot.ship or pilot.ship:alive())
end

---Spawns the living pilots of the player's choice or, if the player made none, of the mission's.
---@param wing any[] the mission's `wing`
---@return Ship[]
function pilots.launch(wing)
  for _, name in ipairs(wing) do
    local pilot = by_name[check.choice(name, "pilot", names)]
    if pilot.left_at_home then
      check.fail("%s is in the wing twice", name)
    end
    pilot.left_at_home = true
  end
  local ships = {}
  for _, name in ipairs(situation.wing or wing) do
    local pilot = by_name[check.choice(name, "pilot", names)]
    pilot.left_at_home = false
    if not pilot.died_earlier then
      entity.save_before_slot_reuse()
      pilot.ship = new_ship(native.spawn_wingman(pilot.hull, name, pilot.skill), name, "friend", pilot.skill)
      ships[#ships + 1] = pilot.ship
    end
  end
  return ships
end

---If the speaker is a wingman, keeps the line for her revenant to repeat.
---@param speaker Ship?
---@param text string
---@param topic? string for one of the wing's automatic calls
function pilots.remember_line(speaker, text, topic)
  local pilot = speaker and by_name[speaker:name()]
  if pilot and pilot.ship == speaker and may_repeat(text:find("{%l+:") ~= nil, topic) then
    pilot.said[#pilot.said + 1] = text
  end
end

---@class (exact) Pilot
---@field alive boolean Whether she is alive.
---@field skill number From 0 to 100.
---@field ship? Ship Her ship, if she launched.
---@field flying? Ship Her ship, while it is present.

---A wingman's [current state](#wingmen).
---@param name Wingman
---@return Pilot
function api.pilot(name)
  local pilot = by_name[check.choice(name, "pilot", names)]
  return { alive = pilots.is_alive(pilot), skill = pilot.skill, ship = pilot.ship,
    flying = pilot.ship and pilot.ship:present() and pilot.ship or nil }
end

return pilots
