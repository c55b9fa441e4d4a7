-- The solver at work on a road, a frame's worth at a time.
local Run = require("causeway.run")

local STATES_A_FRAME, TICKS_A_FRAME = 750, 3000

---@class SolverCheck
---@field row integer the furthest so far
---@field solution? Solution
---@field run Run the solution driven again, to see where it goes
---@field private solver Solver
---@field private driver fun(): CraftInput
local SolverCheck = {}
SolverCheck.__index = SolverCheck

---@param road Road
---@return SolverCheck
function SolverCheck.new(road)
  return setmetatable({ solver = road:solver(), run = Run.new(road), row = 1 }, SolverCheck)
end

---@return boolean is_done
function SolverCheck:work()
  if not self.solution then
    self.solution, self.row = self.solver:work(STATES_A_FRAME)
    if not self.solution then
      return false
    end
    self.driver = Run.driver(self.solution.moves)
  end
  for _ = 1, math.min(TICKS_A_FRAME, self.solution.craft.ticks - self.run.ticks) do
    self.run:tick(self.driver())
  end
  return self.run.ticks == self.solution.craft.ticks
end

return SolverCheck
