-- Validates the arguments that a sandboxed script passes. Each function returns the value, or raises an error for the
-- script's author in which `what` names the value. Tables are returned as plain copies, so that no metamethod can
-- change them after the check.
local native = require("native.sandbox")
local ordered = require("lib.ordered")

local check = {}

---@param pattern string
---@param ... any
function check.fail(pattern, ...)
  error(pattern:format(...), 0)
end

---@param value any
---@return string
local function describe(value)
  if type(value) == "string" then
    return #value <= 40 and '"' .. value .. '"' or "a long text"
  elseif type(value) == "table" then
    local kind = getmetatable(value)
    return "a " .. (type(kind) == "string" and kind or rawget(value, 1) ~= nil and "list" or "table")
  elseif type(value) == "function" or type(value) == "thread" then
    return "a " .. type(value)
  end
  return value ~= value and "NaN" or tostring(value)
end

---@generic T
---@param value T
---@param is_valid any
---@param what string
---@param expected string
---@return T
function check.that(value, is_valid, what, expected)
  if not is_valid then
    check.fail("%s must be %s, not %s", what, expected, describe(value))
  end
  return value
end

---@param value any
---@param kind "boolean"|"function"|"table"
---@param what string
---@return any
function check.type(value, kind, what)
  return check.that(value, type(value) == kind, what, kind == "boolean" and "true or false" or "a " .. kind)
end

---@param value any
---@param what string
---@param min number
---@param max number
---@return number
function check.number(value, what, min, max)
  if type(value) == "number" and value >= min and value <= max then
    return value
  end
  return check.that(value, false, what, ("a number from %.14g to %.14g"):format(min, max))
end

---@param value any
---@param what string
---@param max_bytes integer
---@return string
function check.text(value, what, max_bytes)
  check.that(value, type(value) == "string", what, "text")
  if #value > max_bytes then
    check.fail("%s is too long: %d bytes, and the limit is %d", what, #value, max_bytes)
  elseif not utf8.len(value) then
    check.fail("%s is not valid UTF-8; was it cut in the middle of a character?", what)
  end
  local printable = native.printable_length(value)
  if printable < #value then
    check.fail("%s holds U+%04X, a character that cannot be shown", what, utf8.codepoint(value, printable + 1))
  end
  return value
end

---@param value any
---@param what string
---@param choices string[]
---@return string
function check.choice(value, what, choices)
  for _, choice in ipairs(choices) do
    if value == choice then
      return choice
    end
  end
  check.that(value, type(value) == "string", "the " .. what, "text")
  error(native.describe_unknown(what, value, choices), 0)
end

---A table with nothing in it but items 1 to n.
---@param value any
---@param what string
---@return any[]
function check.list(value, what)
  check.that(value, type(value) == "table", what, "a list in { }")
  local count = 0
  for _ in next, value do
    count = count + 1
  end
  local items = {}
  for i = 1, count do
    items[i] = value[i]
    if items[i] == nil then
      check.fail("%s must be a plain list, with no named or missing items", what)
    end
  end
  return items
end

---A table with only these keys. `nil` gives an empty table.
---@param value any
---@param what string the name for one key, such as "spawn option"
---@param keys string[]
---@return table
function check.options(value, what, keys)
  if value == nil then
    return {}
  end
  check.that(value, type(value) == "table" and type(getmetatable(value)) ~= "string", "the " .. what .. "s",
    "a table such as { " .. keys[1] .. " = ... }")
  for _, key in ipairs(ordered.keys(value)) do
    if type(key) ~= "string" then
      check.fail("each %s needs a name, as in { %s = ... }", what, keys[1])
    end
    check.choice(key, what, keys)
  end
  local options = {}
  for _, key in ipairs(keys) do
    options[key] = value[key]
  end
  return options
end

return check
