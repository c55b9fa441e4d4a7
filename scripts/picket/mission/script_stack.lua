-- The script's own calls and variables, as its waiting tasks hold them. Nothing here runs any of its code.
local debug = require("native.debug")
local tasks = require("picket.mission.tasks")

local scope = {}

local SCRIPT = "=script"
local DEEPEST = 200 -- calls that are looked at in one task

---@alias Frame { level: integer, line: integer, body: function }
---@alias Variable { value: any, set: fun(value: any) }

---@param thread thread
---@return Frame[] frames those that are in the script, innermost first
function scope.frames(thread)
  local frames = {}
  for level = 0, DEEPEST do
    local call = debug.getinfo(thread, level, "Slf")
    if not call then
      break
    elseif call.source == SCRIPT then
      frames[#frames + 1] = { level = level, line = call.currentline, body = call.func }
    end
  end
  return frames
end

---@param found table<string, Variable>
---@param thread thread
---@param level integer
local function add_locals(found, thread, level)
  local count = 0
  while debug.getlocal(thread, level, count + 1) do
    count = count + 1
  end
  for index = count, 1, -1 do -- a later one hides an earlier
    local name, value = debug.getlocal(thread, level, index)
    found[name] = found[name] or { value = value, set = function(new)
      debug.setlocal(thread, level, index, new)
    end }
  end
end

---Takes in what a function uses from round it, and so on for the script's functions among that.
---@param found table<string, Variable>
---@param body function
---@param visited table<function, true>
local function add_upvalues(found, body, visited)
  if visited[body] or debug.getinfo(body, "S").source ~= SCRIPT then
    return
  end
  visited[body] = true
  for index = 1, debug.getinfo(body, "u").nups do
    local name, value = debug.getupvalue(body, index)
    found[name] = found[name] or { value = value, set = function(new)
      debug.setupvalue(body, index, new)
    end }
    if type(value) == "function" then
      add_upvalues(found, value, visited)
    end
  end
end

---Where two have one name, that of `run` comes before that of a task, and an inner one before an outer.
---@return table<string, Variable>
function scope.variables()
  local found, bodies, visited = {}, {}, {}
  for _, task in ipairs(tasks.all()) do
    for _, frame in ipairs(task.thread ~= coroutine.running() and scope.frames(task.thread) or {}) do
      add_locals(found, task.thread, frame.level)
      bodies[#bodies + 1] = frame.body
    end
  end
  for _, body in ipairs(bodies) do
    add_upvalues(found, body, visited)
  end
  for name in pairs(found) do
    found[name] = name ~= "_ENV" and name:find("^[%a_]") and found[name] or nil -- not "(for state)"
  end
  return found
end

return scope
