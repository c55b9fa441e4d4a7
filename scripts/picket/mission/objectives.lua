-- The life of an objective: opened, judged each tick, and ended. Its kinds are in objective_kinds.
local entity = require("picket.mission.entity")
local check = require("lib.argcheck")
local ending = require("picket.mission.ending")
local prose = require("picket.mission.prose")
local sandbox = require("lib.sandbox")
local story = require("native.story")
local tasks = require("picket.mission.tasks")

local objectives = {}

local OPTIONS = { "optional", "deadline", "range", "fail" }
local STATES = { "open", "done", "failed", "cancelled" }
local LONGEST_TEXT = 160
local LONGEST_REASON = 500

---What makes one kind of objective.
---@class Rules
---@field goal "wait"|"reach"|"destroy"|"guard"|"jump"|"warp"|"scan" what its marker asks of the pilot
---@field judge fun(): boolean?, string? true when done; false and a reason when failed
---@field marker? fun(): Place?
---@field progress? fun(): number
---@field range? number how near counts as there
---@field on_close? fun()
---@field clock? integer the tick that the cockpit counts down to, if not the deadline
---@field met_by_jump? boolean
---@field standing? boolean it need not end for the mission to be won

---@class ObjectiveRecord
---@field id integer
---@field text string
---@field line integer of the script, where it was opened
---@field rules Rules
---@field optional boolean
---@field fail? string
---@field deadline? integer
---@field state ObjectiveState
---@field reason? string why it failed

---@alias ObjectiveSummary { text: string, state: ObjectiveState, optional: boolean, reason?: string }

---@type Objective
local Objective = {}
local metatable = { __index = Objective, __metatable = "mission objective" }

---@type table<Objective, ObjectiveRecord>
local records = {}
---@type ObjectiveRecord[]
local all = {}
---@type ObjectiveRecord[]
local open = {}

---@param record ObjectiveRecord
---@param state ObjectiveState
---@param reason? string
local function close(record, state, reason)
  if record.state ~= "open" then
    return
  end
  record.state = state
  -- A new list, so that a walk over the old one can go on.
  local still_open = {}
  for _, other in ipairs(open) do
    still_open[#still_open + 1] = other ~= record and other or nil
  end
  open = still_open
  record.reason = state == "failed" and (record.fail or reason or "Failed: " .. record.text) or nil
  story.close_objective(record.id, state, record.reason)
  if record.rules.on_close then
    record.rules.on_close()
  end
  if record.reason and not record.optional then
    ending.declare("lost", record.reason)
  end
end

---@param record ObjectiveRecord
---@return number? progress from 0 to 1, if it has any measure
local function progress_of(record)
  return record.rules.progress and math.max(0, math.min(1, record.rules.progress()))
end

---@param record ObjectiveRecord
local function show(record)
  local place = record.rules.marker and record.rules.marker()
  if place then
    story.show_objective(record.id, progress_of(record), entity.whereabouts(place))
  else
    story.show_objective(record.id, progress_of(record))
  end
end

---@param record ObjectiveRecord
local function judge(record)
  local verdict, reason = record.rules.judge()
  if verdict ~= nil then
    close(record, verdict and "done" or "failed", reason)
  elseif record.deadline and tasks.tick() >= record.deadline then
    close(record, "failed", "Time ran out: " .. record.text)
  end
  if record.state == "open" then
    show(record)
  end
end

---Checks what every kind takes.
---@param text any
---@param options any
---@param extra? string the option that only this kind takes
---@return table options
function objectives.check(text, options, extra)
  prose.check(text, "an objective's first argument, its text,", LONGEST_TEXT)
  local keys = { table.unpack(OPTIONS) }
  keys[#keys + 1] = extra
  options = check.options(options, "objective option", keys)
  check.number(options.range or 1, "'range'", 0, 1e6)
  return options
end

---@param reason any
---@return string
function objectives.check_reason(reason)
  return prose.check(reason, "the reason for failing", LONGEST_REASON)
end

---@param text string
---@param options ObjectiveOptions
---@param rules Rules
---@return Objective
function objectives.open(text, options, rules)
  ---@type ObjectiveRecord
  local record = {
    id = #all + 1,
    text = text,
    line = sandbox.line(),
    rules = rules,
    optional = check.type(options.optional or false, "boolean", "'optional'"),
    fail = options.fail and objectives.check_reason(options.fail),
    deadline = options.deadline and tasks.tick() + tasks.ticks_in(options.deadline, "'deadline'"),
    state = "open",
  }
  local forbids_jump = not (record.optional or rules.standing or rules.met_by_jump)
  story.open_objective(record.id, text, rules.goal, record.optional, record.deadline or rules.clock or 0, forbids_jump,
    rules.range or 0)
  all[#all + 1], open[#open + 1] = record, record
  local self = setmetatable({}, metatable)
  records[self] = record
  judge(record)
  return self
end

function objectives.step()
  for _, record in ipairs(open) do
    if record.state == "open" then
      judge(record)
    end
  end
end

---@param goal string
---@return boolean
function objectives.any_open_with(goal)
  for _, record in ipairs(open) do
    if record.rules.goal == goal then
      return true
    end
  end
  return false
end

---@return ObjectiveRecord[] open to be read, and not changed
function objectives.open_records()
  return open
end

---The first that stands between the player and a win.
---@return ObjectiveRecord?
function objectives.outstanding()
  for _, record in ipairs(open) do
    if not record.optional and not record.rules.standing then
      return record
    end
  end
  return nil
end

---At the moment of winning, what was being kept safe has been, unless it has only just been lost.
function objectives.settle()
  for _, record in ipairs(open) do
    if record.rules.standing then
      local verdict, reason = record.rules.judge()
      close(record, verdict == false and "failed" or "done", reason)
    end
  end
end

---@return ObjectiveSummary[]
function objectives.summary()
  local summary = {}
  for i, record in ipairs(all) do
    summary[i] = { text = record.text, state = record.state, optional = record.optional, reason = record.reason }
  end
  return summary
end

---@param value any
---@return boolean
function objectives.is(value)
  return records[value] ~= nil
end

---@param self any
---@return ObjectiveRecord
local function record_of(self)
  return records[self] or error("an objective's methods are called with a colon, as in escort:state()", 0)
end

---@return ObjectiveState
function Objective:state()
  return record_of(self).state
end

---@return number progress from 0 to 1
function Objective:progress()
  local record = record_of(self)
  if record.state == "done" then
    return 1
  end
  return progress_of(record) or 0
end

---@return string? reason why it failed, if it has
function Objective:reason()
  return record_of(self).reason
end

function Objective:cancel()
  close(record_of(self), "cancelled")
end

objectives.vocabulary = { options = OPTIONS, states = STATES, methods = Objective, longest_text = LONGEST_TEXT,
  longest_reason = LONGEST_REASON }

return objectives
