-- Answers the engine's questions about a flight. None of this may change it, so none of it runs the script's code.
local console = require("picket.mission.console")
local debug = require("native.debug")
local native = require("native.sandbox")
local objectives = require("picket.mission.objectives")
local scope = require("picket.mission.script_stack")
local tasks = require("picket.mission.tasks")

local inspection = {}

local LONGEST_QUOTE = 100
local MAX_TASKS = 50

---@class TaskStatus
---@field role TaskRole
---@field lines integer[] the one that it waits on, and then those of the calls that led there
---@field quote string the script from the start of that line
---@field waited number seconds
---@field left? number seconds, if the wait has an end

---@class ObjectiveStatus
---@field text string
---@field line integer where it was opened
---@field holds boolean it stands between the player and a win
---@field optional boolean
---@field progress? number
---@field left? number seconds to its deadline

---@class ScriptStatus
---@field tasks TaskStatus[]
---@field objectives ObjectiveStatus[]

---@type string[]?
local source_lines

---The line, and those that follow until its brackets close.
---@param number integer
---@return string
local function quote(number)
  if not source_lines then
    source_lines = {}
    for line in native.source():gmatch("([^\n]*)\n?") do
      source_lines[#source_lines + 1] = line:sub(1, 2 * LONGEST_QUOTE)
    end
  end
  local text = ""
  repeat
    text = text .. " " .. (source_lines[number] or ""):gsub("%s%-%-.*", "")
    text, number = text:gsub("%s+", " "), number + 1
    local opened, closed = select(2, text:gsub("%(", "")), select(2, text:gsub("%)", ""))
  until opened <= closed or #text > LONGEST_QUOTE or number > #source_lines
  return text:match("^ ?(.-) ?$")
end

---@param task Task
---@return integer[]
local function lines_of(task)
  local lines = {}
  for i, frame in ipairs(scope.frames(task.thread)) do
    lines[i] = frame.line
  end
  -- Lua keeps no record of a tail call, as in `return await(ship)`.
  lines[1] = lines[1] or task.role ~= "console" and native.line(task.body) or nil
  return lines
end

---@param tick? number
---@return number? seconds
local function time_to(tick)
  return tick and tick < math.huge and (tick - tasks.tick()) / tasks.TICKS_PER_SECOND or nil
end

---@return ScriptStatus
function inspection.script()
  local view = { tasks = {}, objectives = {} }
  for i, task in ipairs({ table.unpack(tasks.all(), 1, MAX_TASKS) }) do
    local lines = lines_of(task)
    view.tasks[i] = { role = task.role, lines = lines, quote = lines[1] and quote(lines[1]) or "",
      waited = -time_to(task.waiting_since), left = time_to(task.waiting_until) }
  end
  for i, record in ipairs(objectives.open_records()) do
    local rules = record.rules
    view.objectives[i] = { text = record.text, line = record.line, optional = record.optional,
      holds = not record.optional and not rules.standing, left = time_to(record.deadline or rules.clock),
      progress = rules.progress and math.max(0, math.min(1, rules.progress())) }
  end
  return view
end

---@type table<string, integer> how many waits have begun at each place
local visits = {}

---A wait with an end counts the second time round, since it is then part of a loop that may have none.
---@return boolean
function inspection.finds_new_wait()
  local found = false
  for _, task in ipairs(tasks.all()) do
    if task.waiting_since == tasks.tick() then
      local place = table.concat(lines_of(task), " ")
      visits[place] = (visits[place] or 0) + 1
      found = found or visits[place] == (task.waiting_until < math.huge and 2 or 1)
    end
  end
  return found
end

---A longer wait or loop stands for "for ever". Tasks other than `run` often only chatter, so they get less.
local LONGEST_WAIT_HOURS = { run = 24, task = 2, console = 0 }
local LONGEST_LOOP = 10000
local PROGRESS_STEP = 0.001

---@type table<string, true> each line that a task has waited on, with its callers and their loop counters
local positions_seen = {}
---@type table<integer, number> the most progress made by an objective that was opened on each line
local best_progress = {}

---The hidden counters of the `for` loops that the task is in, which tell one pass from the next.
---@param task Task
---@return number[]
local function loop_counters(task)
  local counters = {}
  for _, frame in ipairs(scope.frames(task.thread)) do
    for index = 1, math.maxinteger do
      local name, value = debug.getlocal(task.thread, frame.level, index)
      if not name then
        break
      elseif name == "(for state)" and type(value) == "number" then
        if math.abs(value) > LONGEST_LOOP then
          return {}
        end
        counters[#counters + 1] = value
      end
    end
  end
  return counters
end

---Progress is something that has not happened before, so an endless loop soon makes none.
---@return integer tick now if there has been progress since the last call, or the end of a new wait or clock; else 0
function inspection.progress_until()
  local now, latest = tasks.tick(), 0
  ---@param ends? number
  ---@param hours integer
  local function note_progress(ends, hours)
    local is_finite = ends and ends - now <= hours * 3600 * tasks.TICKS_PER_SECOND
    latest = math.max(latest, now, is_finite and ends or 0)
  end
  for _, task in ipairs({ table.unpack(tasks.all(), 1, MAX_TASKS) }) do
    local position = table.concat(lines_of(task), " ") .. ":" .. table.concat(loop_counters(task), " ")
    if not positions_seen[position] then
      positions_seen[position] = true
      note_progress(task.waiting_until, LONGEST_WAIT_HOURS[task.role])
    end
  end
  for _, record in ipairs(objectives.open_records()) do
    local best, progress = best_progress[record.line], record.rules.progress and record.rules.progress() or 0
    if not best or progress > best + PROGRESS_STEP then
      best_progress[record.line] = progress
      note_progress(record.deadline or record.rules.clock, LONGEST_WAIT_HOURS[record.optional and "task" or "run"])
    end
  end
  return latest
end

---@param value any
---@return table fields_and_methods
local function members_of(value)
  local members, metatable = {}, debug.getmetatable(value)
  for _, source in ipairs({ metatable and rawget(metatable, "__index") or {}, value }) do
    for name, member in next, type(source) == "table" and source or {} do
      members[name] = member
    end
  end
  return members
end

---@param line string
---@return string[] names that start with its last word, among those of whatever comes before that word's dot or colon
function inspection.completions(line)
  local path, start = line:match("([%w_.:]-)([%w_]*)$")
  local members = console.names()
  for name in path:gmatch("[%w_]+") do
    members = members_of(members[name])
  end
  local names = {}
  for name in pairs(members) do
    names[#names + 1] = type(name) == "string" and name:sub(1, #start) == start and name or nil
  end
  table.sort(names)
  return names
end

return inspection
