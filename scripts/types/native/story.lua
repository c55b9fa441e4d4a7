---@meta native.story
-- engine/script/bind_story.c

local story = {}

---The ids of the JSON files in a folder of the game and its mods.
---@param folder string
---@return string[]
function story.list(folder) end

---The names that {key:ACTION} can take.
---@return string[]
function story.actions() end

---A location that cannot be read ends the flight.
---@param id string
---@return string name
function story.set_location(id) end

---@param text string
function story.print(text) end

---Puts a line on the air now.
---@param who string
---@param text string
---@param side Side
---@param ticks integer
function story.radio(who, text, side, ticks) end

---@param id integer
---@param text string
---@param goal string
---@param optional boolean
---@param deadline integer a tick, or 0
---@param forbids_jump boolean
function story.open_objective(id, text, goal, optional, deadline, forbids_jump) end

---@param id integer
---@param ship integer 0 for the point
---@param x number
---@param y number
---@param z number
function story.mark_objective(id, ship, x, y, z) end

---@param id integer
---@param state ObjectiveState
function story.close_objective(id, state) end

---Only the first call counts.
---@param outcome "won"|"lost"
---@param reason string
function story.finish(outcome, reason) end

return story
