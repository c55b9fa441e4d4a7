-- The films in the player's folder. Those in films/ have been named, and only the player removes them.
local index_of = require("lib.index_of")
local notices = require("lib.notices")
local replay = require("native.replay")
local storage = require("native.storage")

local library = {}

library.EXTENSION = ".film"
library.MAX_RECENT = 10

---A campaign's save names its "deaths" and "suspended" films, and a run's names those and its "runs" films. A browser
---stores a suspended one at once, as it does saves.
---@alias FilmKind "named"|"recent"|"deaths"|"runs"|"suspended"

---@type table<FilmKind, string>
local FOLDERS = { named = "films/", recent = "films/recent/", deaths = "films/deaths/", runs = "films/runs/",
  suspended = "" }
local SUSPENDED_PREFIX = "suspended-"

---The path of each open film. A flight that starts from a recent film must not push that film out.
---@type table<Film, string>
library.in_use = setmetatable({}, { __mode = "k" })

---@param path string
---@return boolean
local function is_in_use(path)
  for _, used in pairs(library.in_use) do
    if used == path then
      return true
    end
  end
  return false
end

---@param kind FilmKind
---@param name string
---@return string? path, string? problem
function library.path(kind, name)
  return storage.path(FOLDERS[kind] .. name .. library.EXTENSION)
end

---@param kind FilmKind
---@return string[] names in order, which for recent films is from the oldest
function library.list(kind)
  local folder = storage.path(FOLDERS[kind])
  return folder and storage.list(folder, library.EXTENSION) or {}
end

---@param kind FilmKind
---@param name? string
---@return string? path if there is such a film. The name can come from an imported save, so it is only compared.
function library.find(kind, name)
  return name and index_of(library.list(kind), name) and library.path(kind, name) or nil
end

---A recent film's number keeps the order when the clock is put back.
---@param kind FilmKind
---@return string name that no film of this kind has
function library.new_name(kind)
  local number = 1
  for _, name in ipairs(library.list(kind)) do
    number = math.max(number, (tonumber(name:match("(%d%d%d%d%d%d)%-%d+%-%d+$")) or 0) + 1)
  end
  return ("%s%06d-%s"):format(kind == "suspended" and SUSPENDED_PREFIX or "", number, storage.timestamp())
end

---@param kind FilmKind
---@param name string
---@param write fun(path: string): true?, string?
---@return string? path, string? problem
function library.add(kind, name, write)
  local path, problem = library.path(kind, name)
  local is_written
  if path then
    is_written, problem = storage.make_folder(path:match("^(.*)/"))
  end
  if path and is_written then
    is_written, problem = write(path)
  end
  local recent = is_written and kind == "recent" and library.list(kind) or {}
  for i = 1, #recent - library.MAX_RECENT do
    local oldest = assert(library.path(kind, recent[i]))
    if not is_in_use(oldest) then
      storage.remove(oldest)
    end
  end
  return is_written and path or nil, problem
end

---Warns the player if it fails.
---@param sortie Sortie
---@param kind FilmKind
---@param name? string a new one by default
---@return string? path
function library.save(sortie, kind, name)
  local path, problem = library.add(kind, name or library.new_name(kind), function(path)
    return replay.write_film(sortie, path)
  end)
  if not path then
    notices.warn(("The flight's film was not saved: %s"):format(problem), "film")
  end
  return path
end

---@param from string a path
---@param kind FilmKind
---@param name? string a new one by default
---@return string? path, string? problem
function library.copy(from, kind, name)
  return library.add(kind, name or library.new_name(kind), function(path)
    return storage.copy(from, path)
  end)
end

---Removes the films of campaigns and runs that have been erased. A backup of a save keeps its films.
---@param ... FilmKind
function library.remove_orphans(...)
  local texts = {}
  for i, name in ipairs(storage.list()) do
    texts[i] = storage.read(assert(storage.path(name .. ".json")))
    if not texts[i] then
      return
    end
  end
  local saves = table.concat(texts)
  for _, kind in ipairs({ ... }) do
    for _, name in ipairs(library.list(kind)) do
      local is_ours = kind ~= "suspended" or name:find(SUSPENDED_PREFIX, 1, true) == 1
      if is_ours and not saves:find(name, 1, true) then
        storage.remove(assert(library.path(kind, name)))
      end
    end
  end
end

return library
