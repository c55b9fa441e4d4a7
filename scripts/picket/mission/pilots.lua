-- The wingmen: who is alive, who launched, and what each has said.
local entity = require("picket.mission.entity")
local check = require("lib.argcheck")
local may_repeat = require("picket.campaign.situation").revenant_may_repeat
local native = require("native.ships")
local roster = require("picket.campaign.roster")
local ship = require("picket.mission.ship")
local story = require("native.story")

local pilots = {}

local WING_HULL = "lancer"

---What a wingman may say, by topic.
---@alias WingmanLines table<string, string[]>

---@class PilotRecord: RosterEntry
---@field voice WingmanLines
---@field said string[]
---@field died_earlier boolean
---@field stood_down? boolean the mission wanted her, and the player left her at home
---@field ship? Ship

local situation = story.situation() or {}

---@type string[]
local names = {}
---@type table<string, PilotRecord>
local by_name = {}
---In the roster's order.
---@type PilotRecord[]
pilots.all = {}

for i, entry in ipairs(roster) do
  local voice = require("picket.voices." .. entry.name:lower())
  local past = (situation.pilots or {})[entry.name] or {}
  local said = past.said or past.dead and { voice.last_words[1], table.unpack(voice.remembered) } or {}
  pilots.all[i] = { name = entry.name, skill = past.skill or entry.skill, voice = voice, said = said,
    died_earlier = past.dead or false }
  names[i], by_name[entry.name] = entry.name, pilots.all[i]
end

---@param name string
---@return PilotRecord?
function pilots.named(name)
  return by_name[name]
end

---@param pilot PilotRecord
---@return boolean
function pilots.is_alive(pilot)
  return not pilot.died_earlier and (not pilot.ship or pilot.ship:alive())
end

---@param wanted any[] the mission's `wing`
---@return Ship[] launched those of them, or of the player's own choice, who are alive
function pilots.launch(wanted)
  for _, name in ipairs(wanted) do
    local pilot = by_name[check.choice(name, "pilot", names)]
    if pilot.stood_down then
      check.fail("%s is in the wing twice", name)
    end
    pilot.stood_down = true
  end
  local launched = {}
  for _, name in ipairs(situation.wing or wanted) do
    local pilot = by_name[name]
    pilot.stood_down = false
    if not pilot.died_earlier then
      entity.make_room()
      pilot.ship = ship.adopt(native.spawn_wingman(WING_HULL, name, pilot.skill), name, "friend")
      launched[#launched + 1] = pilot.ship
    end
  end
  return launched
end

---Keeps a line that was spoken from this ship, if it is a wingman's.
---@param speaker Ship?
---@param text string
---@param call? string
function pilots.remember(speaker, text, call)
  local pilot = speaker and by_name[speaker:name()]
  if pilot and pilot.ship == speaker and may_repeat(text:find("{key:", 1, true) ~= nil, call) then
    pilot.said[#pilot.said + 1] = text
  end
end

---The mission's `pilot`.
---@param name string
---@return Pilot
function pilots.describe(name)
  local pilot = by_name[check.choice(name, "pilot", names)]
  return { alive = pilots.is_alive(pilot), skill = pilot.skill, ship = pilot.ship,
    flying = pilot.ship and pilot.ship:present() and pilot.ship or nil }
end

pilots.vocabulary = { fields = { "alive", "skill", "ship", "flying" } }

return pilots
