-- Fields, methods, calls and operators. A field that the mission assigns is its own.
local FileCheck = require("authoring.check.file_check")
local Values = require("lib.source.inference")
local givens = require("authoring.check.api_values")
local rules = require("authoring.check.rules")
local words = require("authoring.check.words")

local ALL_METHODS = { table.unpack(words.globals.string) }
for name in pairs(givens.methods) do
  ALL_METHODS[#ALL_METHODS + 1] = name
end
table.sort(ALL_METHODS)

local HAVE_NO_FIELDS = { ship = true, ring = true, objective = true, flight = true }

---@param study FileCheck
---@param node Expression
---@param library Value
local function check_library(study, node, library)
  local name, key = library.name --[[@as string]], node.key.text
  if study:choice(node.line, name == "objective" and name or name .. " function", key, words.globals[name])
    and node.use == "method" then
    study:report(node.line, ("write %s.%s, with a dot"):format(name, key))
  end
end

---@param key string
---@param thing Value
---@return string? hint
local function hint_for(key, thing)
  if thing.tag == "pilot" then
    return "her ship is its .flying"
  elseif thing.tag == "flight" and not givens.methods[key] then
    return 'its ships are numbered, and a wingman\'s is pilot("Vane").flying'
  elseif thing.tag == "table" and key == "order" then
    return "use present(list):order(...)"
  elseif (thing.item or thing.tag == "table") and givens.methods[key] then
    return "call it on each ship in turn"
  end
  return thing.methods and thing.methods[1] and "its methods are " .. table.concat(thing.methods, ", ")
end

---@param study FileCheck
---@param node Expression
---@param thing Value
---@param doubtful? boolean
local function report_missing(study, node, thing, doubtful)
  local key = FileCheck.shorten(node.key.text)
  local _, nearest = FileCheck.unknown("method", key, thing.methods or {})
  local hint = nearest and ("did you mean '%s'?"):format(nearest) or hint_for(key, thing)
  if nearest or not doubtful then
    study:report(node.line, ("%s has no %s '%s'%s"):format(rules.NOUNS[thing.tag],
      node.use == "method" and "method" or "field", key, hint and "; " .. hint or ""))
  end
end

---@param study FileCheck
---@param node Expression
---@param thing Value one that has methods
---@param doubtful? boolean
local function check_thing(study, node, thing, doubtful)
  local key = node.key.text
  if not thing.members[key] and (node.use == "method" or HAVE_NO_FIELDS[thing.tag]) then
    report_missing(study, node, thing, doubtful)
  elseif thing.members[key] and node.use ~= "method" and node.use ~= "called" then
    study:report(node.line, ("'%s' is a method; call it, as in :%s()"):format(key, key), not node.use)
  end
end

---@param study FileCheck
---@param node Expression
local function check_member(study, node)
  local key, possible = node.key.text, study.values:of(node.object)
  local tag, thing = Values.common_tag(possible)
  local is_listed = study.outline.keys[key] ~= nil
  if thing and tag == "library" then
    check_library(study, node, thing)
  elseif thing and thing.methods and not (is_listed and possible.doubtful) then
    check_thing(study, node, thing, possible.doubtful)
  elseif tag == "pilot" and node.use ~= "method" then
    study:choice(node.line, "pilot field", key, words.pilots.fields, possible.doubtful)
  elseif node.use ~= "method" or is_listed then
    return
  elseif thing and (tag == "pilot" or tag == "table" and not study:mentions("setmetatable")) then
    report_missing(study, node, thing, possible.doubtful)
  else
    study:choice(node.line, "method", key, ALL_METHODS, true)
  end
end

---@param study FileCheck
---@param call Expression
---@return Value? callee one of the game's functions, if that is what it must be
local function callee_of(study, call)
  local callee = call.callee
  local key, first = callee.key and callee.key.text, study.values:of(callee)[1]
  if study.outline.keys[key] == "stored" then
    return nil
  elseif callee.use == "method" and first.tag == "unknown" and not study.outline.keys[key] then
    return givens.methods[key] -- on who knows what, but the mission has no method of that name
  end
  return first.name and first or nil
end

---@param study FileCheck
---@param call Expression
local function check_call(study, call)
  local given, callee = callee_of(study, call), call.callee
  if not given then
    return
  end
  local is_method, first = given == givens.methods[given.name], call.arguments[1]
  if is_method == (callee.use == "method") and given.signature then
    given.signature(study, call)
  elseif is_method and callee.use == "called" and callee.object
    and not (first and Values.common_tag(study.values:of(first)) == Values.common_tag(study.values:of(callee.object)))
  then
    study:report(call.line, ("methods are called with a colon, as in :%s()"):format(given.name))
  end
end

---@param study FileCheck
---@param node Expression
local function check_sum(study, node)
  if node.left.text and not tonumber(node.left.text) or node.right.text and not tonumber(node.right.text) then
    study:report(node.line, "text is joined with .. and not with +")
  end
end

---@param study FileCheck
---@param asked Expression
---@param answer Expression
local function check_comparison(study, asked, answer)
  local choices = answer.tag == "string" and study.values:of(asked)[1].choices
  if choices and #study.values:of(asked) == 1 then
    study:choice(answer.line, "state", answer.text, choices)
  end
end

---@param study FileCheck
return function(study)
  local is_protected = {} -- as in pcall(ship.order, ship, ...), where a method is rightly not called
  for _, call in ipairs(study.outline.calls) do
    if call.callee.variable and call.callee.variable.name:find("^x?pcall$") and call.arguments[1] then
      is_protected[call.arguments[1]] = true
    end
  end
  for _, node in ipairs(study.outline.indexes) do
    if node.key.text and not is_protected[node] and study.outline.keys[node.key.text] ~= "stored" then
      check_member(study, node)
    end
  end
  for _, call in ipairs(study.outline.calls) do
    check_call(study, call)
  end
  for _, operation in ipairs(study.outline.operations) do
    if operation.operator == "+" then
      check_sum(study, operation)
    elseif operation.operator == "==" or operation.operator == "~=" then
      check_comparison(study, operation.left, operation.right)
      check_comparison(study, operation.right, operation.left)
    end
  end
end
