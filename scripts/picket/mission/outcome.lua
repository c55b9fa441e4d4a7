-- Winning and losing the mission.
---@topic story

local api = require("picket.mission.api")
local check_text = require("picket.mission.player_text")
local limits = require("picket.mission.api_argument_limits")
local story = require("native.story")
local tasks = require("picket.mission.tasks")

local outcome = {}

---Text that tells the player why something failed.
---@alias Reason string

---@type "won"|"lost"|nil
outcome.result = nil

---Ends the mission. Only the first call counts. If a task calls this, it does not return.
---@param result "won"|"lost"
---@param reason string
function outcome.declare(result, reason)
  outcome.result = outcome.result or result
  story.finish(result, reason)
  tasks.stop()
end

---@param reason any
---@return string
function outcome.check_reason(reason)
  return check_text(reason, "the reason for failing", limits.REASON)
end

---Ends the mission now, as a win.
function api.win()
  outcome.declare("won", "")
end

---Ends the mission now, as a loss, and shows the reason to the player.
---@param reason? Reason
function api.lose(reason)
  outcome.declare("lost", outcome.check_reason(reason or "The mission failed."))
end

return outcome
