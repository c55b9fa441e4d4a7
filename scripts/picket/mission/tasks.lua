-- Mission time, and the scheduler for the mission's coroutines.
---@topic story

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local sandbox = require("lib.sandbox")

local tasks = {}

local resume, yield = coroutine.resume, coroutine.yield

local TICKS_PER_SECOND = 60
local MAX_SECONDS = 1e6

tasks.TICKS_PER_SECOND = TICKS_PER_SECOND

---How long an objective waits before it fails over something that the script can still fix. For example, the script
---can open a ring that an escorted ship has just gone through.
tasks.GRACE_TICKS = 10 * TICKS_PER_SECOND

---The current tick. Only the runner sets it.
tasks.tick = 0

local stopped = false

---@alias TaskRole "run"|"task"|"console"

---@class Task
---@field thread thread
---@field body function
---@field role TaskRole
---@field waiting_since integer the tick when its latest wait began
---@field waiting_until number the last tick of that wait; infinite if the wait has no timeout

---@type Task[] oldest first
local running = {}
tasks.running = running
---@type Task?
local current

---@param seconds any
---@param what string
---@return integer
function tasks.to_ticks(seconds, what)
  return math.floor(check.number(seconds, what, 0, MAX_SECONDS) * TICKS_PER_SECOND + 0.5)
end

---The task first runs later in this tick.
---@param body function
---@param role TaskRole
---@return thread
function tasks.start(body, role)
  check.type(body, "function", "a task")
  local thread = coroutine.create(function()
    sandbox.call(body)
    return true -- a wait yields nothing, so `step` seldom has to call coroutine.status
  end)
  running[#running + 1] = { thread = thread, body = body, role = role, waiting_since = tasks.tick,
    waiting_until = tasks.tick }
  return thread
end

---Stops all tasks for good. If a task calls this, it does not return.
function tasks.stop()
  stopped = true
  if current and coroutine.running() == current.thread and coroutine.isyieldable() then
    yield()
  end
end

---Runs each task until its next wait.
function tasks.step()
  local index = 1
  while running[index] and not stopped do
    current = running[index]
    local thread = current.thread
    local ok, result = resume(thread)
    if not ok then
      error(result, 0)
    elseif result and coroutine.status(thread) == "dead" then
      table.remove(running, index)
    else
      index = index + 1
    end
  end
  current = nil
end

---@param caller string
---@param last_tick number
local function begin_wait(caller, last_tick)
  if current and coroutine.running() == current.thread then
    current.waiting_since, current.waiting_until = tasks.tick, last_tick
  else
    check.fail("%s can only be used inside run or a task", caller)
  end
end

---Seconds since launch. Time advances in ticks of 1/60 s.
---@return number
function api.now()
  return tasks.tick / TICKS_PER_SECOND
end

---Pauses `run` or a task; nothing else can wait. `wait(0)` waits for one tick, and so does a negative time.
---@param seconds number
function api.wait(seconds)
  local is_past = type(seconds) == "number" and seconds < 0 and seconds > -math.huge -- as in wait(90 - now())
  local last_tick = tasks.tick + tasks.to_ticks(is_past and 0 or seconds, "the time to wait")
  begin_wait("wait", last_tick)
  repeat
    yield()
  until tasks.tick >= last_tick
end

---Calls the condition at once and then every tick, until it returns a true value. Returns false if `timeout` seconds
---pass first.
---@param condition fun(): any
---@param timeout? number
---@return boolean
function api.wait_until(condition, timeout)
  check.type(condition, "function", "the condition to wait for")
  local last_tick = timeout and tasks.tick + tasks.to_ticks(timeout, "the timeout") or math.huge
  begin_wait("waiting", last_tick)
  while not condition() do
    if tasks.tick >= last_tick then
      return false
    end
    yield()
  end
  return true
end

---Runs a function alongside `run`, starting later in this tick. The mission does not wait for it to finish.
---@param body fun()
function api.task(body)
  tasks.start(body, "task")
end

return tasks
