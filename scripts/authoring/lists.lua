-- Small operations on lists, for the authoring tools.
local lists = {}

---@param list any[]
---@param wanted any
---@return boolean
function lists.contains(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then
      return true
    end
  end
  return false
end

---One field of each item, leaving out the items that lack it.
---@param list table[]
---@param key any
---@return any[]
function lists.pluck(list, key)
  local values = {}
  for _, item in ipairs(list) do
    values[#values + 1] = item[key]
  end
  return values
end

---@param value any
---@return any[] keys none if the value is not a table
function lists.sorted_keys(value)
  local keys = {}
  for key in pairs(type(value) == "table" and value or {}) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  return keys
end

return lists
