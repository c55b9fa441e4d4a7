-- Roads as JSON text. engine/causeway/sim/road.c does the reading.
local campaign = require("causeway.campaign")
local data = require("native.data")
local native_road = require("native.road")
local storage = require("native.storage")
local strings = require("lib.strings")

local road_file = {}

local VERSION, FLAT = 1, "......."

---@param value string|number
---@return string
local function json(value)
  return (data.encode(value):gsub("\n$", ""))
end

---@param rows string[]
---@return string
local function column(rows)
  return '[\n  "' .. table.concat(rows, '",\n  "') .. '"\n ]'
end

---Always the same text for the same road, with a line for each row.
---@param layout RoadLayout
---@return string
function road_file.encode(layout)
  local is_flat = table.concat(layout.heights) == FLAT:rep(#layout.heights)
  return ('{"version": %d, "name": %s, "world": %s, "gravity": %s, "fuel": %s, "oxygen": %s,\n "rows": %s%s}\n'):format(
    VERSION, json(layout.name), json(layout.world), json(layout.gravity), json(layout.fuel), json(layout.oxygen),
    column(layout.rows), is_flat and "" or ',\n "heights": ' .. column(layout.heights))
end

---@param layout RoadLayout
---@return Road?, RoadError?
function road_file.build(layout)
  return native_road.read(road_file.encode(layout), layout.name)
end

---Its name as one row, or a word for having none.
---@param name string
---@return string
function road_file.title(name)
  return name:find("%S") and name:gsub("%c", " ") or strings.get("drive.untitled")
end

---In the player's language.
---@param road_error RoadError
---@return string
function road_file.explain(road_error)
  return strings.get("road." .. road_error.kind, { row = road_error.row, field = road_error.field })
end

---@param path string
---@return Road
function road_file.read(path)
  local text, problem = storage.read(path)
  local road, road_error = native_road.read(text or error(problem or path .. ": there is no such file", 0), path)
  return road or error(road_error and road_error.message, 0)
end

---@param number integer
---@return Road
function road_file.of_campaign(number)
  local road, road_error = road_file.build(campaign.layout(number))
  return road or error(road_error and road_error.message)
end

---@param operand string as on the command line: a number in the campaign, or a path
---@return Road road, integer? number
function road_file.open(operand)
  local number = operand:match("^%d+$") and tonumber(operand)
  if not number then
    return road_file.read(operand)
  elseif number < 1 or number > campaign.ROADS then
    error(("there is no road %s; they run from 1 to %d"):format(operand, campaign.ROADS), 0)
  end
  ---@cast number integer
  return road_file.of_campaign(number), number
end

return road_file
