-- Flies a run for `picket sim`, with no screens and no save file. Its calls are those of campaign/headless.lua.
local FlightTracker = require("picket.campaign.flight_tracker")
local state = require("picket.run.state")

local headless = {}

local MAX_SORTIES = 200 -- in case the script never ends the run

---@type RunCampaign
local campaign
---@type integer?
local home_after

---@return HeadlessStep
local function next_flight()
  local flight, run = state.next_flight(campaign), campaign.run
  return { mission = flight.mission, seed = flight.seed, situation = flight.situation, is_script = not run.choice,
    report = run.choice and { run = run.seed, sortie = run.sorties + 1, kind = run.choice.kind } }
end

---@param ending string
---@param score integer
---@param lines string[]
---@return HeadlessStep
local function summary(ending, score, lines)
  local run = campaign.run
  lines[#lines + 1] = ("Run %d %s after %d sortie%s, with a score of %d."):format(run.seed, ending, run.sorties,
    run.sorties == 1 and "" or "s", score)
  return { summary = table.concat(lines, "\n") }
end

---The autopilot takes any sortie, at random, and turns for home only if it has been told when.
---@param step CheckedRunStep
---@return HeadlessStep
local function choose(step)
  local run, sorties, lines = campaign.run, {}, {}
  for _, choice in ipairs(step.choices) do
    sorties[#sorties + 1] = choice.mission and choice or nil
  end
  for i, line in ipairs(step.lines) do
    lines[i] = ("%s: %s"):format(line.who, line.text)
  end
  if not sorties[1] or run.sorties >= MAX_SORTIES then
    return summary(sorties[1] and "was stopped" or "ended", step.score, lines)
  elseif #sorties < #step.choices and run.sorties >= (home_after or MAX_SORTIES) then
    return summary("turned for home", step.score, lines)
  end
  local choice = sorties[(state.next_flight(campaign).seed * 2654435761 >> 16) % #sorties + 1]
  state.choose(campaign, choice)
  local status = { "Score " .. step.score }
  for _, row in ipairs(step.status) do
    status[#status + 1] = row.label .. " " .. row.text
  end
  lines[#lines + 1] = ("%s. Sortie %d: %s; risk %s; %s.\n"):format(table.concat(status, ", "), run.sorties + 1,
    choice.title, choice.risk or "unknown", choice.reward or "no reward")
  local flight = next_flight()
  flight.log = table.concat(lines, "\n")
  return flight
end

---@param situation MissionStartSituation from the command line
---@param options { script: string, seed: integer, home_after: integer }
---@return HeadlessStep
function headless.start(situation, options)
  campaign = state.new(options.script, math.tointeger(options.seed) --[[@as integer]], situation)
  campaign:start_from(situation)
  home_after = options.home_after > 0 and options.home_after or nil
  return next_flight()
end

---@param briefing Briefing
---@param report table
---@return HeadlessStep
function headless.record(briefing, report)
  local choice = campaign.run.choice
  if not choice then
    return choose(assert(briefing.step))
  elseif briefing.step then
    error(("%s: the choice '%s' names a run's script, and not a sortie"):format(campaign.run.script, choice.title), 0)
  elseif report.outcome == "timeout" or report.outcome == "error" then
    return summary("was stopped", 0, {})
  end
  local tracker = FlightTracker.open(campaign, choice.mission, briefing)
  tracker:record(report.events)
  tracker:close(report.outcome == "won", report.debrief)
  state.end_sortie(campaign, report.outcome == "won")
  return next_flight()
end

return headless
