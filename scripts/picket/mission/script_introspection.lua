-- Reports the script's state to the engine, for the overlay, the console and the sweep. This must not change the
-- flight, so it never runs the script's code.
local console = require("picket.mission.console")
local debug = require("native.debug")
local native = require("native.sandbox")
local objectives = require("picket.mission.objectives")
local script_stack = require("picket.mission.script_stack")
local tasks = require("picket.mission.tasks")

local introspection = {}

local MAX_QUOTE_BYTES = 100
local MAX_TASKS = 50

---@class TaskStatus
---@field role TaskRole
---@field lines integer[] the line that it waits on, then the lines of its callers
---@field library? string such as "lib/escort.lua:4", if the wait itself is in a library
---@field quote string the source text of the first of those lines
---@field waited number seconds
---@field left? number seconds, if the wait has an end

---@class ObjectiveStatus
---@field text string
---@field line integer the line that opened it
---@field blocks_win boolean the mission cannot be won while it is open
---@field optional boolean
---@field progress? number
---@field left? number seconds to its deadline

---@class ScriptStatus
---@field tasks TaskStatus[]
---@field objectives ObjectiveStatus[]

---@type string[]?
local source_lines

---The text of a line, and of the lines after it until its brackets close.
---@param number integer
---@return string
local function quote(number)
  if not source_lines then
    source_lines = {}
    for line in native.source():gmatch("([^\n]*)\n?") do
      source_lines[#source_lines + 1] = line:sub(1, 2 * MAX_QUOTE_BYTES)
    end
  end
  local text = ""
  repeat
    text = text .. " " .. (source_lines[number] or ""):gsub("%s%-%-.*", "")
    text, number = text:gsub("%s+", " "), number + 1
    local opened, closed = select(2, text:gsub("%(", "")), select(2, text:gsub("%)", ""))
  until opened <= closed or #text > MAX_QUOTE_BYTES or number > #source_lines
  return text:match("^ ?(.-) ?$")
end

---@param task Task
---@return integer[]
local function lines_of(task)
  local lines = {}
  for i, frame in ipairs(script_stack.frames(task)) do
    lines[i] = frame.line
  end
  -- Lua keeps no record of a tail call, as in `return await(ship)`.
  lines[1] = lines[1] or task.role ~= "console" and native.line(task.body) or nil
  return lines
end

---@param task Task
---@return string position which differs for each call stack
local function position_of(task)
  local places = lines_of(task) --[[@as (integer|string)[] ]]
  for _, frame in ipairs(script_stack.frames(task, true)) do
    places[#places + 1] = frame.library and frame.library .. ":" .. frame.line
  end
  return table.concat(places, " ")
end

---@param tick? number
---@return number? seconds
local function seconds_until(tick)
  return tick and tick < math.huge and (tick - tasks.tick) / tasks.TICKS_PER_SECOND or nil
end

---@return ScriptStatus
function introspection.script()
  local status = { tasks = {}, objectives = {} }
  for i, task in ipairs({ table.unpack(tasks.running, 1, MAX_TASKS) }) do
    local lines, innermost = lines_of(task), script_stack.frames(task, true)[1] or {}
    status.tasks[i] = { role = task.role, lines = lines, quote = lines[1] and quote(lines[1]) or "",
      library = innermost.library and ("%s.lua:%d"):format(innermost.library, innermost.line),
      waited = -seconds_until(task.waiting_since), left = seconds_until(task.waiting_until) }
  end
  for i, record in ipairs(objectives.open_records) do
    status.objectives[i] = { text = record.text, line = record.line, optional = record.optional,
      blocks_win = record.blocks_win, left = seconds_until(record.deadline or record.rules.countdown_tick),
      progress = objectives.progress(record) }
  end
  return status
end

---@type table<string, integer> how many waits have begun at each position in the script
local wait_counts = {}

---Whether a task has just begun a wait that could last for ever, at a new position in the script. A wait with a timeout
---counts the second time, because it is then in a loop that may never end.
---@return boolean
function introspection.finds_new_wait()
  local found = false
  for _, task in ipairs(tasks.running) do
    if task.waiting_since == tasks.tick then
      local position = position_of(task)
      wait_counts[position] = (wait_counts[position] or 0) + 1
      found = found or wait_counts[position] == (task.waiting_until < math.huge and 2 or 1)
    end
  end
  return found
end

---A longer wait or loop counts as endless. Tasks other than `run` often only play dialogue, so their limit is lower.
local MAX_WAIT_HOURS = { run = 24, task = 2, console = 0 }
local MAX_LOOP_COUNT = 10000
local MIN_PROGRESS = 0.001

---@type table<string, true> each line that a task has waited on, with its callers and their loop counters
local positions_seen = {}
---@type table<integer, number> the most progress made by an objective that was opened on each line
local best_progress = {}

---The hidden counters of the `for` loops that the task is in, which differ on each iteration.
---@param task Task
---@return number[]
local function loop_counters(task)
  local counters = {}
  for _, frame in ipairs(script_stack.frames(task, true)) do
    for index = 1, math.maxinteger do
      local name, value = debug.getlocal(frame.thread, frame.level, index)
      if not name then
        break
      elseif name == "(for state)" and type(value) == "number" then
        if math.abs(value) > MAX_LOOP_COUNT then
          return {}
        end
        counters[#counters + 1] = value
      end
    end
  end
  return counters
end

---Detects a stuck script. Only a state that has not been seen before counts as progress, so an endless loop makes none.
---@return integer tick the end of a new wait or countdown; now, after other progress since the last call; or else 0
function introspection.progress_until()
  local now, latest = tasks.tick, 0
  ---@param ends? number
  ---@param hours integer
  local function note_progress(ends, hours)
    local is_finite = ends and ends - now <= hours * 3600 * tasks.TICKS_PER_SECOND
    latest = math.max(latest, now, is_finite and ends or 0)
  end
  for _, task in ipairs({ table.unpack(tasks.running, 1, MAX_TASKS) }) do
    local position = position_of(task) .. ":" .. table.concat(loop_counters(task), " ")
    if not positions_seen[position] then
      positions_seen[position] = true
      note_progress(task.waiting_until, MAX_WAIT_HOURS[task.role])
    end
  end
  for _, record in ipairs(objectives.open_records) do
    local best, progress = best_progress[record.line], record.rules.progress and record.rules.progress() or 0
    if not best or progress > best + MIN_PROGRESS then
      best_progress[record.line] = progress
      note_progress(record.deadline or record.rules.countdown_tick, MAX_WAIT_HOURS[record.optional and "task" or "run"])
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

---Completes the last word of a console line: a variable or, after a dot or a colon, a member.
---@param line string
---@return string[] names
function introspection.completions(line)
  local path, start = line:match("([%w_.:]-)([%w_]*)$")
  local members = console.visible_values()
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

return introspection
