-- Mission time, and the coroutines that wait on it.
local check = require("lib.check")
local sandbox = require("lib.sandbox")

local tasks = {}

local TICKS_PER_SECOND = 60
local LONGEST_SECONDS = 1e6

---How long the script has to put something right, such as by opening a ring that a ship has just taken,
---before an objective gives up on it.
tasks.GRACE_TICKS = 10 * TICKS_PER_SECOND

local tick = 0
local stopped = false

---@type thread[]
local threads = {}
---@type thread?
local current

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
---@return thread
function tasks.start(body)
  check.type(body, "function", "a task")
  threads[#threads + 1] = coroutine.create(function()
    sandbox.call(body)
  end)
  return threads[#threads]
end

---@param caller string
local function expect_to_be_in_a_task(caller)
  if coroutine.running() ~= current then
    check.fail("%s can only be used inside run or a task", caller)
  end
end

---@param seconds number
function tasks.wait(seconds)
  -- A time that is already past is no mistake, as in wait(90 - now()).
  local is_past = type(seconds) == "number" and seconds < 0
  local wake = tick + tasks.ticks_in(is_past and 0 or seconds, "the time to wait")
  expect_to_be_in_a_task("wait")
  repeat
    coroutine.yield()
  until tick >= wake
end

---@param condition fun(): any
---@param timeout? number seconds
---@return boolean happened
function tasks.wait_until(condition, timeout)
  check.type(condition, "function", "the condition to wait for")
  local give_up = timeout and tick + tasks.ticks_in(timeout, "the timeout") or math.huge
  expect_to_be_in_a_task("waiting")
  while not condition() do
    if tick >= give_up then
      return false
    end
    coroutine.yield()
  end
  return true
end

---No task runs again, and the one that calls this goes no further.
function tasks.stop()
  stopped = true
  if coroutine.running() == current and coroutine.isyieldable() then
    coroutine.yield()
  end
end

---@param now integer
function tasks.set_tick(now)
  tick = now
end

---Runs each task to its next wait.
function tasks.step()
  local index = 1
  while threads[index] and not stopped do
    current = threads[index]
    local ok, failure = coroutine.resume(current)
    if not ok then
      error(failure, 0)
    elseif coroutine.status(current) == "dead" then
      table.remove(threads, index)
    else
      index = index + 1
    end
  end
  current = nil
end

return tasks
