-- What an argument or a field must be. A rule says nothing about a value that only the flight will show.
local Values = require("lib.source.inference")
local work_budget = require("lib.work_budget")
local texts = require("authoring.check.display_text")

local rules = {}

---@alias Rule fun(study: FileCheck, node: Expression, what: string)
---@alias Scrutiny fun(study: FileCheck, value: Value, doubtful: boolean?, what: string)

---By tag.
rules.NOUNS = {
  string = "text", number = "a number", boolean = "true or false", table = "a table", library = "a table",
  ["function"] = "a function", ship = "a ship", flight = "a list of ships", parts = "a list of parts",
  ring = "a ring", vector = "a vector", objective = "an objective", pilot = "a pilot's record",
  nothing = "a call that returns nothing",
}

---By the tag that was wanted and the one that was given.
local REMEDIES = {
  ["function boolean"] = "; wrap it, as in function() return ... end",
  ["function nothing"] = "; leave out the brackets, or wrap it in function() ... end",
  ["objective flight"] = "; await objective.destroy(text, ships), or each ship in turn",
  ["ship pilot"] = "; her ship is its .flying",
}

---@param tags string separated by spaces
---@param expected string
---@param scrutinise? Scrutiny is shown each value that has the first of those tags
---@return Rule
function rules.kind(tags, expected, scrutinise)
  local first = tags:match("%S+")
  return function(study, node, what)
    if node.tag == "nil" then
      return study:report(node.line, ("%s is missing; it must be %s"):format(what, expected))
    end
    local possible = study.values:of(node)
    for _, value in ipairs(possible) do
      if value.tag == first and scrutinise then
        scrutinise(study, value.line and value or setmetatable({ line = node.line }, { __index = value }),
          possible.doubtful, what)
      elseif rules.NOUNS[value.tag] and not possible.doubtful and not tags:find(value.tag, 1, true) then
        study:report(node.line, ("%s must be %s, not %s%s"):format(what, expected, rules.NOUNS[value.tag],
          REMEDIES[first .. " " .. value.tag] or ""))
      end
    end
  end
end

---@param rule Rule
---@return Rule
function rules.optional(rule)
  return function(study, node, what)
    if node.tag ~= "nil" then
      rule(study, node, what)
    end
  end
end

rules.boolean = rules.kind("boolean", "true or false")
rules.callback = rules.kind("function", "a function")
rules.number = rules.kind("number", "a number")
rules.place = rules.kind("vector ship ring", "a vec(x, y, z), a ship or a ring")
rules.ship = rules.kind("ship", "one ship")
rules.vector = rules.kind("vector", "a vec(x, y, z)")

---@param most number
---@return Rule
function rules.number_up_to(most)
  return rules.kind("number", "a number", function(study, value, doubtful, what)
    if value.number and not doubtful and (value.number < 0 or value.number > most) then
      study:report(value.line, ("%s must be a number from 0 to %.14g, not %s"):format(what, most, value.number))
    end
  end)
end

---@param scrutinise Scrutiny is shown each text that is known whole
---@return Rule
function rules.name(scrutinise)
  return rules.kind("string", "text, in quotes", function(study, value, doubtful, what)
    work_budget.spend(#value.text // 256)
    if not value.text:find(Values.HOLE, 1, true) then
      scrutinise(study, value, doubtful, what)
    end
  end)
end

---@param noun string
---@param choices string[]
---@return Rule
function rules.choice(noun, choices)
  return rules.name(function(study, value, doubtful)
    study:choice(value.line, noun, value.text, choices, doubtful)
  end)
end

---@param purpose TextUse
---@return Rule
function rules.text(purpose)
  return rules.kind("string", "text, in quotes", function(study, value)
    texts.check(study, value.line, value.text, purpose)
  end)
end

---@param item Rule
---@return Rule
function rules.list(item)
  return rules.kind("table", "a list in { }", function(study, list, _, what)
    work_budget.spend(#list.entries)
    for _, entry in ipairs(list.entries) do
      if not entry.key.text and entry.value.tag ~= "nil" then
        item(study, entry.value, "each entry of " .. what)
      end
    end
  end)
end

---A table with only these keys.
---@param noun string what one key is, such as "spawn option"
---@param keys string[]
---@param by_key table<string, Rule>
---@param required? string[]
---@return Rule
function rules.options(noun, keys, by_key, required)
  return rules.optional(rules.kind("table", "a table such as { " .. keys[1] .. " = ... }", function(study, value, doubt)
    local written, before, has_unseen = {}, study.errors, false
    work_budget.spend(#value.entries)
    for _, entry in ipairs(value.entries) do
      local key, errors = entry.key, study.errors
      if key.tag == "number" and not doubt then
        study:report(key.line, ("each %s needs a name, as in { %s = ... }"):format(noun, keys[1]))
      elseif key.text and entry.value.tag ~= "nil" and study:choice(key.line, noun, key.text, keys, doubt) then
        if written[key.text] and not entry.is_later then
          study:report(key.line, ("'%s' is given twice, and only this one counts"):format(key.text), true)
        end
        written[key.text] = true
        if by_key[key.text] then
          by_key[key.text](study, entry.value, "'" .. key.text .. "'")
        end
      end
      study.faulty[key.line] = study.faulty[key.line] or study.errors > errors or nil
      has_unseen = has_unseen or not key.text
    end
    for _, key in ipairs(not (doubt or has_unseen or study.errors > before) and required or {}) do
      if not written[key] then
        study:report(value.line, ("the %s '%s' is missing"):format(noun, key))
      end
    end
  end))
end

return rules
