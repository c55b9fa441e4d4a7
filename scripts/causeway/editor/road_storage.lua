-- The files that the player's roads are kept in.
local native_road = require("native.road")
local Store = require("lib.store")
local road_file = require("causeway.road_file")
local storage = require("native.storage")

local road_storage = {}

local PREFIX, LONGEST_STEM = "road-", 24
local MAX_UNREADABLE = 100 -- in a folder that is shut to the player, every name is

---@class RoadFile
---@field path string
---@field text? string as last read whole or written

---It has either a road or a fault.
---@class StoredRoad: RoadFile
---@field road? Road
---@field road_error? RoadError

---@param text string which may be anything at all
---@param source string for the message
---@return Road?, RoadError?
function road_storage.parse(text, source)
  if not utf8.len(text) then
    return nil, { kind = "file", row = 0, message = source .. ": this is not UTF-8 text" }
  end
  return native_road.read(text, source)
end

---@param path string
---@return StoredRoad? nothing if there is no such file
function road_storage.read(path)
  local text, problem = storage.read(path)
  if not text then
    return problem and { path = path, road_error = { kind = "file", row = 0, message = problem } } or nil
  end
  local road, road_error = road_storage.parse(text, path)
  return { path = path, text = (road or text == "") and text or nil, road = road, road_error = road_error }
end

---@return StoredRoad[]
function road_storage.list()
  local found = {}
  for _, name in ipairs(storage.list()) do
    local path = name:sub(1, #PREFIX) == PREFIX and storage.path(name .. ".json")
    found[#found + 1] = path and road_storage.read(path) or nil
  end
  return found
end

---A file in the player's folder that is not there yet. It takes only plain letters and digits from the name.
---@param name string
---@return RoadFile?, string? problem
function road_storage.vacancy(name)
  local stem = name:lower():gsub("[^a-z0-9]+", "-"):sub(1, LONGEST_STEM):match("^%-?(.-)%-?$")
  local number, unreadables = 0, 0
  while true do
    number = number + 1
    local ending = stem == "" and number or number == 1 and stem or stem .. "-" .. number
    local path, problem = storage.path(PREFIX .. ending .. ".json")
    if not path then
      return nil, problem
    end
    local text, unreadable = storage.read(path)
    if not text and not unreadable then
      return { path = path }
    end
    unreadables = unreadables + (unreadable and 1 or 0)
    if unreadables == MAX_UNREADABLE then
      return nil, unreadable
    end
  end
end

---@param file RoadFile
---@param layout RoadLayout
---@return true? written, string? problem, boolean? is_in_the_way
function road_storage.write(file, layout)
  local text = road_file.encode(layout)
  local written, problem, is_in_the_way = Store.replace_file(file.path, file.text, text)
  file.text = written and text or file.text
  return written, problem, is_in_the_way
end

return road_storage
