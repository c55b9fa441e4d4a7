-- Reads and writes the player's own roads, in files and on the clipboard.
local Store = require("lib.store")
local host = require("native.host")
local input = require("native.input")
local native_road = require("native.road")
local notices = require("lib.notices")
local paths = require("lib.paths")
local road_file = require("causeway.road_file")
local storage = require("native.storage")
local strings = require("lib.strings")
local ui = require("lib.ui")

local road_storage = {}

local PREFIX, MAX_STEM_LENGTH = "road-", 24
local MAX_UNREADABLE = 100 -- stops the search for a free name in a folder that cannot be read
local MAX_CAUSE_WIDTH = 700 -- pixels; an error can quote any amount of the file

---@class RoadFileSnapshot
---@field path string
---@field text? string the contents when last read or written

---Has either `road` or `road_error`.
---@class ParsedRoadFile: RoadFileSnapshot
---@field road? Road
---@field road_error? RoadError

---@param text string
---@param source string a name for error messages
---@return Road?, RoadError?
local function parse(text, source)
  if not utf8.len(text) then
    return nil, { kind = "file", row = 0, message = source .. ": this is not UTF-8 text" }
  end
  return native_road.read(text, source)
end

---@param path string
---@return ParsedRoadFile? stored nil if there is no such file
function road_storage.read(path)
  local text, problem = storage.read(path)
  if not text then
    return problem and { path = path, road_error = { kind = "file", row = 0, message = problem } } or nil
  end
  local road, road_error = parse(text, path)
  return { path = path, text = (road or text == "") and text or nil, road = road, road_error = road_error }
end

---@param name string of a file in the player's folder
---@return boolean
function road_storage.is_road_name(name)
  return name:sub(1, #PREFIX) == PREFIX
end

---@return ParsedRoadFile[]
function road_storage.list()
  local found = {}
  for _, name in ipairs(storage.list()) do
    local path = road_storage.is_road_name(name) and storage.path(name .. ".json")
    found[#found + 1] = path and road_storage.read(path) or nil
  end
  return found
end

---A file's name, from the road's ASCII letters and digits.
---@param name string
---@param number integer from 1, to tell roads of one name apart
---@return string
local function file_name(name, number)
  local stem = name:lower():gsub("[^a-z0-9]+", "-"):sub(1, MAX_STEM_LENGTH):match("^%-?(.-)%-?$")
  return PREFIX .. (stem == "" and number or number == 1 and stem or stem .. "-" .. number) .. ".json"
end

---Chooses an unused file in the player's folder.
---@param name string
---@return RoadFileSnapshot?, string? problem
function road_storage.unused_file(name)
  local number, failures = 0, 0
  while true do
    number = number + 1
    local path, problem = storage.path(file_name(name, number))
    if not path then
      return nil, problem
    end
    local text, unreadable = storage.read(path)
    if not text and not unreadable then
      return { path = path }
    end
    failures = failures + (unreadable and 1 or 0)
    if failures == MAX_UNREADABLE then
      return nil, unreadable
    end
  end
end

---@param file RoadFileSnapshot
---@param layout RoadLayout
---@return true? written, string? problem, boolean? has_conflict
function road_storage.write(file, layout)
  local text = road_file.encode(layout)
  local written, problem, has_conflict = Store.replace_file(file.path, file.text, text)
  file.text = written and text or file.text
  return written, problem, has_conflict
end

---Saves a road in a new file.
---@param layout RoadLayout
---@return string? path, string? problem
function road_storage.add(layout)
  local file, problem = road_storage.unused_file(layout.name)
  if file then
    problem = select(2, road_storage.write(file, layout))
  end
  return file and not problem and file.path or nil, problem
end

---Hands a road to the browser as a file, and tells the player.
---@param layout RoadLayout
function road_storage.download(layout)
  local path = assert(storage.export_path(file_name(layout.name, 1)))
  assert(storage.write(path, road_file.encode(layout)))
  notices.info(strings.get("files.downloaded", { name = paths.name_of(path) }))
end

---A summary in the player's language, followed by the line number and the English cause.
---@param road_error RoadError
---@return string
function road_storage.describe_error(road_error)
  local message = road_error.message
  local line, cause = message:match(":(%d+):[%d:]* (.*)")
  cause = (cause or message:match(".*: (.*)") or message):gsub("^%a+%[%d+%]: ", ""):gsub("%c", " ")
  local prefix = line and strings.get("editor.line", { line = line }) .. " " or ""
  return road_file.explain(road_error) .. "\n" .. prefix .. ui.truncate_code(cause, MAX_CAUSE_WIDTH)
end

---Strips a chat message or Markdown fence from around the JSON, and keeps the line numbers.
---@param text string
---@return string
local function extract_json(text)
  local before, rest = text:match('^(.-)({%s*".*)')
  return before and before:gsub("[^\n]", "") .. (rest:match("^.*}") or rest:match("^(.-)```") or rest) or text
end

---@return RoadLayout?, string? problem in the player's language
function road_storage.read_clipboard()
  local text = input.clipboard()
  if not text:find("%S") then -- SDL also returns "" for a clipboard that it cannot read
    return nil, strings.get("editor.nothing_to_paste")
  end
  local road, road_error = parse(extract_json(text), "clipboard")
  if road_error then
    host.print_error(road_error.message)
    return nil, strings.get("editor.not_pasted") .. " " .. road_storage.describe_error(road_error)
  end
  return assert(road):layout()
end

return road_storage
