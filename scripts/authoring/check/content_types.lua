-- The kinds of file that the game reads: the folder of each, and how to check it.
local check_mission = require("authoring.check.mission")
local data = require("native.data")
local data_files = require("authoring.check.data_files")
local files = require("native.check_files")
local image = require("native.image")
local mission_source = require("authoring.check.mission_source")

local content_types = {}

local MAX_PORTRAIT_HEIGHT = 100 -- a taller picture outside a mod is assumed to be a cockpit plate

---@class ContentType
---@field folder string
---@field extension string
---@field noun string
---@field check? fun(path: string, id: string) raises the loader's error; nil for missions
---@field replace_only? boolean the game reads only the ids in `built_in`, and those that match `new_ids`
---@field new_ids? string[] patterns
---@field json_keys? string[] JSON keys that identify such a file outside its folder
---@field built_in string[] the ids of the game's own files

---@param kind "patch"|"effect"|"tune"|"font"|"portrait"|"world"
---@return fun(path: string)
local function loader(kind)
  return function(path)
    files.load(kind, path)
  end
end

---Skips the source paintings, which are kept beside the plates.
---@param path string
---@param id string
local function check_plate(path, id)
  if not id:find("source$") then
    files.load("plate", path)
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

---Missions come after the data that they depend on, and before their libraries, which they check too.
---This module must first be required with no mod in effect.
---@type ContentType[]
content_types.all = {
  define("assets/fonts", ".json", "font", { check = loader("font"), replace_only = true, json_keys = { "glyphs" } }),
  define("assets/portraits", ".png", "portrait", { check = loader("portrait") }),
  define("assets/cockpit", ".png", "plate", { check = check_plate, replace_only = true,
    new_ids = { "_plate$", "_side$", "_astern$" } }),
  define("assets/wardroom", ".png", "wardroom picture", { check = image.load }),
  define("assets/voices", ".json", "voice", { check = data_files.voice, json_keys = { "form_up", "last_words" } }),
  define("assets/sounds/patches", ".json", "patch", { check = loader("patch"),
    json_keys = { "carrier", "modulator" } }),
  define("assets/sounds/effects", ".json", "effect", { check = loader("effect"), replace_only = true,
    new_ids = { "^voice_", "_gun$" }, json_keys = { "notes" } }),
  define("assets/music", ".tune", "tune", { check = loader("tune") }),
  define("assets/dossier", ".json", "dossier entry", { check = data_files.dossier_entry,
    json_keys = { "group", "text" } }),
  define("assets/worlds", ".json", "world", { check = loader("world"), json_keys = { "palette", "layers" } }),
  define("assets/strings", ".json", "file of strings", { check = data_files.strings, replace_only = true }),
  define("hulls/parts", ".json", "part", { check = data_files.hull_in("parts") }),
  define("hulls/gates", ".json", "gate", { check = data_files.hull_in("gates"), replace_only = true }),
  define("hulls/scenery", ".json", "piece of scenery", { check = data_files.hull_in("scenery") }),
  define("hulls/player", ".json", "player's hull", { check = data_files.hull_in("player") }),
  define("hulls", ".json", "hull", { check = data_files.hull_in(""),
    json_keys = { "vertices", "faces", "shapes", "hp", "extends" } }),
  define("locations", ".json", "location", { check = data_files.location,
    json_keys = { "sun", "stars", "planets", "dust", "wreckage", "places" } }),
  define("missions", ".json", "campaign", { check = data_files.campaign, replace_only = true,
    json_keys = { "missions" } }),
  define("missions", ".lua", "mission", {}),
  define(mission_source.LIBRARY_FOLDER, ".lua", "library", { check = check_mission.check_library }),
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
