-- Finds the flags that a mission reads and sets, without running it.
local Inference = require("authoring.analysis.inference")
local api_symbols = require("authoring.check.api_symbols")
local work_budget = require("authoring.work_budget")

local flag_uses = {}

---@class FlagUse
---@field name string which may have holes
---@field line integer
---@field uncertain? boolean the name is one of several that reach the call
---@field value? string for a flag that is set: as `--flag` takes it
---@field is_guess? boolean the value is only known in flight

---@alias FlagUses { reads: FlagUse[], sets: FlagUse[] }

---What is assumed of a mission that could not be analysed.
---@type FlagUses
flag_uses.ANY = { reads = { { name = Inference.HOLE, line = 1 } }, sets = { { name = Inference.HOLE, line = 1 } } }

---@param use FlagUse
---@return boolean
function flag_uses.is_computed(use)
  return use.name:find(Inference.HOLE, 1, true) ~= nil
end

---@param uses FlagUse[]
---@param name string
---@return boolean
function flag_uses.include(uses, name)
  work_budget.spend(#uses)
  for _, use in ipairs(uses) do
    local prefix, suffix = use.name:match("^[^\0]*"), use.name:reverse():match("^[^\0]*"):reverse()
    if use.name == name
      or flag_uses.is_computed(use) and name:sub(1, #prefix) == prefix and name:sub(#name - #suffix + 1) == suffix then
      return true
    end
  end
  return false
end

---@param value InferredValue
---@return string? text nil for nil
---@return boolean? is_guess
local function as_option(value)
  if value.tag == "string" then
    local text, holes = value.text:gsub(Inference.HOLE, "1")
    return text, holes > 0
  elseif value.tag == "boolean" or value.tag == "false" then
    return tostring(value.tag == "boolean")
  end
  return value.tag ~= "nil" and tostring(value.number or 1) or nil, not value.number
end

---@param check FileCheckContext
---@return FlagUses
function flag_uses.find(check)
  local uses = { reads = {}, sets = {} }
  for _, call in ipairs(check.source.calls) do
    local arguments = call.arguments
    if arguments[1] and check.values:of(call.callee)[1] == api_symbols.globals.flag then
      local names = check.values:of(arguments[1])
      for _, name in ipairs(names) do
        local text = name.text or Inference.HOLE
        for _, value in ipairs(arguments[2] and check.values:of(arguments[2]) or {}) do
          local option, is_guess = as_option(value)
          uses.sets[#uses.sets + 1] = option and { name = text, line = call.line, value = option, is_guess = is_guess }
        end
        if not arguments[2] then
          table.insert(uses.reads, { name = text, line = name.line or call.line, uncertain = names.uncertain })
        end
      end
    end
  end
  return uses
end

return flag_uses
