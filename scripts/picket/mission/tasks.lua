-- Mission time, and the scheduler for the mission's coroutines.
--
-- A yield is a longjmp, which is very slow in WebAssembly. So a waiting task is not resumed until its wait is over.
-- The scheduler tests its condition in another coroutine, the poller, which normally returns instead of yielding.
---@topic story

local api = require("picket.mission.api")
local check = require("lib.argcheck")
local native = require("native.sandbox")
local sandbox = require("lib.sandbox")
local stdlib = require("lib.sandbox_stdlib")

local tasks = {}

local resume, yield, call_in = coroutine.resume, coroutine.yield, native.call_in

local TICKS_PER_SECOND = 60
local MAX_SECONDS = 1e6

---A task yields this, then its `wake_tick` and `condition`. After any other yield, it is resumed in the next tick.
local SLEEP = {}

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
---@field wake_tick number it is not resumed before this tick, unless its condition holds
---@field condition? fun(): any what the scheduler tests for it
---@field poller? thread where a call of that condition is running, or is itself waiting
---@field error_position? string where that call failed
---@field is_exposed? boolean the script has its thread and could resume it, so it never sleeps

---@type Task[] oldest first
local running = {}
tasks.running = running
---@type Task?
local current
local poller = coroutine.create(xpcall)

---@param seconds any
---@param what string
---@return integer
function tasks.to_ticks(seconds, what)
  return math.floor(check.number(seconds, what, 0, MAX_SECONDS) * TICKS_PER_SECOND + 0.5)
end

---The task first runs later in this tick.
---@param body function
---@param role TaskRole
---@param ... any for `body`
---@return thread
function tasks.start(body, role, ...)
  local arguments = table.pack(...)
  check.type(body, "function", "a task")
  local thread = coroutine.create(function()
    sandbox.call(body, table.unpack(arguments, 1, arguments.n))
  end)
  running[#running + 1] = { thread = thread, body = body, role = role, waiting_since = tasks.tick,
    waiting_until = tasks.tick, wake_tick = 0 }
  return thread
end

---@return Task? task whose own code is running, which a coroutine that the script made is not
function tasks.calling()
  return current and coroutine.running() == (current.poller or current.thread) and current or nil
end

-- To the script, a condition runs in its task's coroutine.
function stdlib.running()
  local task = tasks.calling()
  if not task then
    return coroutine.running()
  end
  task.is_exposed = true
  return task.thread, false
end

---Stops all tasks for good. If a task calls this, it does not return.
function tasks.stop()
  stopped = true
  if tasks.calling() and coroutine.isyieldable() then
    yield()
  end
end

---@param failure any
---@return any failure
local function note_error_position(failure)
  assert(current).error_position = native.position()
  return failure
end

---Runs a task until its next wait.
---@param task Task
---@param ... any what its `yield` returns
---@return boolean has_ended
local function run(task, ...)
  local ok, signal, wake_tick, condition = resume(task.thread, ...)
  if not ok then
    error(signal, 0)
  elseif signal == SLEEP then
    task.wake_tick, task.condition = wake_tick, condition
    return false
  end
  task.wake_tick, task.condition = 0, nil
  return coroutine.status(task.thread) == "dead"
end

---Runs a task if its wait is over.
---@param task Task
---@return boolean has_ended
local function advance(task)
  if not task.condition then
    return tasks.tick >= task.wake_tick and run(task)
  end
  task.poller = poller
  local ok, result = call_in(poller, xpcall, task.condition, note_error_position)
  if ok and not result and tasks.tick < task.wake_tick and not task.is_exposed then
    task.poller = nil
    return false
  elseif ok == nil then -- the condition is waiting, so the task keeps this poller
    poller = coroutine.create(xpcall)
  end
  return run(task, ok, result)
end

---@param start_more fun() called whenever every task has had its turn
function tasks.step(start_more)
  local index = 1
  while not stopped do
    if not running[index] then
      start_more()
      if not running[index] then
        break
      end
    end
    current = running[index]
    if advance(current) then
      table.remove(running, index)
    else
      index = index + 1
    end
  end
  current = nil
end

---@param caller string
---@param last_tick number
---@return Task
local function begin_wait(caller, last_tick)
  local task = tasks.calling()
  if not task then
    check.fail("%s can only be used inside run or a task", caller)
  end ---@cast task Task
  task.waiting_since, task.waiting_until = tasks.tick, last_tick
  return task
end

---Waits for a tick, or for longer while the condition is false.
---@param task Task
---@param condition fun(): any
---@param last_tick number
---@return any result of the condition's last call
local function poll(task, condition, last_tick)
  if task.poller or task.is_exposed then
    yield()
    return condition()
  end
  local ok, result = yield(SLEEP, last_tick, condition)
  while ok == nil do
    yield()
    ok, result = call_in(task.poller)
  end
  task.poller = nil
  if not ok then
    sandbox.raise_at(task.error_position, result)
  end
  return result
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
  local task = begin_wait("wait", last_tick)
  repeat
    if task.is_exposed then
      yield()
    else
      yield(SLEEP, last_tick)
    end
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
  local task = begin_wait("waiting", last_tick)
  local result = condition()
  while not result and tasks.tick < last_tick do
    result = poll(task, condition, last_tick)
  end
  return result and true or false
end

---Runs a function alongside `run`, starting later in this tick. The mission does not wait for it to finish.
---@param body fun()
function api.task(body)
  tasks.start(body, "task")
end

return tasks
