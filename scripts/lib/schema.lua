-- What a JSON file must look like. A shape is a function that raises an error naming the field at fault.
local shape = {}

local MAX_KEYS_LISTED = 12 -- more would push the cause off the screen

---@alias Shape fun(value: any, field?: string)

---@param field? string
---@param cause string
local function refuse(field, cause)
  error((field and field .. ": " or "") .. cause, 0)
end

---@param value any
---@return string
local function describe(value)
  if type(value) == "table" then
    return next(value) == nil and "an empty list or object" or type(next(value)) == "string" and "an object" or "a list"
  end
  return type(value) == "string" and (#value <= 40 and '"' .. value .. '"' or "a long text") or tostring(value)
end

---@param expected string
---@param is_right fun(value: any): any
---@return Shape
function shape.such_that(expected, is_right)
  return function(value, field)
    if value == nil and not is_right(value) then
      refuse(field, "missing; expected " .. expected)
    elseif not is_right(value) then
      refuse(field, "expected " .. expected .. ", found " .. describe(value))
    end
  end
end

shape.text = shape.such_that("text", function(value)
  return type(value) == "string" and utf8.len(value)
end)

---@param most integer characters
---@return Shape
function shape.text_up_to(most)
  return shape.such_that(("text of 1 to %d characters"):format(most), function(value)
    return type(value) == "string" and value ~= "" and (utf8.len(value) or math.huge) <= most
  end)
end

shape.boolean = shape.such_that("true or false", function(value)
  return type(value) == "boolean"
end)

---@param least integer
---@param most? integer
---@return Shape
function shape.whole(least, most)
  most = most or 0x7fffffff
  return shape.such_that(("a whole number from %d to %d"):format(least, most), function(value)
    return math.type(value) == "integer" and value >= least and value <= most
  end)
end

---@param choices string[]
---@return Shape
function shape.one_of(choices)
  return shape.such_that('"' .. table.concat(choices, '" or "') .. '"', function(value)
    for _, choice in ipairs(choices) do
      if value == choice then
        return true
      end
    end
  end)
end

---@param inner Shape
---@return Shape
function shape.optional(inner)
  return function(value, field)
    if value ~= nil then
      inner(value, field)
    end
  end
end

local any_list = shape.such_that("a list in [ ]", function(value)
  return type(value) == "table" and type(next(value)) ~= "string"
end)

local any_object = shape.such_that("an object in { }", function(value)
  return type(value) == "table" and type(next(value)) ~= "number"
end)

---@param item Shape
---@return Shape
function shape.list(item)
  return function(value, field)
    any_list(value, field)
    local last = 0
    for index in pairs(value) do
      last = math.max(last, index) -- a null leaves a hole, where `#` may stop
    end
    for index = 1, last do
      item(value[index], ("%s[%d]"):format(field or "", index - 1))
    end
  end
end

---@param field? string
---@param key string
---@return string
local function member(field, key)
  return field and field .. "." .. key or key
end

---An object with any keys.
---@param item Shape
---@return Shape
function shape.map(item)
  return function(value, field)
    any_object(value, field)
    for key, child in pairs(value) do
      item(child, member(field, key))
    end
  end
end

---An object with these keys and no others.
---@param fields table<string, Shape>
---@return Shape
function shape.record(fields)
  local keys = {}
  for key in pairs(fields) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  local choices = #keys <= MAX_KEYS_LISTED and "; choose from " .. table.concat(keys, ", ") or ""
  return function(value, field)
    any_object(value, field)
    for key in pairs(value) do
      if not fields[key] then
        refuse(member(field, key), "unknown key" .. choices)
      end
    end
    for _, key in ipairs(keys) do
      fields[key](value[key], member(field, key))
    end
  end
end

---@param value any
---@param expected Shape
---@param file string
function shape.check_file(value, expected, file)
  local fits, problem = pcall(expected, value)
  if not fits then
    refuse(file, tostring(problem))
  end
end

return shape
