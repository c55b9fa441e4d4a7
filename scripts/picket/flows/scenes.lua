-- Shows a campaign's scenes between flights. Each calls `proceed` when it is over, or at once if the campaign does
-- without it.
local cast = require("picket.campaign.cast")
local ceremony_screen = require("picket.screens.ceremony")
local definition = require("picket.campaign.definition")
local flight_launcher = require("picket.flows.flight_launcher")
local host = require("native.host")
local native_sortie = require("native.sortie")
local notices = require("lib.notices")
local record_text = require("picket.story.wingman_record_text")
local scene_screen = require("picket.screens.scene")
local screens = require("lib.screen_manager")

local scenes = {}

---A broken script is reported and passed over, so that it cannot hold up the campaign.
---@param name "launch"|"landing"|"funeral"
---@param situation MissionStartSituation
---@param proceed fun()
local function play(name, situation, proceed)
  if not cast.read_or_builtin().scenes[name] then
    return proceed()
  end
  local sortie = native_sortie.open(definition.by_id("scene_" .. name), 1, situation, "idle")
  local function finish()
    local outcome, reason = sortie:outcome()
    if outcome == "error" then
      host.print_error(reason)
      notices.warn(reason)
    end
    sortie:close()
    proceed()
  end
  if sortie:outcome() == "error" then
    return finish()
  end
  screens.show(scene_screen(name, sortie, flight_launcher.speed(), finish))
end

---@param campaign Campaign
---@param briefing Briefing
---@param wing string[]
---@return MissionStartSituation
local function flight_situation(campaign, briefing, wing)
  local situation = campaign:situation(wing)
  situation.ship = briefing.ship
  situation.scene = { location = briefing.location:match("[^/]*"), title = briefing.title, lost = {} }
  return situation
end

---@param campaign Campaign
---@param briefing Briefing
---@param wing string[]
---@param proceed fun()
function scenes.launch(campaign, briefing, wing, proceed)
  play("launch", flight_situation(campaign, briefing, wing), proceed)
end

---@param campaign Campaign
---@param briefing Briefing of the flight that has been won
---@param proceed fun()
function scenes.landing(campaign, briefing, proceed)
  local situation = flight_situation(campaign, briefing, briefing.wing)
  situation.scene.lost = briefing.wing -- those of them who are dead
  play("landing", situation, proceed)
end

---@param campaign Campaign
---@return PilotState[]
function scenes.owed_a_funeral(campaign)
  local owed = {}
  for _, pilot in ipairs(campaign.pilots) do
    owed[#owed + 1] = pilot.death and pilot.death.is_funeral_owed and pilot or nil
  end
  return owed
end

---@param campaign Campaign
---@param dead PilotState[]
---@param location string
---@param proceed fun()
---@param ship? string the player's, if it is not the usual one
function scenes.funeral(campaign, dead, location, proceed, ship)
  local situation, scene = campaign:situation(), { location = location, lost = {}, records = {} }
  for i, pilot in ipairs(dead) do
    scene.lost[i], scene.records[pilot.name] = pilot.name, record_text.totals(pilot)
  end
  situation.scene, situation.ship = scene, ship
  play("funeral", situation, proceed)
end

---@param campaign Campaign
---@param honour Honour
---@param location string
---@param proceed fun()
function scenes.ceremony(campaign, honour, location, proceed)
  if not cast.read().scenes.ceremony then
    return proceed()
  end
  host.play_music("ceremony")
  screens.show(ceremony_screen(campaign, honour, location, proceed))
end

return scenes
