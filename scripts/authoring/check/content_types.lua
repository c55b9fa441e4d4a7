-- The kinds of file that the game reads: the folder of each, and how to check it.
local FileCheck = require("authoring.check.file_check")
local check_campaign_lines = require("authoring.check.data_files")
local data = require("native.data")
local definition = require("picket.campaign.definition")
local display_text = require("authoring.check.display_text")
local entries = require("picket.story.dossier_entries")
local files = require("native.check_files")
local image = require("native.image")
local loaders = require("native.check_loaders")
local references = require("authoring.check.file_references")
local string_files = require("authoring.check.string_files")
local work_budget = require("authoring.work_budget")

local content_types = {}

local MAX_SEARCH_BYTES = 80
local MAX_PORTRAIT_HEIGHT = 100 -- a taller picture outside a mod is assumed to be a cockpit plate

---@class ContentType
---@field folder string
---@field extension string
---@field noun string
---@field check? fun(path: string, id: string) raises the loader's error; nil for missions
---@field replace_only? boolean the game reads only the ids in `built_in`
---@field json_keys? string[] JSON keys that identify such a file outside its folder
---@field built_in string[] the ids of the game's own files

---@alias LineFinder fun(text: string): integer the line that a JSON string is on

---@param path string
---@return FileCheck, LineFinder
local function begin_check(path)
  local source = data.text(path)
  return FileCheck.new(files.real_name(path)), function(text)
    work_budget.spend(#source // 16)
    local opening = '"' .. text:match('^[^"\\%c]*'):sub(1, MAX_SEARCH_BYTES)
    local at = source:find(opening .. '"', 1, true) or source:find(opening, 1, true)
    return select(2, source:sub(1, at or 0):gsub("\n", "")) + 1
  end
end

---Checks every string in a JSON value, at any depth.
---@param check FileCheck
---@param line_of LineFinder
---@param value any
local function check_all_text(check, line_of, value)
  if type(value) == "string" and value:find("[{\128-\255]") then
    display_text.check(check, line_of(value), value, { what = "the text" })
  end
  local keys = {}
  for key in pairs(type(value) == "table" and value or {}) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  for _, key in ipairs(keys) do
    check_all_text(check, line_of, value[key])
  end
end

---@param subfolder? string of hulls/
---@return fun(path: string, id: string)
local function hull_checker(subfolder)
  return function(path, id)
    local name, check, line_of = loaders.load("hull", path, id, subfolder), begin_check(path)
    local use = subfolder == "scenery" and { what = "the name" } or display_text.HULL_NAME
    display_text.check(check, line_of(name), name, use)
  end
end

---@param path string
---@param id string
local function check_location(path, id)
  local name, places = loaders.load("location", path, id)
  local check, line_of = begin_check(path)
  check_all_text(check, line_of, name)
  for _, place in ipairs(places) do
    check_all_text(check, line_of, (loaders.load("location", path, id .. "/" .. place)))
  end
end

---@param path string
local function check_campaign(path)
  local campaign, check, line_of = definition.read(path), begin_check(path)
  for _, id in ipairs(campaign.missions) do
    references.mission(check, line_of(id), id)
  end
  for _, act in ipairs(campaign.acts) do
    references.location(check, line_of(act.location), act.location)
    if act.hull then
      references.hull(check, line_of(act.hull), act.hull)
    end
  end
  check_campaign_lines(check, path, campaign)
  check_all_text(check, line_of, campaign)
end

---@param path string
local function check_dossier_entry(path)
  local entry, check, line_of = entries.read_file(path), begin_check(path)
  check_all_text(check, line_of, entry)
end

---@param path string
---@param id string
local function check_strings(path, id)
  local check, line_of = begin_check(path)
  string_files.check(check, line_of, path, id)
end

---@param kind "patch"|"effect"|"tune"|"font"|"portrait"|"world"
---@return fun(path: string)
local function loader(kind)
  return function(path)
    loaders.load(kind, path)
  end
end

---Skips the source paintings, which are kept beside the plates.
---@param path string
---@param id string
local function check_plate(path, id)
  if not id:find("source$") then
    loaders.load("plate", path)
  end
end

---@param folder string
---@param extension string
---@param noun string
---@param fields table
---@return ContentType
local function define(folder, extension, noun, fields)
  fields.folder, fields.extension, fields.noun, fields.built_in = folder, extension, noun, data.list(folder, extension)
  return fields
end

---Missions come last, after everything that they depend on. This module must first be required with no mod in effect.
---@type ContentType[]
content_types.all = {
  define("assets/fonts", ".json", "font", { check = loader("font"), replace_only = true, json_keys = { "glyphs" } }),
  define("assets/portraits", ".png", "portrait", { check = loader("portrait") }),
  define("assets/cockpit", ".png", "plate", { check = check_plate, replace_only = true }),
  define("assets/wardroom", ".png", "wardroom picture", { check = image.load, replace_only = true }),
  define("assets/sounds/patches", ".json", "patch", { check = loader("patch"),
    json_keys = { "carrier", "modulator" } }),
  define("assets/sounds/effects", ".json", "effect", { check = loader("effect"), replace_only = true,
    json_keys = { "notes" } }),
  define("assets/music", ".tune", "tune", { check = loader("tune") }),
  define("assets/dossier", ".json", "dossier entry", { check = check_dossier_entry, json_keys = { "group", "text" } }),
  define("assets/worlds", ".json", "world", { check = loader("world"), json_keys = { "palette", "layers" } }),
  define(string_files.FOLDER, ".json", "file of strings", { check = check_strings, replace_only = true }),
  define("hulls/parts", ".json", "part", { check = hull_checker("parts") }),
  define("hulls/gates", ".json", "gate", { check = hull_checker("gates"), replace_only = true }),
  define("hulls/scenery", ".json", "piece of scenery", { check = hull_checker("scenery") }),
  define("hulls", ".json", "hull", { check = hull_checker(), json_keys = { "vertices", "faces", "shapes", "hp" } }),
  define("locations", ".json", "location", { check = check_location,
    json_keys = { "sun", "stars", "planets", "dust", "wreckage", "places" } }),
  define("missions", ".json", "campaign", { check = check_campaign, replace_only = true, json_keys = { "missions" } }),
  define("missions", ".lua", "mission", {}),
}

---@param path string relative to a mod's root
---@return ContentType?, string id
function content_types.of_path(path)
  local folder, id, extension = path:match("^(.*)/([^/]+)(%.[^./]*)$")
  for _, content_type in ipairs(content_types.all) do
    if content_type.folder == folder and content_type.extension == extension then
      return content_type, id
    end
  end
  return nil, ""
end

---@param folder string a system path, resolved
---@return string? root of the mod, if the folder is a content folder or holds one
---@return string path of the folder, relative to that root
function content_types.find_mod_root(folder)
  for _, content_type in ipairs(content_types.all) do
    for ending in (content_type.folder .. "/"):gmatch("()/") do
      local path = content_type.folder:sub(1, ending - 1)
      if folder:sub(-#path - 1) == "/" .. path then
        return folder:sub(1, -#path - 2), path
      end
    end
  end
  return nil, ""
end

---Guesses a file's type from its contents. Raises an error if the file cannot be read.
---@param path string
---@return ContentType?
function content_types.guess(path)
  local extension = path:match("%.[^./]*$")
  local contents = extension == ".json" and data.read(path)
  local is_large = extension == ".png" and select(2, image.load(path):size()) > MAX_PORTRAIT_HEIGHT
  for _, content_type in ipairs(content_types.all) do
    local fits = content_type.extension == extension and not contents and (content_type.noun == "plate" or not is_large)
    for _, key in ipairs(type(contents) == "table" and content_type.json_keys or {}) do
      fits = fits or contents[key] ~= nil
    end
    if fits then
      return content_type
    end
  end
end

return content_types
