-- Applies one flight's events to a campaign as they happen. A death counts at once. Kills and skill count when the
-- flight ends. Flags, dossier entries and the career count only if the flight is won.
local FlightSummary = require("picket.campaign.flight_summary")
local career = require("picket.campaign.career")
local situation = require("picket.campaign.mission_start_situation")

local MAX_REMEMBERED_LINES = 80 -- radio lines kept for each pilot, for her revenant to repeat
local HALF_A_TICK = 0.5 / 60
local MAX_SKILL = 99
local MIN_SECONDS_FOR_SKILL = 60 -- a flight that is lost sooner gives no skill
local SKILL_GAIN = 0.03 -- per sortie, as a share of the skill that a pilot lacks

---@class FlightRewards: CareerStanding
---@field skills table<string, integer> each survivor's new skill
---@field entries integer how many dossier entries were unlocked

---@class FlightTracker
---@field package campaign Campaign
---@field package mission string an id
---@field package summary FlightSummary
---@field package launched table<string, PilotState>
---@field package said_before table<string, string[]>
---@field package new_deaths table<string, DeathRecord>
---@field package pending table[] flag and unlock events, applied on a win
local FlightTracker = {}
FlightTracker.__index = FlightTracker

---@param campaign Campaign
---@param mission string
---@param briefing Briefing
---@return FlightTracker
function FlightTracker.open(campaign, mission, briefing)
  local launched, said_before = {}, {}
  for _, name in ipairs(briefing.wing) do
    launched[name] = campaign:pilot(name)
    said_before[name] = { table.unpack(launched[name].said) }
  end
  return setmetatable({ campaign = campaign, mission = mission, summary = FlightSummary.new(briefing),
    launched = launched, said_before = said_before, pending = {}, new_deaths = {} }, FlightTracker)
end

---Forgets what the survivors said in this flight. Call this before a reload replaces the tracker.
function FlightTracker:discard_lines()
  for name, pilot in pairs(self.launched) do
    pilot.said = pilot.death and pilot.said or self.said_before[name]
  end
end

---@param pilot PilotState
---@param line string
local function remember(pilot, line)
  for i = #pilot.said, 1, -1 do
    if pilot.said[i] == line then
      table.remove(pilot.said, i)
    end
  end
  table.insert(pilot.said, line)
  if #pilot.said > MAX_REMEMBERED_LINES then
    table.remove(pilot.said, 1)
  end
end

---@package
---@param pilot PilotState
function FlightTracker:credit(pilot)
  pilot.sorties, pilot.kills = pilot.sorties + 1, pilot.kills + self.summary:wingman(pilot.name).kills
end

---By the kind of event. A handler returns true if the campaign must be saved at once.
---@type table<string, fun(tracker: FlightTracker, event: table): true?>
local handlers = {}

function handlers.destroyed(tracker, event)
  local pilot = event.wingman and tracker.launched[event.who]
  if pilot and not pilot.death then -- a reload or a replay delivers the flight's events again from the start
    pilot.death = tracker.summary:wingman(pilot.name).death
    pilot.death.number, pilot.death.is_funeral_owed = #tracker.campaign.won + 1, true
    tracker.new_deaths[pilot.name] = pilot.death
    tracker:credit(pilot)
    return true
  end
end

function handlers.radio(tracker, event)
  local pilot = tracker.launched[event.who]
  local mentions_key_binding = event.names_keys -- such as "Press T", from a {key:ACTION} in the text
  if pilot and pilot.death and event.call == "last_words" then
    pilot.death.last_words = event.text
    remember(pilot, event.text)
    return true
  elseif pilot and not pilot.death and situation.revenant_may_repeat(mentions_key_binding, event.call) then
    remember(pilot, event.text)
  end
end

function handlers.spawn(tracker, event)
  local pilot = event.hull == tracker.summary.revenant_hull and tracker.campaign:pilot(event.who)
  if pilot and pilot.death and not pilot.returned then
    pilot.returned = true
    return true
  end
end

function handlers.flag(tracker, event)
  table.insert(tracker.pending, event)
end

handlers.unlock = handlers.flag

---@param events table[] report events since the last call
---@return boolean must_save
function FlightTracker:record(events)
  local must_save = false
  for _, event in ipairs(events) do
    self.summary:read(event)
    must_save = handlers[event.kind] and handlers[event.kind](self, event) or must_save
  end
  return must_save
end

---@param name string
---@return DeathRecord? death if this tracker recorded it
function FlightTracker:new_death(name)
  return self.new_deaths[name]
end

---For a flight that starts part of the way through.
---@param events table[]
---@param seconds number when it starts
---@return string[] names of the wingmen who were alive then, and are dead now
function FlightTracker:died_since(events, seconds)
  local was_dead, names = {}, {}
  for _, event in ipairs(events) do
    if (event.wingman or event.kind == "withdrawn") and event.t < seconds + HALF_A_TICK then
      was_dead[event.who] = true
    end
  end
  for _, pilot in ipairs(self.campaign.pilots) do
    names[#names + 1] = self.launched[pilot.name] and pilot.death and not was_dead[pilot.name] and pilot.name or nil
  end
  return names
end

---@param won boolean
---@param result Debrief
---@return FlightRewards
function FlightTracker:close(won, result)
  local campaign = self.campaign
  local rewards = career.standing(campaign, self.mission) --[[@as FlightRewards]]
  rewards.skills, rewards.entries = {}, 0
  campaign.sorties, campaign.kills = campaign.sorties + 1, campaign.kills + result.kills.player
  campaign.seconds = campaign.seconds + math.floor(result.seconds)
  for _, pilot in pairs(self.launched) do
    if not pilot.death then
      self:credit(pilot)
    end
    if not pilot.death and (won or result.seconds >= MIN_SECONDS_FOR_SKILL) then
      local gain = math.ceil((100 - pilot.skill) * SKILL_GAIN)
      pilot.skill = math.min(pilot.skill + gain, math.max(pilot.skill, MAX_SKILL))
      rewards.skills[pilot.name] = pilot.skill
    end
  end
  if not won then
    return rewards
  end
  for name, pilot in pairs(self.launched) do
    self.summary:wingman(name).death = pilot.death -- a death stands even if a reload has taken it out of the flight
  end
  table.insert(campaign.won, self.mission)
  campaign.ending_seen = nil -- a mod may have added missions after the ending was seen
  for _, event in ipairs(self.pending) do
    if event.entry then
      rewards.entries = rewards.entries + (campaign.dossier[event.entry] and 0 or 1)
      campaign.dossier[event.entry] = true
    else
      campaign.flags[event.name] = situation.pack_flag(event.text, event.type)
    end
  end
  career.record_win(campaign, self.mission, self.summary:finish(result))
  return rewards
end

return FlightTracker
