-- Prints the mission API's declarations as JSON, for the workshop: lua mission_json.lua LUA_FILE...
package.path = "scripts/?.lua"

local BASIC_FUNCTIONS = "scripts/authoring/template/.picket/lua.lua"

local function read(path)
  local input = assert(io.open(path))
  local text = input:read("*a")
  input:close()
  return text
end

local function escape(character)
  return ("\\u%04x"):format(character:byte())
end

local function to_json(value)
  if type(value) ~= "table" then
    return type(value) == "string" and '"' .. value:gsub('[%c"\\]', escape) .. '"' or tostring(value)
  end
  local parts, is_list = {}, value[1] or not next(value)
  for key, item in (is_list and ipairs or pairs)(value) do
    parts[#parts + 1] = (is_list and "" or to_json(key) .. ":") .. to_json(item)
  end
  if not is_list then
    table.sort(parts)
  end
  return (is_list and "[%s]" or "{%s}"):format(table.concat(parts, ","))
end

-- The stubs of Lua's own functions, rewritten in the form of an API module.
local sources = { "\n---@topic lua\n" .. read(BASIC_FUNCTIONS):gsub("\nfunction ", "\nfunction api.") }
for i, path in ipairs(arg) do
  sources[i + 1] = read(path)
end
print(to_json({ declarations = require("authoring.api.declarations").parse(sources).list }))
