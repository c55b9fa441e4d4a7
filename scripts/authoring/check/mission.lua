-- Checks one mission: analyses its source, loads it in a sandbox, has the autopilot fly it, and checks that flight.
local FileCheckContext = require("authoring.check.file_check_context")
local Inference = require("authoring.analysis.inference")
local Speakers = require("authoring.check.speakers")
local campaign_flags = require("authoring.check.campaign_flags")
local cast = require("picket.campaign.cast")
local check_flight_text = require("authoring.check.flight_text")
local check_member_access = require("authoring.check.member_access")
local check_pitfalls = require("authoring.check.pitfalls")
local check_variables = require("authoring.check.variables")
local findings = require("authoring.check.findings")
local flag_branches = require("authoring.check.flag_branches")
local flag_uses = require("authoring.check.flag_uses")
local lists = require("authoring.lists")
local mission_source = require("authoring.check.mission_source")
local missions = require("native.check_missions")
local signatures = require("authoring.check.signatures")

local mission = {}

---@param name string as on the command line
---@param file string
---@return FileCheckContext
local function new_context(name, file)
  local check, builtin_id = FileCheckContext.new(file), missions.builtin_id(name)
  -- A broken campaign.json is reported when the mission loads.
  local is_read, declared = pcall(builtin_id and cast.of_builtin_mission or cast.read, builtin_id)
  check.cast = is_read and declared or cast.builtin()
  return check
end

---@type table<string, true> the libraries that have been checked as part of a mission
local required = {}

---@param check FileCheckContext
---@param text string
---@param is_library? boolean
local function analyse(check, text, is_library)
  local problems = mission_source.read(check, text)
  for _, problem in ipairs(problems) do
    findings.add_raised(problem)
    check.errors = check.errors + 1
  end
  for _, file in ipairs(check.libraries) do
    required[file] = true
  end
  check.speakers, check.causes = Speakers.new(check.cast), {}
  if problems[1] then
    return -- the mission may use the globals and the ships of a broken library
  end
  check_variables(check)
  check_member_access(check)
  check_pitfalls(check)
  for _, results in ipairs(is_library and {} or check.source.main.returns) do
    if results[1] and Inference.common_tag(check.values:of(results[1])) == "table" then
      signatures.check_mission(check, results[1], "the mission")
    end
  end
  check.speakers:check_uses(check, false, is_library)
end

---@param check FileCheckContext
---@return boolean
local function reads_roster(check)
  local globals = check.source.global_named
  return (globals.pilot or globals.spawn_revenants or globals._G or globals._ENV) ~= nil
end

---Authors may keep pilot files among their missions. A pilot file returns a function.
---@param path string
---@return boolean
function mission.is_pilot_file(path)
  local readable, text = pcall(missions.source, path)
  return readable and ("\n" .. text):find("\nreturn function%s*%(") ~= nil
end

---@param check FileCheckContext
---@param place? integer in the campaign
---@return FlagUses
local function check_flags(check, place)
  local uses = flag_uses.ANY
  FileCheckContext.with_budget(check.file, function()
    local found = flag_uses.find(check)
    for _, read in ipairs(found.reads) do
      campaign_flags.check_read(check, read, place or false, found.sets)
    end
    uses = found
  end)
  return uses
end

---Flies each branch until one fails.
---@param request TestFlightRequest
---@param branches FlagBranch[]
---@param place? integer
---@param check? FileCheckContext if the mission was analysed
local function fly_branches(request, branches, place, check)
  local is_on_path = place and campaign_flags.satisfy(campaign_flags.carried(), campaign_flags.condition(place))
  for number, branch in ipairs(branches) do
    request.is_other_branch = number > 1
    local flight, errors, warnings = missions.fly(request, branch)
    findings.errors, findings.warnings = findings.errors + errors, findings.warnings + warnings
    if check then
      FileCheckContext.with_budget(check.file, check_flight_text, check, flight)
    end
    if place and flight.is_won then
      campaign_flags.record_win(place, flight.events, number == 1 and is_on_path or false)
    end
    if errors > 0 then
      return
    end
  end
end

---@param name string as on the command line
---@param zip? string as for missions.fly
---@return boolean was_flown
function mission.check(name, zip)
  local readable, text, file = findings.try(missions.source, name)
  if not readable then
    return false
  end
  local check = new_context(name, file)
  local loads, is_run_or_error = pcall(missions.load, name)
  local is_analysed = (loads or missions.compiles(text)) and FileCheckContext.with_budget(file, analyse, check, text)
  if not loads then
    -- Loading stops at the first error, which the analysis has usually reported already.
    if not check:has_error_at(findings.parse_error(is_run_or_error)) then
      findings.add_raised(is_run_or_error)
    end
  end
  local place = campaign_flags.place_of_file(file, text)
  local flags = is_analysed and check_flags(check, place) or flag_uses.ANY
  if not loads or check.errors > 0 then
    return false
  elseif is_run_or_error then
    local is_flown, can_be_lost = findings.try(missions.fly_run, name)
    if is_flown and not can_be_lost then
      findings.warning(file, 1, "the run goes on however often the player dies; 'next' is told of a loss by is_lost")
    end
    return true
  end
  local branches = { { values = {}, label = "", is_doubtful = false } }
  if place then
    FileCheckContext.with_budget(file, function()
      branches = flag_branches(flags.reads, place)
    end)
  end
  local request = { mission = name, zip = zip, pilots = lists.pluck(check.cast.pilots, "name"),
    reads_roster = not is_analysed or reads_roster(check) }
  fly_branches(request, branches, place, is_analysed and check or nil)
  return true
end

---Checks a library by itself, unless it has been checked as part of a mission.
---@param _ string its path
---@param name string
function mission.check_library(_, name)
  local text, file = mission_source.library(name)
  if not required[file] then
    analyse(new_context(file, file), text, true)
  end
end

---For F5 and for installing a mod. Analyses the source without running it, prints the findings, and raises the first
---error.
---@param name string
function mission.lint(name)
  local text, file = missions.source(name)
  assert(missions.compiles(text, file))
  FileCheckContext.with_budget(file, analyse, new_context(name, file), text)
  local first_error = findings.flush()
  if first_error then
    error(first_error, 0)
  end
end

return mission
