-- Deterministic `pairs`, `next` and `table.sort` for sandboxed scripts. Lua's own can differ from run to run.
local native = require("native.sandbox")

local ordered = {}

local RANKS = { number = 1, string = 2, boolean = 3 }
local OBJECT_RANK = 4

---Numbers, then strings, then booleans, then everything else from oldest to newest.
---@param a any
---@param b any
---@return boolean
local function key_less_than(a, b)
  local rank_a, rank_b = RANKS[type(a)] or OBJECT_RANK, RANKS[type(b)] or OBJECT_RANK
  if rank_a ~= rank_b then
    return rank_a < rank_b
  elseif rank_a == OBJECT_RANK then
    return native.object_id(a) < native.object_id(b)
  elseif rank_a == RANKS.boolean then
    return b and not a
  end
  return a < b
end

---@param a any
---@param b any
---@return boolean
local function less_than(a, b)
  return a < b
end

---@param value any
---@param caller string
local function expect_table(value, caller)
  if type(value) ~= "table" then
    error(("bad argument #1 to '%s' (table expected, got %s)"):format(caller, type(value)), 0)
  end
end

---A merge sort, so ties keep their order.
---@generic T
---@param list T[]
---@param before? fun(a: T, b: T): boolean
function ordered.sort(list, before)
  expect_table(list, "sort")
  before = before or less_than
  local count = #list
  local spare = {}
  local width = 1
  while width < count do
    for first = 1, count - width, 2 * width do
      local right, last = first + width, math.min(first + 2 * width - 1, count)
      table.move(list, first, right - 1, 1, spare)
      local left, to = 1, first
      while left <= width do
        if right <= last and before(list[right], spare[left]) then
          list[to], right = list[right], right + 1
        else
          list[to], left = spare[left], left + 1
        end
        to = to + 1
      end
    end
    width = width * 2
  end
end

---@param t table
---@return any[]
function ordered.keys(t)
  local keys = {}
  for key in next, t do
    keys[#keys + 1] = key
  end
  ordered.sort(keys, key_less_than)
  return keys
end

---@param t table
---@param after? any
---@return any key, any value
function ordered.next(t, after)
  expect_table(t, "next")
  local first
  for key in next, t do
    if (after == nil or key_less_than(after, key)) and (first == nil or key_less_than(key, first)) then
      first = key
    end
  end
  if first == nil then
    return nil
  end
  return first, rawget(t, first)
end

---@param t table
---@return function iterator, any state, any control
function ordered.pairs(t)
  expect_table(t, "pairs")
  local iterator, state, control = pairs(t)
  if iterator ~= next then -- the table has a __pairs metamethod
    return iterator, state, control
  end
  local keys, index = ordered.keys(t), 0
  return function()
    repeat
      index = index + 1
    until keys[index] == nil or rawget(t, keys[index]) ~= nil
    return keys[index], rawget(t, keys[index])
  end, t, nil
end

return ordered
