-- Rules that check an argument or a field. A rule reports nothing about a value that is only known in flight.
local Inference = require("authoring.analysis.inference")
local display_text = require("authoring.check.display_text")
local lists = require("authoring.lists")
local work_budget = require("authoring.work_budget")

local rules = {}

---`what` names the argument or field in findings.
---@alias Rule fun(check: FileCheckContext, node: Expression, what: string)

---Checks one value that has the right type.
---@alias ValueRule fun(check: FileCheckContext, value: InferredValue, uncertain: boolean?, what: string)

---What findings call a value, by its tag.
rules.NOUNS = {
  boolean = "true or false", ["function"] = "a function", library = "a table", nothing = "a call that returns nothing",
  number = "a number", string = "text", table = "a table",
  Flight = "a list of ships", Objective = "an objective", Pilot = "a pilot's record", Ring = "a ring", Ship = "a ship",
  ["Ship[]"] = "a list of parts", Vec = "a vector",
}

---By the first tag that was expected, and the tag that was given.
local HINTS = {
  ["function boolean"] = "; wrap it, as in function() return ... end",
  ["function nothing"] = "; leave out the brackets, or wrap it in function() ... end",
  ["Objective Flight"] = "; await objective.destroy(text, ships), or each ship in turn",
  ["Ship Pilot"] = "; her ship is its .flying",
}

---@param tags string[] the tags that are accepted
---@param expected string the same in words
---@param check_value? ValueRule for each value that has the first tag
---@return Rule
function rules.type(tags, expected, check_value)
  return function(check, node, what)
    if node.tag == "nil" then
      return check:error(node.line, ("%s is missing; it must be %s"):format(what, expected))
    end
    local possible = check.values:of(node)
    for _, value in ipairs(possible) do
      if value.tag == tags[1] and check_value then
        check_value(check, value.line and value or setmetatable({ line = node.line }, { __index = value }),
          possible.uncertain, what)
      elseif rules.NOUNS[value.tag] and not possible.uncertain and not lists.contains(tags, value.tag) then
        check:error(node.line, ("%s must be %s, not %s%s"):format(what, expected, rules.NOUNS[value.tag],
          HINTS[tags[1] .. " " .. value.tag] or ""))
      end
    end
  end
end

---@param max number
---@return Rule
function rules.number_up_to(max)
  return rules.type({ "number" }, "a number", function(check, value, uncertain, what)
    if value.number and not uncertain and (value.number < 0 or value.number > max) then
      check:error(value.line, ("%s must be a number from 0 to %.14g, not %s"):format(what, max, value.number))
    end
  end)
end

---@param check_value ValueRule for each string, which may have holes
---@return Rule
function rules.string(check_value)
  return rules.type({ "string" }, "text, in quotes", check_value)
end

---@param check_name NameCheck for each string that has no holes
---@return Rule
function rules.name(check_name)
  return rules.string(function(check, value, uncertain)
    work_budget.spend(#value.text // 256)
    if not value.text:find(Inference.HOLE, 1, true) then
      check_name(check, value.line, value.text, uncertain)
    end
  end)
end

---@param noun string
---@param choices string[]
---@return Rule
function rules.choice(noun, choices)
  return rules.name(function(check, line, name, uncertain)
    check:expect_one_of(line, noun, name, choices, uncertain)
  end)
end

---@param use TextUse
---@return Rule
function rules.text(use)
  return rules.string(function(check, value)
    display_text.check(check, value.line, value.text, use)
  end)
end

---@param item_rule Rule
---@param other_tags? string[] of the API's own lists that are accepted too
---@return Rule
function rules.list(item_rule, other_tags)
  return rules.type({ "table", table.unpack(other_tags or {}) }, "a list in { }", function(check, list, _, what)
    work_budget.spend(#list.entries)
    for _, entry in ipairs(list.entries) do
      if not entry.key.text and entry.value.tag ~= "nil" then
        item_rule(check, entry.value, "each entry of " .. what)
      end
    end
  end)
end

---A table with only these keys.
---@param noun string what one key is called, such as "spawn option"
---@param fields ApiField[]
---@param rule_for fun(type: string): Rule
---@return Rule
function rules.options(noun, fields, rule_for)
  local keys, types = {}, {}
  for i, field in ipairs(fields) do
    keys[i], types[field.name] = field.name, field.type
  end
  return rules.type({ "table" }, "a table such as { " .. keys[1] .. " = ... }", function(check, options, uncertain)
    local is_given, errors_before, has_computed_key = {}, check.errors, false
    work_budget.spend(#options.entries)
    for _, entry in ipairs(options.entries) do
      local key, errors = entry.key, check.errors
      if key.tag == "number" and not uncertain then
        check:error(key.line, ("each %s needs a name, as in { %s = ... }"):format(noun, keys[1]))
      elseif key.text and entry.value.tag ~= "nil"
        and check:expect_one_of(key.line, noun, key.text, keys, uncertain) then
        if is_given[key.text] and not entry.is_assignment then
          check:warn(key.line, ("'%s' is given twice, and only this one counts"):format(key.text))
        end
        is_given[key.text] = true
        rule_for(types[key.text])(check, entry.value, "'" .. key.text .. "'")
      end
      check.error_lines[key.line] = check.error_lines[key.line] or check.errors > errors or nil
      has_computed_key = has_computed_key or not key.text
    end
    local knows_all_keys = not (uncertain or has_computed_key or check.errors > errors_before)
    for _, field in ipairs(knows_all_keys and fields or {}) do
      if not (field.optional or is_given[field.name]) then
        check:error(options.line, ("the %s '%s' is missing"):format(noun, field.name))
      end
    end
  end)
end

return rules
