-- The state of the check on one file, and its methods for reporting findings.
local findings = require("authoring.check.findings")
local lists = require("authoring.lists")
local missions = require("native.check_missions")
local work_budget = require("authoring.work_budget")

local MAX_WORK = 2e6
local WORK_PER_FINDING, WORK_PER_CANDIDATE = 1000, 2
local MAX_QUOTED_BYTES = 60

---@class FileCheckContext
---@field file string
---@field errors integer including repeats, which are not printed
---@field error_lines table<integer, true> the lines that have an error, or that use a value with one
---@field warned_texts table<string, true> texts that already have a warning about their length
---Only for a mission:
---@field source SourceIndex
---@field values Inference
---@field speakers Speakers
local FileCheckContext = {}
FileCheckContext.__index = FileCheckContext

---@param file string
---@return FileCheckContext
function FileCheckContext.new(file)
  return setmetatable({ file = file, errors = 0, error_lines = {}, warned_texts = {} }, FileCheckContext)
end

---Calls a function, and abandons it with a warning if the file makes it exceed the work budget.
---@param file string
---@param body function
---@param ... any
---@return boolean finished
function FileCheckContext.with_budget(file, body, ...)
  local finished = work_budget.run(MAX_WORK, body, ...)
  if not finished then
    findings.warning(file, 0, "this file is too large or too complex to check in full")
  end
  return finished
end

---Cuts a text between characters, for quoting in a finding.
---@param text string
---@param max_bytes? integer
---@return string
function FileCheckContext.shorten(text, max_bytes)
  max_bytes = max_bytes or MAX_QUOTED_BYTES
  return #text <= max_bytes and text or text:sub(1, max_bytes + 1):gsub("[^\128-\191][\128-\191]*$", "") .. "..."
end

---@param what string
---@param name string
---@param known string[]
---@return string message such as "unknown hull 'radier'; did you mean 'raider'?"
---@return string? nearest the known name that was probably meant
function FileCheckContext.suggest(what, name, known)
  work_budget.spend(WORK_PER_CANDIDATE * #known)
  return missions.suggest(what, FileCheckContext.shorten(name), known)
end

---@param line integer
---@param message string
function FileCheckContext:warn(line, message)
  findings.warning(self.file, line, message)
  work_budget.spend(WORK_PER_FINDING)
end

---Reports an error.
---@param line integer
---@param message string
---@param only_warn? boolean
function FileCheckContext:report(line, message, only_warn)
  if only_warn then
    return self:warn(line, message)
  end
  findings.error(self.file, line, message)
  self.errors, self.error_lines[line] = self.errors + 1, true
  work_budget.spend(WORK_PER_FINDING)
end

---Reports a name that is not in the list. An uncertain name is reported only if it looks like a typo.
---@param line integer
---@param what string
---@param name string
---@param known string[]
---@param uncertain? boolean
---@return boolean is_known
function FileCheckContext:choice(line, what, name, known, uncertain)
  work_budget.spend(#known // 16)
  if lists.contains(known, name) then
    return true
  end
  local message, nearest = FileCheckContext.suggest(what, name, known)
  if nearest or not uncertain then
    self:report(line, message)
  end
  return false
end

---The line of the first string literal, from `line` on, that contains the fragment; or else `line` itself.
---@param fragment string
---@param line integer
---@return integer
function FileCheckContext:line_with(fragment, line)
  for _, literal in ipairs(self.source and self.source.strings or {}) do
    work_budget.spend(0.1 + (literal.line >= line and #literal.text // 64 or 0))
    if literal.line >= line and literal.text:find(fragment, 1, true) then
      return literal.line
    end
  end
  return line
end

return FileCheckContext
