-- Runs a line from the console as a task of the mission. It sees the script's variables before its globals.
local api = require("picket.mission.api")
local entity = require("picket.mission.entity")
local check = require("lib.argcheck")
local debug = require("native.debug")
local fleet = require("picket.mission.spawning")
local native = require("native.sandbox")
local objectives = require("picket.mission.objectives")
local ordered = require("lib.ordered")
local sandbox = require("lib.sandbox")
local scope = require("picket.mission.script_stack")
local stdlib = require("lib.sandbox_stdlib")
local tasks = require("picket.mission.tasks")
local vec = require("picket.mission.vec")

local console = {}

local MAX_ITEMS, LONGEST_ANSWER = 100, 2000

---@param kind "answer"|"refusal"
---@param text string
local function reply(kind, text)
  debug.log(kind, #text > LONGEST_ANSWER and text:sub(1, LONGEST_ANSWER) .. "…" or text)
end

---@param failure any
local function refuse(failure)
  reply("refusal", (stdlib.tostring(failure):gsub("^script:(%d+):", "line %1:"):gsub("^[%w_/.]+:%d+: ", "")))
end

---A function that the mission will call later, made so that a mistake in it does not end the flight.
---@param work function
---@param fallback? boolean what it then returns
---@return function
local function forgiving(work, fallback)
  check.type(work, "function", "what is to be called")
  return function()
    local ok, result, reason = pcall(work)
    if ok then
      return result, reason
    end
    refuse(result)
    return fallback
  end
end

---What the console has and a mission does not, or has otherwise.
local EXTRAS = {}

---@param work function
function EXTRAS.task(work)
  tasks.start(forgiving(work), "console")
end

EXTRAS.objective = setmetatable({
  custom = function(text, test, options)
    return api.objective.custom(text, forgiving(test, true), options)
  end,
}, { __index = api.objective })

---@param name string
---@return Ship
function EXTRAS.ship(name)
  return assert(fleet.named(check.choice(name, "ship", fleet.names())))
end

---@return string[]
function EXTRAS.locals()
  return ordered.keys(scope.variables())
end

---@return table<string, any> values by every name that a line can use
function console.names()
  local values = {}
  for _, source in ipairs({ sandbox.globals(), EXTRAS }) do
    for name, value in next, source do
      values[name] = value
    end
  end
  for name, variable in pairs(scope.variables()) do
    values[name] = variable.value
  end
  return values
end

-- A misspelt name is far likelier than a wish to see nil, so it is an error.
local environment = setmetatable({}, {
  __index = function(_, name)
    local variable, values = scope.variables()[name], console.names()
    if not variable and values[name] == nil then
      local hint = native.unknown("name", name, ordered.keys(values)):match("did you mean .*")
      check.fail("unknown name '%s'; %s", name, hint or "locals() lists the mission's own")
    end
    return values[name]
  end,
  __newindex = function(_, name, value)
    local variable = scope.variables()[name]
    if variable then
      variable.set(value)
    elseif api[name] then
      check.fail("the mission needs '%s' as it is; choose another name", name)
    else
      sandbox.globals()[name] = value
    end
  end,
})

---@param value any
---@param is_inside? boolean
---@return string
local function show(value, is_inside)
  if type(value) == "string" then
    return '"' .. value .. '"'
  elseif objectives.is(value) then
    return ("objective (%s)"):format(value:state())
  elseif entity.is_ship(value) and not is_inside then
    return ("%s (%s, %.0f hp)"):format(value:name(), entity.fate(value), value:hp())
  elseif vec.is(value) then
    return (("vec(%.2f, %.2f, %.2f)"):format(value.x, value.y, value.z):gsub("%.?0+([,)])", "%1"))
  elseif type(value) ~= "table" or entity.is_ship(value) or entity.is_ring(value) then
    return stdlib.tostring(value)
  elseif is_inside then
    return "{…}"
  end
  local keys, items = ordered.keys(value), {}
  for i = 1, math.min(#keys, MAX_ITEMS) do
    items[i] = (keys[i] == i and "" or stdlib.tostring(keys[i]) .. " = ") .. show(value[keys[i]], true)
  end
  return "{ " .. table.concat(items, ", ") .. (#keys > MAX_ITEMS and ", … }" or " }")
end

---@param chunk function
---@return string? answer
local function evaluate(chunk)
  local results = table.pack(chunk())
  for i = 1, results.n do
    results[i] = show(results[i])
  end
  return results[1] and table.concat(results, ", ")
end

---A mistake in it is answered, and the flight goes on.
---@param line string an expression or statements
function console.run(line)
  debug.log("typed", line)
  local chunk, mistake = debug.compile("return " .. line, environment)
  if not chunk then
    chunk, mistake = debug.compile(line, environment)
  end
  tasks.start(function()
    local ok, answer = false, mistake
    if chunk then
      ok, answer = pcall(evaluate, chunk)
    end
    if not ok then
      refuse(answer)
    elseif answer then
      reply("answer", answer)
    end
  end, "console")
end

return console
