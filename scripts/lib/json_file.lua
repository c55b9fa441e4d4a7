-- Checks a JSON data file against a schema, with errors that name the file, the line and the field.
local data = require("native.data")

local json_file = {}

---@param path string
---@param field string such as "pilots[0].name"
---@return integer line of the field or, if it is missing, of the nearest value that holds it
local function line_of(path, field)
  local keys, line = {}, 1
  for bracket, key in field:gmatch("(%[?)([^.%[%]]+)") do
    keys[#keys + 1] = bracket == "[" and (math.tointeger(key) or 0) + 1 or key
    line = math.max(line, data.line(path, table.unpack(keys)))
  end
  return line
end

---Reads the file again on every call. Raises an error if it is invalid.
---@param path string in the game's data or a mod
---@param expected Schema
---@return any contents, string name the file's real location
function json_file.read(path, expected)
  local contents, name = data.read(path)
  local ok, problem = pcall(expected, contents)
  if not ok then
    error(("%s:%d: %s"):format(name, line_of(path, tostring(problem):match("^(.-): ") or ""), problem), 0)
  end
  return contents, name
end

return json_file
