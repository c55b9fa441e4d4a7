-- Checks one mission: analyses its source, loads it in a sandbox, has the autopilot fly it, and checks that flight.
local FileCheckContext = require("authoring.check.file_check_context")
local Inference = require("authoring.analysis.inference")
local Speakers = require("authoring.check.speakers")
local check_flight_text = require("authoring.check.flight_text")
local check_member_access = require("authoring.check.member_access")
local check_pitfalls = require("authoring.check.pitfalls")
local check_variables = require("authoring.check.variables")
local findings = require("authoring.check.findings")
local api_symbols = require("authoring.check.api_symbols")
local missions = require("native.check_missions")
local parse = require("authoring.analysis.parser")
local signatures = require("authoring.check.signatures")

local mission = {}

---@param check FileCheckContext
---@param text string
local function analyse(check, text)
  check.source = parse(text)
  check.values, check.speakers = Inference.new(check.source, api_symbols.globals), Speakers.new()
  check_variables(check)
  check_member_access(check)
  check_pitfalls(check)
  for _, results in ipairs(check.source.main.returns) do
    if results[1] and Inference.common_tag(check.values:of(results[1])) == "table" then
      signatures.check_mission(check, results[1], "the mission")
    end
  end
  check.speakers:check_uses(check)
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

---@param name string as on the command line
---@param zip? string as for missions.fly
---@return boolean was_flown
function mission.check(name, zip)
  local readable, text, file = findings.try(missions.source, name)
  if not readable then
    return false
  end
  local check = FileCheckContext.new(file)
  local loads, load_error = pcall(missions.load, name)
  local is_analysed = (loads or missions.compiles(text)) and FileCheckContext.with_budget(file, analyse, check, text)
  if not loads then
    -- Loading stops at the first error, which the analysis has usually reported already.
    local error_file, line = findings.parse_error(load_error)
    if error_file ~= file or not check.error_lines[line] then
      findings.add_raised(load_error)
    end
  end
  if not loads or check.errors > 0 then
    return false
  end
  local flight, errors, warnings = missions.fly(name, zip, not is_analysed or reads_roster(check))
  findings.errors, findings.warnings = findings.errors + errors, findings.warnings + warnings
  if is_analysed then
    FileCheckContext.with_budget(file, check_flight_text, check, flight)
  end
  return true
end

---For F5. Analyses the source without flying it, prints the findings, and raises the first error.
---@param name string
function mission.lint(name)
  local text, file = missions.source(name)
  FileCheckContext.with_budget(file, analyse, FileCheckContext.new(file), text)
  local first_error = findings.flush()
  if first_error then
    error(first_error, 0)
  end
end

return mission
