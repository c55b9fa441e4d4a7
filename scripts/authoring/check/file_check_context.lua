-- What every check of one file is given: the file's analysis, and methods that report its errors and warnings.
local findings = require("authoring.check.findings")
local index_of = require("lib.index_of")
local lists = require("authoring.lists")
local missions = require("native.check_missions")
local work_budget = require("authoring.work_budget")

local MAX_WORK = 2e6
local WORK_PER_FINDING, WORK_PER_CANDIDATE, WORK_PER_LITERAL = 1000, 2, 0.1
local NAMES_COMPARED_PER_WORK_UNIT, BYTES_SEARCHED_PER_WORK_UNIT = 16, 64
local MAX_QUOTED_BYTES = 60
local LINES_PER_FILE = 1 << 28

---@class FileCheckContext
---@field file string
---@field libraries string[] the files that a mission requires
---@field errors integer including repeats, which are not printed
---@field error_lines table<integer, true> the lines that have an error, or that use a value with one
---@field warned_texts table<string, true> texts that already have a warning about their length
---Only for a mission:
---@field cast Cast
---@field source SourceIndex
---@field globals table<string, InferredValue> the game's and Lua's
---@field values Inference
---@field speakers Speakers
---@field causes string[] the codes that it gives for a loss
local FileCheckContext = {}
FileCheckContext.__index = FileCheckContext

---@param file string
---@return FileCheckContext
function FileCheckContext.new(file)
  return setmetatable({ file = file, libraries = {}, errors = 0, error_lines = {}, warned_texts = {} },
    FileCheckContext)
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

---Adds a file that the mission requires. Its lines are numbered on from far beyond the last file's.
---@param file string
---@return integer first_line
function FileCheckContext:add_library(file)
  table.insert(self.libraries, file)
  return #self.libraries * LINES_PER_FILE + 1
end

---@param line integer as in the source index
---@return string file, integer line in that file
function FileCheckContext:locate(line)
  return self.libraries[line // LINES_PER_FILE] or self.file, line % LINES_PER_FILE
end

---@param a integer
---@param b integer
---@return boolean
function FileCheckContext.are_in_one_file(a, b)
  return a // LINES_PER_FILE == b // LINES_PER_FILE
end

---@param file string
---@param line integer in that file
---@return boolean
function FileCheckContext:has_error_at(file, line)
  local number = file == self.file and 0 or index_of(self.libraries, file)
  return number ~= nil and self.error_lines[number * LINES_PER_FILE + line] ~= nil
end

---@param line integer
---@param message string
function FileCheckContext:warn(line, message)
  local file, own_line = self:locate(line)
  findings.warning(file, own_line, message)
  work_budget.spend(WORK_PER_FINDING)
end

---@param line integer
---@param message string
function FileCheckContext:error(line, message)
  local file, own_line = self:locate(line)
  findings.error(file, own_line, message)
  self.errors, self.error_lines[line] = self.errors + 1, true
  work_budget.spend(WORK_PER_FINDING)
end

---@param line integer
---@param message string
---@param is_warning? boolean
function FileCheckContext:error_or_warn(line, message, is_warning)
  if is_warning then
    self:warn(line, message)
  else
    self:error(line, message)
  end
end

---Reports a name that is not in the list. An uncertain name is reported only if it looks like a typo.
---@param line integer
---@param what string
---@param name string
---@param known string[]
---@param uncertain? boolean
---@return boolean is_known
function FileCheckContext:expect_one_of(line, what, name, known, uncertain)
  work_budget.spend(#known // NAMES_COMPARED_PER_WORK_UNIT)
  if lists.contains(known, name) then
    return true
  end
  local message, nearest = FileCheckContext.suggest(what, name, known)
  if nearest or not uncertain then
    self:error(line, message)
  end
  return false
end

---The line of the first string literal, from `line` on, that contains the fragment; or else `line` itself.
---@param fragment string
---@param line integer
---@return integer
function FileCheckContext:line_with(fragment, line)
  for _, literal in ipairs(self.source and self.source.strings or {}) do
    local is_after = literal.line >= line and FileCheckContext.are_in_one_file(literal.line, line)
    local bytes_searched = is_after and #literal.text or 0
    work_budget.spend(WORK_PER_LITERAL + bytes_searched // BYTES_SEARCHED_PER_WORK_UNIT)
    if is_after and literal.text:find(fragment, 1, true) then
      return literal.line
    end
  end
  return line
end

return FileCheckContext
