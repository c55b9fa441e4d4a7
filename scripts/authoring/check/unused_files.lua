-- Files in a mod that the game would never read, because they are misnamed or misplaced.
local FileCheck = require("authoring.check.file_check")
local shelves = require("authoring.check.content_types")

local strays = {}

local OURS = { [".lua"] = true, [".json"] = true, [".tune"] = true, [".png"] = true }
local NOTES = { [".md"] = true, [".txt"] = true, [".db"] = true, [".ini"] = true, [""] = true }

---@param path string
---@return string
local function top_of(path)
  return path:match("^[^/]*")
end

local folders, is_top = {}, {}
for _, shelf in ipairs(shelves.all) do
  folders[#folders + 1] = folders[#folders] ~= shelf.folder and shelf.folder or nil
  is_top[top_of(shelf.folder)] = true
end

---@param name string
---@return string stem, string extension its own; or one of ours that is hidden under it, as in first.lua.txt
local function split(name)
  for at, extension in name:gmatch("()(%.%w+)") do
    if OURS[extension:lower()] then
      return name:sub(1, at - 1), extension:lower()
    end
  end
  return name:match("^(.*)%.") or name, name:match("%.[^.]*$") or ""
end

---The shelf's folder that was probably meant: by spelling, or else by its last part, as "music" for "assets/music".
---@param folder string
---@return string?
local function folder_meant(folder)
  local lasts, by_last = {}, {}
  for i, known in ipairs(folders) do
    lasts[i] = known:match("[^/]*$")
    by_last[lasts[i]] = known
  end
  return by_last[select(2, FileCheck.unknown("folder", folder:match("[^/]*$"), lasts))]
end

---@param folder string a shelf's, or not
---@param stem string
---@param extension string
---@return string
local function advice(folder, stem, extension)
  local elsewhere, nearby, kinds = {}, {}, {}
  for _, shelf in ipairs(shelves.all) do
    local is_campaign = shelf.noun == "campaign"
    if shelf.extension == extension and (shelf.folder == folder or is_campaign and stem == "campaign") then
      return ("did you mean %s/%s%s?"):format(shelf.folder, stem, extension)
    end
    local could_hold = shelf.extension == extension and not shelf.only
    elsewhere[#elsewhere + 1] = could_hold and shelf.folder .. "/" or nil
    nearby[#nearby + 1] = could_hold and top_of(shelf.folder) == top_of(folder) and shelf.folder .. "/" or nil
    kinds[#kinds + 1] = shelf.folder == folder and not is_campaign and shelf.extension or nil
  end
  elsewhere = nearby[1] and nearby or elsewhere
  if extension == ".obj" then
    return "picket import-hull makes a hull of it"
  elseif elsewhere[1] then
    return ("a %s file goes straight into %s%s"):format(extension, elsewhere[2] and "one of " or "",
      table.concat(elsewhere, ", "))
  end
  return kinds[1] and ("%s/ takes %s files"):format(folder, kinds[1]) or "see docs/modding/mods.md for what a mod can hold"
end

---@param shelf ContentType
---@param id string
---@return string? why
local function unwanted(shelf, id)
  for _, wanted in ipairs(shelf.only or { id }) do
    if id == wanted then
      return nil
    end
  end
  local _, nearest = FileCheck.unknown("name", id, shelf.only)
  return nearest and ("did you mean %s%s?"):format(nearest, shelf.extension)
    or ("a mod's %s must have the name of the one that it replaces"):format(shelf.noun)
end

---@param folder string
---@param name string
---@return string path in the case that the game looks for, if it looks for any such file
local function with_expected_case(folder, name)
  local stem, extension = name:match("^(.+)(%.[^.]*)$")
  for _, shelf in ipairs(stem and shelves.all or {}) do
    if shelf.folder == folder:lower() and shelf.extension == extension:lower() then
      for _, id in ipairs(shelf.ours) do
        stem = id == stem:lower() and id or stem
      end
      return shelf.folder .. "/" .. stem .. shelf.extension
    end
  end
  return folder ~= "" and folder .. "/" .. name or name:lower() == "mod.json" and "mod.json" or name
end

---Notes, and the sources and backups of a file that is read, are expected to be there.
---@param path string from the top of the mod
---@param is_used table<string, true> by path less the extension
---@return string? why nil if it is read, or is no mistake
function strays.explain(path, is_used)
  local shelf, id = shelves.holding(path)
  local folder, name = path:match("^(.-)/?([^/]*)$")
  local stem, extension = split(name)
  local expected = with_expected_case(folder, name)
  if expected ~= path then
    return ("names in a mod are case-sensitive; did you mean %s?"):format(expected)
  elseif shelf then
    return unwanted(shelf, id)
  elseif path:find("^scripts/") then
    return "a mod cannot replace or add scripts"
  elseif path == "mod.json" or NOTES[extension] or is_used[folder .. "/" .. stem] then
    return nil
  elseif stem:lower() == "mod" and extension == ".json" then
    return "it must be called mod.json, and go beside missions/"
  end
  local meant = folder_meant(folder)
  local is_misplaced = OURS[extension] and (meant or folder == "" and extension ~= ".png")
  return (is_top[top_of(path)] or is_misplaced) and advice(meant or folder, stem, extension) or nil
end

return strays
