-- The mods that the player can choose from: those in mods/ in the player's folder, the game's samples, and any that
-- came from the command line or a drop. The first two kinds are loaded only while they are open or switched on, so an
-- installed mod cannot break the title screen or disturb another campaign's saves.
local Store = require("lib.store")
local home = require("lib.home")
local index_of = require("lib.index_of")
local mods = require("picket.mods")
local native_mods = require("native.mods")
local notices = require("lib.notices")
local schema = require("lib.schema")
local storage = require("native.storage")

---@class ModEntry
---@field source "loaded"|"installed"|"sample"
---@field path string
---@field file? string its name in mods/
---@field mod? Mod nil if it cannot be opened
---@field problem? string why it cannot
---@field is_on? boolean

local library = {}

library.samples_folder = native_mods.game_folder() .. "/missions/samples"

local FOLDER = "mods"
local switches = Store.new(FOLDER .. "/switched-on", 1, schema.record({ mods = schema.list(schema.text) }))

local COMMAND_LINE_PATHS = mods.paths()
---@type table<string, true> by path: the mods that this module has loaded
local managed = {}

---@param folder? string
---@return table<string, string> paths of its folders and zips, by name
---@return string[] names sorted
local function scan(folder)
  local found, names = {}, {}
  for name, path in pairs(folder and native_mods.scan(folder) or {}) do
    found[name] = (name:lower():find("%.zip$") or storage.is_folder(path)) and path or nil
    names[#names + 1] = found[name] and name
  end
  table.sort(names, function(a, b)
    return a:lower() < b:lower() or a:lower() == b:lower() and a < b
  end)
  return found, names
end

---@return string[] files in the order that they were switched on
local function switched_on()
  local stored, problem = switches:read()
  if problem then
    notices.warn("No mods are switched on. " .. problem, switches.name)
  end
  return stored and stored.mods or {}
end

---@return string[] paths of the mods that came from the command line or a drop
function library.loaded_paths()
  local paths = {}
  for _, path in ipairs(mods.paths()) do
    paths[#paths + 1] = not managed[path] and path or nil
  end
  return paths
end

---@param loaded string[] paths
---@param opened? string
local function load(loaded, opened)
  local paths, files = {}, switched_on()
  local installed = scan(files[1] and storage.path(FOLDER) or nil)
  managed = {}
  for _, file in ipairs(files) do
    local path = installed[file]
    if path and not managed[path] and not index_of(loaded, path) then
      paths[#paths + 1], managed[path] = path, true
    end
  end
  table.move(loaded, 1, #loaded, #paths + 1, paths)
  if opened and not index_of(paths, opened) then
    paths[#paths + 1], managed[opened] = opened, true
  end
  if mods.set_loaded(paths) then
    home.clear_caches()
    mods.reload()
  end
end

---Loads the mods that are switched on, below those from the command line or a drop, and closes any that was open.
---Raises an error for a broken picture or sound.
function library.refresh()
  load(library.loaded_paths())
end

---Loads a mod until the next `refresh`, and gives it priority. Raises an error if it is broken.
---@param path string
---@return Mod
function library.open(path)
  path = mods.inspect(path).path
  load(library.loaded_paths(), path)
  local number = assert(index_of(mods.paths(), path))
  mods.set_priority(number)
  return mods.list()[number]
end

---@param source "loaded"|"installed"|"sample"
---@param path string
---@param file? string
---@return ModEntry
local function entry_for(source, path, file)
  local is_read, result = pcall(mods.inspect, path)
  return { source = source, path = path, file = file, mod = is_read and result or nil,
    problem = not is_read and tostring(result) or nil }
end

---@return ModEntry[]
local function installed_entries()
  local entries, on = {}, switched_on()
  local paths, files = scan((storage.path(FOLDER)))
  for i, file in ipairs(files) do
    entries[i] = entry_for("installed", paths[file], file)
    entries[i].is_on = index_of(on, file) ~= nil
  end
  return entries
end

---Reads the folders again on every call.
---@return ModEntry[]
function library.list()
  local entries, loaded = {}, library.loaded_paths()
  local samples, names = scan(library.samples_folder)
  for i, path in ipairs(loaded) do
    entries[i] = entry_for("loaded", path)
  end
  for _, entry in ipairs(installed_entries()) do
    entries[#entries + 1] = not index_of(loaded, entry.path) and entry or nil
  end
  for _, name in ipairs(names) do
    entries[#entries + 1] = not index_of(loaded, samples[name]) and entry_for("sample", samples[name]) or nil
  end
  return entries
end

---A mod with a campaign affects only that campaign, and one that only adds missions is used by opening it.
---@param entry ModEntry
---@return boolean
function library.has_switch(entry)
  local mod = entry.mod
  return entry.is_on or entry.source == "installed" and mod ~= nil and not mod.has_campaign
    and (mod.overrides or not mod.missions[1])
end

---@param file string its name in mods/
---@param is_on boolean
---@return string? problem
function library.switch(file, is_on)
  local files = switched_on()
  local index = index_of(files, file)
  if is_on == (index ~= nil) then
    return nil
  elseif index then
    table.remove(files, index)
  else
    table.insert(files, file)
  end
  return (select(2, switches:write({ mods = files })))
end

---Makes the folder if it is missing.
---@return string? path, string? problem
function library.folder()
  local path, problem = storage.path(FOLDER)
  if path then
    problem = select(2, storage.make_folder(path))
  end
  return not problem and path or nil, problem
end

---@param mod Mod
---@return ModEntry? entry the installed mod with the same id
function library.installed_version(mod)
  for _, entry in ipairs(installed_entries()) do
    if entry.mod and entry.mod.id == mod.id then
      return entry
    end
  end
end

---Copies a loaded mod into mods/ as a zip, in place of any zip with its id, and unloads the original. Raises an error
---if the copy cannot be written.
---@param mod Mod
---@return string path of the copy
function library.install(mod)
  local folder, problem = library.folder()
  if not folder then
    error(problem, 0)
  end
  local old, loaded = library.installed_version(mod), library.loaded_paths()
  local file = old and old.mod.is_zip and old.file or nil
  if not file then
    local is_taken, copy = {}, 1
    for name in pairs(native_mods.scan(folder)) do
      is_taken[name:lower()] = true -- as Windows and macOS see it
    end
    file = mod.name:gsub("^%.+", "") .. ".zip"
    while is_taken[file:lower()] do
      copy = copy + 1
      file = ("%s (%d).zip"):format(mod.name:gsub("^%.+", ""), copy)
    end
  end
  mods.set_loaded(loaded) -- Windows cannot replace a zip that is open
  local number = assert(index_of(mods.paths(), mod.path))
  local is_packed, failure = pcall(native_mods.pack, number, folder .. "/" .. file)
  if is_packed then
    table.remove(loaded, index_of(loaded, mod.path))
  end
  load(loaded)
  if not is_packed then
    error(failure, 0)
  end
  return scan(folder)[file]
end

---Deletes an installed zip. Its saves stay.
---@param file string
---@return string? problem
function library.remove(file)
  local problem = library.switch(file, false)
  library.refresh()
  return problem or select(2, storage.remove(assert(storage.path(FOLDER)) .. "/" .. file))
end

function home.unload_added_mods()
  local kept, loaded = {}, library.loaded_paths()
  for _, path in ipairs(loaded) do
    kept[#kept + 1] = index_of(COMMAND_LINE_PATHS, path) and path or nil
  end
  if #kept == #loaded then
    if not (switched_on()[1] and switches:write({ mods = {} })) then
      return false
    end
    notices.warn("A mod broke the title screen, so every mod has been switched off.")
  end
  load(kept)
  return true
end

return library
