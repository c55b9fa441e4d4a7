-- The standard library that a sandboxed script sees. It cannot reach outside the sandbox, and it gives the same
-- results in every run.
local native = require("native.sandbox")
local ordered = require("lib.ordered")

local stdlib = {}

local format = string.format
local HAS_ADDRESS = { table = true, ["function"] = true, thread = true }

---What the script gets as `coroutine.running`. A host that hides some of its coroutines replaces this.
stdlib.running = coroutine.running

---@type table<any, true>
local guarded_kinds = {}

---Processors disagree on the sign of NaN, so it is never shown.
---@param value any
---@return any
local function without_nan_sign(value)
  return value ~= value and math.abs(value) or value
end

---`tostring`, with an object's id in place of its address.
---@param value any
---@return string
function stdlib.tostring(value)
  local text = tostring(without_nan_sign(value))
  if not HAS_ADDRESS[type(value)] then
    return text
  end
  return (text:gsub(format("%p", value), "#" .. native.object_id(value)))
end

---@param pattern string
---@param ... any
---@return string
local function format_without_addresses(pattern, ...)
  if type(pattern) == "string" and pattern:gsub("%%%%", ""):find("%%[-%d]*p") then
    error("'%p' is not available, since addresses differ from run to run", 0)
  end
  local values = table.pack(...)
  for i = 1, values.n do
    values[i] = HAS_ADDRESS[type(values[i])] and stdlib.tostring(values[i]) or without_nan_sign(values[i])
  end
  return format(pattern, table.unpack(values, 1, values.n))
end

---@param low? integer
---@param high? integer
---@return number
local function random(low, high)
  local bits = native.random_bits()
  if low == nil then
    return (bits >> 11) * 0x1p-53
  elseif low == 0 and high == nil then
    return bits
  end
  local first, last = math.tointeger(high and low or 1), math.tointeger(high or low)
  if not (first and last and first <= last) then
    error("math.random takes whole numbers, the lower one first", 0)
  end
  local span = last - first + 1
  return first + (span > 0 and (bits >> 1) % span or bits >> 1)
end

-- Finalisers escape the instruction count, and weak tables would reveal when the collector runs.
---@param t table
---@param metatable? table
---@return table
local function set_plain_metatable(t, metatable)
  if type(metatable) == "table" then
    if rawget(metatable, "__gc") ~= nil or rawget(metatable, "__mode") then
      error("__gc and __mode are not available", 0)
    end
    native.watch_metatable(metatable)
  end
  return setmetatable(t, metatable)
end

---Stops the script's `rawset` from bypassing the __newindex of one kind of object.
---@param kind string the objects' __metatable field
function stdlib.guard(kind)
  guarded_kinds[kind] = true
end

---@param t table
---@param key any
---@param value any
---@return table
local function rawset_unless_guarded(t, key, value)
  if not guarded_kinds[getmetatable(t)] then
    return rawset(t, key, value)
  end
  t[key] = value
  return t
end

-- Lua's xpcall runs the handler inside the failing call, where instructions may not be counted.
---@param body function
---@param handler function
---@param ... any
---@return boolean ok, any ...
local function xpcall_after_unwinding(body, handler, ...)
  local results = table.pack(pcall(body, ...))
  if results[1] then
    return table.unpack(results, 1, results.n)
  end
  return false, (select(2, pcall(handler, results[2])))
end

-- Lua's coroutine.wrap closes a failed coroutine, which runs __close without counting instructions.
---@param body function
---@return function
local function wrap_without_closing(body)
  local thread = coroutine.create(body)
  return function(...)
    local results = table.pack(coroutine.resume(thread, ...))
    if not results[1] then
      error(results[2], 0)
    end
    return table.unpack(results, 2, results.n)
  end
end

---@param library table
---@param changes table<string, any> `false` leaves a name out
---@return table
local function copy_with(library, changes)
  local copy = {}
  for name, value in pairs(library) do
    copy[name] = value
  end
  for name, value in pairs(changes) do
    copy[name] = value or nil
  end
  return copy
end

---@return table
local function string_library()
  local changes = { dump = false, format = format_without_addresses }
  -- String methods use a separate copy, which the script cannot reach or change.
  local metatable = getmetatable("")
  metatable.__index, metatable.__metatable = copy_with(string, changes), "string"
  return copy_with(string, changes)
end

---Makes the script's globals. Call this once per Lua state.
---@param write fun(text: string) where `print` goes
---@return table
function stdlib.globals(write)
  local globals = copy_with(_G, {
    collectgarbage = false,
    dofile = false,
    load = false,
    loadfile = false,
    require = false,
    warn = false,
    next = ordered.next,
    pairs = ordered.pairs,
    rawset = rawset_unless_guarded,
    setmetatable = set_plain_metatable,
    tostring = stdlib.tostring,
    xpcall = xpcall_after_unwinding,
    print = function(...)
      local words = table.pack(...)
      for i = 1, words.n do
        words[i] = stdlib.tostring(words[i])
      end
      write(table.concat(words, "\t"))
    end,
    coroutine = copy_with(coroutine, { close = false, running = stdlib.running, wrap = wrap_without_closing }),
    -- Only the host chooses the seed.
    math = copy_with(math, { random = random, randomseed = function() end }),
    string = string_library(),
    table = copy_with(table, { sort = ordered.sort }),
    utf8 = copy_with(utf8, {}),
  })
  globals._G = globals
  return globals
end

return stdlib
