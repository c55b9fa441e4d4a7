-- How the mission came out. The first word on it is final.
local story = require("native.story")
local tasks = require("picket.mission.tasks")

local ending = {}

---@type "won"|"lost"|nil
ending.outcome = nil

---Called from a task, this does not return.
---@param outcome "won"|"lost"
---@param reason string
function ending.declare(outcome, reason)
  ending.outcome = ending.outcome or outcome
  story.finish(outcome, reason)
  tasks.stop()
end

return ending
