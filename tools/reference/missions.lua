-- A table of the mission API. The argument is a topic, for its globals; a class or a namespace, for its functions; or
-- a type, for its options, fields or choices.
local api = require("authoring.api.declarations").read()

---@param fields ApiField[]
---@return string
local function parameter_list(fields)
  local names = {}
  for i, field in ipairs(fields) do
    names[i] = field.name .. (field.optional and field.name ~= "..." and "?" or "")
  end
  return table.concat(names, ", ")
end

---@param name string
---@return string[][]
local function call_rows(name)
  local rows = {}
  for _, call in ipairs(api.list) do
    local is_call = call.kind == "function" or call.kind == "value"
    if is_call and (call.owner or call.topic) == name then
      local usage = call.name .. (call.kind == "function" and "(" .. parameter_list(call.fields) .. ")" or "")
      rows[#rows + 1] = { "`" .. usage .. "`", call.type and "`" .. call.type .. "`" or "", call.description }
    end
  end
  table.sort(rows, function(a, b)
    return a[1] < b[1]
  end)
  return { { "call", "returns", "description" }, table.unpack(rows) }
end

---@param declaration ApiDeclaration
---@return string[][]
local function field_rows(declaration)
  local rows = { { declaration.noun or "field", "description" } }
  local owners = { declaration }
  for _, other in ipairs(api.list) do
    owners[#owners + 1] = other.parent == declaration.name and other or nil
  end
  for _, owner in ipairs(owners) do
    for _, field in ipairs(owner.fields) do
      local required = owner.kind == "options" and not field.optional and "Required. " or ""
      rows[#rows + 1] = { "`" .. field.name .. "`", required .. field.description }
    end
  end
  return rows
end

---@param declaration ApiDeclaration
---@return string[][]
local function choice_rows(declaration)
  local rows = { { declaration.noun, "description" } }
  for _, choice in ipairs(declaration.choices) do
    local arguments = choice.parameters[1] and ", " .. parameter_list(choice.parameters) or ""
    rows[#rows + 1] = { ('`"%s"%s`'):format(choice.word, arguments), choice.description }
  end
  return rows
end

---@type ReferenceTopic
return function(_, name)
  local declaration = api.by_name[name]
  if declaration and declaration.choices then
    return choice_rows(declaration)
  end
  local rows = call_rows(name)
  return rows[2] and rows or field_rows(assert(declaration, "the mission API has no " .. name))
end
