-- Parses a mission, and infers its values.
local Inference = require("authoring.analysis.inference")
local api_symbols = require("authoring.check.api_symbols")
local parse = require("authoring.analysis.parser")

local mission_source = {}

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
function mission_source.read(check, text)
  check.source = parse(text)
  check.globals = host_globals(check.source)
  check.values = Inference.new(check.source, check.globals)
end

return mission_source
