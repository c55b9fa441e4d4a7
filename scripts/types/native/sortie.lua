---@meta native.sortie
-- engine/picket/bindings/bind_sortie.c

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

---@return number seconds of mission time
function Sortie:seconds() end

---@param autopilot? string nil gives the ship back to the player
function Sortie:hand_to(autopilot) end

---The next tick runs it in the mission. It and its answer become events: "typed", and "answer" or "refusal".
---@param line string
function Sortie:enter(line) end

---@param callsign string as for --destroy
---@param tick integer
function Sortie:destroy(callsign, tick) end

---@return ScriptStatus? script unless it has failed
function Sortie:script() end

---@class ShipView
---@field name string
---@field side Side
---@field hp number
---@field invulnerable boolean
---@field range number from the player
---@field order string
---@field subject? string what it is to attack, escort or tow
---@field enemy? string whom it has picked for itself
---@field to_go? number metres, if it has been sent somewhere
---@field arrived? boolean
---@field x? number on the screen, if it is ahead
---@field y? number

---@return ShipView[] ships all but the player's
function Sortie:ships() end

---@param line string
---@return string[]? names that could finish its last word, in order
function Sortie:completions(line) end

---What `picket check` makes of its file without flying. All of that goes to the terminal.
---@return string? first_error
function Sortie:proofread() end

---Times are in seconds.
---@class Replay
---@field done boolean
---@field at number
---@field goal number where it is to stop
---@field change? number the first moment that differs, once that is found
---@field event? table what happens then
---@field event_is_gone? boolean or rather, what no longer does
---@field mistake? string the error that stopped it

---Reads the files again, to fly this flight's controls under them. Flying on drops the replay.
---@param stops_short? boolean by three seconds, even if nothing has changed
function Sortie:begin_replay(stops_short) end

---@param seconds number of real time to spend on it
---@return Replay
function Sortie:replay(seconds) end

---A replay that is done, with no mistake, becomes the flight.
function Sortie:keep_replay() end

function Sortie:drop_replay() end

function Sortie:close() end

---Reads a mission from disk. One that cannot be read has the outcome "error".
---@param mission string a number, a name or a path
---@param seed integer
---@param situation Situation
---@param autopilot? string to fly it in place of the player
---@return Sortie
function sortie.open(mission, seed, situation, autopilot) end

return sortie
