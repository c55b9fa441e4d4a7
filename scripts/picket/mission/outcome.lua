-- Winning and losing the mission.
---@topic story

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local check_text = require("picket.mission.player_text")
local limits = require("picket.mission.api_argument_limits")
local story = require("native.story")
local tasks = require("picket.mission.tasks")

local outcome = {}

---Text that tells the player why something failed.
---@alias Reason string

---A code of the script's own for why something failed, which a debrief can test.
---@alias Cause string

---@type "won"|"lost"|nil
outcome.result = nil

---Ends the mission. Only the first call counts. If a task calls this, it does not return.
---@param result "won"|"lost"
---@param reason string
---@param cause string
function outcome.declare(result, reason, cause)
  outcome.result = outcome.result or result
  story.finish(result, reason, cause)
  tasks.stop()
end

---@param reason any
---@return string
function outcome.check_reason(reason)
  return check_text(reason, "the reason for failing", limits.REASON)
end

---@param cause any
---@return string
function outcome.check_cause(cause)
  return check.text(cause, "the cause", limits.NAME)
end

---Ends the mission now, as a win.
function api.win()
  outcome.declare("won", "", "")
end

---Ends the mission now, as a loss, and shows the reason to the player. `cause` goes in the [report](#the-debrief).
---@param reason? Reason
---@param cause? Cause
function api.lose(reason, cause)
  outcome.declare("lost", outcome.check_reason(reason or "The mission failed."), outcome.check_cause(cause or "script"))
end

return outcome
