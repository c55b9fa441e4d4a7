---@meta native.story
-- engine/picket/bindings/bind_story.c

local story = {}

---The ids of the files in a folder of the game and its mods.
---@param folder string
---@param extension? string ".json" if not given
---@return string[]
function story.list(folder, extension) end

---The names that {key:ACTION} can take.
---@return string[]
function story.actions() end

---A location that cannot be read ends the flight.
---@param id string
---@return string name, string[] places
function story.read_location(id) end

---@param id string of a location that has been read
function story.set_location(id) end

---@param name? string of a tune; nil lets the game choose
function story.set_music(name) end

---@return Situation?
function story.situation() end

---Reports a dossier entry or, with a value, a flag.
---@param name string
---@param value? string
---@param kind? type of the value
function story.keep(name, value, kind) end

---@param text string
function story.print(text) end

---Puts a line on the air now.
---@param who string
---@param text string
---@param side Side
---@param ticks integer
function story.radio(who, text, side, ticks) end

---The same, on the wing's own channel.
---@param who string
---@param text string
---@param side Side
---@param ticks integer
---@param topic string
function story.call(who, text, side, ticks, topic) end

---What the wing has cause to say about this tick. Ask once, at its end.
---@return { topic: string, speaker: integer, subject: integer }[]?
function story.calls_offered() end

---@param id integer
---@param text string
---@param goal string
---@param optional boolean
---@param deadline integer a tick, or 0
---@param forbids_jump boolean
---@param range number
function story.open_objective(id, text, goal, optional, deadline, forbids_jump, range) end

---@param id integer
---@param progress? number
---@param ship? integer that the marker is on; 0 for a point, and nil for no marker
---@param ... number x, y and z of the marker
function story.show_objective(id, progress, ship, ...) end

---@param id integer
---@param state ObjectiveState
---@param reason? string why it failed
function story.close_objective(id, state, reason) end

---Only the first call counts.
---@param outcome "won"|"lost"
---@param reason string
function story.finish(outcome, reason) end

return story
