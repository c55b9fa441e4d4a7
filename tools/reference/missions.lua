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

---@param type? string
---@return string
local function type_cell(type)
  return type and "`" .. type:gsub("|", "\\|") .. "`" or ""
end

---@param name string
---@return string[]
local function call_rows(name)
  local rows = {}
  for _, call in ipairs(api.list) do
    local is_call = call.kind == "function" or call.kind == "value"
    if is_call and (call.owner or call.topic) == name then
      local usage = call.name .. (call.kind == "function" and "(" .. parameter_list(call.fields) .. ")" or "")
      rows[#rows + 1] = ("| `%s` | %s | %s |"):format(usage, type_cell(call.type), call.description)
    end
  end
  table.sort(rows)
  return { "| call | gives | description |", "|---|---|---|", table.unpack(rows) }
end

---@param declaration ApiDeclaration
---@return string[]
local function field_rows(declaration)
  local rows = { ("| %s | description |"):format(declaration.noun or "field"), "|---|---|" }
  local owners = { declaration }
  for _, other in ipairs(api.list) do
    owners[#owners + 1] = other.parent == declaration.name and other or nil
  end
  for _, owner in ipairs(owners) do
    for _, field in ipairs(owner.fields) do
      local required = owner.kind == "options" and not field.optional and "Required. " or ""
      rows[#rows + 1] = ("| `%s` | %s%s |"):format(field.name, required, field.description)
    end
  end
  return rows
end

---@param declaration ApiDeclaration
---@return string[]
local function choice_rows(declaration)
  local rows = { ("| %s | description |"):format(declaration.noun), "|---|---|" }
  for _, choice in ipairs(declaration.choices) do
    local arguments = choice.parameters[1] and ", " .. parameter_list(choice.parameters) or ""
    rows[#rows + 1] = ('| `"%s"%s` | %s |'):format(choice.word, arguments, choice.description)
  end
  return rows
end

---@param name string
---@return string[]
return function(_, name)
  local declaration = api.by_name[name]
  if declaration and declaration.choices then
    return choice_rows(declaration)
  end
  local rows = call_rows(name)
  return rows[3] and rows or field_rows(assert(declaration, "the mission API has no " .. name))
end
