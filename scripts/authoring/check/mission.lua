-- Checks one mission: reads it, loads it in a sandbox, has it flown, and reads what the flight showed.
local Speakers = require("authoring.check.speakers")
local FileCheck = require("authoring.check.file_check")
local Values = require("lib.source.inference")
local check_flown = require("authoring.check.flight_text")
local check_members = require("authoring.check.members")
local check_names = require("authoring.check.variables")
local findings = require("authoring.check.findings")
local givens = require("authoring.check.api_values")
local habits = require("authoring.check.pitfalls")
local missions = require("native.check_missions")
local outline = require("lib.source.statements")
local signatures = require("authoring.check.signatures")

local mission = {}

---@param study FileCheck
---@param source string
local function read(study, source)
  study.outline = outline(source)
  study.values, study.cast = Values.new(study.outline, givens.globals), Speakers.new()
  check_names(study)
  check_members(study)
  habits.check(study)
  for _, results in ipairs(study.outline.main.returns) do
    if results[1] and Values.common_tag(study.values:of(results[1])) == "table" then
      signatures.mission(study, results[1], "the mission")
    end
  end
  study.cast:judge(study)
end

---Loading stops at the first mistake, which is usually one that the reading has found too.
---@param study FileCheck
---@param failure any
local function add_if_new(study, failure)
  local file, line = findings.split(failure)
  if file ~= study.file or not study.faulty[line] then
    findings.add_raised(failure)
  end
end

---A pilot file, which may well be kept among missions, returns a function.
---@param path string
---@return boolean
function mission.is_a_pilot(path)
  local readable, source = pcall(missions.source, path)
  return readable and ("\n" .. source):find("\nreturn function%s*%(") ~= nil
end

---@param wanted string as on the command line
---@param zip? string as for missions.fly
---@return boolean flown
function mission.check(wanted, zip)
  local readable, source, file = findings.try(missions.source, wanted)
  if not readable then
    return false
  end
  local study = FileCheck.new(file)
  local loads, failure = pcall(missions.open, wanted)
  local is_read = (loads or missions.compiles(source)) and FileCheck.within_reason(file, read, study, source)
  if not loads then
    add_if_new(study, failure)
  end
  if not loads or study.errors > 0 then
    return false
  end
  local flown, errors, warnings = missions.fly(wanted, zip)
  findings.errors, findings.warnings = findings.errors + errors, findings.warnings + warnings
  if is_read then
    FileCheck.within_reason(file, check_flown, study, flown)
  end
  return true
end

---For F5: raises the first error that reading alone can find.
---@param wanted string
function mission.proofread(wanted)
  local source, file = missions.source(wanted)
  FileCheck.within_reason(file, read, FileCheck.new(file), source)
  local first_error = findings.flush()
  if first_error then
    error(first_error, 0)
  end
end

return mission
