-- Converts roads to and from JSON text. engine/causeway/sim/road.c does the parsing.
local campaign_roads = require("causeway.campaign_roads")
local data = require("native.data")
local native_road = require("native.road")
local storage = require("native.storage")
local strings = require("lib.strings")
local tiles = require("causeway.tiles")

local road_file = {}

road_file.MAX_NAME_LENGTH = 100

local VERSION = 1

---@param value string|number
---@return string
local function json(value)
  return (data.encode(value):gsub("\n$", ""))
end

---@param rows string[]
---@return string
local function row_list(rows)
  return '[\n  "' .. table.concat(rows, '",\n  "') .. '"\n ]'
end

---The same road always gives the same text, with one line for each row.
---@param layout RoadLayout
---@return string
function road_file.encode(layout)
  local is_flat = table.concat(layout.heights) == tiles.EMPTY_ROW:rep(#layout.heights)
  return ('{"version": %d, "name": %s, "world": %s, "gravity": %s, "fuel": %s, "oxygen": %s,\n "rows": %s%s}\n'):format(
    VERSION, json(layout.name), json(layout.world), json(layout.gravity), json(layout.fuel), json(layout.oxygen),
    row_list(layout.rows), is_flat and "" or ',\n "heights": ' .. row_list(layout.heights))
end

---@param layout RoadLayout
---@return Road?, RoadError?
function road_file.build(layout)
  return native_road.read(road_file.encode(layout), layout.name)
end

---A road's name on one line, or a placeholder if it is blank.
---@param name string
---@return string
function road_file.title(name)
  return name:find("%S") and name:gsub("%c", " ") or strings.get("drive.untitled")
end

---Formats a road's gravity, fuel or oxygen for display.
---@param value number
---@return string
function road_file.format_number(value)
  return ("%.7g"):format(value)
end

---Summarizes an error in the player's language.
---@param road_error RoadError
---@return string
function road_file.explain(road_error)
  return strings.get("road." .. road_error.kind, { row = road_error.row, field = road_error.field })
end

---@param number integer
---@return Road
function road_file.of_campaign(number)
  local road, road_error = road_file.build(campaign_roads.layout(number))
  return road or error(road_error and road_error.message)
end

---Raises an error if the road is missing or invalid.
---@param operand string a campaign road's number, or a path
---@return Road road, integer? number
function road_file.open(operand)
  local number = operand:match("^%d+$") and tonumber(operand)
  if not number then
    local text, problem = storage.read(operand)
    local road, road_error = native_road.read(text or error(problem or operand .. ": no such file", 0), operand)
    return road or error(road_error and road_error.message, 0)
  elseif number < 1 or number > campaign_roads.ROADS then
    error(("there is no road %s; the campaign has roads 1 to %d"):format(operand, campaign_roads.ROADS), 0)
  end
  ---@cast number integer
  return road_file.of_campaign(number), number
end

return road_file
