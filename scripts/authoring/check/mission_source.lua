-- Parses a mission and the libraries that it requires as one program, and infers its values.
local Inference = require("authoring.analysis.inference")
local api_symbols = require("authoring.check.api_symbols")
local data = require("native.data")
local files = require("native.check_files")
local lists = require("authoring.lists")
local missions = require("native.check_missions")
local parse = require("authoring.analysis.parser")

local mission_source = {}

mission_source.LIBRARY_FOLDER = "missions/lib"

---@param name string a library's
---@return string
local function path_of(name)
  return ("%s/%s.lua"):format(mission_source.LIBRARY_FOLDER, name)
end

---Raises an error if the library cannot be read or compiled.
---@param name string
---@return string text, string file
function mission_source.library(name)
  local path = path_of(name)
  local text, file = data.text(path), files.real_name(path)
  local compiles, problem = missions.compiles(text, file)
  if not compiles then
    error(problem, 0)
  end
  return text, file
end

---Adds the required libraries to the source index. A name that is not a literal could be any of a mod's own.
---@param check FileCheckContext
---@return string[] problems of the libraries that could not be read
local function add_libraries(check)
  local source, names, parsed, problems = check.source, data.list(mission_source.LIBRARY_FOLDER, ".lua"), {}, {}
  ---@param name string
  ---@return Expression?
  local function add(name)
    if parsed[name] == nil and lists.contains(names, name) then
      local is_read, text, file = pcall(mission_source.library, name)
      parsed[name] = is_read and select(2, parse(text, source, check:add_library(file)))
      problems[#problems + 1] = not is_read and text or nil
    end
    return parsed[name] or nil
  end
  local variable, literal_count = source.global_named.require, 0
  if not variable or variable.sources[1] then
    return problems
  end
  for _, call in ipairs(source.calls) do -- each library adds to this list
    local name = call.callee.variable == variable and call.arguments[1]
    if name and name.tag == "string" then
      call.library, literal_count = add(name.text), literal_count + 1
    end
  end
  for _, name in ipairs(literal_count < #variable.mentions and names or {}) do
    if files.real_name(path_of(name)) ~= path_of(name) then
      add(name)
    end
  end
  return problems
end

---@param source SourceIndex
---@return table<string, InferredValue> globals without those that the mission uses for its own purposes
local function host_globals(source)
  local globals = {}
  for name, value in pairs(api_symbols.globals) do
    local variable = source.global_named[name]
    local is_set = variable and variable.sources[1] or source.global_named._G and source.keys[name] == "stored"
    globals[name] = not (api_symbols.REDEFINABLE[name] and is_set) and value or nil
  end
  return globals
end

---Sets the context's `source`, `globals` and `values`.
---@param check FileCheckContext
---@param text string which must compile
---@return string[] problems of the libraries that could not be read
function mission_source.read(check, text)
  check.source = parse(text)
  local problems = add_libraries(check)
  check.globals = host_globals(check.source)
  check.values = Inference.new(check.source, check.globals)
  return problems
end

return mission_source
