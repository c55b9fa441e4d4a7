-- Checks a mission's use of fields, methods, calls and operators. Fields that the mission assigns are left alone.
local FileCheckContext = require("authoring.check.file_check_context")
local Inference = require("authoring.analysis.inference")
local lists = require("authoring.lists")
local api_symbols = require("authoring.check.api_symbols")
local rules = require("authoring.check.value_rules")
local signatures = require("authoring.check.signatures")

local ALL_METHODS = lists.sorted_keys(api_symbols.globals.string.members)
for name in pairs(api_symbols.methods) do
  ALL_METHODS[#ALL_METHODS + 1] = name
end
table.sort(ALL_METHODS)

local HAVE_NO_FIELDS = { Flight = true, Objective = true, Ring = true, Ship = true }

---@param check FileCheckContext
---@param node Expression
---@param library InferredValue
local function check_library(check, node, library)
  local name, key = library.name --[[@as string]], node.key.text
  local what = name == "objective" and name or name .. " function"
  if check:expect_one_of(node.line, what, key, lists.sorted_keys(library.members)) and node.use == "method" then
    check:error(node.line, ("write %s.%s, with a dot"):format(name, key))
  end
end

---@param key string
---@param object InferredValue
---@return string? hint
local function hint_for(key, object)
  if object.tag == "Pilot" then
    return "her ship is its .flying"
  elseif object.tag == "Flight" and not api_symbols.methods[key] then
    return 'its ships are numbered, and a wingman\'s is pilot(name).flying'
  elseif object.tag == "table" and key == "order" then
    return "use present(list):order(...)"
  elseif (object.item or object.tag == "table") and api_symbols.methods[key] then
    return "call it on each ship in turn"
  end
  return object.methods and object.methods[1] and "its methods are " .. table.concat(object.methods, ", ")
end

---@param check FileCheckContext
---@param node Expression
---@param object InferredValue
---@param uncertain? boolean
local function report_missing(check, node, object, uncertain)
  local key = FileCheckContext.shorten(node.key.text)
  local _, nearest = FileCheckContext.suggest("method", key, object.methods or {})
  local hint = nearest and ("did you mean '%s'?"):format(nearest) or hint_for(key, object)
  if nearest or not uncertain then
    check:error(node.line, ("%s has no %s '%s'%s"):format(rules.NOUNS[object.tag] or object.tag,
      node.use == "method" and "method" or "field", key, hint and "; " .. hint or ""))
  end
end

---@param check FileCheckContext
---@param node Expression
---@param object InferredValue of a class that has methods
---@param uncertain? boolean
local function check_object(check, node, object, uncertain)
  local key = node.key.text
  if not object.members[key] and (node.use == "method" or HAVE_NO_FIELDS[object.tag]) then
    report_missing(check, node, object, uncertain)
  elseif object.members[key] and node.use ~= "method" and node.use ~= "called" then
    check:error_or_warn(node.line, ("'%s' is a method; call it, as in :%s()"):format(key, key), not node.use)
  end
end

---@param check FileCheckContext
---@param node Expression
local function check_member(check, node)
  local key, possible = node.key.text, check.values:of(node.object)
  local tag, object = Inference.common_tag(possible)
  local is_own_key = check.source.keys[key] ~= nil
  if object and tag == "library" then
    check_library(check, node, object)
  elseif object and object.methods and not (is_own_key and possible.uncertain) then
    check_object(check, node, object, possible.uncertain)
  elseif object and object.fields and node.use ~= "method" then
    check:expect_one_of(node.line, object.tag:lower() .. " field", key, object.fields, possible.uncertain)
  elseif node.use ~= "method" or is_own_key then
    return
  elseif object and (object.fields or tag == "table" and not check.source.global_named.setmetatable) then
    report_missing(check, node, object, possible.uncertain)
  else
    check:expect_one_of(node.line, "method", key, ALL_METHODS, true)
  end
end

---@param check FileCheckContext
---@param call Expression
---@return InferredValue? callee if it is certainly a function of the API
local function api_function_called(check, call)
  local callee = call.callee
  local key, first = callee.key and callee.key.text, check.values:of(callee)[1]
  if check.source.keys[key] == "stored" then
    return nil
  elseif callee.use == "method" and first.tag == "unknown" and not check.source.keys[key] then
    return api_symbols.methods[key] -- the object's type is unknown, but the mission defines no such method
  end
  return first.declaration and first or nil
end

---@param check FileCheckContext
---@param call Expression
local function check_call(check, call)
  local api_function, callee = api_function_called(check, call), call.callee
  if not api_function then
    return
  end
  local is_method, first, values = api_function.is_method, call.arguments[1], check.values
  if is_method == (callee.use == "method") then
    signatures.check_call(check, call, api_function.declaration)
  elseif is_method and callee.use == "called" and callee.object
    and not (first and Inference.common_tag(values:of(first)) == Inference.common_tag(values:of(callee.object))) then
    check:error(call.line, ("methods are called with a colon, as in :%s()"):format(api_function.name))
  end
end

---@param node Expression
---@return boolean
local function is_text(node)
  return node.text ~= nil and not tonumber(node.text)
end

---@param check FileCheckContext
---@param subject Expression
---@param literal Expression
local function check_comparison(check, subject, literal)
  local possible = literal.tag == "string" and check.values:of(subject) or {}
  if #possible == 1 and possible[1].choices then
    check:expect_one_of(literal.line, possible[1].noun or "state", literal.text, possible[1].choices)
  end
end

---@param check FileCheckContext
return function(check)
  local is_protected = {} -- as in pcall(ship.order, ship, ...), which names a method without calling it
  for _, call in ipairs(check.source.calls) do
    if call.callee.variable and call.callee.variable.name:find("^x?pcall$") and call.arguments[1] then
      is_protected[call.arguments[1]] = true
    end
  end
  for _, node in ipairs(check.source.indexes) do
    if node.key.text and not is_protected[node] and check.source.keys[node.key.text] ~= "stored" then
      check_member(check, node)
    end
  end
  for _, call in ipairs(check.source.calls) do
    check_call(check, call)
  end
  for _, store in ipairs(check.source.stores) do
    local side = store.target.key.text == "side" and store.value and store.value.tag == "string" and store.value.text
    local is_ship = side and Inference.common_tag(check.values:of(store.target.object)) == "Ship"
    if is_ship and (side == "friend" or side == "hostile" or side == "neutral") then
      check:warn(store.target.line, ('this only sets a field; to change sides, call :side("%s")'):format(side))
    end
  end
  for _, operation in ipairs(check.source.operations) do
    if operation.operator == "+" and (is_text(operation.left) or is_text(operation.right)) then
      check:error(operation.line, "text is joined with .. and not with +")
    elseif operation.operator == "==" or operation.operator == "~=" then
      check_comparison(check, operation.left, operation.right)
      check_comparison(check, operation.right, operation.left)
    end
  end
end
