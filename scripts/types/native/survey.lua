---@meta native.survey
-- engine/picket/bindings/bind_route_plot.c

local survey = {}

---A mission, flown unseen to find its route.
---@class Survey
local Survey = {}

---Flies on for at most this long, and stops early at a new waypoint.
---@param ticks integer
---@return string? goal
---@return number x, number y, number z
---@return string? name of the ship that is there
---@return boolean at_launch
function Survey:fly(ticks) end

---@param mission string
---@param seed integer
---@param situation Situation
---@return Survey
function survey.open(mission, seed, situation) end

---Reads a mission without flying it. A broken one raises its error.
---@param mission string
---@param situation Situation
---@return Briefing
function survey.briefing(mission, situation) end

return survey
