---@meta native.survey
-- engine/script/bind_survey.c

local survey = {}

---A mission, flown unseen to find its route.
---@class Survey
local Survey = {}

---Flies on for at most this long, and stops early at a new waypoint.
---@param ticks integer
---@return string? goal
---@return number x, number y, number z
function Survey:fly(ticks) end

---@param mission string
---@param seed integer
---@param dead string wingmen who died earlier, in lower case with spaces between
---@return Survey
function survey.open(mission, seed, dead) end

return survey
