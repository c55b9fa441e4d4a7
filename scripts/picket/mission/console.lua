-- Runs a line from the workbench's console as a task of the mission. The line can use the script's local variables.
local api = require("picket.mission.api")
local check = require("lib.argcheck")
local debug = require("native.debug")
local entity = require("picket.mission.entity")
local native = require("native.sandbox")
local objectives = require("picket.mission.objectives")
local ordered = require("lib.ordered")
local sandbox = require("lib.sandbox")
local script_stack = require("picket.mission.script_stack")
local spawning = require("picket.mission.spawning")
local stdlib = require("lib.sandbox_stdlib")
local tasks = require("picket.mission.tasks")
local vec = require("picket.mission.vec")

local console = {}

local MAX_ITEMS, MAX_REPLY_BYTES = 100, 2000

---@param kind "answer"|"refusal"
---@param text string
local function reply(kind, text)
  debug.log(kind, #text > MAX_REPLY_BYTES and text:sub(1, MAX_REPLY_BYTES) .. "…" or text)
end

---@param failure any
local function reply_with_error(failure)
  reply("refusal", (stdlib.tostring(failure):gsub("^script:(%d+):", "line %1:"):gsub("^[%w_/.]+:%d+: ", "")))
end

---Wraps a function that the mission will call later, so that an error in it does not end the flight.
---@param body function
---@param fallback? boolean what the wrapper returns after an error
---@return function
local function catching_errors(body, fallback)
  check.type(body, "function", "what is to be called")
  return function()
    local ok, result, reason = pcall(body)
    if ok then
      return result, reason
    end
    reply_with_error(result)
    return fallback
  end
end

---Globals that only the console has, or that replace the mission's.
local CONSOLE_GLOBALS = {}

---@param body function
function CONSOLE_GLOBALS.task(body)
  tasks.start(catching_errors(body), "console")
end

CONSOLE_GLOBALS.objective = setmetatable({
  custom = function(text, test, options)
    return api.objective.custom(text, catching_errors(test, true), options)
  end,
}, { __index = api.objective })

---@param name string
---@return Ship
function CONSOLE_GLOBALS.ship(name)
  return assert(spawning.find(check.choice(name, "ship", spawning.names())))
end

---@return string[]
function CONSOLE_GLOBALS.locals()
  return ordered.keys(script_stack.variables())
end

---@return table<string, any> values of every name that a line can use
function console.visible_values()
  local values = {}
  for _, source in ipairs({ sandbox.globals, CONSOLE_GLOBALS }) do
    for name, value in next, source do
      values[name] = value
    end
  end
  for name, variable in pairs(script_stack.variables()) do
    values[name] = variable.value
  end
  return values
end

-- Reading an unknown name is an error, because it is almost always a typo.
local environment = setmetatable({}, {
  __index = function(_, name)
    local variable, values = script_stack.variables()[name], console.visible_values()
    if not variable and values[name] == nil then
      local hint = native.describe_unknown("name", name, ordered.keys(values)):match("did you mean .*")
      check.fail("unknown name '%s'; %s", name, hint or "locals() lists the mission's own")
    end
    return values[name]
  end,
  __newindex = function(_, name, value)
    local variable = script_stack.variables()[name]
    if variable then
      variable.set(value)
    elseif api[name] then
      check.fail("the mission needs '%s' as it is; choose another name", name)
    else
      sandbox.globals[name] = value
    end
  end,
})

---@param value any
---@param is_nested? boolean
---@return string
local function format_value(value, is_nested)
  if type(value) == "string" then
    return '"' .. value .. '"'
  elseif objectives.is(value) then
    return ("objective (%s)"):format(value:state())
  elseif entity.is_ship(value) and not is_nested then
    return ("%s (%s, %.0f hp)"):format(value:name(), entity.status(value), value:hp())
  elseif vec.is(value) then
    return (("vec(%.2f, %.2f, %.2f)"):format(value.x, value.y, value.z):gsub("%.?0+([,)])", "%1"))
  elseif type(value) ~= "table" or entity.is_ship(value) or entity.is_ring(value) then
    return stdlib.tostring(value)
  elseif is_nested then
    return "{…}"
  end
  local keys, items = ordered.keys(value), {}
  for i = 1, math.min(#keys, MAX_ITEMS) do
    items[i] = (keys[i] == i and "" or stdlib.tostring(keys[i]) .. " = ") .. format_value(value[keys[i]], true)
  end
  return "{ " .. table.concat(items, ", ") .. (#keys > MAX_ITEMS and ", … }" or " }")
end

---@param chunk function
---@return string? answer
local function evaluate(chunk)
  local results = table.pack(chunk())
  for i = 1, results.n do
    results[i] = format_value(results[i])
  end
  return results[1] and table.concat(results, ", ")
end

---An error in the line is shown in the console, and the flight goes on.
---@param line string an expression or statements
function console.run(line)
  debug.log("typed", line)
  local chunk, syntax_error = debug.compile("return " .. line, environment)
  if not chunk then
    chunk, syntax_error = debug.compile(line, environment)
  end
  tasks.start(function()
    local ok, answer = false, syntax_error
    if chunk then
      ok, answer = pcall(evaluate, chunk)
    end
    if not ok then
      reply_with_error(answer)
    elseif answer then
      reply("answer", answer)
    end
  end, "console")
end

return console
