---@meta native.sortie
-- engine/script/bind_sortie.c

local sortie = {}

---@alias Difficulty "easy"|"normal"|"hard"

---@class Sortie
local Sortie = {}

---Flies on by this long under the player's controls, or its autopilot's. The first call launches.
---@param seconds number
---@param difficulty Difficulty
---@param silent? boolean
function Sortie:fly(seconds, difficulty, silent) end

---@param seen integer how many to skip
---@return table[] events as in a report
function Sortie:events(seen) end

function Sortie:draw() end

---@return "open"|"won"|"lost"|"error" outcome, string reason
function Sortie:outcome() end

---Only if the mission could be read.
---@return Briefing
function Sortie:briefing() end

---Only once it is won or lost.
---@return Debrief
function Sortie:debrief() end

function Sortie:close() end

---Reads a mission from disk. One that cannot be read has the outcome "error".
---@param mission string a number, a name or a path
---@param seed integer
---@param situation Situation
---@param autopilot? string to fly it in place of the player
---@return Sortie
function sortie.open(mission, seed, situation, autopilot) end

return sortie
