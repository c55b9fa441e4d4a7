-- Chooses the sets of flags to fly a campaign's mission with, so that each of its branches is tested.
local campaign_flags = require("authoring.check.campaign_flags")
local flag_uses = require("authoring.check.flag_uses")
local lists = require("authoring.lists")
local missions = require("native.check_missions")

local MAX_BRANCHES, MAX_VALUES = 32, 4

---@class FlagBranch
---@field values FlagValues
---@field label string such as " (flags: kills=3, tyrant_dead)", or "" for no flags
---@field is_doubtful boolean the earlier missions may be unable to leave these values together

---A flag that the mission reads, and that an earlier mission may set.
---@class InputFlag
---@field values string[]
---@field guess? string a value to try if no other is known
---@field setters table<integer, true> by place

---@param reads FlagUse[]
---@param place integer
---@return table<string, InputFlag>
local function find_inputs(reads, place)
  local inputs, given, gate = {}, missions.given_flags(), campaign_flags.condition(place).flag
  for setter, sets in ipairs((reads[1] or gate) and campaign_flags.sets_before(place) or {}) do
    for _, use in ipairs(sets) do
      for _, named in ipairs(flag_uses.is_computed(use) and reads or { use }) do
        local name = named.name
        if use.value and not flag_uses.is_computed(named) and not given[name] and flag_uses.include({ use }, name)
          and (name == gate or flag_uses.include(reads, name)) then
          local input = inputs[name] or { values = {}, setters = {} }
          inputs[name], input.setters[setter] = input, true
          if use.is_guess then
            input.guess = use.value
          elseif #input.values < MAX_VALUES and not lists.contains(input.values, use.value) then
            table.insert(input.values, use.value)
          end
        end
      end
    end
  end
  return inputs
end

---One mission may always set two flags together, and a guessed value may be of the wrong kind.
---@param inputs table<string, InputFlag>
---@return boolean
local function has_doubts(inputs)
  local has_set = {}
  for _, input in pairs(inputs) do
    for setter in pairs(input.setters) do
      if has_set[setter] or not input.values[1] then
        return true
      end
      has_set[setter] = true
    end
  end
  return false
end

---@param values FlagValues
---@return string
local function label_of(values)
  local words = {}
  for i, name in ipairs(lists.sorted_keys(values)) do
    words[i] = values[name] == "true" and name or name .. "=" .. values[name]
  end
  return words[1] and (" (flags: %s)"):format(table.concat(words, ", ")) or ""
end

---@param values FlagValues
---@param name string
---@param value? string
---@return FlagValues copy
local function with(values, name, value)
  local copy = {}
  for key, old in pairs(values) do
    copy[key] = old
  end
  copy[name] = value
  return copy
end

---@param reads FlagUse[]
---@param place integer
---@return FlagBranch[] branches the first has the flags that were carried this far
return function(reads, place)
  local inputs, condition = find_inputs(reads, place), campaign_flags.condition(place)
  local branches, is_listed = {}, {}
  ---@param values FlagValues changed as far as the campaign's condition needs
  ---@param is_doubtful boolean
  local function add(values, is_doubtful)
    if condition.flag and not campaign_flags.satisfy(values, { flag = condition.flag }) then
      local known = (inputs[condition.flag] or { values = {} }).values
      values = with(values, condition.flag, known[known[1] == "false" and 2 or 1] or "true")
    end
    if not campaign_flags.satisfy(values, { unless = condition.unless }) then
      values = with(values, condition.unless, nil)
    end
    local label = label_of(values)
    if not is_listed[label] and #branches < MAX_BRANCHES then
      is_listed[label], branches[#branches + 1] = true, { values = values, label = label, is_doubtful = is_doubtful }
    end
  end
  local carried, is_doubtful = {}, has_doubts(inputs)
  for name in pairs(inputs) do
    carried[name] = campaign_flags.carried()[name]
  end
  add(carried, is_doubtful and not campaign_flags.satisfy(carried, condition))
  add({}, is_doubtful and condition.flag ~= nil)
  -- The list grows as it is read, so branches that differ from those two by one flag come first, then by two.
  for _, branch in ipairs(branches) do
    for _, name in ipairs(lists.sorted_keys(inputs)) do
      local input = inputs[name]
      add(with(branch.values, name, nil), is_doubtful)
      for _, value in ipairs(input.values[1] and input.values or { input.guess }) do
        add(with(branch.values, name, value), is_doubtful)
      end
    end
  end
  return branches
end
