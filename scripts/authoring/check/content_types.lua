-- The folders that the game reads, and the loader for what is kept in each.
local FileCheck = require("authoring.check.file_check")
local check_campaign_story = require("authoring.check.campaign")
local data = require("native.data")
local work_budget = require("lib.work_budget")
local entries = require("picket.story.dossier_entries")
local files = require("native.check_files")
local image = require("native.image")
local definition = require("picket.campaign.definition")
local loaders = require("native.check_loaders")
local stock = require("authoring.check.references")
local string_files = require("authoring.check.string_files")
local texts = require("authoring.check.display_text")

local shelves = {}

local LONGEST_CLUE = 80
local TALLEST_PORTRAIT = 100 -- a picture on no shelf that is taller than this is taken for a plate

---@class ContentType
---@field folder string
---@field extension string
---@field noun string
---@field check? fun(path: string, id: string) raises the loader's error; a mission has none
---@field only? string[] the ids that the game asks for, if it uses no others
---@field signs? string[] keys by which such a file is known when it is on no shelf
---@field ours string[] the ids of the game's own files

---@alias Locator fun(text: string): integer the line that a JSON string is on

---@param path string
---@return FileCheck, Locator
local function study_of(path)
  local source = files.text(path)
  return FileCheck.new(files.name(path)), function(text)
    work_budget.spend(#source // 16)
    local opening = '"' .. text:match('^[^"\\%c]*'):sub(1, LONGEST_CLUE)
    local at = source:find(opening .. '"', 1, true) or source:find(opening, 1, true)
    return select(2, source:sub(1, at or 0):gsub("\n", "")) + 1
  end
end

---Every text in a JSON value, however deep.
---@param study FileCheck
---@param locate Locator
---@param value any
local function check_prose(study, locate, value)
  if type(value) == "string" and value:find("[{\128-\255]") then
    texts.check(study, locate(value), value, { what = "the text" })
  end
  local keys = {}
  for key in pairs(type(value) == "table" and value or {}) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  for _, key in ipairs(keys) do
    check_prose(study, locate, value[key])
  end
end

---@param shelf? string
---@return fun(path: string, id: string)
local function hull_on(shelf)
  return function(path, id)
    local name, study, locate = loaders.load("hull", path, id, shelf), study_of(path)
    texts.check(study, locate(name), name, shelf == "scenery" and { what = "the name" } or texts.HULL_NAME)
  end
end

---@param path string
---@param id string
local function check_location(path, id)
  local name, places = loaders.load("location", path, id)
  local study, locate = study_of(path)
  check_prose(study, locate, name)
  for _, place in ipairs(places) do
    check_prose(study, locate, (loaders.load("location", path, id .. "/" .. place)))
  end
end

---@param path string
local function check_campaign(path)
  local plan, study, locate = definition.read(path), study_of(path)
  for _, id in ipairs(plan.missions) do
    stock.mission(study, locate(id), id)
  end
  for _, act in ipairs(plan.acts) do
    stock.location(study, locate(act.location), act.location)
    if act.hull then
      stock.hull(study, locate(act.hull), act.hull)
    end
  end
  check_campaign_story(study, path, plan)
  check_prose(study, locate, plan)
end

---@param path string
local function check_dossier_entry(path)
  local entry, study, locate = entries.read_file(path), study_of(path)
  check_prose(study, locate, entry)
end

---@param path string
---@param id string
local function check_strings(path, id)
  local study, locate = study_of(path)
  string_files.check(study, locate, path, id)
end

---@param kind "patch"|"effect"|"tune"|"font"|"portrait"|"world"
---@return fun(path: string)
local function loader(kind)
  return function(path)
    loaders.load(kind, path)
  end
end

---The paintings that the plates were keyed from are kept beside them.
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
---@param rest table
---@return ContentType
local function shelf_of(folder, extension, noun, rest)
  rest.folder, rest.extension, rest.noun, rest.ours = folder, extension, noun, data.list(folder, extension)
  rest.only = rest.is_closed and rest.ours or nil
  return rest
end

---Missions come last, after all that they depend on. It must first be required while no mod is in effect.
---@type ContentType[]
shelves.all = {
  shelf_of("assets/fonts", ".json", "font", { check = loader("font"), is_closed = true, signs = { "glyphs" } }),
  shelf_of("assets/portraits", ".png", "portrait", { check = loader("portrait") }),
  shelf_of("assets/cockpit", ".png", "plate", { check = check_plate, is_closed = true }),
  shelf_of("assets/wardroom", ".png", "wardroom picture", { check = image.load, is_closed = true }),
  shelf_of("assets/sounds/patches", ".json", "patch", { check = loader("patch"), signs = { "carrier", "modulator" } }),
  shelf_of("assets/sounds/effects", ".json", "effect", { check = loader("effect"), is_closed = true,
    signs = { "notes" } }),
  shelf_of("assets/music", ".tune", "tune", { check = loader("tune") }),
  shelf_of("assets/dossier", ".json", "dossier entry", { check = check_dossier_entry, signs = { "group", "text" } }),
  shelf_of("assets/worlds", ".json", "world", { check = loader("world"), signs = { "palette", "layers" } }),
  shelf_of(string_files.FOLDER, ".json", "file of strings", { check = check_strings, is_closed = true }),
  shelf_of("hulls/parts", ".json", "part", { check = hull_on("parts") }),
  shelf_of("hulls/gates", ".json", "gate", { check = hull_on("gates"), is_closed = true }),
  shelf_of("hulls/scenery", ".json", "piece of scenery", { check = hull_on("scenery") }),
  shelf_of("hulls", ".json", "hull", { check = hull_on(), signs = { "vertices", "faces", "shapes", "hp" } }),
  shelf_of("locations", ".json", "location", { check = check_location,
    signs = { "sun", "stars", "planets", "dust", "wreckage", "places" } }),
  shelf_of("missions", ".json", "campaign", { check = check_campaign, is_closed = true, signs = { "missions" } }),
  shelf_of("missions", ".lua", "mission", {}),
}

---@param path string from the top of a mod
---@return ContentType?, string id
function shelves.holding(path)
  local folder, id, extension = path:match("^(.*)/([^/]+)(%.[^./]*)$")
  for _, shelf in ipairs(shelves.all) do
    if shelf.folder == folder and shelf.extension == extension then
      return shelf, id
    end
  end
  return nil, ""
end

---@param folder string a system path, resolved
---@return string? top of the mod, if the folder is a shelf or has shelves in it
---@return string path of the folder from there
function shelves.mod_around(folder)
  for _, shelf in ipairs(shelves.all) do
    for ending in (shelf.folder .. "/"):gmatch("()/") do
      local path = shelf.folder:sub(1, ending - 1)
      if folder:sub(-#path - 1) == "/" .. path then
        return folder:sub(1, -#path - 2), path
      end
    end
  end
  return nil, ""
end

---The shelf that a file belongs on, by what is in it. A file that cannot be read raises its error.
---@param path string
---@return ContentType?
function shelves.guess(path)
  local extension = path:match("%.[^./]*$")
  local contents = extension == ".json" and data.read(path)
  local is_large = extension == ".png" and select(2, image.load(path):size()) > TALLEST_PORTRAIT
  for _, shelf in ipairs(shelves.all) do
    local fits = shelf.extension == extension and not contents and (shelf.noun == "plate" or not is_large)
    for _, sign in ipairs(type(contents) == "table" and shelf.signs or {}) do
      fits = fits or contents[sign] ~= nil
    end
    if fits then
      return shelf
    end
  end
end

return shelves
