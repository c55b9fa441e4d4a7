-- Opens objectives, evaluates them every tick, and closes them. objective_kinds.lua has the rules for each kind.
---@topic objectives

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local check_text = require("picket.mission.player_text")
local dialogue = require("picket.mission.dialogue")
local entity = require("picket.mission.entity")
local limits = require("picket.mission.api_argument_limits")
local outcome = require("picket.mission.outcome")
local sandbox = require("lib.sandbox")
local story = require("native.story")
local tasks = require("picket.mission.tasks")

local objectives = {}

---@options ObjectiveOptions "objective option"
local OPTIONS = {
  "optional", -- (boolean?) If true, the mission can be won without this objective.
  "deadline", -- (number?) Seconds, which the cockpit counts down. An objective of any kind fails if it is still open.
  "range", -- (number?) The distance that counts as being there. Default: 200 m, or 400 m for `scan`.
  "fail", -- (Reason?) The reason that is shown if the objective fails.
  "cause", -- (Cause?) A code of your own, which is the [report's](#the-debrief) `cause` if this loses the mission.
}

---What the cockpit tells the player to do.
---@alias ObjectiveText string

---@alias ObjectiveState "open"|"done"|"failed"|"cancelled"

---What one kind of objective supplies.
---@class ObjectiveRules
---@field goal "wait"|"reach"|"destroy"|"guard"|"jump"|"warp"|"scan"|"disable"|"dock" what to do at its marker
---@field evaluate fun(): any, string? whether it is done, and a reason if it has failed, which takes priority
---@field marker? Place|fun(): Place? shown while the place is there
---@field progress? fun(): number
---@field range? number the distance that counts as being at the marker
---@field on_close? fun()
---@field countdown_tick? integer the tick that the cockpit counts down to, if there is no deadline
---@field done_by_jump? boolean
---@field passive? boolean the mission can be won while it is open

---@class ObjectiveRecord
---@field id integer
---@field text string
---@field line integer the line of the script that opened it
---@field rules ObjectiveRules
---@field optional boolean
---@field blocks_win boolean
---@field fail? string
---@field cause string
---@field deadline? integer
---@field state ObjectiveState
---@field reason? string why it failed

---An objective fails by itself once it cannot be done. That loses the mission, unless the objective is optional.
---@class Objective
local Objective = {}
local metatable = { __index = Objective, __metatable = "mission objective" }

---@type table<Objective, ObjectiveRecord>
local records = {}
---@type ObjectiveRecord[]
local all = {}
---@type ObjectiveRecord[]
objectives.open_records = {}

---@param record ObjectiveRecord
---@param state ObjectiveState
---@param reason? string
local function close(record, state, reason)
  if record.state ~= "open" then
    return
  end
  record.state = state
  local still_open = {} -- a new list, because a caller may be looping over the old one
  for _, other in ipairs(objectives.open_records) do
    still_open[#still_open + 1] = other ~= record and other or nil
  end
  objectives.open_records = still_open
  record.reason = state == "failed" and (record.fail or reason) or nil
  story.close_objective(record.id, state, record.reason)
  if record.rules.on_close then
    record.rules.on_close()
  end
  if record.reason and not record.optional then
    outcome.declare("lost", record.reason, record.cause)
  end
end

---@param record ObjectiveRecord
---@return number? progress from 0 to 1, if its kind measures progress
function objectives.progress(record)
  return record.rules.progress and math.max(0, math.min(1, record.rules.progress()))
end

---@param record ObjectiveRecord
local function update(record)
  local is_done, failure = record.rules.evaluate()
  if is_done or failure then
    close(record, failure and "failed" or "done", failure)
  elseif record.deadline and tasks.tick >= record.deadline then
    close(record, "failed", "Time ran out: " .. record.text)
  end
  if record.state ~= "open" then
    return
  end
  local marker = record.rules.marker
  if type(marker) == "function" then
    marker = marker()
  end
  if marker and entity.is_here(marker) then
    story.update_objective(record.id, objectives.progress(record), entity.id_and_position(marker))
  else
    story.update_objective(record.id, objectives.progress(record))
  end
end

---Checks the arguments that every kind takes.
---@param text any
---@param options any
---@param own_options? string[] those that only this kind takes
---@return table options
function objectives.check(text, options, own_options)
  check_text(text, "an objective's text (its first argument)", limits.OBJECTIVE_TEXT)
  own_options = own_options or {}
  local keys = table.move(own_options, 1, #own_options, #OPTIONS + 1, { table.unpack(OPTIONS) })
  options = check.options(options, "objective option", keys)
  check.number(options.range or 1, "'range'", 0, 1e6)
  return options
end

---@param text string
---@param options ObjectiveOptions
---@param rules ObjectiveRules
---@return Objective
function objectives.open(text, options, rules)
  ---@type ObjectiveRecord
  local record = {
    id = #all + 1,
    text = text,
    line = sandbox.line(),
    rules = rules,
    optional = check.type(options.optional or false, "boolean", "'optional'"),
    blocks_win = not (options.optional or rules.passive),
    fail = options.fail and outcome.check_reason(options.fail),
    cause = outcome.check_cause(options.cause or "objective"),
    deadline = options.deadline and tasks.tick + tasks.to_ticks(options.deadline, "'deadline'"),
    state = "open",
  }
  story.open_objective(record.id, text, rules.goal, record.optional, record.deadline or rules.countdown_tick or 0,
    record.blocks_win and not rules.done_by_jump, rules.range or 0)
  table.insert(all, record)
  table.insert(objectives.open_records, record)
  local objective = setmetatable({}, metatable)
  records[objective] = record
  update(record)
  return objective
end

function objectives.step()
  for _, record in ipairs(objectives.open_records) do
    if record.state == "open" then
      update(record)
    end
  end
end

---@return boolean
function objectives.has_open_jump()
  for _, record in ipairs(objectives.open_records) do
    if record.rules.goal == "jump" then
      return true
    end
  end
  return false
end

---@return ObjectiveRecord? record the first open objective that blocks a win
function objectives.outstanding()
  for _, record in ipairs(objectives.open_records) do
    if record.blocks_win then
      return record
    end
  end
  return nil
end

---For the moment of winning. Each passive objective is done, unless it has failed in this tick.
function objectives.close_passive()
  for _, record in ipairs(objectives.open_records) do
    if record.rules.passive then
      local _, failure = record.rules.evaluate()
      close(record, failure and "failed" or "done", failure)
    end
  end
end

---@return ReportObjective[]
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

---@param objective any
---@return ObjectiveRecord
local function record_of(objective)
  return records[objective] or error("an objective's methods are called with a colon, as in escort:state()", 0)
end

---`"open"` until the objective ends. After that it is `"done"`, `"failed"` or `"cancelled"`, and never changes.
---@return ObjectiveState
function Objective:state()
  return record_of(self).state
end

---How much of the objective is done, from 0 to 1.
---@return number
function Objective:progress()
  local record = record_of(self)
  return record.state == "done" and 1 or objectives.progress(record) or 0
end

---Why the objective failed, or nil if it has not.
---@return string?
function Objective:reason()
  return record_of(self).reason
end

---Ends the objective as neither done nor failed.
function Objective:cancel()
  close(record_of(self), "cancelled")
end

---The same as `radio`, but the line is dropped if the objective has ended when its turn comes.
---@param who Speaker
---@param text? string
---@param ... Speaker
function Objective:radio(who, text, ...)
  local record = record_of(self)
  dialogue.queue("job", table.pack(who, text, ...), function()
    return record.state ~= "open"
  end)
end

---Waits until an objective ends, or a ship is no longer present. Returns false if the objective failed or was
---cancelled, nil if `timeout` seconds passed first, and otherwise true.
---@param subject Objective|Ship
---@param timeout? number
---@return boolean?
function api.await(subject, timeout)
  if entity.is_ship(subject) then
    return api.wait_until(function()
      return not entity.present(subject --[[@as Ship]])
    end, timeout) or nil
  end
  local record = records[subject] or check.that(subject, false, "what is awaited", "an objective or a ship")
  local has_ended = api.wait_until(function()
    return record.state ~= "open"
  end, timeout)
  if has_ended then
    return record.state == "done"
  end
  return nil
end

return objectives
