---@meta native.road
-- Causeway's roads and physics. x is in lanes from the left edge, z in rows from the start, y in blocks.
local road = {}

---A road as plain data. docs/modding/road-format.md says what the characters mean.
---@class RoadLayout
---@field name string
---@field world string
---@field gravity number
---@field fuel number rows
---@field oxygen number seconds
---@field rows string[]
---@field heights string[] one for each row

---@class RoadError
---@field message string in English, naming the file and line
---@field kind "file"|"field"|"newer"|"width"|"character"|"start"
---@field field? string
---@field row integer from 1; 0 if it is in no row

---@alias RunOutcome "finished"|"fell"|"wall"|"mine"|"fuel"|"oxygen"
---@alias Surface "void"|"road"|"fuel"|"oxygen"|"boost"|"ice"|"drag"|"mine"

---@class CraftState
---@field x number
---@field y number
---@field z number
---@field speed number rows a second
---@field lateral_speed number lanes a second, to the right
---@field vertical_speed number blocks a second
---@field fuel number rows
---@field oxygen number seconds
---@field ticks integer until its outcome was sealed
---@field jumps integer
---@field outcome? RunOutcome
---@field surface Surface void in the air
---@field event? "jump"|"land"|"bump"|"scrape" in the last tick

---@class CraftInput
---@field steer number -1 to 1
---@field throttle integer -1, 0 or 1
---@field jump boolean

---@class SolverMove: CraftInput
---@field ticks integer

---@class Solution
---@field craft CraftState at the gate, or else at the end of the attempt that got furthest
---@field last_row integer on which that had a footing, from 1
---@field too_long boolean the solver's work ran out while it was still making headway
---@field moves SolverMove[]

---@param text string JSON
---@param name string of its file, for the message
---@return Road?, RoadError?
function road.read(text, name) end

---@class Road
local Road = {}

---@return RoadLayout
function Road:layout() end

---@param x number
---@param y number
---@param z number
---@return number? height that a craft there would come down on
function Road:floor(x, y, z) end

---@return Craft craft at the start
function Road:craft() end

---@return Solver
function Road:solver() end

---@class Craft
local Craft = {}

---@param steer number
---@param throttle integer
---@param jump? boolean
function Craft:step(steer, throttle, jump) end

---@return CraftState
function Craft:state() end

---@class Solver
local Solver = {}

---@param states? integer how many more to follow; with none, it works to the end
---@return Solution? solution, integer row the furthest so far
function Solver:work(states) end

return road
