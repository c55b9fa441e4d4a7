-- Mission time, and the coroutines that wait on it.
local check = require("lib.argcheck")
local sandbox = require("lib.sandbox")

local tasks = {}

local resume, yield = coroutine.resume, coroutine.yield

local TICKS_PER_SECOND = 60
local LONGEST_SECONDS = 1e6

tasks.TICKS_PER_SECOND = TICKS_PER_SECOND

---How long the script has to put something right, such as by opening a ring that a ship has just taken,
---before an objective gives up on it.
tasks.GRACE_TICKS = 10 * TICKS_PER_SECOND

local tick = 0
local stopped = false

---@alias TaskRole "run"|"task"|"console"

---@class Task
---@field thread thread
---@field body function
---@field role TaskRole
---@field waiting_since integer the tick when its latest wait began
---@field waiting_until number and when that will end at the latest; infinite if it may never

---@type Task[] oldest first
local running = {}
---@type Task?
local current

---@return Task[] running to be read, and not changed
function tasks.all()
  return running
end

---@return integer
function tasks.tick()
  return tick
end

---@return number seconds
function tasks.now()
  return tick / TICKS_PER_SECOND
end

---@param seconds any
---@param what string
---@return integer
function tasks.ticks_in(seconds, what)
  return math.floor(check.number(seconds, what, 0, LONGEST_SECONDS) * TICKS_PER_SECOND + 0.5)
end

---It first runs later in this same tick.
---@param body function
---@param role? TaskRole
---@return thread
function tasks.start(body, role)
  check.type(body, "function", "a task")
  local thread = coroutine.create(function()
    sandbox.call(body)
    return true -- a wait yields nothing, which spares asking after the thread each tick
  end)
  running[#running + 1] = { thread = thread, body = body, role = role or "task", waiting_since = tick,
    waiting_until = tick }
  return thread
end

---@param caller string
---@param last_tick number
local function begin_wait(caller, last_tick)
  if current and coroutine.running() == current.thread then
    current.waiting_since, current.waiting_until = tick, last_tick
  else
    check.fail("%s can only be used inside run or a task", caller)
  end
end

---@param seconds number
function tasks.wait(seconds)
  -- A time that is already past is no mistake, as in wait(90 - now()).
  local is_past = type(seconds) == "number" and seconds < 0 and seconds > -math.huge
  local wake = tick + tasks.ticks_in(is_past and 0 or seconds, "the time to wait")
  begin_wait("wait", wake)
  repeat
    yield()
  until tick >= wake
end

---@param condition fun(): any
---@param timeout? number seconds
---@return boolean happened
function tasks.wait_until(condition, timeout)
  check.type(condition, "function", "the condition to wait for")
  local give_up = timeout and tick + tasks.ticks_in(timeout, "the timeout") or math.huge
  begin_wait("waiting", give_up)
  while not condition() do
    if tick >= give_up then
      return false
    end
    yield()
  end
  return true
end

---No task runs again, and the one that calls this goes no further.
function tasks.stop()
  stopped = true
  if current and coroutine.running() == current.thread and coroutine.isyieldable() then
    yield()
  end
end

---@param now integer
function tasks.set_tick(now)
  tick = now
end

---Runs each task to its next wait.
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

return tasks
