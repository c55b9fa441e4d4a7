-- A versioned JSON file in the player's folder, such as a save or the options.
-- A file that is damaged, or newer than this release, or changed by another program, is never overwritten.
local data = require("native.data")
local host = require("native.host")
local index_of = require("lib.index_of")
local schema = require("lib.schema")
local storage = require("native.storage")

---`migrations[n]` takes the contents of a version n file, and returns them as version n + 1.
---@alias Migrations table<integer, fun(contents: table): table>

---@class Store
---@field name string the file's name without ".json"
---@field newer boolean the last read failed because a later release wrote the file
---@field private version integer
---@field private validate Schema
---@field private migrations Migrations
---@field private text? string the file's text when it was last loaded or written
local Store = {}
Store.__index = Store

local ANY_VERSION = schema.integer(1)

---Brings a decoded file up to `version`, and removes its "version" key. Raises an error if the file is newer than
---that, or if a migration fails. Formats that do not use a Store can call this too.
---@param contents any
---@param version integer
---@param migrations Migrations
---@return table
function Store.migrate(contents, version, migrations)
  local found = type(contents) == "table" and contents.version or nil
  ANY_VERSION(found, "version")
  if found > version then
    error(("version %d is from a newer Picket; this release reads version %d"):format(found, version), 0)
  end
  contents.version = nil
  for from = found, version - 1 do
    local ok, result = pcall(migrations[from], contents)
    if not ok or type(result) ~= "table" then
      error(("cannot upgrade from version %d: %s"):format(from, ok and "the migration returned no table" or result), 0)
    end
    contents = result
  end
  return contents
end

---Writes a file, unless that would replace text other than `expected`.
---@param path string
---@param expected? string the file's text when it was last loaded or written
---@param text string
---@return true? written, string? problem, boolean? has_conflict the file has other text
function Store.replace_file(path, expected, text)
  return storage.with_lock(path, function()
    local found, problem = storage.read(path)
    if problem then
      return nil, problem
    elseif found and found ~= expected and found ~= text then
      local cause = expected and "something else has changed it" or "it could not be loaded"
      local advice = host.is_browser() and "It is left as it is" or "Move it away so that a new one can be written"
      return nil, ("%s: %s. %s."):format(path, cause, advice), true
    end
    return storage.write(path, text)
  end)
end

---@param name string
---@param version integer the current version, which every write uses
---@param validate Schema for the current version's contents, without the "version" key
---@param migrations? Migrations one for each older version
---@return Store
function Store.new(name, version, validate, migrations)
  migrations = migrations or {}
  for from = 1, version - 1 do
    assert(migrations[from], ("the store '%s' has no migration from version %d"):format(name, from))
  end
  return setmetatable({ name = name, version = version, validate = validate, migrations = migrations, newer = false },
    Store)
end

---@return string? path, string? problem
function Store:path()
  return storage.path(self.name .. ".json")
end

---@param contents table
---@return string text of a file that holds them
function Store:encode(contents)
  local versioned = { version = self.version }
  for key, value in pairs(contents) do
    versioned[key] = value
  end
  return data.encode(versioned)
end

---Raises an error that names the file.
---@param text string
---@param path string
---@return table
function Store:parse(text, path)
  local contents = data.decode(text, path)
  local found = type(contents) == "table" and contents.version
  self.newer = math.type(found) == "integer" and found > self.version
  schema.check_file(contents, function()
    contents = Store.migrate(contents, self.version, self.migrations)
    self.validate(contents)
  end, path)
  return contents
end

---Migrates an old file in memory only. The file itself changes at the next write.
---@return table? contents, string? problem both are nil if there is no file
function Store:read()
  self.text, self.newer = nil, false
  local path = self:path()
  if not path then
    return nil -- the first write will report why there is no folder
  end
  local text, problem = storage.read(path)
  if not text then
    return nil, problem
  end
  local ok, result = pcall(self.parse, self, text, path)
  if not ok then
    return nil, tostring(result)
  end
  self.text = text
  return result
end

---Whether the file has other text than when it was last loaded or written.
---@return boolean
function Store:has_changed()
  local path = self:path()
  return path ~= nil and storage.read(path) ~= self.text
end

---@param path string
---@return boolean
local function is_unreadable(path)
  local _, problem = storage.read(path)
  return problem ~= nil
end

---@param contents table
---@return true? written, string? problem, boolean? is_blocked the file in the way has other text, or is unreadable
function Store:write(contents)
  local path, problem = self:path()
  if not path then
    return nil, problem
  end
  local text = self:encode(contents)
  local is_valid, parse_error = pcall(self.parse, self, text, path)
  if not is_valid then
    return nil, tostring(parse_error) -- never replace a good file with one that will not load
  end
  local written, write_problem, has_conflict = Store.replace_file(path, self.text, text)
  if not written then
    local is_blocked = has_conflict or is_unreadable(path)
    return nil, write_problem, is_blocked
  end
  self.text = text
  return true
end

---@param name string
---@return string? original the name of the store that this is a backup of, if it is one
function Store.original_of(name)
  return name:match("^(.+)%-backup%-%d+$")
end

---@return Store backup NAME-backup-N, with the first N that is free
function Store:new_backup()
  local stem, taken, number = (Store.original_of(self.name) or self.name) .. "-backup-", storage.list(), 1
  while index_of(taken, stem .. number) do
    number = number + 1
  end
  return Store.new(stem .. number, self.version, self.validate, self.migrations)
end

---@param contents table
---@return string? path, string? problem
function Store:write_backup(contents)
  local backup = self:new_backup()
  local written, problem = backup:write(contents)
  return written and backup:path(), problem
end

return Store
