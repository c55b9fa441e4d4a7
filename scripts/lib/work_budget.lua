-- A bound on work whose size is set by someone else's file. A unit is about a microsecond, but it is
-- counted and never timed, so the same file always gets the same answer.
local work_budget = {}

local SPENT = {}
local left = math.huge

---@param units number
function work_budget.spend(units)
  left = left - units
  if left < 0 then
    error(SPENT)
  end
end

---Runs the work until it ends or has spent this much.
---@param units number
---@param work function
---@param ... any
---@return boolean finished
function work_budget.run(units, work, ...)
  left = units
  local finished, failure = pcall(work, ...)
  left = math.huge
  if not finished and failure ~= SPENT then
    error(failure, 0)
  end
  return finished
end

return work_budget
