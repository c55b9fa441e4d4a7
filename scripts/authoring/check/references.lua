-- The other files that a mission or a campaign names. Each must be there, and load.
local FileCheck = require("authoring.check.file_check")
local data = require("native.data")
local findings = require("authoring.check.findings")
local loaders = require("native.check_loaders")

local stock = {}

---@type table<string, string[]>
local lists = {}
---@type table<string, { name?: string, places?: string[] }|false>
local loaded = {}

---Call it when the mods have changed.
function stock.forget()
  lists, loaded = {}, {}
end

---@param folder string
---@param extension? string
---@return string[] ids
local function list(folder, extension)
  lists[folder] = lists[folder] or data.list(folder, extension)
  return lists[folder]
end

---A mistake in the file is its own finding, and also stops this study's flight.
---@param study FileCheck
---@param line integer
---@param kind "hull"|"location"|"tune"
---@param path string
---@param id string
---@return { name?: string, places?: string[] }|false
local function load(study, line, kind, path, id)
  local key = kind .. " " .. id
  if loaded[key] == nil then
    local ok, name, places = findings.try(loaders.load, kind, path, id)
    loaded[key] = ok and { name = name, places = places }
  end
  if not loaded[key] then
    study.errors, study.faulty[line] = study.errors + 1, true
  end
  return loaded[key]
end

---@alias StockCheck fun(study: FileCheck, line: integer, id: string, doubtful?: boolean): string?

---Returns its name.
---@type StockCheck
function stock.hull(study, line, id, doubtful)
  local hull = study:choice(line, "hull", id, list("hulls"), doubtful)
    and load(study, line, "hull", "hulls/" .. id .. ".json", id)
  return hull and hull.name or nil
end

---@type StockCheck
function stock.location(study, line, id, doubtful)
  local file, place = id:match("^([^/]*)/(.*)")
  file = file or id
  local path = "locations/" .. file .. ".json"
  local location = study:choice(line, "location", file, list("locations"), doubtful)
    and load(study, line, "location", path, file)
  if location and place and not location.places[1] then
    study:report(line, ("%s has no places, so there is no '%s' in it"):format(file, FileCheck.shorten(place)))
  elseif location and place and study:choice(line, "place", place, location.places, doubtful) then
    load(study, line, "location", path, id)
  end
end

---@type StockCheck
function stock.mission(study, line, id)
  study:choice(line, "mission", id, list("missions", ".lua"))
end

---@type StockCheck
function stock.tune(study, line, id, doubtful)
  if study:choice(line, "tune", id, list("assets/music", ".tune"), doubtful) then
    load(study, line, "tune", "assets/music/" .. id .. ".tune", id)
  end
end

---An entry with no file does no harm, so only a misspelling is an error.
---@type StockCheck
function stock.dossier_entry(study, line, id, doubtful)
  local errors = study.errors
  if not study:choice(line, "dossier entry", id, list("assets/dossier"), true) and study.errors == errors
    and not doubtful then
    study:report(line, ("there is no assets/dossier/%s.json, so this unlocks nothing"):format(FileCheck.shorten(id)), true)
  end
end

return stock
