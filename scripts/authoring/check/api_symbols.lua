-- The mission API as the checker sees it: its declarations, and an InferredValue for each global and method.
local Inference = require("authoring.analysis.inference")
local declarations = require("authoring.api.declarations")
local lists = require("authoring.lists")
local missions = require("native.check_missions")

local api = declarations.read()

-- Runs in a sandbox, and returns the keys of each of Lua's globals.
local LIST_GLOBALS = [[
  local globals = {}
  for name, value in pairs(_G) do
    globals[name] = {}
    for key in pairs(type(value) == "table" and value or {}) do
      table.insert(globals[name], key)
    end
  end
  return globals]]

local api_symbols = {
  declarations = api.by_name,
  ---Every global, Lua's included.
  ---@type table<string, InferredValue>
  globals = {},
  ---The methods of all classes, for a call on an object of unknown type.
  ---@type table<string, InferredValue>
  methods = {},
  ---Common words, which a mission may use for variables of its own.
  ---@type table<string, true>
  REDEFINABLE = { on = true, require = true, say = true },
}

---Adds to the fields in analysis/inference.lua.
---@class InferredValue
---@field name? string of a function or a library
---@field declaration? ApiDeclaration of a function
---@field is_method? boolean
---@field methods? string[] the names of an object's methods
---@field fields? string[] the names of a record's fields
---@field choices? string[] every string that it can be
---@field noun? string what one of those strings is called
---@field hull? string of a ship

local UNKNOWN, NOTHING = { tag = "unknown" }, { tag = "nothing" }

---By type. The tag of a class's Value is the class's name.
---@type table<string, InferredValue>
local values = {
  boolean = { tag = "boolean" },
  integer = { tag = "number" },
  number = { tag = "number" },
  string = { tag = "string", text = Inference.HOLE },
}

---@param type? string
---@return InferredValue
local function value_of(type)
  return type and (values[type] or UNKNOWN) or NOTHING
end

for _, declaration in ipairs(api.list) do
  if declaration.kind == "class" then
    values[declaration.name] = { tag = declaration.name, members = {} }
  elseif declaration.kind == "alias" and declaration.type:find('^"') then
    local choices = {}
    for word in declaration.type:gmatch('"(.-)"') do
      choices[#choices + 1] = word
    end
    values[declaration.name] = { tag = "string", text = Inference.HOLE, choices = choices }
  elseif declaration.kind == "choices" then
    values[declaration.name] = { tag = "string", text = Inference.HOLE, noun = declaration.noun,
      choices = lists.pluck(declaration.choices, "word") }
  end
end
values.Vec.has_arithmetic = true
values.Flight.item = values.Ship
values["Ship[]"] = { tag = "Ship[]", item = values.Ship, members = {}, methods = {} }

for name, keys in pairs(missions.evaluate(LIST_GLOBALS)) do
  local members = {}
  for _, key in ipairs(keys) do
    members[key] = UNKNOWN
  end
  local is_library = keys[1] and name ~= "_G"
  api_symbols.globals[name] = is_library and { tag = "library", name = name, members = members } or UNKNOWN
end

---@param declaration ApiDeclaration
local function add_function(declaration)
  local name, class = declaration.key or declaration.name, values[declaration.owner]
  local value = { tag = "function", name = name, declaration = declaration, result = value_of(declaration.type),
    is_method = class ~= nil }
  if class then
    class.members[name] = value
    api_symbols.methods[name] = api_symbols.methods[name] or value
  elseif declaration.owner then
    api_symbols.globals[declaration.owner].members[name] = value
  else
    api_symbols.globals[name] = value
  end
end

for _, declaration in ipairs(api.list) do
  if declaration.kind == "function" then
    add_function(declaration)
  elseif declaration.kind == "value" then
    api_symbols.globals[declaration.name] = value_of(declaration.type)
  elseif declaration.kind == "namespace" then
    api_symbols.globals[declaration.name] = { tag = "library", name = declaration.name, members = {} }
  end
end

---@param inference Inference
---@param call Expression whose first argument is a hull
---@return InferredValue ship which knows its hull, so that the names of its parts can be checked
local function spawned_ship(inference, call)
  local hulls = inference:of(inference:argument(call, 1))
  return setmetatable({ hull = #hulls == 1 and hulls[1].text or nil }, { __index = values.Ship })
end

api_symbols.globals.spawn.result_of = spawned_ship
function api_symbols.globals.spawn_flight.result_of(inference, call)
  return setmetatable({ item = spawned_ship(inference, call) }, { __index = values.Flight })
end

-- A class with no methods is a record, whose fields are checked instead.
for _, declaration in ipairs(api.list) do
  local class = declaration.kind == "class" and values[declaration.name]
  if class and next(class.members) then
    class.methods = lists.sorted_keys(class.members)
  elseif class then
    class.fields = lists.pluck(declaration.fields, "name")
    for _, field in ipairs(declaration.fields) do
      class.members[field.name] = value_of(field.type)
    end
  end
end

---Whether a global is the game's rather than Lua's.
---@param name string
---@return boolean
function api_symbols.declares(name)
  return api.by_name[name] ~= nil and api_symbols.globals[name] ~= nil
end

return api_symbols
