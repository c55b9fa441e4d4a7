-- Explains why the game would never read a file in a mod: the file is misnamed or misplaced.
local FileCheckContext = require("authoring.check.file_check_context")
local content_types = require("authoring.check.content_types")
local lists = require("authoring.lists")

local unused_files = {}

local GAME_EXTENSIONS = { [".lua"] = true, [".json"] = true, [".tune"] = true, [".png"] = true }
local NOTE_EXTENSIONS = { [".md"] = true, [".txt"] = true, [".db"] = true, [".ini"] = true, [""] = true }

---@param path string
---@return string
local function first_folder(path)
  return path:match("^[^/]*")
end

-- A folder's name is the last part of its path.
local folder_names, folder_named, is_content_root = {}, {}, {}
for _, kind in ipairs(content_types.all) do
  local name = kind.folder:match("[^/]*$")
  folder_names[#folder_names + 1], folder_named[name] = name, kind.folder
  is_content_root[first_folder(kind.folder)] = true
end

---@param name string
---@return string stem, string extension preferably one that the game reads, as .lua in first.lua.txt
local function split_extension(name)
  for at, extension in name:gmatch("()(%.%w+)") do
    if GAME_EXTENSIONS[extension:lower()] then
      return name:sub(1, at - 1), extension:lower()
    end
  end
  return name:match("^(.*)%.") or name, name:match("%.[^.]*$") or ""
end

---The content folder that was probably meant. Only last parts are compared, so "music" finds "assets/music".
---@param folder string
---@return string?
local function likely_folder(folder)
  return folder_named[select(2, FileCheckContext.suggest("folder", folder:match("[^/]*$"), folder_names))]
end

---@param folder string
---@param stem string
---@param extension string
---@return string
local function where_it_belongs(folder, stem, extension)
  local candidates, nearby, extensions = {}, {}, {}
  for _, kind in ipairs(content_types.all) do
    local is_campaign = kind.noun == "campaign"
    if kind.extension == extension and (kind.folder == folder or is_campaign and stem == "campaign") then
      return ("did you mean %s/%s%s?"):format(kind.folder, stem, extension)
    end
    local could_hold = kind.extension == extension and not kind.replace_only
      and (kind.noun ~= "library" or folder:find("lib") ~= nil)
    candidates[#candidates + 1] = could_hold and kind.folder .. "/" or nil
    nearby[#nearby + 1] = could_hold and first_folder(kind.folder) == first_folder(folder) and kind.folder .. "/" or nil
    extensions[#extensions + 1] = kind.folder == folder and not is_campaign and kind.extension or nil
  end
  candidates = nearby[1] and nearby or candidates
  if extension == ".obj" then
    return "use picket import-hull to turn it into a hull"
  elseif candidates[1] then
    return ("a %s file must be directly in %s%s"):format(extension, candidates[2] and "one of " or "",
      table.concat(candidates, ", "))
  end
  return extensions[1] and ("%s/ takes %s files"):format(folder, extensions[1])
    or "see docs/modding/mods.md for what a mod can hold"
end

---@param kind ContentType
---@param id string
---@return string? reason
local function explain_unknown_id(kind, id)
  if not kind.replace_only or lists.contains(kind.built_in, id) then
    return nil
  end
  for _, pattern in ipairs(kind.new_ids or {}) do
    if id:find(pattern) then
      return nil
    end
  end
  local _, nearest = FileCheckContext.suggest("name", id, kind.built_in)
  return nearest and ("did you mean %s%s?"):format(nearest, kind.extension)
    or ("a mod's %s must have the name of the one that it replaces"):format(kind.noun)
end

---@param folder string
---@param name string
---@return string path with the capitals that the game expects
local function with_expected_case(folder, name)
  local stem, extension = name:match("^(.+)(%.[^.]*)$")
  for _, kind in ipairs(stem and content_types.all or {}) do
    if kind.folder == folder:lower() and kind.extension == extension:lower() then
      stem = lists.contains(kind.built_in, stem:lower()) and stem:lower() or stem
      return kind.folder .. "/" .. stem .. kind.extension
    end
  end
  return folder ~= "" and folder .. "/" .. name or name:lower() == "mod.json" and "mod.json" or name
end

---Notes are harmless, and so are the sources and backups of a file that the game reads.
---@param path string relative to the mod's root
---@param is_used table<string, true> by path without the extension
---@return string? reason nil if the game reads the file, or the file is harmless
function unused_files.explain(path, is_used)
  local kind, id = content_types.of_path(path)
  local folder, name = path:match("^(.-)/?([^/]*)$")
  local stem, extension = split_extension(name)
  local expected = with_expected_case(folder, name)
  if expected ~= path then
    return ("names in a mod are case-sensitive; did you mean %s?"):format(expected)
  elseif kind then
    return explain_unknown_id(kind, id)
  elseif path:find("^scripts/") then
    return "a mod cannot replace or add scripts"
  elseif path == "mod.json" or NOTE_EXTENSIONS[extension] or is_used[folder .. "/" .. stem] then
    return nil
  elseif stem:lower() == "mod" and extension == ".json" then
    return "it must be called mod.json, and go beside missions/"
  end
  local likely = likely_folder(folder)
  local is_misplaced = GAME_EXTENSIONS[extension] and (likely or folder == "" and extension ~= ".png")
  local looks_like_content = is_content_root[first_folder(path)] or is_misplaced
  return looks_like_content and where_it_belongs(likely or folder, stem, extension) or nil
end

return unused_files
