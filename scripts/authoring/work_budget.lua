-- Limits work whose size depends on an untrusted file. A unit is about a microsecond. Units are counted, not timed, so
-- the same file always gets the same result.
local work_budget = {}

local EXHAUSTED = {}
local remaining = math.huge

---@param units number
function work_budget.spend(units)
  remaining = remaining - units
  if remaining < 0 then
    error(EXHAUSTED)
  end
end

---Runs `work` until it returns or has spent `units`. Work inside another `run` has a budget of its own.
---@param units number
---@param work function
---@param ... any
---@return boolean finished
function work_budget.run(units, work, ...)
  local outer = remaining
  remaining = units
  local finished, failure = pcall(work, ...)
  remaining = outer
  if not finished and failure ~= EXHAUSTED then
    error(failure, 0)
  end
  return finished
end

return work_budget
