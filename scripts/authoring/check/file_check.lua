-- One file under study, and the ways of saying what is wrong with it.
local work_budget = require("lib.work_budget")
local findings = require("authoring.check.findings")
local missions = require("native.check_missions")

local MAX_EFFORT = 2e6
local EFFORT_A_FINDING, EFFORT_A_CANDIDATE = 1000, 2
local LONGEST_QUOTED = 60

---@class FileCheck
---@field file string
---@field errors integer counting those that were already known
---@field faulty table<integer, true> the lines that errors have been traced to, or through
---@field judged table<string, true> texts that something has been said about
---The rest are a mission's.
---@field outline Outline
---@field values Values
---@field cast Speakers
local FileCheck = {}
FileCheck.__index = FileCheck

---@param file string
---@return FileCheck
function FileCheck.new(file)
  return setmetatable({ file = file, errors = 0, faulty = {}, judged = {} }, FileCheck)
end

---Runs the work, and gives it up with a warning if the file makes far too much of it.
---@param file string
---@param work function
---@param ... any
---@return boolean finished
function FileCheck.within_reason(file, work, ...)
  local finished = work_budget.run(MAX_EFFORT, work, ...)
  if not finished then
    findings.add(file, 0, "there is too much in this file to read it all closely", true)
  end
  return finished
end

---@param text string
---@param most? integer bytes
---@return string
function FileCheck.shorten(text, most)
  most = most or LONGEST_QUOTED
  return #text <= most and text or text:sub(1, most + 1):gsub("[^\128-\191][\128-\191]*$", "") .. "..."
end

---@param what string
---@param name string
---@param known string[]
---@return string message, string? nearest
function FileCheck.unknown(what, name, known)
  work_budget.spend(EFFORT_A_CANDIDATE * #known)
  return missions.unknown(what, FileCheck.shorten(name), known)
end

---@param line integer
---@param message string
---@param is_warning? boolean
function FileCheck:report(line, message, is_warning)
  findings.add(self.file, line, message, is_warning)
  if not is_warning then
    self.errors, self.faulty[line] = self.errors + 1, true
  end
  work_budget.spend(EFFORT_A_FINDING)
end

---Reports a name that is not among those known. A doubtful one is only reported if it looks misspelt.
---@param line integer
---@param what string
---@param name string
---@param known string[]
---@param doubtful? boolean
---@return boolean is_known
function FileCheck:choice(line, what, name, known, doubtful)
  work_budget.spend(#known // 16)
  for _, choice in ipairs(known) do
    if name == choice then
      return true
    end
  end
  local message, nearest = FileCheck.unknown(what, name, known)
  if nearest or not doubtful then
    self:report(line, message)
  end
  return false
end

---Whether the mission uses this global of Lua's.
---@param name string
---@return boolean
function FileCheck:mentions(name)
  work_budget.spend(#self.outline.globals // 16)
  for _, variable in ipairs(self.outline.globals) do
    if variable.name == name then
      return true
    end
  end
  return false
end

---The first literal, from this line on, that holds the fragment.
---@param fragment string
---@param line integer
---@return integer line the same, if there is none
function FileCheck:line_with(fragment, line)
  for _, literal in ipairs(self.outline and self.outline.strings or {}) do
    work_budget.spend(0.1 + (literal.line >= line and #literal.text // 64 or 0))
    if literal.line >= line and literal.text:find(fragment, 1, true) then
      return literal.line
    end
  end
  return line
end

return FileCheck
