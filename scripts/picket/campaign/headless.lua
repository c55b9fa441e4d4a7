-- Runs `picket sim campaign`: records each flight and chooses the next, with no screens and no save file.
local Campaign = require("picket.campaign.state")
local FlightTracker = require("picket.campaign.flight_tracker")
local career = require("picket.campaign.career")
local definition = require("picket.campaign.definition")
local grade = require("picket.campaign.grade")
local list_checkpoints = require("picket.campaign.checkpoints")

local headless = {}

local MAX_STARTS = 50 -- of one mission
local RETRY_SEED_STEP = 100000
local MAX_RETURNS = 2 -- to one checkpoint, where the ship may already be too damaged to win

---@class HeadlessFlightStep
---@field mission string
---@field situation? MissionStartSituation for a flight from the start
---@field from? number for one from a checkpoint of the last flight: its time
---@field withdrawn? string[] those who have died since
---@field seed integer
---@field is_script? boolean it is only read, for its briefing
---@field log? string to print first
---@field report table fields to add to its report

---@alias HeadlessStep HeadlessFlightStep|{ summary: string }

---@type Campaign
local campaign
---@type MissionStartSituation
local initial
local seed, attempt, starts = 0, 1, 0
---@type table<number, integer> by the time of each checkpoint, since the last flight from the start
local returns = {}

---@param count integer
---@param noun string singular
---@return string
local function count_of(count, noun)
  return ("%d %s%s"):format(count, noun, count == 1 and "" or "s")
end

---@param opening string
---@return HeadlessStep
local function summary(opening)
  local lines = {
    ("%s after %s, with %s."):format(opening, count_of(campaign.sorties, "flight"), count_of(campaign.kills, "kill")),
  }
  local width = 5
  for _, pilot in ipairs(campaign.pilots) do
    width = math.max(width, utf8.len(pilot.name) --[[@as integer]])
  end
  for _, pilot in ipairs(campaign.pilots) do
    local name = pilot.name .. (" "):rep(width - utf8.len(pilot.name))
    local death = pilot.death
    local fate = death and (death.mission == "" and "dead from the start" or "killed in " .. death.mission) or "alive"
    lines[#lines + 1] = ("  %s skill %d, %s, %s; %s"):format(name, pilot.skill,
      count_of(pilot.sorties, "sortie"), count_of(pilot.kills, "kill"), fate)
  end
  local grades, medals = {}, {}
  for i, mission in ipairs(campaign.won) do
    grades[i] = grade.letter(assert(career.best(campaign, mission)))
  end
  for i, medal in ipairs(career.medals(campaign)) do
    medals[i] = medal.title
  end
  lines[#lines + 1] = ("Rank: %s. Grades: %s. Medals: %s."):format(career.rank(campaign).title,
    grades[1] and table.concat(grades) or "none", medals[1] and table.concat(medals, ", ") or "none")
  return { summary = table.concat(lines, "\n") }
end

---@param mission string
---@return HeadlessFlightStep
local function flight_of(mission)
  return { mission = definition.by_id(mission), seed = (seed + (attempt - 1) * RETRY_SEED_STEP) % (1 << 32),
    report = { campaign = seed } }
end

---@return HeadlessStep
local function next_flight()
  local _, mission = campaign:next_mission()
  if not mission then
    return summary("The campaign was won")
  elseif starts == MAX_STARTS then
    return summary("The campaign stopped at " .. mission)
  end
  returns, starts = {}, starts + 1
  local situation = campaign:situation()
  for name in pairs(initial.pilots) do
    situation.pilots[name].said = nil -- a pilot killed by --dead has no lines, so her revenant uses the defaults
  end
  local flight = flight_of(mission)
  flight.situation = situation
  return flight
end

---@param situation MissionStartSituation from the command line
---@param options { seed: integer }
---@return HeadlessStep
function headless.start(situation, options)
  campaign, seed = Campaign.new(), options.seed
  initial = situation
  campaign:start_from(situation)
  return next_flight()
end

---@param briefing Briefing
---@param report table
---@return HeadlessStep
function headless.record(briefing, report)
  local _, mission = campaign:next_mission()
  local tracker = FlightTracker.open(campaign, assert(mission), briefing)
  tracker:record(report.events)
  local totals = campaign:totals()
  tracker:close(report.outcome == "won", report.debrief or report)
  attempt, starts = report.outcome == "won" and 1 or attempt + 1, report.outcome == "won" and 0 or starts
  if report.outcome == "timeout" or report.outcome == "error" then
    return summary("The campaign stopped at " .. mission)
  end
  local latest = report.outcome == "lost" and list_checkpoints(report.events, report.seconds)[1]
  local seconds = latest and latest.t
  if not seconds or returns[seconds] == MAX_RETURNS then
    return next_flight()
  end
  returns[seconds] = (returns[seconds] or 0) + 1
  campaign:restore_totals(totals)
  local flight = flight_of(assert(mission))
  flight.from, flight.withdrawn = seconds, tracker:died_since(report.events, seconds)
  flight.report.from = seconds
  return flight
end

return headless
