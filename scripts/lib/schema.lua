-- Validates decoded JSON. A schema is a function that raises an error, naming the field, if a value is wrong.
local index_of = require("lib.index_of")

local schema = {}

local MAX_KEYS_LISTED = 13 -- more would push the cause off the screen

---@alias Schema fun(value: any, field?: string)

---@param field? string
---@param cause string
local function fail(field, cause)
  error((field and field .. ": " or "") .. cause, 0)
end

schema.fail = fail

---@param value any
---@return string
local function describe(value)
  if type(value) == "table" then
    return next(value) == nil and "an empty list or object" or type(next(value)) == "string" and "an object" or "a list"
  end
  return type(value) == "string" and (#value <= 40 and '"' .. value .. '"' or "a long text") or tostring(value)
end

---@param expected string for the error, such as "a colour"
---@param is_valid fun(value: any): any
---@return Schema
function schema.custom(expected, is_valid)
  return function(value, field)
    if value == nil and not is_valid(value) then
      fail(field, "missing; expected " .. expected)
    elseif not is_valid(value) then
      fail(field, "expected " .. expected .. ", found " .. describe(value))
    end
  end
end

schema.text = schema.custom("text", function(value)
  return type(value) == "string" and utf8.len(value)
end)

---@param max integer characters
---@return Schema
function schema.text_up_to(max)
  return schema.custom(("text of 1 to %d characters"):format(max), function(value)
    return type(value) == "string" and value ~= "" and (utf8.len(value) or math.huge) <= max
  end)
end

schema.boolean = schema.custom("true or false", function(value)
  return type(value) == "boolean"
end)

---@param min integer
---@param max? integer
---@return Schema
function schema.integer(min, max)
  max = max or 0x7fffffff
  return schema.custom(("a whole number from %d to %d"):format(min, max), function(value)
    return math.type(value) == "integer" and value >= min and value <= max
  end)
end

---@param choices string[]
---@return Schema
function schema.one_of(choices)
  return schema.custom('"' .. table.concat(choices, '" or "') .. '"', function(value)
    return index_of(choices, value)
  end)
end

---@param inner Schema
---@return Schema
function schema.optional(inner)
  return function(value, field)
    if value ~= nil then
      inner(value, field)
    end
  end
end

local any_list = schema.custom("a list in [ ]", function(value)
  return type(value) == "table" and type(next(value)) ~= "string"
end)

local any_object = schema.custom("an object in { }", function(value)
  return type(value) == "table" and type(next(value)) ~= "number"
end)

---@param item Schema
---@return Schema
function schema.list(item)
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
local function child_field(field, key)
  return field and field .. "." .. key or key
end

---An object with any keys.
---@param item Schema
---@return Schema
function schema.map(item)
  return function(value, field)
    any_object(value, field)
    for key, child in pairs(value) do
      item(child, child_field(field, key))
    end
  end
end

---An object with these keys and no others.
---@param fields table<string, Schema>
---@param allows_others? boolean other keys are ignored instead
---@return Schema
function schema.record(fields, allows_others)
  local keys = {}
  for key in pairs(fields) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  local choices = #keys <= MAX_KEYS_LISTED and "; choose from " .. table.concat(keys, ", ") or ""
  return function(value, field)
    any_object(value, field)
    for key in pairs(value) do
      if not (fields[key] or allows_others) then
        fail(child_field(field, key), "unknown key" .. choices)
      end
    end
    for _, key in ipairs(keys) do
      fields[key](value[key], child_field(field, key))
    end
  end
end

---The id of a file in a folder of the game's data or a mod.
---@param folder string
---@param extension string
---@return Schema
function schema.id_in(folder, extension)
  return function(id, field)
    schema.one_of(require("native.data").list(folder, extension))(id, field)
  end
end

---Raises an error that names the file and the field.
---@param value any
---@param expected Schema
---@param file string
function schema.check_file(value, expected, file)
  local ok, problem = pcall(expected, value)
  if not ok then
    fail(file, tostring(problem))
  end
end

return schema
