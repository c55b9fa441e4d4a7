-- The mission library's names and limits, asked for once.
local missions = require("native.check_missions")

---@class Words: Vocabulary
---@field is_api table<string, true>
---@field is_action table<string, true>

---@param list string[]
---@return table<string, true>
local function set_of(list)
  local set = {}
  for _, item in ipairs(list) do
    set[item] = true
  end
  return set
end

local words = missions.vocabulary() --[[@as Words]]
words.is_api, words.is_action = set_of(words.api), set_of(words.actions)

return words
