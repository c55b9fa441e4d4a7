-- One of the player's files: JSON with a version. One that is damaged or newer is never overwritten.
local data = require("native.data")
local replace_file = require("lib.replace_file")
local schema = require("lib.schema")
local storage = require("native.storage")

---@class Store
---@field newer boolean the last read failed because a later release wrote the file
---@field name string less the extension
---@field private version integer
---@field private validate Schema
---@field private text? string as last read whole or written
local Store = {}
Store.__index = Store

local ANY_VERSION = schema.integer(1)

---@param name string
---@param version integer
---@param validate Schema given the contents less their version
---@return Store
function Store.new(name, version, validate)
  return setmetatable({ name = name, version = version, validate = validate, newer = false }, Store)
end

---@private
---@param text string
---@param path string
---@return table
function Store:parse(text, path)
  local contents = data.decode(text, path)
  schema.check_file(contents, function()
    ANY_VERSION(type(contents) == "table" and contents.version or nil, "version")
    self.newer = contents.version > self.version
    if self.newer then
      error(("it is version %d, from a newer Picket; this one reads %d"):format(contents.version, self.version), 0)
    end
    contents.version = nil
    self.validate(contents)
  end, path)
  return contents
end

---@return table? contents, string? problem neither, if there is no file
function Store:read()
  self.text, self.newer = nil, false
  local path = storage.path(self.name .. ".json")
  if not path then
    return nil -- the first write will say why
  end
  local text, problem = storage.read(path)
  if not text then
    return nil, problem
  end
  local whole, result = pcall(self.parse, self, text, path)
  if not whole then
    return nil, tostring(result)
  end
  self.text = text
  return result
end

---@param contents table
---@return true? written, string? problem, boolean? is_blocked by a file that must not be replaced
function Store:write(contents)
  local path, problem = storage.path(self.name .. ".json")
  if not path then
    return nil, problem
  end
  local stamped = { version = self.version }
  for key, value in pairs(contents) do
    stamped[key] = value
  end
  local text = data.encode(stamped)
  local readable, fault = pcall(self.parse, self, text, path)
  if not readable then
    return nil, tostring(fault) -- it would take the place of a file that opens
  end
  local written, failure, is_in_the_way = replace_file(path, self.text, text)
  self.text = written and text or self.text
  return written, failure, is_in_the_way or not written and select(2, storage.read(path)) ~= nil
end

---@return string? path
function Store:path()
  return (storage.path(self.name .. ".json"))
end

---Writes NAME-backup-N.json, with the first N that is free.
---@param contents table
---@return string? path, string? problem
function Store:write_backup(contents)
  local taken, number = {}, 1
  for _, name in ipairs(storage.list()) do
    taken[name] = true
  end
  while taken[self.name .. "-backup-" .. number] do
    number = number + 1
  end
  local backup = Store.new(self.name .. "-backup-" .. number, self.version, self.validate)
  local written, problem = backup:write(contents)
  return written and backup:path(), problem
end

return Store
