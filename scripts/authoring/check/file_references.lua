-- Checks the other files that a mission or a campaign names. Each must exist and load.
local FileCheckContext = require("authoring.check.file_check_context")
local data = require("native.data")
local files = require("native.check_files")
local findings = require("authoring.check.findings")
local index_of = require("lib.index_of")
local mission_source = require("authoring.check.mission_source")

local references = {}

---@type table<string, string[]>
local listed = {}
---@type table<string, { name?: string, contents?: string[] }|false>
local loaded = {}

---Call it when the mods have changed.
function references.clear_cache()
  listed, loaded = {}, {}
end

---@param folder string
---@param extension? string
---@return string[] ids
local function list(folder, extension)
  listed[folder] = listed[folder] or data.list(folder, extension)
  return listed[folder]
end

---An error in the loaded file is reported against that file. It also stops the mission's test flight.
---@param check FileCheckContext
---@param line integer
---@param kind "hull"|"location"|"tune"
---@param path string
---@param id string
---@return { name?: string, contents?: string[] }|false
local function load(check, line, kind, path, id)
  local key = kind .. " " .. id
  if loaded[key] == nil then
    local ok, name, contents = findings.try(files.load, kind, path, id)
    loaded[key] = ok and { name = name, contents = contents }
  end
  if not loaded[key] then
    check.errors, check.error_lines[line] = check.errors + 1, true
  end
  return loaded[key]
end

---@alias NameCheck fun(check: FileCheckContext, line: integer, id: string, uncertain?: boolean): string?

---Returns the hull's display name.
---@type NameCheck
function references.hull(check, line, id, uncertain)
  local ids = list("hulls")
  if id:match("^player/") then
    ids = {}
    for i, version in ipairs(list("hulls/player")) do
      ids[i] = "player/" .. version
    end
  end
  local hull = check:expect_one_of(line, "hull", id, ids, uncertain)
    and load(check, line, "hull", "hulls/" .. id .. ".json", id)
  return hull and hull.name or nil
end

---@param check FileCheckContext
---@param line integer
---@param id string
---@return string[]? names nil if the hull is missing or broken
function references.parts_of(check, line, id)
  local hull = index_of(list("hulls"), id) and load(check, line, "hull", "hulls/" .. id .. ".json", id)
  return hull and hull.contents or nil
end

---@type NameCheck
function references.library(check, line, id, uncertain)
  local names = list(mission_source.LIBRARY_FOLDER, ".lua")
  check:expect_one_of(line, "library", id, names, uncertain)
end

---@type NameCheck
function references.location(check, line, id, uncertain)
  local file, place = id:match("^([^/]*)/(.*)")
  file = file or id
  local path = "locations/" .. file .. ".json"
  local location = check:expect_one_of(line, "location", file, list("locations"), uncertain)
    and load(check, line, "location", path, file)
  if location and place and not location.contents[1] then
    check:error(line, ("%s has no places, so there is no '%s' in it"):format(file, FileCheckContext.shorten(place)))
  elseif location and place and check:expect_one_of(line, "place", place, location.contents, uncertain) then
    load(check, line, "location", path, id)
  end
end

---@type NameCheck
function references.mission(check, line, id)
  check:expect_one_of(line, "mission", id, list("missions", ".lua"))
end

---@type NameCheck
function references.tune(check, line, id, uncertain)
  if check:expect_one_of(line, "tune", id, list("assets/music", ".tune"), uncertain) then
    load(check, line, "tune", "assets/music/" .. id .. ".tune", id)
  end
end

---An entry with no file does no harm, so only a likely typo is an error.
---@type NameCheck
function references.dossier_entry(check, line, id, uncertain)
  local errors = check.errors
  if not check:expect_one_of(line, "dossier entry", id, list("assets/dossier"), true) and check.errors == errors
    and not uncertain then
    check:warn(line, ("there is no assets/dossier/%s.json, so this unlocks nothing")
      :format(FileCheckContext.shorten(id)))
  end
end

return references
