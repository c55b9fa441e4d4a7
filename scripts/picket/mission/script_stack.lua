-- Reads the call stacks and variables of the mission's waiting tasks, without running any of the script's code.
local debug = require("native.debug")
local tasks = require("picket.mission.tasks")

local script_stack = {}

local SCRIPT_CHUNK = "=script"
local MAX_DEPTH = 200

---@alias StackFrame { thread: thread, level: integer, line: integer, body: function, library?: string }
---@alias ScriptVariable { value: any, set: fun(value: any) }

---@param frames StackFrame[]
---@param thread thread
---@param with_libraries? boolean
local function add_frames(frames, thread, with_libraries)
  for level = 0, MAX_DEPTH do
    local call = debug.getinfo(thread, level, "Slf")
    if not call then
      break
    end
    local library = with_libraries and call.source:match("^=(lib/.*)") or nil
    if library or call.source == SCRIPT_CHUNK then
      frames[#frames + 1] = { thread = thread, level = level, line = call.currentline, body = call.func,
        library = library }
    end
  end
end

---@param task Task
---@param with_libraries? boolean include the functions of the files that the script requires
---@return StackFrame[] frames of the script's own functions, innermost first
function script_stack.frames(task, with_libraries)
  local frames = {}
  if task.poller then
    add_frames(frames, task.poller, with_libraries)
  end
  add_frames(frames, task.thread, with_libraries)
  return frames
end

---@param found table<string, ScriptVariable>
---@param thread thread
---@param level integer
local function add_locals(found, thread, level)
  local count = 0
  while debug.getlocal(thread, level, count + 1) do
    count = count + 1
  end
  for index = count, 1, -1 do -- a later local hides an earlier one of the same name
    local name, value = debug.getlocal(thread, level, index)
    found[name] = found[name] or { value = value, set = function(new)
      debug.setlocal(thread, level, index, new)
    end }
  end
end

---Adds a function's upvalues, and recurses into those that are functions of the script.
---@param found table<string, ScriptVariable>
---@param body function
---@param visited table<function, true>
local function add_upvalues(found, body, visited)
  if visited[body] or debug.getinfo(body, "S").source ~= SCRIPT_CHUNK then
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

---If two variables have the same name, `run`'s wins over a task's, and an inner one over an outer one.
---@return table<string, ScriptVariable>
function script_stack.variables()
  local found, bodies, visited = {}, {}, {}
  for _, task in ipairs(tasks.running) do
    for _, frame in ipairs(task ~= tasks.calling() and script_stack.frames(task) or {}) do
      add_locals(found, frame.thread, frame.level)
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

return script_stack
