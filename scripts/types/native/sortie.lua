---@meta native.sortie
-- engine/script/bind_sortie.c

local sortie = {}

---@class Sortie
local Sortie = {}

---Flies on by this long under the player's keys and mouse. The first call launches.
---@param seconds number
function Sortie:fly(seconds) end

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
---@param dead string wingmen who died earlier, in lower case with spaces between
---@return Sortie
function sortie.open(mission, seed, dead) end

return sortie
